#include "common/core/random.hpp"
#include "common/protocol/control_messages.hpp"
#include "common/replication/snapshot.hpp"
#include "tests/support/games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

TEST(Archive, IntegersRoundTripWithThePredictedBitCount) {
    for (const std::int64_t value :
         std::initializer_list<std::int64_t>{0, 1, -1, 2, 127, -128, 65'536, INT32_MIN, INT64_MAX, INT64_MIN}) {
        EXPECT_EQ(decode_value<std::int64_t>(encode_value(value)), value);
        BitWriter writer;
        writer(value);
        EXPECT_EQ(writer.get_bit_count(), count_encoded_bits(encode_zigzag(value)));
    }
}

TEST(Archive, RejectsOutOfRangeValues) {
    EXPECT_THROW(decode_value<std::uint8_t>(encode_value(256U)), MalformedDataError);
    EXPECT_THROW(decode_value<Pose>(encode_value(static_cast<std::uint8_t>(Pose::Count))), MalformedDataError);
    EXPECT_THROW(decode_value<ItemId>(encode_value(ItemId{0}), TableSizes{}), MalformedDataError);
    EXPECT_THROW(decode_value<Inventory>(encode_value(std::uint8_t{MAX_STACKS + 1})), MalformedDataError);
    EXPECT_THROW(decode_server_message(encode_value(-1), {}), MalformedDataError);
    EXPECT_THROW(decode_server_message(encode_value(99), {}), MalformedDataError);
}

TEST(Archive, RejectsALengthLargerThanTheMessage) {
    const Bytes encoded_length = encode_value(std::uint64_t{1} << 40);
    EXPECT_THROW(decode_value<std::string>(encoded_length), MalformedDataError);
    EXPECT_THROW(decode_value<std::vector<int>>(encoded_length), MalformedDataError);
}

TEST(Archive, RejectsTruncatedMessagesAndTrailingBytes) {
    Bytes bytes = encode_message(Hello{.join_request = {"Ada"}});
    EXPECT_EQ(decode_hello(bytes).join_request.name, "Ada");
    EXPECT_THROW(decode_hello(ByteView(bytes).first(bytes.size() - 1)), MalformedDataError);
    bytes.push_back(0);
    EXPECT_THROW(decode_hello(bytes), MalformedDataError);
}

TEST(Messages, InputsRoundTripAndRepeatedInputsCompress) {
    InputPacket packet{.acknowledged_tick = 5000, .first_sequence = 4990};
    for (Ticks index = 0; index < 20; ++index) {
        packet.inputs.push_back(
            {Angle::from_degrees(90), 15, Angle::from_degrees(10), Buttons::from_button(Button::Sprint), 4995 + index});
    }
    const Bytes bytes = encode_message(packet);
    EXPECT_EQ(decode_inputs(bytes).inputs, packet.inputs);
    EXPECT_LT(bytes.size(), 30U);
}

TEST(Messages, LargestLocalPlayerStateFitsTheFieldLimit) {
    LocalPlayerState local_state;
    const auto fill_list = [](auto& list) {
        while (!list.is_full()) {
            list.push_back({});
        }
    };
    fill_list(local_state.party_inventory.keys.stacks);
    fill_list(local_state.camp.offer);
    fill_list(local_state.actor.active);
    fill_list(local_state.actor.statuses);
    fill_list(local_state.actor.inventory.stacks);
    fill_list(local_state.actor.relics);
    std::array<std::int32_t, 1000> fields{};
    FieldArchive<false> flattener(fields);
    flattener(local_state);
    EXPECT_LE(flattener.get_field_count(), std::size_t{MAX_LOCAL_PLAYER_FIELDS});
}

TEST(Messages, CorruptMessagesDecodeOrThrowMalformedDataError) {
    const GameData data = load_frozen_game("#@+C#");
    const TableSizes sizes = data.content.get_table_sizes();
    SnapshotHistory history;
    history.begin_snapshot(9);
    history.add_entity({}, flatten_view(CreatureView{}));
    BitWriter events;
    const std::array event_spans{write_event(events, {})};
    std::array candidates{DeltaEncoder::Candidate{}};
    DeltaEncoder encoder;
    BitWriter snapshot;
    write_snapshot(snapshot, {1, events, event_spans, history, candidates},
                   {.actor = make_actor(data.content, data.content.rules.shells.front(), {})}, encoder);
    const std::vector<Bytes> samples{encode_message(Hello{.join_request = {"Ada"}}),
                                     encode_message(InputPacket{.inputs = {{}, {}}}),
                                     encode_message(ServerMessage(NewFloor{1, 0, data.floors[0].layout})),
                                     Bytes(snapshot.get_written_bytes().begin(), snapshot.get_written_bytes().end())};
    const std::vector<std::function<void(ByteView)>> decoders{
        decode_hello, decode_inputs, [&](ByteView bytes) { decode_server_message(bytes, sizes); },
        [&](ByteView bytes) {
            DeltaDecoder decoder;
            decode_snapshot(bytes, sizes, decoder);
        }};
    int rejected_count = 0;
    Random random{1};
    for (int trial = 0; trial < 4000; ++trial) {
        Bytes bytes = samples[trial % 4];
        for (int flip_count = random.generate_integer_in_range(1, 4); flip_count > 0; --flip_count) {
            bytes[random.generate_integer_below(static_cast<int>(bytes.size()))] ^=
                static_cast<std::uint8_t>(random.generate_uint64());
        }
        try {
            decoders[trial % 4](bytes);
        } catch (const MalformedDataError&) {
            ++rejected_count;
        }
    }
    EXPECT_GT(rejected_count, 1000);
}

} // namespace
} // namespace bk

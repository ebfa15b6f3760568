#include "server/replay/replay_format.hpp"

#include "common/protocol/control_messages.hpp"

#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/vector.hpp>

namespace bk {
namespace {

constexpr int MAX_STEPS_PER_TICK = MAX_PLAYER_SLOTS * 32;

void serialize_angle_delta(auto& archive, Angle& angle, Angle previous) {
    std::int32_t turn = get_angle_difference(previous, angle);
    archive.serialize_relative_value(turn, 0);
    angle = previous + Angle::from_steps(turn);
}

} // namespace

void RecordCodec::serialize_record(auto& archive, TickRecord& record) {
    std::uint8_t has_extra_fields =
        !record.presence_events.empty() || !record.commands.empty() || record.floor_seed ? 1 : 0;
    archive.serialize_bits(has_extra_fields, 1);
    if (has_extra_fields != 0) {
        archive(record.presence_events, record.commands, record.floor_seed);
    }
    auto step_count = static_cast<std::int32_t>(record.steps.size());
    archive.serialize_relative_value(step_count, last_step_count_);
    archive.require_valid(step_count >= 0 && step_count <= MAX_STEPS_PER_TICK &&
                              record.presence_events.size() + record.commands.size() <= MAX_STEPS_PER_TICK,
                          "a tick has too many steps or commands");
    record.steps.resize(last_step_count_ = step_count);
    std::int32_t slot = -1;
    for (auto& [step_slot, input] : record.steps) {
        const std::int32_t predicted_slot = std::exchange(slot, step_slot) + 1;
        archive.serialize_relative_value(slot, predicted_slot);
        archive.require_valid(slot >= 0 && slot < MAX_PLAYER_SLOTS, "a player slot is out of range");
        step_slot = static_cast<PlayerSlot>(slot);
        last_inputs_.resize(std::max<std::size_t>(last_inputs_.size(), slot + 1));
        Input& last_input = last_inputs_[slot];
        serialize_angle_delta(archive, input.heading, last_input.heading);
        serialize_angle_delta(archive, input.aim, last_input.aim);
        archive.serialize_changed_value(input.strength, last_input.strength);
        archive.serialize_changed_value(input.buttons, last_input.buttons);
        archive.serialize_relative_value(input.view_tick, std::int64_t{last_input.view_tick} + 1);
        archive.require_valid(input.strength <= Input::FULL_STRENGTH, "input.strength exceeds the maximum");
        last_input = input;
    }
}

void RecordCodec::write_record(BitWriter& writer, const TickRecord& record) {
    serialize_record(writer, const_cast<TickRecord&>(record)); // `record` is not modified.
}

void RecordCodec::read_record(BitReader& reader, TickRecord& record) {
    record.presence_events.clear();
    record.commands.clear();
    record.floor_seed.reset();
    serialize_record(reader, record);
}

std::optional<std::uint32_t> read_rules_version(std::istream& replay) {
    constexpr std::size_t MAX_SEGMENT_HEADER_BYTES = std::size_t{64} << 20;
    std::string buffer(REPLAY_MAGIC.size() + CHUNK_HEADER_BYTES, '\0');
    if (!replay.read(buffer.data(), std::ssize(buffer)) || !buffer.starts_with(REPLAY_MAGIC)) {
        return std::nullopt;
    }
    buffer.erase(0, REPLAY_MAGIC.size());
    const std::size_t body_size = read_chunk_length(to_byte_view(buffer)).value_or(0);
    buffer.resize(CHUNK_HEADER_BYTES + std::min(body_size, MAX_SEGMENT_HEADER_BYTES) + CHUNK_CHECKSUM_BYTES);
    replay.read(&buffer[CHUNK_HEADER_BYTES], static_cast<std::streamsize>(buffer.size() - CHUNK_HEADER_BYTES));
    ByteView remaining = to_byte_view(buffer);
    const std::optional<ReplayChunk> chunk = ReplayChunk::try_read_chunk(remaining);
    try {
        return chunk && chunk->kind == ReplayChunk::Kind::SegmentHeader
                   ? std::optional(read_segment_header(chunk->body).rules_version)
                   : std::nullopt;
    } catch (const MalformedDataError&) {
        return std::nullopt;
    }
}

std::optional<std::size_t> find_intact_length(std::istream& replay, std::size_t block_size) {
    std::string buffer(REPLAY_MAGIC.size(), '\0');
    if (!replay.read(buffer.data(), std::ssize(buffer)) || buffer != REPLAY_MAGIC) {
        return std::nullopt;
    }
    std::size_t intact_length = std::exchange(buffer, {}).size();
    while (replay && is_truncated_chunk(to_byte_view(buffer))) {
        std::string block(std::max(block_size, buffer.size()), '\0'); // Doubles, to limit rescanning.
        replay.read(block.data(), std::ssize(block));
        ByteView remaining = to_byte_view(buffer.append(block, 0, replay.gcount()));
        while (ReplayChunk::try_read_chunk(remaining)) {
        }
        intact_length += buffer.size() - remaining.size();
        buffer.erase(0, buffer.size() - remaining.size());
    }
    return !replay.bad() && is_truncated_chunk(to_byte_view(buffer)) ? std::optional(intact_length) : std::nullopt;
}

Bytes encode_header_chunk(const SegmentHeader& header) {
    return ReplayChunk{ReplayChunk::Kind::SegmentHeader, encode_value(header)}.encode_frame();
}

Bytes encode_roster_chunk(Roster roster) {
    roster.invite_code = 0;
    return ReplayChunk{ReplayChunk::Kind::Roster, encode_value(roster)}.encode_frame();
}

SegmentHeader read_segment_header(ByteView body) {
    SegmentHeader header;
    BitReader(body, {})(header);
    return header;
}

Roster read_roster(ByteView body, const TableSizes& table_sizes) {
    return decode_value<Roster>(body, table_sizes);
}

} // namespace bk

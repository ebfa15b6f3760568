#include "common/core/text.hpp"
#include "common/net/enet_datagram.hpp"
#include "common/net/enet_transport.hpp"
#include "common/net/query.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback/loopback_test.hpp"

namespace bk {

namespace {

using Phase = ClientSession::Phase;

/// The archive is bit-packed, so `text` could start at any of eight bit offsets.
bool contains_at_any_bit_offset(const Bytes& capture, std::string_view text) {
    for (int shift = 0; shift < 8; ++shift) {
        std::string shifted;
        for (std::size_t index = 0; index + 1 < capture.size(); ++index) {
            shifted += static_cast<char>((capture[index] | capture[index + 1] << 8) >> shift);
        }
        if (shifted.find(text) != std::string::npos) {
            return true;
        }
    }
    return false;
}

using WireTest = LoopbackTest;

TEST_F(WireTest, CaptureContainsNoPasswordNameOrChat) {
    start_server({"--password-file", directory.write_file("password", "swordfish\n")});
    Bytes capture;
    {
        const Relay relay(server->get_address(), {}, [&](const Bytes& datagram) {
            std::ranges::copy(datagram, std::back_inserter(capture));
            return std::vector<Bytes>{datagram};
        });
        LiveClient client(relay.get_address(), "Bartholomew", "swordfish");
        ASSERT_TRUE(client.wait_for_phase(Phase::Playing));
        client.session.send_message(Chat{.text = "the key is under the mat"});
        ASSERT_TRUE(client.wait_for_chat("under the mat"));
    }
    ASSERT_TRUE(
        contains_at_any_bit_offset(encode_message(ClientMessage(Chat{.text = "under the mat."})), "under the mat"));
    EXPECT_GT(capture.size(), 10'000U);
    for (const std::string_view secret : {"swordfish", "Bartholomew", "under the mat", "creature.lobster"}) {
        EXPECT_FALSE(contains_at_any_bit_offset(capture, secret)) << secret;
    }
    EXPECT_EQ(server->read_stderr().find("swordfish"), std::string::npos);
}

TEST_F(WireTest, CorruptEnetHeadersCauseAtMostAReconnect) {
    constexpr int HEADER_BYTES = 12;
    start_server({"--mod", get_source_directory() / "tests/bench/arena"});
    std::atomic<int> remaining_corruptions = 0;
    const Relay relay(server->get_address(), {}, [&, random = Random{1}](Bytes datagram) mutable {
        if (remaining_corruptions > 0) {
            --remaining_corruptions;
            datagram[random.generate_integer_below(std::min<int>(HEADER_BYTES, static_cast<int>(datagram.size())))] ^=
                1U << random.generate_integer_below(8);
        }
        return std::vector<Bytes>{datagram};
    });
    LiveClient client(relay.get_address(), "Ada");
    ASSERT_TRUE(client.wait_for_phase(Phase::Playing));
    remaining_corruptions = 200;
    ASSERT_TRUE(client.play_until([&](const Scene&) { return remaining_corruptions <= 0; }))
        << client.session.get_disconnect_reason();

    // The server receives movement input again, and the client receives the resulting snapshots.
    client.input.strength = Input::FULL_STRENGTH;
    const Vec2 start_position = client.session.get_scene().local_player_view.position.to_vec2();
    EXPECT_TRUE(client.play_until([&](const Scene& scene) {
        return !is_within_distance(scene.local_player_view.position.to_vec2(), start_position, 2_fx);
    }));
    EXPECT_EQ(client.session.get_roster().entries.size(), 1U);
}

TEST_F(WireTest, DatagramsForAPortsPreviousOwnerAreDropped) {
    const auto transport = create_server_transport(Address::make_loopback(), 2, 2);
    // Simulates a crashed client whose port is reassigned to another while the server is still sending to it.
    const Relay relay(transport->get_address().to_string(), {}, [stale = Bytes{}](const Bytes& datagram) mutable {
        stale = contains_at_any_bit_offset(datagram, "for the first") ? datagram : stale;
        return contains_at_any_bit_offset(datagram, "for the second") ? std::vector{stale, datagram}
                                                                      : std::vector<Bytes>{datagram};
    });
    std::vector<std::unique_ptr<UdpTransport>> clients;
    for (const std::string_view payload : {"for the first.", "for the second."}) {
        UdpTransport& client =
            *clients.emplace_back(create_client_transport(Endpoint::parse_text(relay.get_address()).resolve_address()));
        std::optional<NetEvent> received_event;
        ASSERT_TRUE(wait_until([&] {
            if (const auto event = transport->poll_event(); event && event->kind == NetEvent::Kind::Connected) {
                transport->send_message(event->peer, Channel::Control, to_byte_view(payload));
            }
            received_event = client.poll_event();
            return received_event && received_event->kind == NetEvent::Kind::Received;
        }));
        EXPECT_EQ(std::string(received_event->bytes.begin(), received_event->bytes.end()), payload);
    }
}

TEST_F(WireTest, EmptyAndOversizedDatagramsDoNotBlockLaterOnes) {
    const auto transport = create_server_transport(Address::make_loopback(), 1, 1);
    int query_count = 0;
    transport->query_handler = [&] { return ++query_count, Bytes{}; };
    Bytes query{0xff, 0xff, 'B', 'K', 'S', '?'};
    query.resize(QUERY_BYTES);
    send_datagrams(transport->get_address().to_string(), {{}, Bytes(5000), {}, query});
    EXPECT_FALSE(transport->poll_event());
    EXPECT_EQ(query_count, 1);
}

TEST_F(WireTest, FragmentCountAboveTheMessageSizeIsDetected) {
    // A header, a reliable message of one byte, and the first of 2 fragments of a message of 2 bytes.
    Bytes datagram{0, 0, 6, 0, 0, 1, 0, 1, 8, 8, 0, 0, 2, 0, 2, 0, 1,
                   0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 'x'};
    EXPECT_FALSE(has_invalid_fragment_count(datagram));
    datagram[18] = 0x0f;
    EXPECT_TRUE(has_invalid_fragment_count(datagram));
}

TEST_F(WireTest, AStatusReplyIsNeverLargerThanItsRequest) {
    std::string longest_name;
    for (int count = 0; count < MAX_NAME_LENGTH; ++count) {
        longest_name += "🦞";
    }
    start_server({"--name", longest_name});
    const Bytes unpadded{0xff, 0xff, 'B', 'K', 'S', '?'};
    Bytes query = unpadded;
    query.resize(QUERY_BYTES);
    const Bytes reply = send_datagrams(server->get_address(), {unpadded, query}, true);
    EXPECT_LE(reply.size(), query.size());
    EXPECT_EQ(decode_status(ByteView(reply).subspan(unpadded.size())).name, longest_name);
    EXPECT_FALSE(is_query_datagram(unpadded));
}

TEST_F(WireTest, HalfOpenHandshakesDoNotBlockAJoin) {
    start_server({"--max-players", "1", "--max-per-address", "1"});
    Bytes connect_datagram;
    {
        const Relay dropping_relay(server->get_address(), {}, [&](const Bytes& datagram) {
            connect_datagram = connect_datagram.empty() ? datagram : connect_datagram;
            return std::vector<Bytes>{};
        });
        LiveClient blocked_client(dropping_relay.get_address(), "Unheard");
        blocked_client.session.update_session(get_steady_time(), {});
        ASSERT_TRUE(wait_until([&] { return dropping_relay.get_max_datagram_size() > 0; }));
    }
    for (int count = 0; count < 100; ++count) {
        send_datagrams(server->get_address(), {connect_datagram});
    }
    // ENet alone would keep those peer slots reserved for 30 seconds.
    EXPECT_TRUE(wait_until([&] { return LiveClient(server->get_address(), "Ada").wait_for_phase(Phase::Playing); },
                           std::chrono::seconds(20)));
}

} // namespace

} // namespace bk

#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

using Phase = ClientSession::Phase;

struct SessionTest : testing::Test {
    const GameData data = load_frozen_game("@.p..$......");
    Simulation simulation{data, 1, {.max_players = 5, .party_size = 2}};

    ClientSession& join_client(const ConnectParams& connect_params) {
        ClientSession& session = simulation.add_client(connect_params, POOR_LINK).session;
        simulation.run_for_duration(2s);
        return session;
    }
};

TEST_F(SessionTest, EachPartyHasItsOwnDungeon) {
    const ClientSession& idle_session = join_client(Simulation::make_connect_params(1, "Crabs"));
    const ClientSession& walker = simulation
                                      .add_client(Simulation::make_connect_params(2, "Prawns"), POOR_LINK,
                                                  make_constant_controls(make_walk_input(0)))
                                      .session;
    simulation.run_for_duration(4s);
    EXPECT_EQ(walker.get_scene().party_inventory.score, 5);
    EXPECT_EQ(idle_session.get_scene().party_inventory.score, 0);
    EXPECT_TRUE(idle_session.get_scene().creatures.empty());
}

TEST_F(SessionTest, JoinWithoutAPartyNameUsesAnOpenPartyOrCreatesOne) {
    join_client(Simulation::make_connect_params(1, "Private"));
    const ClientSession& first = join_client(Simulation::make_connect_params(2));
    join_client(Simulation::make_connect_params(3));
    const ClientSession& third = join_client(Simulation::make_connect_params(4));
    EXPECT_EQ(first.get_roster().entries.size(), 2U);
    EXPECT_EQ(third.get_roster().entries.size(), 1U);
    EXPECT_EQ(simulation.server->get_parties().size(), 3U);
}

TEST_F(SessionTest, PlayersJoiningAtDifferentTimesShareAnOpenParty) {
    join_client(Simulation::make_connect_params(1)).leave_party();
    simulation.run_for_duration(30s);
    join_client(Simulation::make_connect_params(2));
    EXPECT_EQ(join_client(Simulation::make_connect_params(1)).get_roster().entries.size(), 2U);
}

TEST_F(SessionTest, ReturningPlayerGetsAnotherPartyIfTheirsIsFull) {
    ClientSession& first = join_client(Simulation::make_connect_params(1));
    join_client(Simulation::make_connect_params(2));
    first.leave_party();
    join_client(Simulation::make_connect_params(3));
    EXPECT_EQ(join_client(Simulation::make_connect_params(1)).get_phase(), Phase::Playing);
}

TEST_F(SessionTest, AnUnknownShellOrDifficultyIsRefusedWithTheChoices) {
    EXPECT_EQ(join_client({.join_request = {.name = "Ada", .shell = "skeleton"}}).get_disconnect_reason(),
              "The shells here are lobster.");
    EXPECT_EQ(join_client({.join_request = {.name = "Ada", .difficulty = "cruel"}}).get_disconnect_reason(),
              "The difficulties here are normal, hard.");
    join_client({.join_request = {.name = "Ada", .difficulty = "hard"}});
    EXPECT_EQ(simulation.get_world().get_difficulty().name, "hard");
}

TEST_F(SessionTest, ChatAndPingsReachOnlyThePartyAndAreRateLimited) {
    ClientSession& sender = join_client(Simulation::make_connect_params(1, "Crabs"));
    const ClientSession& receiver = join_client(Simulation::make_connect_params(2, "Crabs"));
    const ClientSession& non_member = join_client(Simulation::make_connect_params(3, "Prawns"));
    sender.send_message(Ping{.sender_slot = 1, .position = {3_fx, 4_fx}});
    for (int line_index = 0; line_index < 100; ++line_index) {
        sender.send_message(Chat{1, "{} %s " + std::to_string(line_index)});
    }
    std::set<std::string> received_texts;
    std::optional<Ping> ping;
    simulation.run_until(
        [&] {
            for (const Chat& chat : receiver.get_chat_messages()) {
                EXPECT_EQ(chat.sender_slot, 0) << "the sender's slot cannot be spoofed";
                received_texts.insert(chat.text);
            }
            ping = receiver.get_pings().empty() ? ping : receiver.get_pings()[0];
            EXPECT_TRUE(non_member.get_chat_messages().empty() && non_member.get_pings().empty());
            return false;
        },
        5s);
    EXPECT_TRUE(received_texts.contains("{} %s 0"));
    EXPECT_LT(received_texts.size(), 30U);
    EXPECT_EQ(ping.value().sender_slot, 0);
    EXPECT_EQ(sender.get_phase(), Phase::Playing);
}

TEST_F(SessionTest, ReconnectingPlayerKeepsTheirState) {
    ClientSession& first = simulation.add_bot(Simulation::make_connect_params(1), POOR_LINK, Bot::Goal::Win).session;
    simulation.run_for_duration(5s);
    const Inventory pack = first.get_scene().local_player.inventory;
    ASSERT_EQ(pack.stacks[0].count, 2);
    first.leave_party();
    simulation.run_for_duration(1min);
    const Vec2 disconnect_position = simulation.get_world().state.players[0].actor.position;
    const ClientSession& rejoined = join_client(Simulation::make_connect_params(1));
    EXPECT_EQ(rejoined.get_scene().local_player.inventory, pack);
    EXPECT_TRUE(is_within_distance(rejoined.get_scene().local_player.position, disconnect_position, 0.2_fx));
    EXPECT_EQ(rejoined.get_scene().party_inventory.score, 5);
}

TEST_F(SessionTest, NewConnectionReplacesThePlayersOldConnection) {
    const ClientSession& old_session = join_client(Simulation::make_connect_params(1));
    const ClientSession& new_session = join_client(Simulation::make_connect_params(1));
    EXPECT_TRUE(has_text(old_session.get_disconnect_reason(), "joined this server again"));
    EXPECT_EQ(new_session.get_phase(), Phase::Playing);
    EXPECT_EQ(simulation.get_world().state.players.size(), 1U);
}

TEST_F(SessionTest, FullPartyAndFullServerAreReported) {
    for (const int number : {1, 2}) {
        join_client(Simulation::make_connect_params(number, "Crabs"));
    }
    EXPECT_EQ(join_client(Simulation::make_connect_params(3, "Crabs")).get_disconnect_reason(),
              "The party 'Crabs' is full.");
    for (const int number : {4, 5, 6}) {
        join_client(Simulation::make_connect_params(number));
    }
    EXPECT_EQ(join_client(Simulation::make_connect_params(7)).get_disconnect_reason(), "The server is full.");
}

TEST_F(SessionTest, NamesAreRefusedOrMadeDistinct) {
    EXPECT_TRUE(has_text(join_client({{1}, {" \u200b "}}).get_disconnect_reason(), "visible characters"));
    join_client({{2}, {"Ada"}});
    EXPECT_EQ(join_client({{3}, {" Ada\n"}}).get_roster().entries.at(1).name, "Ada 2");
}

TEST_F(SessionTest, ConfusableNameIsMadeDistinct) {
    int number = 0;
    for (const auto& [first, second] : {std::pair{"Ada", "\u0410da"}, {"Bill", "BiII"}, {"Oz", "\uff2fz"}}) {
        const std::string party = std::to_string(++number);
        ClientSession& original = join_client({{static_cast<std::uint8_t>(number)}, {first, party}});
        ClientSession& lookalike = join_client({{0, static_cast<std::uint8_t>(number)}, {second, party}});
        EXPECT_TRUE(lookalike.get_roster().entries.at(1).name.ends_with(" 2")) << first;
        original.leave_party();
        lookalike.leave_party();
    }
}

TEST_F(SessionTest, ClientWithOtherDefinitionsUsesTheServers) {
    const GameData other_data = load_frozen_game("@", "creature.lobster.speed = 20\ncreature.aardvark.art = 'x'");
    simulation.local_content = {std::make_shared<const Content>(other_data.content),
                                compute_definitions_hash(other_data.definitions)};
    const ClientSession& session =
        simulation.add_client(Simulation::make_connect_params(1), POOR_LINK, make_constant_controls(make_walk_input(0)))
            .session;
    simulation.run_for_duration(5s);
    EXPECT_EQ(session.get_content().creatures.size(), data.content.creatures.size());
    EXPECT_EQ(session.get_scene().party_inventory.score, 5);
    EXPECT_EQ(session.get_stats().correction_count, 0);
}

TEST_F(SessionTest, MalformedMessageDropsOnlyItsSender) {
    const ClientSession& other_session = join_client(Simulation::make_connect_params(1));
    const Bytes invalid_strength_packet = encode_message(InputPacket{.inputs = {{.strength = 200}}});
    for (const auto& [channel, bytes] : std::initializer_list<std::pair<Channel, Bytes>>{
             {Channel::Inputs, Bytes(40, 0xff)},
             {Channel::Inputs, {}},
             {Channel::Inputs, invalid_strength_packet},
             {Channel::Snapshots, {1}},
             {Channel::Control, encode_message(ClientMessage(Chat{.text = std::string(500, 'a')}))}}) {
        auto& sender = simulation.add_client(Simulation::make_connect_params(2), PERFECT_LINK);
        simulation.run_for_duration(1s);
        sender.session.get_connection().send_message(channel, bytes);
        simulation.run_for_duration(1s);
        EXPECT_TRUE(has_text(sender.session.get_disconnect_reason(), "could not read a message"));
    }
    EXPECT_EQ(other_session.get_phase(), Phase::Playing);
    EXPECT_EQ(other_session.get_roster().entries.size(), 1U);
    EXPECT_EQ(other_session.get_stats().correction_count, 0);
}

TEST_F(SessionTest, VersionMismatchReportsWhichSideMustUpdate) {
    for (const auto& [version, expected_text] :
         {std::pair{PROTOCOL_VERSION - 1, "Update your game"}, {PROTOCOL_VERSION + 1, "host must update"}}) {
        const auto connection = simulation.network.connect_client(PERFECT_LINK);
        SecureTransport transport(*connection, Cipher::Side::Client, KeyPair({}));
        std::optional<NetEvent> event;
        const auto wait_for_event = [&](NetEvent::Kind kind) {
            return simulation.run_until([&] { return (event = transport.poll_event()) && event->kind == kind; }, 1s);
        };
        ASSERT_TRUE(wait_for_event(NetEvent::Kind::Verified));
        transport.send_message(0, Channel::Control, Bytes{static_cast<std::uint8_t>(version), 0, 0xff});
        ASSERT_TRUE(wait_for_event(NetEvent::Kind::Received));
        EXPECT_TRUE(has_text(std::get<Refusal>(decode_server_message(event.value().bytes, {})).reason, expected_text));
    }
}

TEST_F(SessionTest, ClientsFollowThePartyToANewFloor) {
    GameData two_floors = load_frozen_game("@.>");
    two_floors.floors.push_back(parse_ascii_level(two_floors.content, "..@..+.."));
    Simulation simulation_with_two_floors(two_floors, 1);
    const ClientSession& session =
        simulation_with_two_floors.add_bot(Simulation::make_connect_params(1), VERY_POOR_LINK, Bot::Goal::Win).session;
    ASSERT_TRUE(simulation_with_two_floors.run_until(
        [&] { return session.get_phase() == Phase::Playing && session.get_floor_index() == 1; }, 20s));
    EXPECT_EQ(session.get_terrain().get_layout().tiles.get_width(), 8);
    EXPECT_TRUE(simulation_with_two_floors.run_until(
        [&] { return !simulation_with_two_floors.get_world().get_terrain().is_solid({5, 0}); }, 20s));
}

} // namespace
} // namespace bk

#include "server/replay/state_codec.hpp"
#include "server/world/floors.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

using Phase = ClientSession::Phase;

struct SpectatorTest : testing::Test {
    GameData data = load_frozen_game(make_ascii_room(200, 3));
    std::optional<Simulation> simulation{std::in_place, data, 1, ServerSettings{.max_players = 2, .party_size = 2}};

    ClientSession& join_client(const ConnectParams& connect_params,
                               std::function<Input(ClientSession&)> controls = {}) {
        ClientSession& session = simulation->add_client(connect_params, POOR_LINK, std::move(controls)).session;
        simulation->run_for_duration(2s);
        return session;
    }
    ClientSession& join_walker(int player_number, int degrees) {
        return join_client(Simulation::make_connect_params(player_number),
                           make_constant_controls(make_walk_input(degrees)));
    }
    static ConnectParams make_spectator_params(int number, JoinRequest join_request = {.name = "Sam"}) {
        join_request.intent = JoinRequest::Intent::Spectate;
        return {Simulation::make_connect_params(number).identity, join_request};
    }
    ClientSession& join_spectator(int number, const JoinRequest& join_request = {.name = "Sam"}) {
        return join_client(make_spectator_params(number, join_request));
    }
    static std::string_view get_followed_name(const ClientSession& session) {
        return session.get_roster().get_player_name(session.get_local_slot());
    }
};

TEST_F(SpectatorTest, JoinsAFullPartyAndFollowsAPlayerThroughAFloorChangeAndARestart) {
    data.floors.push_back(data.floors.front());
    simulation.emplace(data, 1, ServerSettings{.max_players = 2, .party_size = 2});
    const ClientSession& first = join_walker(1, 180);
    join_walker(2, 0);
    ClientSession& spectator = join_spectator(9);
    ASSERT_EQ(spectator.get_phase(), Phase::Playing) << spectator.get_disconnect_reason();
    EXPECT_EQ(first.get_spectator_list().names, std::vector<std::string>{"Sam"});
    EXPECT_EQ(first.get_roster().entries.size(), 2U);
    EXPECT_EQ(simulation->server->get_status().player_count, 2);
    EXPECT_LT(spectator.get_scene().local_player.position.x, 90_fx);

    spectator.follow_next_player();
    simulation->run_for_duration(1s);
    EXPECT_EQ(get_followed_name(spectator), "Player 2");
    EXPECT_GT(spectator.get_scene().local_player.position.x, 110_fx);
    EXPECT_EQ(spectator.get_local_view({}).pose, Pose::Walk);

    enter_floor(simulation->get_world(), 1);
    simulation->run_for_duration(1s);
    EXPECT_EQ(spectator.get_floor_index(), 1U);
    EXPECT_EQ(get_followed_name(spectator), "Player 2");

    simulation->restart_server(true);
    simulation->run_for_duration(10s);
    EXPECT_EQ(spectator.get_phase(), Phase::Playing);
    EXPECT_EQ(spectator.get_stats().reconnection_count, 1);
    EXPECT_EQ(get_followed_name(spectator), "Player 2");
    EXPECT_EQ(simulation->server->count_spectators(), 1);
}

TEST_F(SpectatorTest, StateHashIsTheSameWithAndWithoutASpectator) {
    data = load_frozen_game("#@..k..s..L..d..C..s.s.>#");
    const auto collect_hashes = [&](bool has_spectator) {
        std::vector<std::uint64_t> hashes;
        simulation.emplace(data, 1);
        simulation->on_tick = [&](const Party& party, const TickRecord&) {
            hashes.push_back(compute_state_hash(party.get_world().state));
        };
        simulation->add_bot_party(2, {}, {}, {80ms}, Bot::Goal::Win);
        simulation->run_for_duration(1s);
        ClientSession* spectator =
            has_spectator ? &simulation->add_client(make_spectator_params(9), {80ms}).session : nullptr;
        for (int second = 0; second < 20; ++second) {
            simulation->run_for_duration(1s);
            if (spectator != nullptr) {
                EXPECT_EQ(spectator->get_phase(), Phase::Playing);
                spectator->follow_next_player();
                spectator->send_message(Chat{.text = "Go on"});
            }
        }
        hashes.resize(20 * TICKS_PER_SECOND);
        return hashes;
    };
    const std::vector<std::uint64_t> expected_hashes = collect_hashes(false);
    EXPECT_EQ(collect_hashes(true), expected_hashes);
}

TEST_F(SpectatorTest, IsSentTheEntitiesOfTheFollowedPlayerAndNoOthers) {
    data = load_frozen_game("#*s" + std::string(45, '.') + "@" + std::string(45, '.') + "s*#");
    simulation.emplace(data, 1);
    std::array sessions{&join_walker(1, 180), &join_walker(2, 0), &join_spectator(9)};
    sessions[2]->follow_player(1);
    simulation->run_for_duration(1s);
    std::array<std::map<Ticks, std::vector<std::uint64_t>>, 3> ids_by_tick;
    for (std::size_t index = 0; auto* session : sessions) {
        session->on_snapshot = [&ids = ids_by_tick[index++]](const Snapshot& snapshot) {
            for (const Entity& entity : snapshot.entities) {
                ids[snapshot.header.tick].push_back(entity.id.get_sort_key());
            }
        };
    }
    simulation->run_for_duration(3s);
    int distinct_count = 0;
    for (const auto& [tick, ids] : ids_by_tick[2]) {
        if (ids_by_tick[0].contains(tick) && ids_by_tick[1].contains(tick)) {
            EXPECT_EQ(ids, ids_by_tick[1][tick]) << tick;
            distinct_count += ids != ids_by_tick[0][tick] ? 1 : 0;
        }
    }
    EXPECT_GT(distinct_count, 30) << "the two players see different monsters";
}

TEST_F(SpectatorTest, SeesTheEventsThatTheFollowedPlayerPredicts) {
    join_client(Simulation::make_connect_params(1), [step = 0](ClientSession&) mutable {
        return Input{.buttons = ++step % 60 == 0 ? Buttons::from_button(Button::Attack) : Buttons{}};
    });
    const ClientSession& spectator = join_spectator(9);
    EXPECT_TRUE(simulation->run_until(
        [&] { return std::ranges::count(spectator.get_events(), Event::Kind::VisualEffect, &Event::kind) > 0; }, 5s));
}

TEST_F(SpectatorTest, ChatsUnderANameThatNoPlayerHas) {
    const ClientSession& player = join_walker(1, 0);
    ClientSession& spectator = join_spectator(9, {.name = "Player 1"});
    spectator.send_message(Chat{.sender_slot = 0, .text = "Hello", .spectator_name = "Admin"});
    ASSERT_TRUE(simulation->run_until([&] { return !player.get_chat_messages().empty(); }, 2s));
    const Chat& chat = player.get_chat_messages().front();
    EXPECT_EQ(std::tuple(chat.sender_slot, chat.spectator_name, chat.text),
              std::tuple(std::optional<PlayerSlot>(), "Player 1 2", "Hello"));
}

TEST_F(SpectatorTest, APlayersCommandDisconnectsASpectator) {
    join_walker(1, 0);
    for (const ClientMessage& message :
         std::initializer_list<ClientMessage>{LobbyCommand{LobbyCommand::Kind::Open}, Ping{}, ItemCommand{}}) {
        ClientSession& spectator = join_spectator(9);
        spectator.send_message(message);
        simulation->run_for_duration(1s);
        EXPECT_TRUE(has_text(spectator.get_disconnect_reason(), "a spectator sent a player's command"));
    }
    EXPECT_TRUE(simulation->server->get_parties().front().get_metadata().is_open);
}

TEST_F(SpectatorTest, OnlyTheLeaderDisallowsSpectatorsAndThatSurvivesARestart) {
    ClientSession& leader = join_walker(1, 0);
    ClientSession& guest = join_walker(2, 0);
    const ClientSession& spectator = join_spectator(9);
    guest.send_message(LobbyCommand{LobbyCommand::Kind::Spectators, 0});
    simulation->run_for_duration(1s);
    EXPECT_EQ(spectator.get_phase(), Phase::Playing);
    leader.send_message(LobbyCommand{LobbyCommand::Kind::Spectators, 0});
    simulation->run_for_duration(1s);
    EXPECT_EQ(spectator.get_phase(), Phase::Ended);
    EXPECT_EQ(spectator.get_disconnect_reason(), SPECTATING_DISALLOWED_REASON);
    EXPECT_TRUE(guest.get_spectator_list().names.empty());

    const JoinRequest request{.name = "Sam", .run = leader.get_roster().run};
    simulation->restart_server(true);
    simulation->run_for_duration(5s);
    EXPECT_FALSE(guest.get_spectator_list().is_spectating_allowed);
    EXPECT_EQ(join_spectator(9, request).get_disconnect_reason(), SPECTATING_DISALLOWED_REASON);
}

TEST_F(SpectatorTest, APrivatePartyNeedsItsInvite) {
    ClientSession& host = join_client({.join_request = {.name = "Host", .intent = JoinRequest::Intent::Start}});
    const Roster roster = host.get_roster();
    EXPECT_TRUE(has_text(join_spectator(7).get_disconnect_reason(), "To watch a private party, use its invite"));
    EXPECT_EQ(join_spectator(8, {.name = "Sam", .run = roster.run, .invite_code = roster.invite_code ^ 2}).get_phase(),
              Phase::Ended);
    const ClientSession& spectator =
        join_spectator(9, {.name = "Sam", .run = roster.run, .invite_code = roster.invite_code});
    EXPECT_EQ(spectator.get_phase(), Phase::Lobby);
    host.send_message(LobbyCommand{LobbyCommand::Kind::Begin});
    simulation->run_for_duration(2s);
    EXPECT_EQ(spectator.get_phase(), Phase::Playing);
}

TEST_F(SpectatorTest, ThePasswordBansAndTheSpectatorLimitApply) {
    simulation.emplace(data, 1, ServerSettings{.max_spectators = 1, .password = "secret"});
    const auto join_with_password = [&](ConnectParams connect_params) -> ClientSession& {
        connect_params.password = "secret";
        return join_client(connect_params);
    };
    join_with_password(Simulation::make_connect_params(1));
    EXPECT_EQ(join_spectator(7).get_disconnect_reason(), "This server needs a password.");
    const ClientSession& spectator = join_with_password(make_spectator_params(8));
    EXPECT_EQ(spectator.get_phase(), Phase::Playing);
    EXPECT_EQ(join_with_password(make_spectator_params(9)).get_disconnect_reason(),
              "The server has its limit of 1 spectator.");
    EXPECT_EQ(join_with_password(Simulation::make_connect_params(2)).get_phase(), Phase::Playing);

    simulation->server->set_ban_state(KeyPair(make_spectator_params(8).identity).public_key, true);
    simulation->run_for_duration(1s);
    EXPECT_TRUE(has_text(spectator.get_disconnect_reason(), "banned"));
    EXPECT_TRUE(has_text(join_with_password(make_spectator_params(8)).get_disconnect_reason(), "banned"));
}

TEST_F(SpectatorTest, DoesNotReplaceThePlayerWithTheSameIdentity) {
    const ClientSession& player = join_walker(1, 0);
    EXPECT_TRUE(has_text(join_spectator(1).get_disconnect_reason(), "You are playing on this server"));
    EXPECT_EQ(player.get_phase(), Phase::Playing);
}

TEST_F(SpectatorTest, NeitherCreatesAPartyNorKeepsOneLoaded) {
    EXPECT_EQ(join_spectator(9, {.name = "Sam", .party = "Crabs"}).get_disconnect_reason(), NO_PLAYERS_REASON);
    EXPECT_TRUE(simulation->server->get_parties().empty());
    ClientSession& player = join_walker(1, 0);
    const ClientSession& spectator = join_spectator(9);
    player.leave_party();
    simulation->run_for_duration(3min);
    EXPECT_EQ(spectator.get_phase(), Phase::Ended);
    EXPECT_EQ(spectator.get_disconnect_reason(), NO_PLAYERS_REASON);
    EXPECT_TRUE(simulation->server->get_parties().empty());
}

} // namespace
} // namespace bk

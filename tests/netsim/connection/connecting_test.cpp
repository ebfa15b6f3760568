#include "server/world/floors.hpp"
#include "server/world/run_end.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {

namespace {

using Phase = ClientSession::Phase;
using Kind = LobbyCommand::Kind;

struct ConnectionTest {
    const GameData data = load_frozen_game("@.p..$...!..");
    Simulation simulation;

    explicit ConnectionTest(ServerSettings settings = {}) : simulation(data, 1, std::move(settings)) {}

    ClientSession& join_client(const ConnectParams& connect_params,
                               std::function<Input(ClientSession&)> controls = {}) {
        ClientSession& session = simulation.add_client(connect_params, POOR_LINK, std::move(controls)).session;
        simulation.run_for_duration(2s);
        return session;
    }
    ClientSession& join_client(int player_number) {
        return join_client(Simulation::make_connect_params(player_number));
    }
    ClientSession& join_with_request(int player_number, const JoinRequest& join_request,
                                     const std::string& password = {}) {
        return join_client({Simulation::make_connect_params(player_number).identity, join_request, password});
    }
    void send_lobby_command(ClientSession& session, Kind kind, std::uint8_t value = 0) {
        session.send_message(LobbyCommand{kind, value});
        simulation.run_for_duration(2s);
    }
    /// Simulates the newest client losing power, and the server detecting the disconnection.
    void drop_newest_client() {
        simulation.clients.back().session.get_connection().close_connection({"Dropped."});
        simulation.run_for_duration(2s);
    }
};

JoinRequest make_invite_request(const ClientSession& host) {
    return {.name = "Guest", .run = host.get_roster().run, .invite_code = host.get_roster().invite_code};
}

const JoinRequest HOST_REQUEST{.name = "Host", .intent = JoinRequest::Intent::Start};

TEST(Connecting, TwoPlayersJoiningInOneTickGetDistinctSlots) {
    ConnectionTest fixture;
    const ClientSession& first =
        fixture.simulation.add_client(Simulation::make_connect_params(1), PERFECT_LINK).session;
    const ClientSession& second =
        fixture.simulation.add_client(Simulation::make_connect_params(2), PERFECT_LINK).session;
    fixture.simulation.clients.back().next_frame_time = fixture.simulation.clients.front().next_frame_time;
    fixture.simulation.clients.back().frame_time = fixture.simulation.clients.front().frame_time;
    std::size_t max_joins_per_tick = 0;
    fixture.simulation.on_tick = [&](const Party&, const TickRecord& record) {
        max_joins_per_tick = std::max(max_joins_per_tick, record.presence_events.size());
    };
    fixture.simulation.run_for_duration(1s);
    EXPECT_EQ(max_joins_per_tick, 2U);
    EXPECT_NE(first.get_local_slot(), second.get_local_slot());
    EXPECT_NE(first.get_scene().local_player.position, second.get_scene().local_player.position);
    EXPECT_NE(first.get_scene().get_player_colour(0), first.get_scene().get_player_colour(1));
}

TEST(Connecting, DroppedPlayersSlotIsReservedForTwoMinutes) {
    ConnectionTest fixture({.max_players = 1});
    fixture.join_client(1);
    fixture.drop_newest_client();
    fixture.simulation.run_for_duration(110s);
    EXPECT_EQ(fixture.join_client(2).get_disconnect_reason(), "The server is full.");
    EXPECT_EQ(fixture.join_client(1).get_phase(), Phase::Playing);
    fixture.drop_newest_client();
    fixture.simulation.run_for_duration(120s);
    EXPECT_EQ(fixture.join_client(2).get_phase(), Phase::Playing);
}

TEST(Connecting, ClientReconnectsToAFullServerFromANewAddress) {
    ConnectionTest fixture({.max_players = 1});
    const ClientSession& session =
        fixture.join_client(Simulation::make_connect_params(1), make_constant_controls(make_walk_input(0)));
    const std::uint32_t first_host = fixture.simulation.server->get_connected_players().at(0).host;
    fixture.simulation.network.stall_links(fixture.simulation.get_time() + 20s, true);
    fixture.simulation.run_for_duration(10s);
    EXPECT_EQ(session.get_phase(), Phase::Reconnecting);
    EXPECT_TRUE(fixture.simulation.run_until([&] { return session.get_phase() == Phase::Playing; }, 30s));
    EXPECT_NE(fixture.simulation.server->get_connected_players().at(0).host, first_host);
    EXPECT_EQ(session.get_scene().party_inventory.score, 5);
    EXPECT_EQ(fixture.simulation.get_world().state.players.size(), 1U);
}

TEST(Connecting, PartyResumesAutomaticallyAfterRestartOrCrash) {
    for (const bool is_graceful : {true, false}) {
        ConnectionTest fixture;
        ClientSession& host = fixture.join_client({{1}, HOST_REQUEST}, make_constant_controls(make_walk_input(0)));
        const ClientSession& guest = fixture.join_with_request(2, make_invite_request(host));
        fixture.send_lobby_command(host, Kind::Begin);
        fixture.simulation.run_for_duration(3s);
        fixture.simulation.restart_server(is_graceful);
        fixture.simulation.run_for_duration(10s);
        EXPECT_EQ(guest.get_phase(), Phase::Playing);
        EXPECT_EQ(guest.get_stats().reconnection_count, 1);
        EXPECT_EQ(guest.get_roster().entries.size(), 2U);
        EXPECT_EQ(host.get_scene().local_player.coins, 1U) << "the checkpoint saved the coin";
        EXPECT_EQ(guest.get_scene().party_inventory.score, 5);
    }
}

TEST(Connecting, DuplicateNamesKeepTheirSuffixInAnyRejoinOrder) {
    ConnectionTest fixture;
    ClientSession& first = fixture.join_with_request(1, {"Ada"});
    fixture.join_with_request(2, {"Ada"}).leave_party();
    first.leave_party();
    fixture.simulation.run_for_duration(2s);
    EXPECT_EQ(fixture.join_with_request(2, {"Ada"}).get_roster().entries.at(0).name, "Ada 2");
}

TEST(Connecting, OneAddressCannotReserveEverySlot) {
    ConnectionTest fixture({.max_players = 4, .max_per_address = 2});
    fixture.simulation.client_host = 1;
    for (int player_number = 1; player_number <= 4; ++player_number) {
        fixture.join_client(player_number);
        fixture.drop_newest_client();
    }
    fixture.simulation.client_host = 2;
    EXPECT_EQ(fixture.join_client(5).get_phase(), Phase::Playing);
}

TEST(Connecting, TransientPlayersCannotEvictAnAbsentMember) {
    ConnectionTest fixture;
    fixture.join_client(Simulation::make_connect_params(1, "home"), make_constant_controls(make_walk_input(0)))
        .leave_party();
    for (int player_number = 2; player_number < MAX_PLAYER_SLOTS + 10; ++player_number) {
        fixture.join_client(Simulation::make_connect_params(player_number, "home")).leave_party();
    }
    EXPECT_EQ(fixture.join_client(Simulation::make_connect_params(1, "home")).get_scene().local_player.coins, 1U);
}

TEST(Connecting, ProgressFromAnEarlierRunDoesNotReserveASlot) {
    ConnectionTest fixture;
    for (int player_number = 1; player_number <= MAX_PLAYER_SLOTS; ++player_number) {
        ClientSession& session = fixture.join_client(Simulation::make_connect_params(player_number, "home"));
        fixture.simulation.get_world().state.players.back().stats.score = 1000;
        session.leave_party();
    }
    ClientSession& returning_player = fixture.join_client(Simulation::make_connect_params(1, "home"));
    end_run(fixture.simulation.get_world(), true);
    ASSERT_TRUE(fixture.simulation.run_until([&] { return !fixture.simulation.has_won(); }, 1min));
    fixture.simulation.get_world().state.players[0].stats.score = 5;
    fixture.simulation.get_world().state.players[0].actor.coins = 7;
    returning_player.leave_party();
    fixture.simulation.run_for_duration(2s);
    fixture.join_client(Simulation::make_connect_params(MAX_PLAYER_SLOTS + 1, "home"));
    EXPECT_EQ(fixture.join_client(Simulation::make_connect_params(1, "home")).get_scene().local_player.coins, 7U);
}

TEST(Connecting, FloodOfUndecryptableMessagesDropsTheSender) {
    ConnectionTest fixture;
    fixture.join_client(1);
    fixture.simulation.network.packet_filter = [](Channel channel, const Bytes& bytes) {
        return channel == Channel::Inputs ? std::vector<Bytes>(300, Bytes(20)) : std::vector<Bytes>{bytes};
    };
    EXPECT_TRUE(
        fixture.simulation.run_until([&] { return fixture.simulation.server->get_connected_players().empty(); }, 1s));
}

TEST(Lobby, PlayersAndInviteSurviveARestart) {
    ConnectionTest fixture;
    const ClientSession& host = fixture.join_with_request(1, HOST_REQUEST);
    const JoinRequest invite = make_invite_request(host);
    fixture.simulation.restart_server(true);
    fixture.simulation.run_for_duration(3s);
    EXPECT_EQ(fixture.join_with_request(2, invite).get_roster().entries.size(), 2U);
    EXPECT_TRUE(host.get_roster().is_in_lobby && !host.get_roster().is_open);
}

TEST(Connecting, ARunIsSavedEveryFifteenSeconds) {
    ConnectionTest fixture;
    fixture.join_client(1);
    for (int second = 0; second < 60; ++second) {
        fixture.simulation.run_for_duration(1s);
        const SavedRun saved =
            fixture.simulation.save_store.load_run(fixture.simulation.server->get_parties().front().get_id()).get();
        EXPECT_LE(fixture.simulation.get_world().state.tick - saved.state.tick, 15 * TICKS_PER_SECOND + 1);
    }
}

TEST(Connecting, ClientStopsReconnectingAfterTheTimeout) {
    ConnectionTest fixture;
    const ClientSession& session = fixture.join_client(1);
    fixture.simulation.network.stall_links(fixture.simulation.get_time() + 1h, true);
    fixture.simulation.run_for_duration(115s);
    EXPECT_EQ(session.get_phase(), Phase::Reconnecting);
    fixture.simulation.run_for_duration(20s);
    EXPECT_EQ(session.get_disconnect_reason(), "The server stopped answering. It did not come back.");
}

TEST(Connecting, JoinAbortedAtAnyPointReleasesItsSlot) {
    for (int frame_count = 0; frame_count < 40; frame_count += 3) {
        ConnectionTest fixture({.max_players = 1, .max_per_address = 1});
        fixture.simulation.client_host = 1;
        Simulation::Client& aborting_client =
            fixture.simulation.add_client(Simulation::make_connect_params(1), POOR_LINK);
        fixture.simulation.run_until([&] { return aborting_client.session.get_phase() == Phase::Playing; },
                                     get_tick_start_time(frame_count));
        aborting_client.is_frozen = true;
        const bool has_joined = aborting_client.session.get_phase() == Phase::Playing;
        fixture.simulation.run_for_duration(20s);
        EXPECT_TRUE(has_joined || fixture.join_client(2).get_phase() == Phase::Playing) << frame_count;
    }
}

TEST(Connecting, EachJoinFailureIsReportedWithinFiveSeconds) {
    ConnectionTest fixture({.max_players = 1, .password = "open sesame"});
    EXPECT_EQ(fixture.join_client(1).get_disconnect_reason(), "This server needs a password.");
    EXPECT_EQ(
        fixture.join_with_request(1, {"Ada"}, "open says me").get_connection().get_disconnect_info().recovery_action,
        Connection::DisconnectInfo::RecoveryAction::Password);
    EXPECT_EQ(fixture.join_with_request(1, {"Ada"}, " open sesame ").get_phase(), Phase::Playing);
    EXPECT_EQ(fixture.join_with_request(2, {"Bob"}, "open sesame").get_disconnect_reason(), "The server is full.");
    fixture.simulation.network.stall_links(1h, true);
    const ClientSession& timed_out_session = fixture.join_client(3);
    fixture.simulation.run_for_duration(3s);
    EXPECT_EQ(timed_out_session.get_phase(), Phase::Ended);
}

TEST(Connecting, AStalledHandshakeIsRetriedALimitedNumberOfTimes) {
    ConnectionTest fixture;
    fixture.simulation.is_server_frozen = true;
    const ClientSession& failed_session = fixture.join_client(1);
    fixture.simulation.run_for_duration(10s);
    const ClientSession& retried_session = fixture.join_client(2);
    fixture.simulation.run_for_duration(9s);
    EXPECT_EQ(failed_session.get_phase(), Phase::Ended);
    EXPECT_EQ(failed_session.get_disconnect_reason(), "The server stopped answering.");
    fixture.simulation.is_server_frozen = false;
    fixture.simulation.run_for_duration(8s);
    EXPECT_EQ(retried_session.get_phase(), Phase::Playing);
}

TEST(Connecting, PasswordAttemptsAreRateLimitedPerAddress) {
    ConnectionTest fixture({.password = "right"});
    fixture.simulation.client_host = 1;
    int checked_count = 0;
    for (int guess = 0; guess < 20; ++guess) {
        checked_count +=
            fixture.join_with_request(guess, {"Eve"}, "wrong").get_disconnect_reason() == "That password is wrong." ? 1
                                                                                                                    : 0;
    }
    EXPECT_LE(checked_count, 12);
    fixture.simulation.client_host = 2;
    EXPECT_EQ(fixture.join_with_request(50, {"Ada"}, "right").get_phase(), Phase::Playing);
}

TEST(Connecting, EightClientsShareAnAddressButConnectionsPerAddressAreLimited) {
    ConnectionTest fixture;
    fixture.simulation.client_host = 1;
    for (int player_number = 1; player_number <= 8; ++player_number) {
        fixture.simulation.add_client(Simulation::make_connect_params(player_number), POOR_LINK);
    }
    fixture.simulation.run_for_duration(3s);
    EXPECT_EQ(fixture.simulation.server->get_status().player_count, 8);
    for (int player_number = 9; player_number <= 16; ++player_number) {
        fixture.join_client(player_number);
    }
    EXPECT_TRUE(has_text(fixture.join_client(17).get_disconnect_reason(), "at most 16 connections from one address"));
}

TEST(Connecting, PartyCreationIsLimitedPerAddress) {
    ConnectionTest fixture;
    fixture.simulation.client_host = 1;
    std::string reason;
    for (int player_number = 0; player_number < 40 && reason.empty(); ++player_number) {
        ClientSession& session = fixture.join_with_request(player_number, HOST_REQUEST);
        reason = session.get_disconnect_reason();
        session.leave_party();
    }
    EXPECT_TRUE(has_text(reason, "too many parties"));
}

TEST(Connecting, AFloodOfMessagesDropsItsSender) {
    ConnectionTest fixture;
    ClientSession& session = fixture.join_client(1);
    for (int count = 0; count < 1000; ++count) {
        session.send_message(Ping{});
    }
    fixture.simulation.run_for_duration(5s);
    EXPECT_EQ(session.get_stats().reconnection_count, 1) << "a burst may be a backlog after a stall";
}

TEST(Connecting, ClientSendsNoDataToAServerWithAnUnexpectedKey) {
    ConnectionTest fixture;
    ConnectParams connect_params = Simulation::make_connect_params(1);
    connect_params.fingerprint = compute_key_fingerprint(PublicKey{});
    int message_count = 0;
    fixture.simulation.network.packet_filter = [&](Channel, const Bytes& bytes) {
        return ++message_count, std::vector<Bytes>{bytes};
    };
    const ClientSession& rejecting_session = fixture.join_client(connect_params);
    EXPECT_EQ(rejecting_session.get_connection().get_disconnect_info().recovery_action,
              Connection::DisconnectInfo::RecoveryAction::TrustNewKey);
    EXPECT_EQ(message_count, 2) << "only the two handshake messages";
    connect_params.fingerprint = rejecting_session.get_connection().get_server_fingerprint();
    EXPECT_EQ(connect_params.fingerprint, compute_key_fingerprint(fixture.simulation.server->get_public_key()));
    EXPECT_EQ(fixture.join_client(connect_params).get_phase(), Phase::Playing);
}

TEST(Connecting, TamperedAndReplayedMessagesAreRejected) {
    ConnectionTest fixture;
    ClientSession& sender = fixture.join_client(1);
    Random random{7};
    std::vector<std::pair<Channel, Bytes>> sent_messages;
    fixture.simulation.network.packet_filter = [&](Channel channel, const Bytes& bytes) {
        sent_messages.emplace_back(channel, bytes);
        Bytes altered = bytes;
        altered[random.generate_integer_below(static_cast<int>(bytes.size()))] ^= 1U
                                                                                  << random.generate_integer_below(8);
        const std::array<std::vector<Bytes>, 3> mutations{
            {{bytes, bytes},
             {altered},
             {sent_messages[random.generate_integer_below(static_cast<int>(sent_messages.size()))].second, bytes}}};
        return random.generate_integer_below(8) == 0 ? mutations[random.generate_integer_below(3)]
                                                     : std::vector<Bytes>{bytes};
    };
    std::multiset<std::string> received_texts;
    for (int line_index = 0; line_index < 200; ++line_index) {
        sender.send_message(Chat{.text = "line " + std::to_string(line_index)});
        fixture.simulation.run_until(
            [&, last_frame_time = Time{}]() mutable {
                if (std::exchange(last_frame_time, fixture.simulation.clients.front().next_frame_time) !=
                    fixture.simulation.clients.front().next_frame_time) {
                    std::ranges::for_each(sender.get_chat_messages(),
                                          [&](const Chat& chat) { received_texts.insert(chat.text); });
                }
                return false;
            },
            1s);
        fixture.simulation.run_for_duration(100ms);
    }
    for (const std::string& text : received_texts) {
        EXPECT_TRUE(text.starts_with("line ") && std::stoi(text.substr(5)) < 200 && received_texts.count(text) == 1)
            << text;
    }
    EXPECT_GT(received_texts.size(), 30U);
    EXPECT_GT(sender.get_stats().reconnection_count, 5);
    EXPECT_NE(sender.get_phase(), Phase::Ended) << sender.get_disconnect_reason();
    EXPECT_GT(fixture.simulation.server->get_transport_counts().rejected_count, 100U);
}

TEST(Lobby, PrivatePartyRequiresItsCodeUntilOpened) {
    ConnectionTest fixture;
    ClientSession& host = fixture.join_with_request(1, HOST_REQUEST);
    EXPECT_EQ(host.get_phase(), Phase::Lobby);
    EXPECT_NE(fixture.join_client(2).get_roster().run, host.get_roster().run);
    EXPECT_TRUE(
        has_text(fixture.join_with_request(3, {.name = "Eve", .run = host.get_roster().run}).get_disconnect_reason(),
                 "private"));
    EXPECT_TRUE(has_text(fixture.join_with_request(3, {.name = "Eve", .run = host.get_roster().run, .invite_code = 5})
                             .get_disconnect_reason(),
                         "wrong"));
    EXPECT_EQ(fixture.join_with_request(4, make_invite_request(host)).get_phase(), Phase::Lobby);
    fixture.send_lobby_command(host, Kind::Open, 1);
    EXPECT_EQ(fixture.join_client(5).get_roster().run, host.get_roster().run);
}

TEST(Lobby, MembersChooseColoursAndOnlyTheLeaderConfiguresAndStarts) {
    ConnectionTest fixture;
    ClientSession& host = fixture.join_with_request(1, HOST_REQUEST);
    ClientSession& guest = fixture.join_with_request(2, make_invite_request(host));
    for (const Kind kind : {Kind::Difficulty, Kind::Open, Kind::Begin}) {
        fixture.send_lobby_command(guest, kind, 1);
    }
    EXPECT_TRUE(host.get_roster().is_in_lobby && !host.get_roster().is_open && host.get_roster().difficulty == 0);
    fixture.send_lobby_command(guest, Kind::Colour, 5);
    fixture.send_lobby_command(guest, Kind::Shell, 200);
    fixture.send_lobby_command(host, Kind::Difficulty, 1);
    fixture.send_lobby_command(host, Kind::Companions, 2);
    fixture.simulation.run_for_duration(1min);
    fixture.send_lobby_command(host, Kind::Begin);
    EXPECT_EQ(guest.get_phase(), Phase::Playing);
    EXPECT_EQ(host.get_scene().get_player_colour(guest.get_local_slot()), 5);
    EXPECT_EQ(fixture.simulation.get_world().get_difficulty().name, "hard");
    EXPECT_EQ(host.get_scene().creatures.size(), 3U);
}

TEST(Lobby, LeadershipTransfersWhenTheLeaderLeaves) {
    ConnectionTest fixture;
    ClientSession& host = fixture.join_with_request(1, HOST_REQUEST);
    ClientSession& guest = fixture.join_with_request(2, make_invite_request(host));
    host.leave_party();
    fixture.simulation.run_for_duration(2s);
    fixture.send_lobby_command(guest, Kind::Begin);
    EXPECT_EQ(guest.get_phase(), Phase::Playing);
}

TEST(SavedRuns, PersistCodeAndInventoriesAndAnyMemberCanResume) {
    ConnectionTest fixture;
    ClientSession& host = fixture.join_client({{1}, HOST_REQUEST}, make_constant_controls(make_walk_input(0)));
    ClientSession& guest = fixture.join_with_request(2, make_invite_request(host));
    fixture.send_lobby_command(host, Kind::Begin);
    fixture.simulation.run_for_duration(3s);
    const JoinRequest request_by_id{.name = "Any", .run = host.get_roster().run};
    host.leave_party();
    guest.leave_party();
    fixture.simulation.run_for_duration(3min);
    EXPECT_TRUE(fixture.simulation.server->get_parties().empty());
    fixture.simulation.restart_server(false);

    const RunList list = make_run_list(KeyPair(Simulation::make_connect_params(2).identity).public_key,
                                       fixture.simulation.save_store.find_runs({}).get(), 0);
    EXPECT_EQ(list.runs.at(0).members, std::vector<std::string>{"Host"});
    EXPECT_TRUE(has_text(fixture.join_with_request(3, request_by_id).get_disconnect_reason(), "private"));
    EXPECT_EQ(fixture.join_with_request(2, request_by_id).get_scene().party_inventory.score, 5);
    EXPECT_EQ(fixture.join_with_request(1, request_by_id).get_scene().local_player.coins, 1U);
}

TEST(SavedRuns, UnresolvedItemsAreErasedWithTheirSlotOrRun) {
    ConnectionTest fixture;
    fixture.join_client(1);
    fixture.simulation.save_store.on_load = [](SavedRun run) {
        run.unresolved_items = {{0, "charm", 1}, {1, "amulet", 1}};
        return run;
    };
    fixture.simulation.restart_server(true);
    fixture.simulation.run_for_duration(5s);
    const auto get_unresolved_items = [&] {
        return fixture.simulation.server->get_parties().front().make_saved_run().value().unresolved_items;
    };
    EXPECT_EQ(get_unresolved_items().size(), 2U);
    ASSERT_EQ(fixture.join_client(2).get_local_slot(), 1);
    ASSERT_EQ(get_unresolved_items().size(), 1U);
    EXPECT_EQ(get_unresolved_items()[0].item, "charm");
    end_run(fixture.simulation.get_world(), true);
    fixture.simulation.run_for_duration(1s);
    EXPECT_TRUE(get_unresolved_items().empty());
}

TEST(SavedRuns, LeastRecentlyPlayedAreEvictedAboveTheLimit) {
    ConnectionTest fixture({.max_saved_runs = 2});
    std::vector<RunId> runs;
    for (int player_number = 1; player_number <= 4; ++player_number) {
        ClientSession& session =
            fixture.join_client(Simulation::make_connect_params(player_number, std::to_string(player_number)));
        runs.push_back(session.get_roster().run);
        session.leave_party();
    }
    fixture.simulation.run_for_duration(4min);
    std::set<RunId> remaining_ids;
    std::ranges::transform(fixture.simulation.save_store.find_runs({}).get(),
                           std::inserter(remaining_ids, remaining_ids.end()), &RunMetadata::id);
    EXPECT_EQ(remaining_ids, (std::set{runs[2], runs[3]}));
}

TEST(SavedRuns, WinShowsPlayerStatsAndRecordsAHighScore) {
    const GameData data = load_frozen_game("....... @.$.s.> .......");
    Simulation simulation(data, 1);
    const ClientSession& session =
        simulation.add_bot(Simulation::make_connect_params(1), POOR_LINK, Bot::Goal::Win).session;
    ASSERT_TRUE(simulation.run_until([&] { return !session.get_scoreboard().high_scores.empty(); }, 1min));
    const PlayerStats& stats = session.get_scoreboard().rows.at(0).stats;
    EXPECT_EQ(stats.kill_count, 1);
    EXPECT_EQ(stats.score, simulation.get_world().state.party_inventory.score);
    EXPECT_EQ(session.get_scoreboard().high_scores[0].names, "Player 1");
    EXPECT_EQ(simulation.save_store.get_run_count(), 0U);
}

TEST(SavedRuns, NewRunSurvivesAThousandOlderRunsAndARestart) {
    ConnectionTest fixture;
    for (RunId id = 1; id <= 1000; ++id) {
        fixture.simulation.save_store.save_run({{.id = id, .floor = 1}});
    }
    fixture.join_client(Simulation::make_connect_params(1), make_constant_controls(make_walk_input(0))).leave_party();
    fixture.simulation.run_for_duration(5min);
    fixture.simulation.restart_server(true);
    fixture.simulation.run_for_duration(5min);
    EXPECT_EQ(fixture.simulation.save_store.get_run_count(), 1001U);
    EXPECT_EQ(fixture.join_client(1).get_scene().local_player.coins, 1U);
}

TEST(SavedRuns, AClientThatMissedTheEndingSeesItAfterARestart) {
    ConnectionTest fixture;
    const ClientSession& session =
        fixture.join_client(Simulation::make_connect_params(1), make_constant_controls(make_walk_input(0)));
    fixture.simulation.clients.back().is_frozen = true;
    end_run(fixture.simulation.get_world(), true);
    fixture.simulation.network.stall_links(fixture.simulation.get_time() + 500ms, true);
    fixture.simulation.run_for_duration(100ms);
    fixture.simulation.restart_server(false);
    fixture.simulation.clients.back().is_frozen = false;
    ASSERT_TRUE(fixture.simulation.run_until([&] { return session.get_stats().reconnection_count > 0; }, 20s))
        << session.get_disconnect_reason();
    fixture.simulation.run_for_duration(1s);
    EXPECT_TRUE(session.get_scene().progress.has_won);
    EXPECT_EQ(session.get_scoreboard().rows.at(0).stats.score, 5);
    EXPECT_EQ(fixture.simulation.save_store.get_persistent_state().high_scores.size(), 1U);
}

TEST(SavedRuns, ListingEnforcesBansAndThePassword) {
    ConnectionTest fixture({.password = "secret"});
    fixture.join_with_request(1, {"Ada"}, "secret").leave_party();
    const auto request_runs = [&](const std::string& password) {
        Connection connection(
            [&](DatagramSize) { return fixture.simulation.network.connect_client(PERFECT_LINK); },
            {Simulation::make_connect_params(1).identity, {.intent = JoinRequest::Intent::ListRuns}, password}, 0,
            fixture.simulation.get_time());
        std::optional<NetEvent> response;
        fixture.simulation.run_until([&] { return (response = connection.poll_message()).has_value(); }, 1s);
        return decode_server_message(response.value().bytes, {});
    };
    EXPECT_EQ(std::get<RunList>(request_runs("secret")).runs.size(), 1U);
    EXPECT_EQ(std::get<Refusal>(request_runs("old password")).reason, "That password is wrong.");
    fixture.simulation.server->set_ban_state(KeyPair(Simulation::make_connect_params(1).identity).public_key, true);
    EXPECT_EQ(std::get<Refusal>(request_runs("secret")).reason, "You are banned from this server.");
}

TEST(Connecting, NewPlayerIsRefusedWhenEverySlotHasProgress) {
    ConnectionTest fixture;
    for (int player_number = 1; player_number <= MAX_PLAYER_SLOTS; ++player_number) {
        ClientSession& session = fixture.join_client(Simulation::make_connect_params(player_number, "home"));
        fixture.simulation.get_world().state.players.back().stats.score = 1;
        session.leave_party();
    }
    EXPECT_TRUE(has_text(
        fixture.join_client(Simulation::make_connect_params(MAX_PLAYER_SLOTS + 1, "home")).get_disconnect_reason(),
        "progress of 64 players"));
}

TEST(Connecting, EveryGuestReconnectsAfterTheHostIsSuspended) {
    ConnectionTest fixture({.host = KeyPair(Simulation::make_connect_params(1).identity).public_key});
    ClientSession& host = fixture.join_with_request(1, HOST_REQUEST);
    for (const int player_number : {2, 3, 4}) {
        fixture.join_with_request(player_number, make_invite_request(host));
    }
    fixture.send_lobby_command(host, Kind::Begin);
    fixture.simulation.is_server_frozen = fixture.simulation.clients.front().is_frozen = true;
    fixture.simulation.run_for_duration(20s);
    fixture.simulation.is_server_frozen = false;
    fixture.simulation.run_for_duration(3s); // The guests reconnect before the host's client.
    fixture.simulation.clients.front().is_frozen = false;
    fixture.simulation.run_for_duration(20s);
    for (const Simulation::Client& client : fixture.simulation.clients) {
        EXPECT_EQ(client.session.get_phase(), Phase::Playing) << client.session.get_disconnect_reason();
    }
    EXPECT_EQ(host.get_roster().entries.size(), 4U);
}

TEST(Connecting, ClientsAtTheAddressLimitReconnectDespiteStaleConnections) {
    ConnectionTest fixture({.party_size = 16});
    fixture.simulation.client_host = 1;
    for (int player_number = 1; player_number <= 16; ++player_number) {
        fixture.simulation.add_client(Simulation::make_connect_params(player_number), POOR_LINK);
    }
    fixture.simulation.run_for_duration(3s);
    // Simulates a NAT router changing every source port: the clients reconnect, but the server has seen no
    // disconnection.
    fixture.simulation.network.stall_links(fixture.simulation.get_time() + 5500ms, true);
    fixture.simulation.run_for_duration(12s);
    for (const Simulation::Client& client : fixture.simulation.clients) {
        EXPECT_EQ(client.session.get_phase(), Phase::Playing) << client.session.get_disconnect_reason();
        EXPECT_EQ(client.session.get_stats().reconnection_count, 1);
    }
}

TEST(Draining, AcceptsReconnectionsButNoNewPlayers) {
    ConnectionTest fixture;
    fixture.join_client(1);
    fixture.drop_newest_client();
    fixture.simulation.server->start_drain();
    EXPECT_TRUE(has_text(fixture.join_client(2).get_disconnect_reason(), "about to stop"));
    ClientSession& rejoined = fixture.join_client(1);
    EXPECT_FALSE(fixture.simulation.server->is_drained());
    rejoined.leave_party();
    fixture.simulation.run_for_duration(2s);
    EXPECT_TRUE(fixture.simulation.server->is_drained());
}

} // namespace

} // namespace bk

#include "server/procgen/descent.hpp"
#include "server/replay/state_codec.hpp"
#include "server/tick/tick.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

using Kind = LobbyCommand::Kind;
using Mode = RunConfig::Mode;

const GameData& get_cached_game() {
    static const GameData data = load_shipped_game();
    return data;
}

/// Returns a game in which every tile deals lethal damage.
GameData make_lethal_game() {
    GameData data = get_cached_game();
    for (TileDef& tile : data.content.tiles) {
        tile.damage = 1000_fx;
    }
    return data;
}

TEST(Descent, ABotClearsThreeFloorsAndTheRunReplaysFromItsRecords) {
    Simulation simulation(get_cached_game(), 3, {.mode = Mode::Descent});
    const auto generate_level = [](std::uint32_t index) {
        return std::make_shared<const Level>(
            generate_descent_floor(get_cached_game(), 3, static_cast<int>(index) + 1).level);
    };
    World replay(get_cached_game(), 3, get_cached_game().content.rules.default_difficulty, {Mode::Descent, 3},
                 generate_level(0));
    simulation.on_tick = [&](const Party&, TickRecord record) {
        record.floor = record.floor_seed ? generate_level(replay.state.pending_floor_index.value()) : nullptr;
        run_tick(replay, record);
        replay.events.clear();
    };
    simulation.add_bot_party(1, {}, {}, POOR_LINK, Bot::Goal::Win);
    EXPECT_TRUE(simulation.run_until([&] { return simulation.has_cleared_floors(3); }, 30min));
    EXPECT_EQ(simulation.get_violations(), std::set<std::string>{});
    EXPECT_EQ(compute_state_hash(replay.state), compute_state_hash(simulation.get_world().state));
}

TEST(Descent, WipeEndsTheRunRecordsItsScoreAndStartsANewRun) {
    const GameData data = make_lethal_game();
    Simulation simulation(data, 5, {.mode = Mode::Descent});
    const ClientSession& session = simulation.add_client(Simulation::make_connect_params(1), POOR_LINK).session;
    ASSERT_TRUE(simulation.run_until([&] { return !session.get_scoreboard().high_scores.empty(); }, 1min));
    simulation.run_for_duration(15s);
    EXPECT_TRUE(session.get_scene().progress.has_lost && session.get_scene().local_player.is_down());
    EXPECT_EQ(session.get_scoreboard().high_scores.at(0).run_config.seed, 5U);
    EXPECT_EQ(simulation.save_store.get_run_count(), 0U);

    ASSERT_TRUE(simulation.run_until([&] { return !session.get_scene().progress.has_lost; }, 10s));
    simulation.run_for_duration(1s);
    EXPECT_FALSE(session.get_scene().local_player.is_down());
    EXPECT_NE(session.get_roster().run_config.seed, 5U);
    EXPECT_EQ(simulation.save_store.get_persistent_state().high_scores.size(), 1U);
}

TEST(Descent, RunContinuesWhenTheLastStandingPlayerDisconnects) {
    const GameData data = make_lethal_game();
    World world(data, 1, 0, {Mode::Descent}, std::make_shared<const Level>(generate_descent_floor(data, 1, 1).level));
    run_tick(world, {.presence_events = {{PresenceEvent::Kind::Join, 0}, {PresenceEvent::Kind::Join, 1}}});
    world.state.players[0].actor.immunity_ticks = 0;
    for (int step = 0; step < TICKS_PER_SECOND; ++step) {
        run_tick(world, {});
    }
    ASSERT_TRUE(world.state.players[0].actor.is_down());
    run_tick(world, {.presence_events = {{PresenceEvent::Kind::Leave, 1}}});
    EXPECT_FALSE(world.state.progress.has_lost);
}

TEST(Descent, FloorGenerationFailureEndsTheRun) {
    GameData data = get_cached_game();
    data.templates.arenas.resize(1);
    data.templates.arenas[0].tiles.fill(data.content.descent.wall);
    Simulation simulation(data, 3, {.mode = Mode::Descent});
    simulation.add_bot_party(1, {}, {}, PERFECT_LINK, Bot::Goal::Win);
    EXPECT_TRUE(
        simulation.run_until([&] { return !simulation.save_store.get_persistent_state().high_scores.empty(); }, 20min));
    EXPECT_EQ(simulation.save_store.get_persistent_state().high_scores.at(0).floor, 2U);
}

TEST(Descent, LeaderSelectsTheModeAndACustomOrDailySeed) {
    Simulation simulation(get_cached_game(), 1);
    ClientSession& host =
        simulation.add_client({{1}, {.name = "Host", .intent = JoinRequest::Intent::Start}}, POOR_LINK).session;
    const auto send_lobby_command = [&](Kind kind, auto value) {
        simulation.run_for_duration(1s);
        host.send_message(LobbyCommand{kind, static_cast<std::uint64_t>(value)});
        simulation.run_for_duration(1s);
    };
    send_lobby_command(Kind::Mode, Mode::Daily);
    send_lobby_command(Kind::Seed, 77);
    EXPECT_EQ(host.get_roster().run_config.seed, 1970'01'01U);
    send_lobby_command(Kind::Mode, Mode::Descent);
    send_lobby_command(Kind::Seed, 77);
    send_lobby_command(Kind::Begin, 0);
    EXPECT_EQ(compute_level_hash(get_cached_game().content, simulation.get_world().get_level()),
              compute_level_hash(get_cached_game().content, generate_descent_floor(get_cached_game(), 77, 1).level));
    EXPECT_TRUE(host.get_terrain().get_layout().title.starts_with("Depth 1: "));
}

} // namespace

} // namespace bk

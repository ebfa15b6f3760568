#include "tests/netsim/harness/simulation.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"

#include <gtest/gtest.h>

namespace bk {
namespace {

// The load benchmark's results are valid only if its workloads are as heavy as documented.

int count_awake_monsters(const World& world) {
    int awake_count = 0;
    for (const Monster& monster : world.state.monsters) {
        awake_count += monster.is_awake() ? 1 : 0;
    }
    return awake_count;
}

TEST(Workloads, ArenaPlayersAreAllVisibleAndCastSixHalfSecondFireballsPerSecond) {
    const GameData data = load_shipped_game({"tests/bench/arena"});
    Simulation simulation(data, 1);
    simulation.add_bot_party(4, "lobster", {}, PERFECT_LINK, Bot::Goal::Brawl);
    simulation.run_for_duration(40s);
    const SessionStats& stats = simulation.clients.front().session.get_stats();
    EXPECT_NEAR(stats.cast_count / 40.0, 6, 0.1);
    EXPECT_NEAR(static_cast<double>(stats.visible_creature_count) / stats.snapshot_count, 4, 0.01);
    EXPECT_NEAR(static_cast<double>(stats.visible_projectile_count) / stats.snapshot_count / (4 * 6), 0.5, 0.05);
}

TEST(Workloads, InTheHordeAtLeastTwentyMonstersAreAlwaysAwake) {
    const GameData data = load_shipped_game({"tests/bench/arena", "tests/bench/horde"});
    Simulation simulation(data, 1);
    simulation.add_bot_party(4, "lobster", {}, PERFECT_LINK, Bot::Goal::Brawl);
    simulation.run_for_duration(1s);
    EXPECT_FALSE(simulation.run_until([&] { return count_awake_monsters(simulation.get_world()) < 20; }, 30s));
}

TEST(Workloads, InTheSiegeTwoThousandMonstersAreAwake) {
    const GameData data = load_shipped_game({"tests/bench/arena", "tests/bench/siege"});
    Simulation simulation(data, 1);
    simulation.add_bot_party(1, "lobster", {}, PERFECT_LINK, Bot::Goal::Brawl);
    simulation.run_for_duration(1s);
    EXPECT_EQ(count_awake_monsters(simulation.get_world()), 2000);
    EXPECT_EQ(simulation.get_violations(), std::set<std::string>{});
}

} // namespace

} // namespace bk

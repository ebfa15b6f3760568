#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

/// Returns the number of monsters replicated to a single idle player.
std::size_t count_replicated_monsters(const std::string& ascii_map, std::string_view patch = {}) {
    const GameData data = load_frozen_game(ascii_map, patch);
    Simulation simulation(data, 1);
    const auto& client = simulation.add_client(Simulation::make_connect_params(1), PERFECT_LINK);
    simulation.run_for_duration(1s);
    return client.session.get_scene().creatures.size();
}

std::string make_floor_row(int tile_count) {
    std::string row(tile_count, '.');
    return row;
}

TEST(InterestManagement, ACreatureMoreThanThreeTilesFromAnyLightIsNotSent) {
    // The lantern lights tiles up to nine away from the player.
    EXPECT_EQ(count_replicated_monsters("@" + make_floor_row(11) + "T"), 1U);
    EXPECT_EQ(count_replicated_monsters("@" + make_floor_row(12) + "T"), 0U);
}

TEST(InterestManagement, IsARadiusExtendedByLightsAndEngagedBosses) {
    const std::string start = make_floor_row(20) + "@";
    EXPECT_EQ(count_replicated_monsters(start + make_floor_row(24) + "T*"), 1U);
    EXPECT_EQ(count_replicated_monsters(start + make_floor_row(28) + "T*"), 0U);
    EXPECT_EQ(count_replicated_monsters(start + make_floor_row(28) + "T", "creature.dummy.light.brightness = 200"), 1U);
    EXPECT_EQ(count_replicated_monsters(start + make_floor_row(50) + "T",
                                        "creature.dummy = { boss = true, mind.aggro = 60 }"),
              1U);
    EXPECT_EQ(count_replicated_monsters("@" + make_floor_row(38) + "T*"), 1U)
        << "at the map's edge, the camera shows more on the other side";
}

TEST(InterestManagement, ThePartyAndChangesToDoorsAreAlwaysSent) {
    const GameData data = load_frozen_game("@" + make_floor_row(60) + "+.");
    Simulation simulation(data, 1);
    const auto& idle_client = simulation.add_client(Simulation::make_connect_params(1), POOR_LINK);
    simulation.add_bot(Simulation::make_connect_params(2), POOR_LINK, Bot::Goal::Win);
    ASSERT_TRUE(simulation.run_until(
        [&] { return simulation.get_time() > 3s && !idle_client.session.get_terrain().is_solid({61, 0}); }, 30s));
    EXPECT_GT(idle_client.session.get_scene().creatures.at(0).position.x, 55_fx);
}

TEST(SnapshotOverflow, AHordeFitsInOneDatagramAndEveryMonsterStillMoves) {
    std::string ascii_map = make_ascii_room(40, 40);
    int monster_count = 0;
    for (std::size_t index = 0; index < ascii_map.size(); index += 3) {
        if (ascii_map[index] == '.') {
            ascii_map[index] = 's';
            ++monster_count;
        }
    }
    const GameData data = load_frozen_game(ascii_map, R"(
        creature.lobster = { immortal = true, light.brightness = 2000 }
        creature.skeleton = { speed = 1, mind.aggro = 60 })");
    Simulation simulation(data, 1);
    const auto& client = simulation.add_client(Simulation::make_connect_params(1), POOR_LINK);
    simulation.run_for_duration(6s);
    EXPECT_GT(simulation.network.get_max_datagram_size(), 1000U);
    EXPECT_EQ(simulation.get_violations(), std::set<std::string>{});
    ASSERT_EQ(std::ssize(client.session.get_scene().creatures), monster_count);
    for (const Monster& monster : simulation.get_world().state.monsters) {
        const auto visible_creature =
            std::ranges::find(client.session.get_scene().creatures, EntityId{EntityId::Kind::Monster, monster.serial},
                              &VisibleCreature::id);
        EXPECT_TRUE(is_within_distance(visible_creature->position, monster.actor.position, 1.5_fx));
    }
    EXPECT_FALSE(client.session.get_scene().warnings.empty());
}

} // namespace
} // namespace bk

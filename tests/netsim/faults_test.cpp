#include "server/world/loot.hpp"
#include "tests/netsim/harness/fault_injector.hpp"
#include "tests/netsim/harness/start_states.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

#include <fmt/ranges.h>

namespace bk {
namespace {

TEST(FaultInjection, TwentyShortSeedsViolateNoInvariant) {
    const GameData data = load_shipped_game();
    StartStates start_states(data);
    FaultInjector::FaultCounts fault_counts;
    for (std::uint64_t seed = 0; seed < 60; seed += 3) {
        EXPECT_EQ(run_fault_seed(data, seed, start_states.select_start_state(seed), 15s, fault_counts),
                  std::set<std::string>{})
            << "brinekeep-sim --faults --seeds 1 --seconds 15 --seed " << seed;
    }
    EXPECT_EQ(fault_counts.size(), 5U);
    EXPECT_GT(start_states.get_usage_counts()["generated_floors"], 0U);
}

TEST(FaultInjection, InvariantsHoldAcrossFloorAndRunTransitions) {
    GameData data = load_shipped_game();
    data.floors.assign(3, parse_ascii_level(data.content, "######### #@$.s.p.# #.....>.# #.......# #########"));
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Simulation simulation(data, seed, {});
        FaultInjector injector(simulation, data, seed);
        injector.add_bot_player(1);
        const auto has_cleared_floor_in_later_run = [&] {
            return simulation.has_cleared_floors(1) && simulation.get_world().state.run_start_tick > 0;
        };
        FaultInjector::FaultCounts fault_counts;
        injector.run_until(has_cleared_floor_in_later_run, 10min, fault_counts);
        EXPECT_TRUE(has_cleared_floor_in_later_run()) << seed;
        EXPECT_EQ(injector.get_violations(), std::set<std::string>{}) << seed;
    }
}

/// One idle player, with a bug injected during the third second by default.
struct InjectedBugTest : testing::Test {
    GameData data = load_frozen_game("#@..k..L..p.T.>#");
    Simulation simulation{data, 1};
    InvariantChecker::ReloadFunction reload = simulation.save_store.on_load;
    std::function<void(std::vector<Entity>&)> corrupt_entities = [](const std::vector<Entity>&) {};

    ItemId find_item_id(std::string_view name) const {
        return find_id_by_name<ItemId>(data.content.items, name).value();
    }

    std::string run_with_bug(const std::function<void(World&)>& inject_bug, Ticks injection_tick = 150) {
        InvariantChecker checker(data, reload);
        simulation.on_tick = [&](const Party& party, const TickRecord& record) {
            if (party.get_world().state.tick == injection_tick) {
                inject_bug(simulation.get_world());
            }
            checker.check_tick(party, record);
        };
        simulation.add_client(Simulation::make_connect_params(1), PERFECT_LINK).session.on_snapshot =
            [&](Snapshot snapshot) {
                checker.record_sent_snapshot(simulation.server->get_parties().front());
                std::vector entities(snapshot.entities.begin(), snapshot.entities.end());
                corrupt_entities(entities);
                snapshot.entities = entities;
                checker.check_decoded_snapshot(snapshot);
            };
        simulation.run_for_duration(7s);
        return fmt::format("{}{}", fmt::join(checker.get_violations(), "; "),
                           fmt::join(simulation.get_violations(), "; "));
    }
};

TEST_F(InjectedBugTest, NoBugCausesNoViolation) {
    EXPECT_EQ(run_with_bug([](const World&) {}), "");
}

TEST_F(InjectedBugTest, DetectsAnExtraKey) {
    EXPECT_EQ(run_with_bug([&](World& world) {
                  world.state.party_inventory.keys.try_add_item(data.content, find_item_id("iron_key"), 1);
              }),
              "the count of 'iron_key' changed by 1 with no matching event");
}

TEST_F(InjectedBugTest, DetectsAMissingPotion) {
    EXPECT_EQ(run_with_bug([](World& world) { world.state.floor.pickups.pop_back(); }),
              "the count of 'health_potion' changed by -1 with no matching event");
}

TEST_F(InjectedBugTest, DetectsAMonsterInAWall) {
    EXPECT_EQ(
        run_with_bug(
            [](World& world) { world.state.monsters.get_slot_item(0).actor.position = Cell{15, 0}.get_centre(); }, 370),
        "a dummy was inside something solid");
}

TEST_F(InjectedBugTest, DetectsAKeyBehindItsOwnDoor) {
    EXPECT_TRUE(has_text(run_with_bug([&](World& world) {
                             std::erase_if(world.state.floor.pickups, [&](const Pickup& pickup) {
                                 return pickup.item == find_item_id("iron_key");
                             });
                             spawn_pickup(world, find_item_id("iron_key"), Cell{9, 0}.get_centre(), std::nullopt);
                         }),
                         "no 'iron_key' is left for the locked_door"));
}

TEST_F(InjectedBugTest, DetectsAnOffByOneInADecodedField) {
    corrupt_entities = [](std::vector<Entity>& entities) { ++entities.back().fields[1]; };
    EXPECT_EQ(run_with_bug([](const World&) {}), "a client decoded an entity that differs from the server's");
}

TEST_F(InjectedBugTest, DetectsASaveThatLosesACoin) {
    reload = [&](const SavedRun& run) {
        SavedRun loaded = simulation.save_store.on_load(run);
        --loaded.state.players[0].actor.coins;
        return loaded;
    };
    EXPECT_EQ(run_with_bug([](World& world) { world.state.players[0].actor.coins = 5; }),
              "saving and loading changed a run");
}

TEST_F(InjectedBugTest, DetectsAnUnloadableSave) {
    EXPECT_EQ(run_with_bug([](World& world) { world.state.players[0].stats.kill_count = -1; }),
              "a save could not be opened: a count is out of range");
}

TEST_F(InjectedBugTest, DetectsUnrecordedStateChanges) {
    EXPECT_EQ(run_with_bug([](World& world) { world.state.random.generate_uint64(); }, 330),
              "a deserialized world diverged from the original's state hash");
}

} // namespace

} // namespace bk

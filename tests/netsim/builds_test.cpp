#include "common/bot/item_scoring.hpp"
#include "tests/netsim/harness/fault_injector.hpp"
#include "tests/netsim/harness/random_builds.hpp"
#include "tests/netsim/harness/start_states.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

// The invariants include the limits on a tick's triggered effects, attacks and surfaces.
TEST(RandomBuilds, ViolateNoInvariantUnderFaults) {
    const GameData shipped_data = load_shipped_game();
    StartStates start_states(shipped_data);
    FaultInjector::FaultCounts fault_counts;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const GameData data = make_random_builds(shipped_data, seed);
        EXPECT_EQ(run_fault_seed(data, seed,
                                 start_states.make_floor_start(static_cast<std::uint32_t>(seed % 9),
                                                               {RunConfig::Mode::Descent, seed}),
                                 30s, fault_counts),
                  std::set<std::string>{})
            << seed;
    }
    EXPECT_EQ(fault_counts.size(), 5U);
}

TEST(Bots, WinAFightWithEachShellAndWeaponAndUseIt) {
    const GameData room = load_shipped_room("............. ............. ..@........W. ............. .............");
    const auto play_fight = [&](const std::string& shell, const std::vector<std::string>& items) {
        GameData data = room;
        add_starting_items(data.content, items);
        Simulation simulation(data, 1);
        std::set<std::string> ability_names;
        simulation.on_tick = [&](const Party& party, const TickRecord&) {
            const Actor& actor = party.get_world().state.players[0].actor;
            for (const ActiveAbility& active : actor.active) {
                ability_names.insert(get_slot_ability(data.content, actor, active.slot).name);
            }
        };
        simulation.add_bot_party(1, shell, "", PERFECT_LINK, Bot::Goal::Win);
        EXPECT_TRUE(simulation.run_until(
            [&] {
                return simulation.has_started() &&
                       std::ranges::count(simulation.get_world().state.killed_flags, 0) == 0;
            },
            3min))
            << shell << testing::PrintToString(items);
        return ability_names;
    };
    for (const CreatureId shell : room.content.rules.shells) {
        const std::set<std::string> ability_names = play_fight(room.content[shell].name, {});
        for (const int slot : {0, 2}) { // The primary and the secondary attack.
            EXPECT_TRUE(ability_names.contains(room.content[room.content[shell].abilities[slot]].name))
                << room.content[shell].name;
        }
    }
    for (const ItemDef& item : room.content.items) {
        EXPECT_TRUE(!item.ability || play_fight("lobster", {item.name}).contains(room.content[*item.ability].name))
            << item.name;
    }
}

TEST(Bots, PreferARelicThatCompletesAReactionToOneThatTheyCannotUse) {
    const Content content = load_shipped_room("@").content;
    const auto score_relic = [&](std::string_view shell, std::string_view relic) {
        return score_item(content, make_actor(content, find_shell(content, shell).value(), {}),
                          find_id_by_name<ItemId>(content.items, relic).value());
    };
    EXPECT_GT(score_relic("pistol_shrimp", "ice_chip"), score_relic("bulwark", "ice_chip"));
    EXPECT_GT(score_relic("pyromancer", "fire_coral"), score_relic("bulwark", "fire_coral"));
}

} // namespace
} // namespace bk

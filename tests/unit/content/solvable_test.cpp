#include "common/solver/solvable.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

/// Returns "solvable" if the level is solvable, followed by any error and warning messages.
std::string get_solver_result(std::string_view ascii_map, std::string_view patch = {}) {
    const GameData data = load_frozen_game(ascii_map, patch);
    Diagnostics diagnostics;
    std::string result = prove_floor_solvable(data.content, data.floors[0], diagnostics) ? "solvable" : "";
    diagnostics.errors.merge(diagnostics.warnings);
    for (const Diagnostic& diagnostic : diagnostics.errors) {
        result += diagnostic.message + "\n";
    }
    return result;
}

TEST(Solvable, KeysMayComeFromTheFloorChestsOrMonsters) {
    EXPECT_EQ(get_solver_result("k@+L.kL>"), "solvable");
    EXPECT_EQ(get_solver_result("C@L>"), "solvable");
    EXPECT_EQ(get_solver_result("W@G>"), "solvable");
}

TEST(Solvable, ReportsTheDoorAndTheMissingKey) {
    EXPECT_EQ(get_solver_result("@.Lk>"),
              "the floor cannot be finished: no 'iron_key' is left for the locked_door at tile 2, 0\n");
    EXPECT_TRUE(has_text(get_solver_result("s@L>", "creature.skeleton.loot = [{ item = 'iron_key', chance = 0.9 }]"),
                         "no 'iron_key'"));
}

TEST(Solvable, MustHoldForEveryOrderOfSpendingKeys) {
    EXPECT_TRUE(has_text(
        get_solver_result("$L.k@.L>"),
        "once keys are spent on the locked_door at tile 1, 0: no 'iron_key' is left for the locked_door at tile 6, 0"));
    EXPECT_EQ(get_solver_result("kL.k@.L>"), "solvable");
}

TEST(Solvable, WallsWaterAndPropsBlockThePath) {
    for (const char* ascii_map : {"@.#.>", "@.=.>", "@.o.>", "@.\".>", "@# #>"}) {
        EXPECT_TRUE(has_text(get_solver_result(ascii_map), "block the path to the exit")) << ascii_map;
    }
    EXPECT_EQ(get_solver_result("@.#.>", "creature.lobster.solid = false"), "solvable");
    EXPECT_EQ(get_solver_result("@.."), "the floor has no exit, so it never ends\n");
}

TEST(Solvable, CrackedWallsNeedBothSpellbooks) {
    EXPECT_EQ(get_solver_result("Ee@%%>"), "solvable");
    EXPECT_NE(get_solver_result("E@%%e>"), "solvable");
}

TEST(Solvable, GateRequiresAllTriggersToBeReachable) {
    EXPECT_EQ(get_solver_result("bl@P|>"), "solvable");
    EXPECT_TRUE(
        has_text(get_solver_result("l@|l>"), "one player cannot activate every trigger of the door at tile 2, 0"));
    EXPECT_EQ(get_solver_result("b==@|>"), "solvable") << "a fireball flies over deep water";
    EXPECT_NE(get_solver_result("b\"@|>"), "solvable");
}

TEST(Solvable, BossDoorMustOpenFromTheInside) {
    EXPECT_EQ(get_solver_result(">@A.a.s"), "solvable");
    EXPECT_TRUE(has_text(get_solver_result(">s@A.a.s"), "the door at tile 3, 0 seals the party in"));
}

TEST(Solvable, ASecondPlateNeedsACrateThatCanBePushedOntoIt) {
    EXPECT_EQ(get_solver_result(".....# .B...# @..P.# P....| #####>"), "solvable");
    EXPECT_NE(get_solver_result("....B# .....# @..P.# .P...| #####>"), "solvable") << "the crate is stuck in a corner";
    EXPECT_NE(get_solver_result("@P.P|>"), "solvable");
    EXPECT_NE(get_solver_result(">|@B.P# #####P#"), "solvable")
        << "the crate on one plate blocks the path to the other";
    EXPECT_TRUE(has_text(get_solver_result("@B...>"), "the push_crate at tile 1, 0"));
}

TEST(Solvable, OneWayPortalMustNotTrapThePlayer) {
    EXPECT_EQ(get_solver_result("k1#2@L>"), "solvable");
    EXPECT_EQ(get_solver_result("@u#a>"), "solvable");
    EXPECT_EQ(get_solver_result("W@Gu#aG>"), "solvable") << "the portal is unreachable without the key";
    EXPECT_TRUE(has_text(get_solver_result("k@u#aL>"), "after taking the portal at tile 2, 0"));
}

TEST(Solvable, EveryCampaignFloorIsSolvable) {
    const GameData data = load_shipped_game();
    Diagnostics diagnostics;
    for (const Level& floor : data.floors) {
        EXPECT_TRUE(prove_floor_solvable(data.content, floor, diagnostics)) << floor.file;
    }
}

} // namespace
} // namespace bk

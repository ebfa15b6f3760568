#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

bool is_door_closed(Scenario& game, Cell door) {
    return game.world.get_terrain().is_solid(door);
}

TEST(Gates, OpenPermanentlyWhenAllTriggersAreActiveAndIgnoreInteract) {
    Scenario game("l..P..@|.");
    game.tap_button(Button::Interact);
    game.run_ticks(convert_seconds_to_ticks(1.5), make_walk_input(WEST));
    game.tap_button(Button::Interact);
    EXPECT_TRUE(is_door_closed(game, {7, 0})) << "the plate was released before the lever was pulled";
    game.run_ticks(convert_seconds_to_ticks(2), make_walk_input(EAST));
    game.tap_button(Button::Interact);
    EXPECT_FALSE(is_door_closed(game, {7, 0}));
    EXPECT_GT(game.get_lobster().position.x, 8_fx);
}

TEST(Plates, PairIsActivatedByTwoPlayersOrAPlayerAndACrate) {
    Scenario two_player_game("P@P.|", "", 2);
    two_player_game.run_ticks(12, {make_walk_input(WEST), make_walk_input(EAST)});
    EXPECT_FALSE(is_door_closed(two_player_game, {4, 0}));

    Scenario solo_game("P@B.P#|");
    for (int push = 0; push < 2; ++push) {
        solo_game.run_ticks(20, make_walk_input(EAST));
        solo_game.tap_button(Button::Interact);
    }
    EXPECT_TRUE(is_door_closed(solo_game, {6, 0}));
    solo_game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(WEST));
    EXPECT_FALSE(is_door_closed(solo_game, {6, 0}));
}

TEST(Crates, CannotBePushedIntoWallsDoorwaysOrCreatures) {
    for (const char* ascii_map : {"@B#", "@BT", "@Bo", "@B+"}) {
        Scenario game(ascii_map);
        for (const std::size_t door : game.world.get_terrain().get_fixtures(PropDef::InteractionKind::Door)) {
            game.world.state.floor.fixtures[door].is_open = true;
        }
        game.world.caches->terrain.sync_floor_state(game.world.state.floor);
        game.tap_button(Button::Interact);
        EXPECT_TRUE(game.world.get_terrain().has_crate({1, 0})) << ascii_map;
    }
}

TEST(Crates, StuckCrateResetsOnceItsInitialCellIsFree) {
    Scenario game("@B.");
    game.tap_button(Button::Interact);
    game.run_ticks(convert_seconds_to_ticks(11), make_walk_input(EAST));
    EXPECT_TRUE(game.world.get_terrain().has_crate({2, 0}));
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(WEST));
    EXPECT_TRUE(game.world.get_terrain().has_crate({1, 0}));
}

TEST(Braziers, AreLitByAFireball) {
    Scenario game("@....b.......", "creature.lobster.light.brightness = 0");
    EXPECT_EQ(game.get_brightness({9, 0}), 0);
    game.tap_button(Button::Cast);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_EQ(game.get_brightness({9, 0}), 180);
}

TEST(CrackedWalls, BreakOnlyOnceThePartyHasBothSpellbooks) {
    Scenario game("e..E@..%.", "", 2);
    for (const bool has_both_spellbooks : {false, true}) {
        game.run_ticks(convert_seconds_to_ticks(has_both_spellbooks ? 1 : 0.2), {{}, make_walk_input(WEST)});
        game.tap_button(Button::Cast);
        game.run_ticks(convert_seconds_to_ticks(1));
        EXPECT_EQ(is_door_closed(game, {7, 0}), !has_both_spellbooks);
    }
}

TEST(DeepWater, BlocksMovementButNotProjectiles) {
    Scenario game("@==.T");
    game.tap_button(Button::Cast);
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(EAST));
    EXPECT_LT(game.get_lobster().position.x, 1_fx);
    EXPECT_EQ(game.count_events(Event::Kind::MonsterHit), 1);
}

TEST(Traps, AreTelegraphedAndHitOncePerPeriod) {
    Scenario game("@x");
    game.get_lobster().position.x = 1.5_fx;
    ASSERT_TRUE(game.run_until([&] { return !game.world.state.area_attacks.empty(); }));
    game.run_ticks(convert_seconds_to_ticks(0.5));
    EXPECT_EQ(game.get_lobster().health, 100_fx);
    game.run_ticks(convert_seconds_to_ticks(2.5));
    EXPECT_EQ(game.get_lobster().health, 64_fx);
}

TEST(Fountains, HealThePartyOnceAndAreNotConsumedAtFullHealth) {
    Scenario game("@F", "", 2);
    game.tap_button(Button::Interact);
    for (const Fixed expected : {100_fx, 10_fx}) {
        game.get_lobster(0).health = game.get_lobster(1).health = 10_fx;
        game.tap_button(Button::Interact);
        EXPECT_EQ(game.get_lobster(1).health, expected);
    }
}

TEST(Portals, TeleportToTheNamedTargetAndBack) {
    Scenario game("@1#.2");
    game.tap_button(Button::Interact);
    EXPECT_EQ(game.get_lobster().position.x, 4.5_fx);
    game.tap_button(Button::Interact);
    EXPECT_EQ(game.get_lobster().position.x, 1.5_fx);
}

TEST(Checkpoints, AreNotActivatedThroughAWindow) {
    Scenario game("@\"!", "prop.checkpoint.shape.circle = 3");
    game.run_ticks(10);
    EXPECT_EQ(game.count_events(Event::Kind::Checkpoint), 0);
}

TEST(BossDoors, TeleportThePartyInAndOpenWhenTheBossDies) {
    Scenario game("@.....A.a.T", "", 2);
    ASSERT_TRUE(game.run_until([&] { return game.get_lobster(1).position.x > 7_fx; }, {make_walk_input(EAST)}));
    game.run_ticks(convert_seconds_to_ticks(5), {make_walk_input(WEST), make_walk_input(WEST)});
    EXPECT_EQ(game.world.state.progress.countdown, 0) << "the door has no effect from the inside";
    EXPECT_TRUE(is_door_closed(game, {6, 0}));
    game.get_monster().actor.health = 1_fx;
    game.tap_button(Button::Cast);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_FALSE(is_door_closed(game, {6, 0}));
}

TEST(Crates, ACrateDoesNotResetWhileThatWouldTrapAPlayer) {
    Scenario game("#.#. @B.. ##.# ####");
    Cell& offset = game.world.state.floor.fixtures.back().offset;
    offset = {0, -1};
    game.world.caches->terrain.sync_floor_state(game.world.state.floor);
    game.get_lobster().position = Cell{3, 1}.get_centre();
    game.run_ticks(convert_seconds_to_ticks(25));
    EXPECT_NE(offset, Cell{});
    game.get_lobster().position = Cell{0, 1}.get_centre();
    game.run_ticks(convert_seconds_to_ticks(12));
    EXPECT_EQ(offset, Cell{});
}

} // namespace
} // namespace bk

#include "server/world/damage.hpp"
#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

constexpr std::string_view SPAWNER_PATCH = R"(
    creature.subject = { extends = "dummy", abilities = ["hatch"], mind = { aggro = 20, sees_in_dark = true, in_light = "freezes" } }
    ability.hatch.stages = [{ seconds = 1, effects = [{ type = "summon", creature = "dummy", limit = 4 }] }])";

TEST(Spawners, SpawnOnlyInDarknessAndUpToTheirLimit) {
    Scenario dark("@...........X...", SPAWNER_PATCH);
    Scenario lit("@...........X..*", SPAWNER_PATCH);
    dark.run_ticks(convert_seconds_to_ticks(20));
    lit.run_ticks(convert_seconds_to_ticks(20));
    EXPECT_EQ(dark.world.state.monsters.size(), 5);
    EXPECT_EQ(lit.world.state.monsters.size(), 1);
}

TEST(Light, MonstersFreezeFleeOrActAsConfigured) {
    const auto get_final_x = [](std::string_view ascii_map, const std::string& light_response) {
        Scenario game(ascii_map,
                      "creature.subject = { art = 'x', mind = { aggro = 20, sees_in_dark = true, light_limit "
                      "= 150, in_light = '" +
                          light_response + "' } }");
        game.run_ticks(convert_seconds_to_ticks(10));
        return game.get_monster().actor.position.x.to_float();
    };
    EXPECT_NEAR(get_final_x("@..........X", "freezes"), 6, 0.3);
    EXPECT_NEAR(get_final_x("@X..........", "flees"), 6, 0.3);
    EXPECT_LT(get_final_x("@..........X", "acts"), 2);
}

TEST(Light, SnufferTargetsTheBrazierAndThenTheLantern) {
    Scenario game("@.....X...b", R"(
        prop.cold_brazier.starts_open = true
        creature.subject = { art = "x", abilities = ["snuff"], mind = { seeks_braziers = true, sees_in_dark = true } }
        ability.snuff = { max_range = 1.5, stages = [{ seconds = 1, effects = [{ type = "area", reach = 2, warning = 0.5, damage = 1, snuffs = true }] }] })");
    ASSERT_TRUE(game.run_until([&] { return !game.world.state.floor.fixtures[1].is_open; }));
    EXPECT_FALSE(game.get_lobster().is_shuttered);
    EXPECT_TRUE(game.run_until([&] { return game.get_lobster().is_shuttered; }));
    game.get_lobster().health = 0_fx;
    game.run_ticks(1);
    EXPECT_TRUE(game.world.state.floor.fixtures[1].is_open && !game.get_lobster().is_shuttered)
        << "a wipe relights the brazier and the lantern";
}

TEST(Shields, DeflectOnlyFrontalHits) {
    Scenario game("@T..", "creature.dummy = { shield_arc = 140, mass = 1000, mind.turn = 10 }");
    game.run_ticks(10);
    game.tap_button(Button::Attack);
    EXPECT_EQ(game.count_events(Event::Kind::Deflected), 1);
    game.get_lobster().position.x = 2.5_fx;
    game.run_ticks(convert_seconds_to_ticks(0.5));
    game.tap_button(Button::Attack, {.aim = WEST});
    EXPECT_EQ(game.count_events(Event::Kind::MonsterHit), 1);
}

TEST(Bombers, DealDamageAfterSelfDestructing) {
    Scenario game("@X", R"(
        creature.subject = { art = "x", abilities = ["burst"] }
        ability.burst.stages = [{ seconds = 0.55, effects = [{ type = "area", reach = 3, warning = 0.5, damage = 30 }] }, { effects = [{ type = "perish" }] }])");
    game.lag_ticks = 20;
    game.run_ticks(convert_seconds_to_ticks(1.5));
    EXPECT_TRUE(game.get_monster().actor.is_down());
    EXPECT_EQ(game.get_lobster().health, 70_fx);
}

TEST(Blinking, TeleportsToTheMarkedPosition) {
    Scenario game("..@....X", R"(
        creature.subject = { extends = "dummy", abilities = ["leap"] }
        ability.leap = { cooldown = 60, stages = [{ seconds = 0.8, effects = [{ type = "area", reach = 2, warning = 0.8, at_target = true, offset = -1 }] }, { effects = [{ type = "blink" }] }] })");
    game.run_ticks(convert_seconds_to_ticks(0.3));
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(WEST));
    EXPECT_EQ(game.get_monster().actor.position.x, 3.5_fx);
}

TEST(Novas, RotateAsTheyRepeat) {
    Scenario game("X.....@", R"(
        creature.subject = { extends = "dummy", abilities = ["nova"] }
        ability.nova = { cooldown = 60, stages = [{ seconds = 1, every = 0.5, swirl = 90, effects = [{ type = "projectile", speed = 0.1, seconds = 5, art = "x" }] }] })");
    game.run_ticks(convert_seconds_to_ticks(2));
    ASSERT_EQ(game.world.state.projectiles.size(), 2U);
    EXPECT_EQ(get_vector_angle(game.world.state.projectiles[1].trajectory.velocity), Angle::from_degrees(45));
}

TEST(Twins, SurvivorChangesPhaseAndAWipeRestoresBoth) {
    Scenario game("T@.X", R"(
        creature.dummy = { twin = "subject", score = 7 }
        creature.subject = { extends = "dummy", twin = "dummy", phases = [{}, { below_health = 0.5 }, { twin_dead = true }] })");
    game.run_ticks(10);
    kill_monster(game.world, game.get_monster(0), 0);
    game.run_ticks(10);
    EXPECT_EQ(game.get_monster(1).ai.phase, 2);
    apply_hit(game.world, Combatant(game.get_player()), {1000_fx});
    game.run_ticks(10);
    EXPECT_FALSE(game.get_monster(0).actor.is_down());
    EXPECT_EQ(game.get_monster(1).ai.phase, 0);
    kill_monster(game.world, game.get_monster(0), 0);
    EXPECT_EQ(game.world.state.party_inventory.score, 7) << "the score is awarded only once";
}

TEST(Treasure, DestroyingItWinsTheGame) {
    Scenario game("@T", "creature.dummy = { wins = true, health = 10 }");
    game.tap_button(Button::Attack);
    EXPECT_TRUE(game.world.state.progress.has_won);
}

TEST(StatMultiplier, ScalesMonsterHealthAndDamage) {
    GameData data = load_frozen_game("#@s");
    data.floors[0].stat_multiplier = 2_fx;
    Scenario game(data);
    game.run_ticks(convert_seconds_to_ticks(0.8));
    game.tap_button(Button::Attack);
    EXPECT_EQ(game.get_lobster().health, 72_fx);
    EXPECT_EQ(game.get_monster().actor.health, 33_fx);
}

TEST(Difficulty, ScalesDamageDealtAndTaken) {
    Scenario game(load_frozen_game("@T"), 1, 1);
    game.tap_button(Button::Attack);
    apply_hit(game.world, Combatant(game.get_player()), {10_fx});
    EXPECT_EQ(game.get_monster().actor.health, 993_fx);
    EXPECT_EQ(game.get_lobster().health, 80_fx);
}

} // namespace
} // namespace bk

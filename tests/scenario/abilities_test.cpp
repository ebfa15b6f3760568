#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

Fixed get_damage_taken(Scenario& game, std::uint32_t slot = 0) {
    return 1000_fx - game.get_monster(slot).actor.health;
}

TEST(Claw, HitsOncePerPressAndOnlyInFront) {
    Scenario game("T@T..");
    game.run_ticks(1, make_press_input(Button::Attack));
    EXPECT_EQ(get_damage_taken(game, 1), 14_fx);
    EXPECT_EQ(game.get_lobster().stamina, 94_fx);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_EQ(get_damage_taken(game, 1), 14_fx);
    EXPECT_EQ(get_damage_taken(game, 0), 0_fx);
}

TEST(Claw, DoesNotReachThroughAWall) {
    Scenario game("@#T", "ability.claw.stages = [{ effects = [{ type = 'area', reach = 5, damage = 9 }] }]");
    game.tap_button(Button::Attack);
    EXPECT_EQ(get_damage_taken(game), 0_fx);
}

TEST(Abilities, PressIsBufferedForUpTo150Ms) {
    const auto count_hits_with_second_press = [](Ticks tick) {
        Scenario game("@T");
        game.tap_button(Button::Attack);
        game.run_ticks(tick - 2);
        game.tap_button(Button::Attack);
        game.run_ticks(convert_seconds_to_ticks(1));
        return game.count_events(Event::Kind::MonsterHit);
    };
    const Ticks claw_end_tick = convert_seconds_to_ticks(0.3);
    EXPECT_EQ(count_hits_with_second_press(claw_end_tick - convert_seconds_to_ticks(0.15)), 2);
    EXPECT_EQ(count_hits_with_second_press(claw_end_tick - convert_seconds_to_ticks(0.15) - 1), 1);
}

TEST(Abilities, SimultaneousPressesRunTheHigherPriority) {
    Scenario game("@T...");
    game.run_ticks(1, make_press_input(Button::Attack, make_press_input(Button::Roll)));
    EXPECT_EQ(game.get_pose(), Pose::Roll);
    EXPECT_EQ(get_damage_taken(game), 0_fx);
}

TEST(Abilities, PriorityTieRunsTheFirstListed) {
    Scenario game("@...", "ability.spin.priority = 20");
    game.run_ticks(1, make_press_input(Button::Spin, make_press_input(Button::Attack)));
    EXPECT_EQ(game.get_pose(), Pose::Attack);
}

TEST(Abilities, AbilityDoesNotStartWithInsufficientResources) {
    Scenario game("@...");
    game.get_lobster().mana = 20_fx;
    game.tap_button(Button::Cast);
    EXPECT_TRUE(game.get_player().projectiles.empty());
}

TEST(Abilities, StaminaAndManaRegenerateButHealthDoesNot) {
    Scenario game("@");
    game.get_lobster().stamina = game.get_lobster().mana = game.get_lobster().health = 10_fx;
    game.run_ticks(convert_seconds_to_ticks(2));
    EXPECT_EQ(game.get_lobster().stamina.round_to_int(), 60);
    EXPECT_EQ(game.get_lobster().mana.round_to_int(), 30);
    EXPECT_EQ(game.get_lobster().health, 10_fx);
}

TEST(ChargedDash, PassesThroughAndDamagesEnemiesWhileImmune) {
    Scenario game("@...T......");
    game.run_ticks(convert_seconds_to_ticks(1), make_press_input(Button::Attack));
    EXPECT_EQ(game.get_pose(), Pose::Windup);
    game.run_ticks(2);
    EXPECT_TRUE(compute_active_modifiers(game.data.content, game.get_lobster()).is_immune);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_GT(game.get_lobster().position.x, 5_fx);
    EXPECT_EQ(get_damage_taken(game), 32_fx);
}

TEST(ChargedDash, EarlyReleaseCostsNoStamina) {
    Scenario game("@......");
    game.run_ticks(convert_seconds_to_ticks(0.4), make_press_input(Button::Attack));
    game.run_ticks(2);
    EXPECT_GE(game.get_lobster().stamina, 94_fx);
    EXPECT_EQ(game.get_lobster().position.x, 0.5_fx);
}

TEST(Roll, CancelsAttackRecoveryButNotTheActiveStage) {
    Scenario game("@......");
    game.tap_button(Button::Attack);
    game.tap_button(Button::Roll);
    EXPECT_EQ(game.get_pose(), Pose::Attack);
    game.run_ticks(3);
    EXPECT_EQ(game.get_pose(), Pose::Roll);
}

TEST(Roll, UsesTheMoveDirectionAndIsImmuneForItsFirstHalf) {
    Scenario game(make_ascii_room(9, 9));
    game.tap_button(Button::Roll, {.heading = SOUTH, .strength = Input::FULL_STRENGTH, .aim = WEST});
    game.run_ticks(convert_seconds_to_ticks(0.15));
    EXPECT_TRUE(compute_active_modifiers(game.data.content, game.get_lobster()).is_immune);
    game.run_ticks(convert_seconds_to_ticks(0.1));
    EXPECT_EQ(game.get_pose(), Pose::Roll);
    EXPECT_FALSE(compute_active_modifiers(game.data.content, game.get_lobster()).is_immune);
    EXPECT_GT(game.get_lobster().position.y, 7.5_fx);
}

TEST(Spin, DamagesEveryNearbyEnemy) {
    Scenario game("T@T...T");
    game.tap_button(Button::Spin);
    EXPECT_EQ(get_damage_taken(game, 0), 22_fx);
    EXPECT_EQ(get_damage_taken(game, 1), 22_fx);
    EXPECT_EQ(get_damage_taken(game, 2), 0_fx);
}

TEST(Fireball, EmitsLightAndExplodesWithoutFriendlyFire) {
    Scenario game("@......TT..", "creature.lobster.light.brightness = 0", 2);
    game.get_lobster(1).position.x = 6.5_fx;
    game.tap_button(Button::Cast);
    game.run_ticks(10);
    EXPECT_GT(game.get_brightness({3, 0}), 200);
    game.get_monster(1).actor.position.x = 8.3_fx;
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_GT(get_damage_taken(game, 0), 0_fx);
    EXPECT_EQ(get_damage_taken(game, 1), get_damage_taken(game, 0));
    EXPECT_EQ(game.get_lobster(1).health, 100_fx);
    EXPECT_EQ(game.get_brightness({3, 0}), 0);
}

TEST(Fireball, InheritsTheCastersVelocityAndExplodesOnTimeout) {
    const auto measure_range = [](const Input& movement_input) {
        Scenario game("@" + std::string(30, '.'));
        game.run_ticks(20, movement_input);
        game.tap_button(Button::Cast, movement_input);
        game.run_until([&] { return game.get_player().projectiles.at(0).end_tick.has_value(); });
        const Projectile& projectile = game.get_player().projectiles.at(0);
        return projectile.trajectory.get_position(projectile.age).x - projectile.trajectory.origin.x;
    };
    EXPECT_NEAR(measure_range({}).to_float(), 13 * 0.75, 0.025);
    EXPECT_GT(measure_range(make_walk_input(EAST)), measure_range({}) + 1_fx);
}

TEST(Areas, WallBreakingAreaOpensOnlyBreakableWalls) {
    Scenario game("#@%..", "ability.spin.stages = [{ effects = [{ type = 'area', reach = 2, breaks_walls = true }] }]");
    game.tap_button(Button::Spin);
    EXPECT_FALSE(game.world.get_terrain().is_solid({2, 0}));
    EXPECT_TRUE(game.world.get_terrain().is_solid({0, 0}));
    EXPECT_GT(game.get_brightness({4, 0}), 0);
}

TEST(Guard, HalvesDamageAndBreaksAtZeroStamina) {
    Scenario game("#@s.");
    ASSERT_TRUE(game.run_until([&] { return game.get_lobster().health < 100_fx; }, {make_press_input(Button::Guard)}));
    EXPECT_EQ(game.get_lobster().health, 93_fx);
    EXPECT_EQ(game.get_lobster().stamina, 79_fx);
    game.get_lobster().stamina = 0_fx;
    game.run_ticks(1, make_press_input(Button::Guard));
    EXPECT_NE(game.get_pose(), Pose::Guard);
}

TEST(Guard, BlocksAProjectileAimedAtAnAllyBehind) {
    Scenario game("@.....d", "creature.drowned.mind.movement = 'stand'", 2);
    ASSERT_TRUE(game.run_until([&] { return !game.world.state.projectiles.empty(); }));
    game.get_lobster(1).position.x = 2.5_fx;
    game.get_lobster(1).immunity_ticks = convert_seconds_to_ticks(5);
    game.run_ticks(convert_seconds_to_ticks(1), {{}, make_press_input(Button::Guard)});
    EXPECT_EQ(game.get_lobster(0).health, 100_fx);
    game.get_lobster(1).position.x = 0.5_fx;
    EXPECT_TRUE(game.run_until([&] { return game.get_lobster(0).health < 100_fx; }))
        << "without the guard, player 0 is hit";
}

TEST(Sprint, IsFasterAndDrainsStaminaOnlyWhileMoving) {
    Scenario game("@" + std::string(20, '.'));
    game.run_ticks(convert_seconds_to_ticks(1), make_press_input(Button::Sprint));
    EXPECT_EQ(game.get_lobster().stamina, 100_fx);
    game.run_ticks(convert_seconds_to_ticks(1), make_press_input(Button::Sprint, make_walk_input(EAST)));
    EXPECT_NEAR(game.get_lobster().velocity.x.to_float() * TICKS_PER_SECOND, 6.75, 0.02);
    EXPECT_EQ(game.get_lobster().stamina.round_to_int(), 82);
}

TEST(Potions, RestoreGraduallyAndAreNotWastedAtFullHealth) {
    Scenario game("@");
    game.tap_button(Button::HealthPotion);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_EQ(game.get_lobster().inventory.count_item(game.get_item_id("health_potion")), 1);
    game.get_lobster().health = 20_fx;
    game.tap_button(Button::HealthPotion);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_NEAR(game.get_lobster().health.to_float(), 40, 1);
    game.run_ticks(convert_seconds_to_ticks(3));
    EXPECT_EQ(game.get_lobster().health.floor_to_int(), 70);
    EXPECT_EQ(game.get_lobster().inventory.count_item(game.get_item_id("health_potion")), 0);
}

} // namespace
} // namespace bk

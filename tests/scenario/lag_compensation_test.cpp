#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

/// A skeleton's slash that has just landed on the server, but not yet in a lagging player's view.
struct PendingAreaAttackTest : testing::Test {
    Scenario game{"......@s."};

    void SetUp() override {
        game.lag_ticks = 20;
        game.run_ticks(convert_seconds_to_ticks(0.3));
        ASSERT_FALSE(game.world.state.area_attacks.empty());
        game.run_ticks(game.world.state.area_attacks[0].impact_tick - game.world.state.tick);
    }
};

TEST_F(PendingAreaAttackTest, HitsOnTheFirstInputWhoseViewTickReachesIt) {
    game.run_ticks(game.lag_ticks);
    EXPECT_EQ(game.get_lobster().health, 100_fx);
    game.run_ticks(1);
    EXPECT_EQ(game.get_lobster().health, 86_fx);
}

TEST_F(PendingAreaAttackTest, MissesAPlayerWhoLeavesBeforeThatViewTick) {
    game.run_ticks(game.lag_ticks + 5, make_walk_input(WEST));
    EXPECT_EQ(game.get_lobster().health, 100_fx);
}

TEST_F(PendingAreaAttackTest, IsCancelledIfTheTargetKillsTheAttackerFirst) {
    game.get_monster().actor.health = 1_fx;
    game.tap_button(Button::Attack);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_EQ(game.get_lobster().health, 100_fx);
}

TEST_F(PendingAreaAttackTest, CannotBeDelayedPastTheRewindLimit) {
    game.lag_ticks = 1000;
    game.run_ticks(MAX_REWIND);
    EXPECT_EQ(game.get_lobster().health, 86_fx);
}

TEST_F(PendingAreaAttackTest, HitsAPlayerWithoutInputAtTheRewindLimit) {
    for (Ticks elapsed_ticks = 1; elapsed_ticks < MAX_REWIND; ++elapsed_ticks) {
        run_tick(game.world, {});
    }
    EXPECT_EQ(game.get_lobster().health, 100_fx);
    run_tick(game.world, {});
    EXPECT_EQ(game.get_lobster().health, 86_fx);
}

/// Returns true if the attack on `button` hits a dummy that moved out of range `ticks_since_move` ticks earlier.
bool does_hit_previous_position(Button button, Ticks lag_ticks, Ticks ticks_since_move) {
    Scenario game("@T.................");
    game.lag_ticks = lag_ticks;
    game.run_ticks(convert_seconds_to_ticks(1));
    game.get_monster().actor.position.x = 18_fx;
    game.run_ticks(ticks_since_move);
    game.tap_button(button);
    game.run_ticks(convert_seconds_to_ticks(1));
    return game.count_events(Event::Kind::MonsterHit) > 0;
}

TEST(LagCompensation, MeleeAndProjectileHitsUseThePlayersViewTick) {
    for (const Button button : {Button::Attack, Button::Cast}) {
        EXPECT_TRUE(does_hit_previous_position(button, 20, 15));
        EXPECT_FALSE(does_hit_previous_position(button, 5, 15));
    }
}

TEST(LagCompensation, RewindsAtMost450Ms) {
    EXPECT_TRUE(does_hit_previous_position(Button::Attack, 1000, MAX_REWIND - 1));
    EXPECT_FALSE(does_hit_previous_position(Button::Attack, 1000, MAX_REWIND));
}

TEST(LagCompensation, ViewTicksAreMonotonic) {
    Scenario game("@T.................");
    game.run_ticks(convert_seconds_to_ticks(1));
    game.get_monster().actor.position.x = 18_fx;
    game.run_ticks(5);
    game.lag_ticks = 20;
    game.tap_button(Button::Attack);
    EXPECT_EQ(game.count_events(Event::Kind::MonsterHit), 0);
}

TEST(Hits, Grant600MsOfImmunity) {
    Scenario game("@^");
    game.get_lobster().position.x = 1.5_fx;
    game.run_ticks(convert_seconds_to_ticks(0.6));
    EXPECT_EQ(game.get_lobster().health, 90_fx);
    game.run_ticks(1);
    EXPECT_EQ(game.get_lobster().health, 80_fx);
}

} // namespace
} // namespace bk

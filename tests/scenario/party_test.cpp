#include "server/world/damage.hpp"
#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

void deal_lethal_damage(Scenario& game, PlayerSlot slot) {
    game.get_lobster(slot).immunity_ticks = 0;
    ASSERT_EQ(apply_hit(game.world, Combatant(game.get_player(slot)), {1000_fx}), HitResult::Landed);
}

TEST(Downed, CanCrawlButNotFight) {
    Scenario game("@T.......", "", 2);
    deal_lethal_damage(game, 0);
    game.run_ticks(convert_seconds_to_ticks(1), make_press_input(Button::Attack, make_walk_input(EAST)));
    EXPECT_NEAR(game.get_lobster().position.x.to_float(), 0.5 + 4.5 / 4, 0.1);
    EXPECT_EQ(game.count_events(Event::Kind::MonsterHit), 0);
}

TEST(Downed, AllyRevivesByHoldingInteract) {
    Scenario game("@..", "", 2);
    deal_lethal_damage(game, 1);
    game.run_ticks(convert_seconds_to_ticks(1.4), make_press_input(Button::Interact));
    EXPECT_TRUE(game.get_lobster(1).is_down());
    game.run_ticks(convert_seconds_to_ticks(0.1), make_press_input(Button::Interact));
    EXPECT_EQ(game.get_lobster(1).health, 50_fx);
}

TEST(Downed, RespawnAtTheLastCheckpointAfterTwentySeconds) {
    Scenario game("@..!.......", "", 2);
    game.run_ticks(convert_seconds_to_ticks(2.5), make_walk_input(EAST));
    deal_lethal_damage(game, 0);
    game.run_ticks(convert_seconds_to_ticks(20) - 1);
    EXPECT_TRUE(game.get_lobster().is_down());
    game.run_ticks(1);
    EXPECT_EQ(game.get_lobster().health, 100_fx);
    EXPECT_EQ(game.get_lobster().position, (Cell{3, 0}.get_centre()));
}

TEST(Joining, SpawnsNearAnActivePlayerRatherThanAnIdlePlayer) {
    Scenario game("@............", "", 2);
    game.run_ticks(convert_seconds_to_ticks(3), {{}, make_walk_input(EAST)});
    game.apply_presence_event(PresenceEvent::Kind::Join, 2);
    EXPECT_GT(game.get_lobster(2).position.x, 10_fx);
}

TEST(Wipe, RespawnsThePartyImmediatelyAndResetsMonsters) {
    Scenario game("@.............s", "", 2);
    game.run_ticks(convert_seconds_to_ticks(2.5), {make_walk_input(EAST), make_walk_input(EAST)});
    game.get_monster().actor.health = 5_fx;
    deal_lethal_damage(game, 0);
    deal_lethal_damage(game, 1);
    game.run_ticks(1);
    EXPECT_EQ(game.world.state.progress.wipe_count, 1);
    EXPECT_EQ(game.get_lobster(1).health, 100_fx);
    EXPECT_LT(game.get_lobster(1).position.x, 2_fx);
    EXPECT_EQ(game.get_monster().actor.health, 40_fx);
    EXPECT_EQ(game.get_monster().actor.position.x, 14.5_fx);
    EXPECT_FALSE(game.get_monster().is_awake());
}

TEST(Exit, CountsDownOnceHalfOfTheActivePlayersReachIt) {
    Scenario game("@...>", "", 3);
    game.run_ticks(convert_seconds_to_ticks(5), make_walk_input(EAST));
    EXPECT_EQ(game.world.state.progress.countdown, 0);
    game.run_ticks(convert_seconds_to_ticks(2), {{}, make_walk_input(EAST)});
    EXPECT_GT(game.world.state.progress.countdown, 0);
    EXPECT_FALSE(game.world.state.progress.has_won);
    game.run_ticks(convert_seconds_to_ticks(2));
    EXPECT_TRUE(game.world.state.progress.has_won);
}

TEST(Exit, LoadsTheNextFloorAndRetainsTheScore) {
    Scenario game("@$>");
    game.data.floors.push_back(parse_ascii_level(game.data.content, "..@.."));
    World world(game.data, game.world.state);
    for (Ticks step = 0; step < convert_seconds_to_ticks(5) && world.state.floor_index == 0; ++step) {
        run_tick(world, {.steps = {{0, make_walk_input(EAST)}}});
    }
    EXPECT_EQ(world.state.players[0].actor.position.x, 2.5_fx);
    EXPECT_EQ(world.state.party_inventory.score, 5);
    EXPECT_FALSE(world.state.progress.has_won);
}

TEST(Victory, StartsANewRun) {
    Scenario game("@.$>");
    ASSERT_TRUE(game.run_until([&] { return game.world.state.progress.has_won; }, {make_walk_input(EAST)}));
    ASSERT_TRUE(game.run_until([&] { return !game.world.state.progress.has_won; }));
    EXPECT_EQ(game.world.state.party_inventory.score, 0);
    EXPECT_EQ(game.world.state.floor.pickups.size(), 1U);
    EXPECT_EQ(game.get_lobster().position.x, 0.5_fx);
}

} // namespace
} // namespace bk

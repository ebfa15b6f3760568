#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

bool does_monster_wake(std::string_view ascii_map, bool is_shuttered) {
    Scenario game(ascii_map);
    game.get_lobster().is_shuttered = is_shuttered;
    refresh_caches(game.world);
    game.run_ticks(convert_seconds_to_ticks(1));
    return game.get_monster().is_awake();
}

TEST(Monsters, WakeOnlyForALitPlayerWhoIsNearAndInSight) {
    EXPECT_TRUE(does_monster_wake("@.....s", false));
    EXPECT_TRUE(does_monster_wake("@..\"..s", false));
    EXPECT_FALSE(does_monster_wake("@........s", false));
    EXPECT_FALSE(does_monster_wake("@..+..s", false));
    EXPECT_FALSE(does_monster_wake("@.....s", true));
    EXPECT_TRUE(does_monster_wake("*@....s", true));
}

TEST(Monsters, WakeWhenDamaged) {
    Scenario game("@........s");
    game.tap_button(Button::Cast);
    game.run_ticks(convert_seconds_to_ticks(0.75));
    EXPECT_TRUE(game.get_monster().is_awake());
}

TEST(Monsters, LoseTheirTargetWhenItIsUnlit) {
    Scenario game("@..\"..s");
    game.run_ticks(convert_seconds_to_ticks(1));
    game.tap_button(Button::Lantern);
    game.run_ticks(convert_seconds_to_ticks(9));
    EXPECT_FALSE(game.get_monster().is_awake());
}

TEST(Monsters, PathfindAroundWalls) {
    Scenario game(R"(@.".s..
                     ..###..
                     ..o.#..
                     .##.#.#
                     ......#)");
    EXPECT_TRUE(game.run_until([&] { return game.get_lobster().health < 100_fx; }));
}

TEST(Monsters, LargeMonsterTakesAPathWideEnoughForIt) {
    Scenario game(R"(...#....
                     @.....W.
                     ...#....
                     ...#....
                     ...#....
                     ........
                     ........)",
                  "creature.warden.phases = []");
    EXPECT_TRUE(game.run_until([&] { return game.get_monster().actor.position.x < 2.5_fx; }));
}

TEST(Monsters, ACasterKeepsItsDistanceAndHeals) {
    Scenario game("@.d..........", "creature.lobster.immortal = true");
    game.get_monster().actor.health = 5_fx;
    game.run_ticks(convert_seconds_to_ticks(8));
    EXPECT_GT(game.get_monster().actor.position.x, 4_fx);
    EXPECT_EQ(game.get_monster().actor.health, 20_fx);
    EXPECT_GT(game.count_events(Event::Kind::PlayerHit), 0);
}

TEST(Monsters, AwardScoreAndDespawnOnDeath) {
    Scenario game("@s");
    game.get_monster().actor.health = 1_fx;
    game.tap_button(Button::Attack);
    EXPECT_GE(game.world.state.party_inventory.score, 10);
    game.run_ticks(convert_seconds_to_ticks(4));
    EXPECT_EQ(game.world.state.monsters.size(), 0);
}

TEST(Monsters, DamageTakenScalesDownWithPlayerCount) {
    const auto measure_claw_damage = [](const char* ascii_map, int player_count) {
        Scenario game(ascii_map, "", player_count);
        const Fixed initial_health = game.get_monster().actor.health;
        game.tap_button(Button::Attack);
        return (initial_health - game.get_monster().actor.health).to_float();
    };
    EXPECT_NEAR(measure_claw_damage("@T", 3), 14 / 1.8, 0.01);
    EXPECT_NEAR(measure_claw_damage(".... @W.. ....", 3), 14 / 2.4, 0.01);
}

struct WardenTest : testing::Test {
    Scenario game{R"(..............
                     ..............
                     ..............
                     ...@......W...
                     ..............
                     ..............
                     ..............)",
                  "creature.lobster.immortal = true"};
};

TEST_F(WardenTest, TelegraphsEveryHitByAtLeast800Ms) {
    Ticks last_warning_tick = 0;
    for (Ticks tick = 0; tick < convert_seconds_to_ticks(40); ++tick) {
        const int hit_count = game.count_events(Event::Kind::PlayerHit);
        game.run_ticks(1);
        for (const MonsterAreaAttack& area_attack : game.world.state.area_attacks) {
            last_warning_tick =
                area_attack.impact_tick > area_attack.warning_tick ? area_attack.warning_tick : last_warning_tick;
        }
        if (game.count_events(Event::Kind::PlayerHit) > hit_count) {
            ASSERT_GE(game.world.state.tick - last_warning_tick, convert_seconds_to_ticks(0.8));
            ASSERT_LE(game.world.state.tick - last_warning_tick, convert_seconds_to_ticks(1.5));
        }
    }
    EXPECT_GT(game.count_events(Event::Kind::PlayerHit), 10);
    EXPECT_TRUE(game.world.state.projectiles.empty());
}

TEST_F(WardenTest, SummonsMonstersAndFiresANovaBelowHalfHealth) {
    game.get_monster().actor.health = 390_fx;
    EXPECT_TRUE(game.run_until([&] { return game.world.state.monsters.size() == 3; }));
    EXPECT_TRUE(game.run_until([&] { return game.world.state.projectiles.size() == 12; }));
}

TEST_F(WardenTest, DeathKillsSummonsAndDropsTheKey) {
    game.get_monster().actor.health = 1_fx;
    ASSERT_TRUE(game.run_until([&] { return game.world.state.monsters.size() == 3; }));
    game.get_lobster().position = game.get_monster().actor.position;
    game.tap_button(Button::Spin);
    EXPECT_TRUE(game.get_monster(1).actor.is_down() && game.get_monster(2).actor.is_down());
    const ItemId key = game.get_item_id("warden_key");
    EXPECT_EQ(std::ranges::count(game.world.state.floor.pickups, key, &Pickup::item) +
                  game.world.state.party_inventory.keys.count_item(key),
              1);
}

} // namespace
} // namespace bk

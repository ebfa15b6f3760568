#include "server/world/floors.hpp"
#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

constexpr std::string_view RELIC_DEFINITIONS = R"(
    creature.dummy.mass = 1000
    [item]
    fork = { art = "x", keeper = "relics", changes = [{ abilities = ["fireball"], shots = 2, damage = 0.5 }] }
    barb = { extends = "fork", changes = [{ abilities = ["fireball"], pierce = 1, damage = 3 }] }
    pincer = { extends = "fork", changes = [{ abilities = ["claw"], reach = 2, cost = 0.5, leech = 1 }] }
    mirror = { extends = "fork", changes = [{ abilities = ["guard"], reflects = true }] }
    [item.trail]
    extends = "fork"
    changes = [{ abilities = ["roll"], every = 0.1, effects = [{ type = "area", reach = 0.5, stays = true, seconds = 2, damage = 7 }] }])";

TEST(Relics, ModifiersStack) {
    Scenario game("............. @....T...T..T .............", RELIC_DEFINITIONS);
    game.grant_item("fork");
    game.grant_item("barb");
    game.tap_button(Button::Cast);
    EXPECT_EQ(game.get_player().projectiles.size(), 3U);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_EQ(game.get_monster(1).actor.health, 970_fx)
        << "the middle projectile pierces the first dummy and deals 0.5 * 3 times the damage";
    EXPECT_EQ(game.get_monster(2).actor.health, 1000_fx);
}

TEST(Relics, ModifyReachCostAndLifeSteal) {
    Scenario game("@..T", RELIC_DEFINITIONS);
    game.grant_item("pincer");
    game.get_lobster().health = 50_fx;
    game.tap_button(Button::Attack);
    EXPECT_EQ(game.get_lobster().stamina, 97_fx);
    EXPECT_EQ(game.get_lobster().health, 51_fx);
}

TEST(Relics, FireTrailDamagesAMonsterThatEntersLater) {
    Scenario game("@.......T", RELIC_DEFINITIONS);
    game.grant_item("trail");
    game.tap_button(Button::Roll);
    game.run_ticks(convert_seconds_to_ticks(1));
    game.get_monster().actor.position.x = 0.45_fx;
    game.run_ticks(5);
    EXPECT_EQ(game.get_monster().actor.health, 993_fx);
}

TEST(Relics, ReflectingGuardDamagesTheCaster) {
    Scenario game("@.....d", RELIC_DEFINITIONS);
    game.grant_item("mirror");
    ASSERT_TRUE(game.run_until([&] { return game.count_events(Event::Kind::MonsterHit) > 0; },
                               {make_press_input(Button::Guard)}));
    EXPECT_EQ(game.get_lobster().health, 100_fx);
}

GameData make_three_floor_game() {
    GameData data = load_frozen_game("@" + std::string(20, '.'), RELIC_DEFINITIONS);
    data.floors.resize(3, data.floors[0]);
    return data;
}

struct CampTest : testing::Test {
    Scenario game{make_three_floor_game(), 2};

    void enter_floor_and_tick(std::uint32_t index) {
        enter_floor(game.world, index);
        game.run_ticks(1);
    }
};

TEST_F(CampTest, AfterEachFloorEveryPlayerPicksOneRelicOfThree) {
    EXPECT_TRUE(game.get_player().camp.offer.empty());
    enter_floor_and_tick(1);
    const Camp camp = game.get_player().camp;
    ASSERT_EQ(camp.offer.size(), 3);
    game.apply_item_command(ItemCommand::Kind::PickRelic, camp.for_sale.value());
    game.apply_item_command(ItemCommand::Kind::PickRelic, camp.offer[1]);
    game.apply_item_command(ItemCommand::Kind::PickRelic, camp.offer[2]);
    ASSERT_EQ(game.get_lobster().relics.size(), 1);
    EXPECT_EQ(game.get_lobster().relics[0], camp.offer[1]);
    EXPECT_EQ(game.get_player(1).camp.offer.size(), 3);
}

TEST_F(CampTest, LateJoinerGetsTheMissedRelicOffers) {
    enter_floor_and_tick(2);
    game.apply_presence_event(PresenceEvent::Kind::Join, 2);
    while (!game.get_player(2).camp.offer.empty()) {
        game.apply_item_command(ItemCommand::Kind::PickRelic, game.get_player(2).camp.offer[0], 2);
    }
    EXPECT_EQ(game.get_lobster(2).relics.size(), 2);
}

TEST_F(CampTest, TheShopSellsForCoinsNearTheStartOfAFloor) {
    const ItemId potion = game.get_item_id("health_potion");
    const auto buy_and_count_potions = [&] {
        game.apply_item_command(ItemCommand::Kind::Buy, potion);
        return game.get_lobster().inventory.count_item(potion);
    };
    game.get_lobster().coins = 45;
    EXPECT_EQ(buy_and_count_potions(), 1) << "the first floor has no shop";
    enter_floor_and_tick(1);
    EXPECT_EQ(buy_and_count_potions(), 2);
    game.run_ticks(convert_seconds_to_ticks(3), make_walk_input(EAST));
    EXPECT_EQ(buy_and_count_potions(), 2);
    game.run_ticks(convert_seconds_to_ticks(3), make_walk_input(WEST));
    EXPECT_EQ(buy_and_count_potions(), 3);
    EXPECT_EQ(buy_and_count_potions(), 3);
    EXPECT_EQ(game.get_lobster().coins, 5U);
}

} // namespace
} // namespace bk

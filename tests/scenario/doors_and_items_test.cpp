#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

TEST(DoorPair, BlockMovementAndLightUntilOpened) {
    Scenario game("@.+..");
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(EAST));
    EXPECT_LT(game.get_lobster().position.x, 2_fx);
    EXPECT_GT(game.get_brightness({2, 0}), 0);
    EXPECT_EQ(game.get_brightness({3, 0}), 0);
    game.tap_button(Button::Interact);
    EXPECT_GT(game.get_brightness({3, 0}), 0);
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(EAST));
    EXPECT_GT(game.get_lobster().position.x, 4_fx);
}

TEST(DoorPair, DoNotCloseWhileOccupied) {
    Scenario game("@+..", "", 2);
    game.tap_button(Button::Interact);
    game.get_lobster(1).position.x = 2.2_fx;
    game.tap_button(Button::Interact);
    EXPECT_FALSE(game.world.get_terrain().is_solid({1, 0}));
    game.get_lobster(1).position.x = 3.5_fx;
    game.tap_button(Button::Interact);
    EXPECT_TRUE(game.world.get_terrain().is_solid({1, 0}));
}

TEST(DoorPair, LaggingPlayerDoesNotCloseAJustOpenedDoor) {
    Scenario game("@+..", "", 2);
    game.lag_ticks = 10;
    game.run_ticks(20);
    game.tap_button(Button::Interact);
    game.run_ticks(1, {{}, make_press_input(Button::Interact)});
    EXPECT_FALSE(game.world.get_terrain().is_solid({1, 0}));
}

TEST(Keys, PlainKeyOpensOneLockAndIsConsumed) {
    Scenario game("@k.L.L.");
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(EAST));
    EXPECT_EQ(game.world.state.party_inventory.keys.count_item(game.get_item_id("iron_key")), 1);
    game.tap_button(Button::Interact);
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(EAST));
    game.tap_button(Button::Interact);
    EXPECT_FALSE(game.world.get_terrain().is_solid({3, 0}));
    EXPECT_TRUE(game.world.get_terrain().is_solid({5, 0}));
    EXPECT_EQ(game.count_events(Event::Kind::Locked), 1);
}

TEST(Keys, NamedKeyOpensOnlyItsOwnDoorsAndIsNotConsumed) {
    Scenario game("L@G");
    game.world.state.party_inventory.keys.try_add_item(game.data.content, game.get_item_id("warden_key"), MAX_STACKS);
    for (const Angle heading : {WEST, EAST}) {
        game.run_ticks(10, make_walk_input(heading));
        game.tap_button(Button::Interact);
    }
    EXPECT_TRUE(game.world.get_terrain().is_solid({0, 0}));
    EXPECT_FALSE(game.world.get_terrain().is_solid({2, 0}));
    EXPECT_EQ(game.world.state.party_inventory.keys.count_item(game.get_item_id("warden_key")), 1);
}

TEST(Chests, OpenOnceWithOneKeyForThePartyAndCoinsForEach) {
    Scenario game("......@C", "item.coin.on_touch = false\nitem.iron_key.on_touch = false", 2);
    game.run_ticks(1, {make_press_input(Button::Interact), {}});
    const std::vector<Pickup>& pickups = game.world.state.floor.pickups;
    EXPECT_EQ(std::ranges::count(pickups, game.get_item_id("iron_key"), &Pickup::item), 1);
    EXPECT_EQ(std::ranges::count(pickups, std::optional<PlayerSlot>(0), &Pickup::owner), 2);
    EXPECT_EQ(std::ranges::count(pickups, std::optional<PlayerSlot>(1), &Pickup::owner), 2);
    game.world.state.floor.pickups.clear();
    game.run_ticks(1);
    game.tap_button(Button::Interact);
    EXPECT_TRUE(pickups.empty());
}

TEST(Pickups, CoinsAreTakenByWalkingAndScore) {
    Scenario game("@$$p.");
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(EAST));
    EXPECT_EQ(game.world.state.party_inventory.score, 10);
    EXPECT_EQ(game.world.state.floor.pickups.size(), 1U) << "a potion requires Interact";
}

TEST(Pickups, ItemThatDoesNotFitInThePackStaysOnTheFloor) {
    Scenario game("p@p", "creature.lobster.pack_size = 1\nitem.health_potion.stack = 2");
    game.tap_button(Button::Interact);
    game.tap_button(Button::Interact);
    EXPECT_EQ(game.get_lobster().inventory.count_item(game.get_item_id("health_potion")), 2);
    EXPECT_EQ(game.world.state.floor.pickups.size(), 1U);
    EXPECT_EQ(game.count_events(Event::Kind::InventoryFull), 1);
}

TEST(Pickups, ItemThatDoesNotFitDoesNotBlockDoorInteraction) {
    Scenario game("@+", "creature.lobster.pack_size = 0");
    game.world.state.floor.pickups.push_back({99, game.get_item_id("health_potion"), game.get_lobster().position});
    game.tap_button(Button::Interact);
    EXPECT_FALSE(game.world.get_terrain().is_solid({1, 0}));
}

TEST(Pickups, StrengthPotionAppliesImmediately) {
    Scenario game("@T");
    game.world.state.floor.pickups.push_back({99, game.get_item_id("strength_potion"), game.get_lobster().position});
    game.run_ticks(1);
    game.tap_button(Button::Attack);
    EXPECT_EQ(game.world.events.back().amount, 22);
}

} // namespace
} // namespace bk

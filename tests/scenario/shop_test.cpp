#include "server/save/run_format.hpp"
#include "server/world/floors.hpp"
#include "server/world/loot.hpp"
#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

using CommandKind = ItemCommand::Kind;

/// Two players with the shipped definitions, at the start of the second floor.
struct ShopTest : testing::Test {
    static GameData make_game() {
        GameData data = load_shipped_room("..... .@... .....");
        data.floors.resize(2, data.floors[0]);
        return data;
    }

    ShopTest() {
        enter_floor(game.world, 1);
        game.run_ticks(1);
        game.get_lobster().coins = 1000;
    }

    /// Returns the coins spent.
    std::uint32_t send_command(CommandKind kind, ItemId item = {}) {
        const std::uint32_t coins = game.get_lobster().coins;
        game.apply_item_command(kind, item);
        return coins - game.get_lobster().coins;
    }

    void take_only_pickup(PlayerSlot slot) {
        ASSERT_EQ(game.world.state.floor.pickups.size(), 1U);
        game.get_lobster(slot).position = game.world.state.floor.pickups[0].position;
        std::vector<Input> inputs(2);
        inputs[slot] = make_press_input(Button::Interact);
        game.run_ticks(1, inputs);
        game.run_ticks(1);
    }

    Scenario game{make_game(), 2};
};

TEST_F(ShopTest, AnElixirIsRefusedAtFullHealthAndMana) {
    EXPECT_EQ(send_command(CommandKind::Buy, game.get_item_id("elixir")), 0U);
    game.get_lobster().health = 99_fx;
    EXPECT_EQ(send_command(CommandKind::Buy, game.get_item_id("elixir")), 30U);
}

TEST_F(ShopTest, EachRerollCostsMoreAndReplacesTheStockAndTheOffer) {
    const Camp camp = game.get_player().camp;
    EXPECT_EQ(send_command(CommandKind::Reroll), 15U);
    EXPECT_NE(game.get_player().camp.for_sale, camp.for_sale);
    EXPECT_NE(game.get_player().camp.weapon_for_sale, camp.weapon_for_sale);
    EXPECT_NE(game.get_player().camp.offer, camp.offer);
    EXPECT_EQ(send_command(CommandKind::Reroll), 30U);
}

TEST_F(ShopTest, UpgradesRaiseDamageUpToALimit) {
    for (const std::uint32_t expected_price : {70, 140, 210, 0}) {
        EXPECT_EQ(send_command(CommandKind::UpgradePrimary), expected_price);
    }
    EXPECT_NEAR(compute_modifiers(game.data.content, game.get_lobster(), 0).damage.to_float(), 1.45, 0.001);
}

TEST_F(ShopTest, ACurseCannotBeDroppedButTheShopRemovesIt) {
    game.grant_item("glass_claw");
    send_command(CommandKind::Drop, game.get_item_id("glass_claw"));
    EXPECT_EQ(game.get_lobster().relics.size(), 1);
    EXPECT_EQ(send_command(CommandKind::RemoveCurse, game.get_item_id("glass_claw")), 60U);
    EXPECT_EQ(get_stat(game.data.content, game.get_lobster(), Stat::Health), 100_fx);
    EXPECT_TRUE(game.world.state.floor.pickups.empty());
}

TEST_F(ShopTest, ADroppedRelicGoesToAFriend) {
    game.grant_item("whetstone");
    game.grant_item("whetstone");
    send_command(CommandKind::Drop, game.get_item_id("whetstone"));
    take_only_pickup(1);
    EXPECT_EQ(game.get_lobster(0).relics.size(), 1);
    EXPECT_EQ(game.get_lobster(1).relics, game.get_lobster(0).relics);
}

TEST_F(ShopTest, BuyingOrTakingAWeaponLeavesTheOldOneOnTheFloor) {
    const ItemId oar = game.get_item_id("oar");
    const ItemId cutlass = game.get_item_id("cutlass");
    game.grant_item("oar");
    game.get_player().camp.weapon_for_sale = cutlass;
    EXPECT_EQ(send_command(CommandKind::Buy, cutlass), 90U);
    take_only_pickup(0);
    EXPECT_EQ(game.get_lobster().weapons[0].item, oar);
    take_only_pickup(1);
    EXPECT_EQ(game.get_lobster(1).weapons[0].item, cutlass);
    EXPECT_TRUE(game.world.state.floor.pickups.empty());
}

TEST_F(ShopTest, AWeaponUnderfootIsTakenBeforeACurseBesideIt) {
    game.grant_item("oar");
    const Vec2 position = game.get_lobster().position;
    spawn_pickup(game.world, game.get_item_id("albatross"), position + Vec2{0.5_fx, 0_fx}, {});
    spawn_pickup(game.world, game.get_item_id("cutlass"), position, {});
    game.tap_button(Button::Interact);
    EXPECT_EQ(game.get_lobster().weapons[0].item, game.get_item_id("cutlass"));
}

TEST_F(ShopTest, ASaveKeepsWeaponsUpgradesStackedRelicsAndRaisedHealth) {
    for (const char* item : {"anchor", "sea_mine", "sea_biscuit", "sea_biscuit"}) {
        game.grant_item(item);
    }
    send_command(CommandKind::UpgradeSecondary);
    send_command(CommandKind::Reroll);
    game.get_lobster().health = 125_fx;
    const SavedRun run{.metadata = {.members = {{}, {}}, .floor = 1}, .state = game.world.state};
    const Player loaded = read_run(run.metadata, write_run(run, game.data), game.data).state.players.at(0);
    EXPECT_EQ(loaded.actor.weapons, game.get_lobster().weapons);
    EXPECT_EQ(loaded.actor.relics, game.get_lobster().relics);
    EXPECT_EQ(loaded.actor.health, 125_fx);
    EXPECT_EQ(loaded.camp.weapon_for_sale, game.get_player().camp.weapon_for_sale);
    EXPECT_EQ(loaded.camp.reroll_count, 1);
}

TEST_F(ShopTest, ALonePlayerIsNeverRolledARelicThatNeedsAFriend) {
    game.apply_presence_event(PresenceEvent::Kind::Leave, 1);
    for (int roll_index = 0; roll_index < 500; ++roll_index) {
        EXPECT_FALSE(game.data.content[roll_item(game.world, {.weights = {1, 9, 1, 1}}, &game.get_player()).value()]
                         .traits.needs_teammate());
    }
}

TEST_F(ShopTest, TheDescentDropsNoKeyWithoutALock) {
    const std::array loot{Loot{game.get_item_id("warden_key")}};
    for (const RunConfig::Mode mode : {RunConfig::Mode::Descent, RunConfig::Mode::Campaign}) {
        game.world.state.run_config.mode = mode;
        drop_loot(game.world, loot, game.get_lobster().position);
        EXPECT_EQ(game.world.state.floor.pickups.size(), mode == RunConfig::Mode::Campaign ? 1U : 0U);
    }
}

} // namespace
} // namespace bk

#include "server/world/item_commands.hpp"

#include "common/sim/interaction.hpp"
#include "server/world/loot.hpp"

namespace bk {
namespace {

constexpr Fixed SHOP_RANGE = 9_fx;

std::optional<ItemId> roll_relic(World& world, const Player& player) {
    return roll_item(world, {ItemDef::Owner::Relics, world.content.rules.relic_weights}, &player);
}

void stock_shop(World& world, Player& player) {
    player.camp.for_sale = roll_relic(world, player);
    player.camp.weapon_for_sale =
        roll_item(world, {ItemDef::Owner::Weapon, world.content.rules.relic_weights}, &player);
}

/// Replaces any current offer.
void roll_offer(World& world, Player& player) {
    player.camp.offer.clear();
    for (std::optional<ItemId> relic; !player.camp.offer.is_full() && (relic = roll_relic(world, player));) {
        player.camp.offer.push_back(*relic);
    }
}

/// Returns false unless `actor` has `item` and may part with it.
bool try_remove_item(const Content& content, Actor& actor, ItemId item, bool can_remove_curse = false) {
    const ItemDef& definition = content[item];
    if (definition.owner == ItemDef::Owner::Weapon) {
        const std::size_t index = get_weapon_index(content, item);
        return actor.weapons[index].item == item && replace_weapon(content, actor, index, std::nullopt);
    }
    if (definition.owner != ItemDef::Owner::Relics) {
        return actor.inventory.try_remove_item(item);
    }
    if ((definition.rarity == Rarity::Cursed && !can_remove_curse) || std::ranges::count(actor.relics, item) == 0) {
        return false;
    }
    bool is_removed = false;
    actor.relics.erase_if([&](ItemId relic) { return relic == item && !std::exchange(is_removed, true); });
    actor.invalidate_stats();
    return true;
}

bool try_deliver_item(World& world, Player& player, ItemId item) {
    const bool had_room = try_grant_item(world.content, player.actor, world.state.party_inventory, item);
    world.emit_event({.kind = had_room ? Event::Kind::ItemTaken : Event::Kind::InventoryFull,
                      .position = player.actor.position,
                      .item = item,
                      .instigator = player.slot});
    return had_room;
}

void pick_relic(World& world, Player& player, ItemId relic) {
    if (std::ranges::count(player.camp.offer, relic) > 0) {
        // A player who has meanwhile obtained the relic elsewhere gets a new offer. One with no room keeps this one.
        const bool has_room = !player.actor.relics.is_full();
        player.picked_relic_count += try_deliver_item(world, player, relic) ? 1 : 0;
        if (has_room) {
            player.camp.offer.clear();
        }
    }
}

/// A weapon that the new one replaces is dropped.
bool try_sell_item(World& world, Player& player, ItemId item) {
    if (world.content[item].ability) {
        if (const std::optional<ItemId> old_weapon =
                replace_weapon(world.content, player.actor, get_weapon_index(world.content, item), std::nullopt)) {
            drop_item(world, player.actor, *old_weapon);
        }
    }
    if (!try_deliver_item(world, player, item)) {
        return false;
    }
    for (std::optional<ItemId>* stock : {&player.camp.for_sale, &player.camp.weapon_for_sale}) {
        *stock = *stock == item ? std::nullopt : *stock;
    }
    return true;
}

void perform_service(World& world, Player& player, const ItemCommand& command) {
    using Kind = ItemCommand::Kind;
    if (command.kind == Kind::Reroll) {
        ++player.camp.reroll_count;
        stock_shop(world, player);
        if (!player.camp.offer.empty()) {
            roll_offer(world, player);
        }
    } else if (command.kind == Kind::RemoveCurse) {
        try_remove_item(world.content, player.actor, command.item, true);
    } else {
        ++player.actor.weapons[command.kind == Kind::UpgradePrimary ? 0 : 1].level;
    }
    world.emit_event({.kind = Event::Kind::Unlocked, .position = player.actor.position, .instigator = player.slot});
}

void apply_shop_command(World& world, Player& player, const ItemCommand& command) {
    const std::vector<ShopOffer> offers = list_shop_offers(world.content, player.actor, player.camp);
    const auto offer = std::ranges::find(offers, command, &ShopOffer::command);
    if (offer == offers.end() || !offer->is_useful || std::cmp_less(player.actor.coins, offer->price)) {
        return;
    }
    if (command.kind != ItemCommand::Kind::Buy) {
        perform_service(world, player, command);
    } else if (!try_sell_item(world, player, command.item)) {
        return;
    }
    player.actor.coins -= offer->price;
}

} // namespace

void apply_item_commands(World& world, std::span<const PlayerItemCommand> commands) {
    for (const auto& [slot, command] : commands) {
        Player* player = world.find_present_player(slot);
        if (player == nullptr) {
            continue;
        }
        if (command.kind == ItemCommand::Kind::PickRelic) {
            pick_relic(world, *player, command.item);
        } else if (command.kind != ItemCommand::Kind::Drop) {
            apply_shop_command(world, *player, command);
        } else if (try_remove_item(world.content, player->actor, command.item)) {
            drop_item(world, player->actor, command.item);
        }
    }
}

void update_camps(World& world) {
    const WorldState& state = world.state;
    for (Player& player : world.state.players) {
        if (!player.is_present || state.floor_index == 0) {
            continue;
        }
        Camp& camp = player.camp;
        camp.is_shop_open = is_within_distance(player.actor.position, world.get_level().start, SHOP_RANGE);
        if (std::exchange(player.shop_floor_instance_id, state.floor_instance_id) != state.floor_instance_id) {
            camp.reroll_count = 0;
            stock_shop(world, player);
        }
        if (player.picked_relic_count < state.floor_index && camp.offer.empty()) {
            roll_offer(world, player);
        }
    }
}

} // namespace bk

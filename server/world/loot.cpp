#include "server/world/loot.hpp"

#include "common/sim/collision.hpp"

namespace bk {
namespace {

constexpr std::size_t MAX_FLOOR_PICKUPS = 4000;

void scatter_loot(World& world, const Loot& loot, Vec2 from, std::optional<PlayerSlot> owner) {
    Random& random = world.state.random;
    if (!random.sample_probability(loot.chance)) {
        return;
    }
    // Loot slides with a player's shape, so it never lands at an unreachable position.
    const Body body{from, world.content[world.content.rules.shells.front()].shape};
    for (int count = 0; count < loot.count; ++count) {
        const Vec2 unit_direction = to_unit_vector(random.generate_angle());
        spawn_pickup(world, loot.item,
                     slide_body(world.get_terrain(), body,
                                unit_direction * Fixed::from_ratio(random.generate_integer_in_range(5, 14), 10))
                         .end,
                     owner);
    }
}

/// Whether the only use of `item` is to unlock something, and nothing on this floor of the Descent needs it.
bool is_key_without_lock(const World& world, ItemId item) {
    const ItemDef& definition = world.content[item];
    const auto requires_item = [&](const ItemDef& other) {
        return std::ranges::count(other.traits.ability_modifiers, item, &AbilityModifierDef::required_item) > 0;
    };
    return world.state.run_config.is_generated() && definition.traits.empty() && !definition.status &&
           definition.score + definition.coin_value == 0 && std::ranges::none_of(world.content.items, requires_item) &&
           std::ranges::count(world.get_level().layout.fixtures, item, &Fixture::key) == 0;
}

bool is_new_to_player(const Content& content, const Player& player, ItemId item) {
    return std::ranges::count(player.actor.relics, item) < content[item].max_stack_size &&
           std::ranges::count(player.actor.weapons, item, &WeaponSlot::item) +
                   std::ranges::count(player.camp.offer, item) ==
               0 &&
           player.camp.for_sale != item && player.camp.weapon_for_sale != item;
}

} // namespace

std::optional<ItemId> roll_item(World& world, const ItemDef::Roll& roll, const Player* player) {
    const bool is_alone = std::ranges::count_if(world.state.players, &Player::is_present) < 2;
    std::array<std::vector<ItemId>, RarityWeights().size()> candidates;
    for (std::uint16_t index = 0; std::cmp_less(index, world.content.items.size()); ++index) {
        if (const ItemDef& item = world.content.items[index];
            item.owner == roll.owner && !(is_alone && item.traits.needs_teammate()) &&
            (player == nullptr || is_new_to_player(world.content, *player, {index}))) {
            candidates[static_cast<std::size_t>(item.rarity)].push_back({index});
        }
    }
    const std::vector<ItemId>* chosen_list = nullptr;
    int total_weight = 0;
    for (std::size_t rarity = 0; rarity < candidates.size(); ++rarity) {
        if (const int weight = roll.weights[rarity]; weight > 0 && !candidates[rarity].empty()) {
            total_weight += weight;
            chosen_list =
                world.state.random.generate_integer_below(total_weight) < weight ? &candidates[rarity] : chosen_list;
        }
    }
    return chosen_list != nullptr ? std::optional(world.state.random.pick_element(*chosen_list)) : std::nullopt;
}

void spawn_pickup(World& world, ItemId item, Vec2 position, std::optional<PlayerSlot> owner) {
    if (const std::optional<ItemDef::Roll>& roll = world.content[item].roll) {
        if (const std::optional<ItemId> rolled_item =
                roll_item(world, *roll, owner ? &world.state.players[*owner] : nullptr)) {
            spawn_pickup(world, *rolled_item, position, owner);
        }
        return;
    }
    std::vector<Pickup>& pickups = world.state.floor.pickups;
    if (pickups.size() >= MAX_FLOOR_PICKUPS) {
        const auto oldest =
            std::ranges::find_if(pickups, [](const Pickup& pickup) { return pickup.owner.has_value(); });
        if (oldest != pickups.end()) {
            pickups.erase(oldest);
        }
    }
    pickups.push_back({world.allocate_serial(), item, position, owner});
}

void drop_item(World& world, const Actor& actor, ItemId item) {
    const Body body = get_actor_body(world.content, actor);
    const Body from{find_nearest_free_position(world.get_terrain(), body), body.shape};
    spawn_pickup(world, item, slide_body(world.get_terrain(), from, to_unit_vector(actor.aim)).end, std::nullopt);
}

void drop_loot(World& world, std::span<const Loot> loot, Vec2 position, std::optional<PlayerSlot> recipient) {
    const Vec2 from = find_nearest_free_position(world.get_terrain(),
                                                 {position, world.content[world.content.rules.shells.front()].shape});
    for (const Loot& entry : loot) {
        if (world.content[entry.item].owner == ItemDef::Owner::Party) {
            if (!is_key_without_lock(world, entry.item)) {
                scatter_loot(world, entry, from, std::nullopt);
            }
            continue;
        }
        for (const Player& player : world.state.players) {
            if (player.is_present && recipient.value_or(player.slot) == player.slot) {
                scatter_loot(world, entry, from, player.slot);
            }
        }
    }
}

} // namespace bk

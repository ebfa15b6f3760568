#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Returns a random item for `roll`, if there is one. It excludes what `player`, unless null, has no room for, already
/// wields or is being offered, and what a lone player cannot use.
std::optional<ItemId> roll_item(World& world, const ItemDef::Roll& roll, const Player* player);

/// An item that is a placeholder is rolled first.
void spawn_pickup(World& world, ItemId item, Vec2 position, std::optional<PlayerSlot> owner);

/// Spawns an unowned pickup of `item` one tile ahead of `actor`.
void drop_item(World& world, const Actor& actor, ItemId item);

/// Scatters `loot` around `position`. Party items are rolled once. Other items are rolled for `recipient`, or else once
/// for each present player.
void drop_loot(World& world, std::span<const Loot> loot, Vec2 position, std::optional<PlayerSlot> recipient = {});

} // namespace bk

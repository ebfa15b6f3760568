#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Whether any player or monster, dead or alive, overlaps `space`.
bool overlaps_any_creature(const World& world, const Body& space);

/// Applies the server-only effects of opening or pushing `fixture`: chest loot or fountain healing.
void apply_fixture_use(World& world, const Player& player, std::size_t fixture);

/// Telegraphs the attack of each trap that has a player nearby, once per period.
void trigger_traps(World& world);

/// Returns each idle crate to its initial position, so that no puzzle can become unsolvable, unless that would trap a
/// player.
void reset_idle_crates(World& world);

void update_plates(World& world);

/// Permanently opens each door whose triggers are all active at once.
void open_triggered_doors(World& world);

} // namespace bk

#pragma once

#include "common/sim/terrain.hpp"

#include <functional>

namespace bk {

/// Returns the shortest push sequence that moves `crate` to `goal`, or nullopt if one player cannot do it.
/// `is_walkable` defines the cells that the player can reach. The search keeps the crate within 12 tiles of its start.
std::optional<std::vector<Cell>> find_push_sequence(const Terrain& terrain, std::size_t crate, Cell goal,
                                                    const std::function<bool(Cell)>& is_walkable);

} // namespace bk

#pragma once

#include "common/content/level.hpp"

namespace bk {

/// Whether one player with no items can finish `level`, for every order of spending consumable keys. If not, reports
/// the responsible door or key to `diagnostics` as an error, or a warning if the floor has no exit.
bool prove_floor_solvable(const Content& content, const Level& level, Diagnostics& diagnostics);

/// Logs a warning for each floor that cannot be finished. Returns the cause for the first, or an empty string.
std::string log_unsolvable_floors(const Content& content, std::span<const Level> floors);

} // namespace bk

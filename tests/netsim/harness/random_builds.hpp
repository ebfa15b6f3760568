#pragma once

#include "common/content/game_data.hpp"

namespace bk {

/// Returns `data` with each shell starting with random weapons and 10 to 40 random relics.
GameData make_random_builds(GameData data, std::uint64_t seed);

} // namespace bk

#pragma once

#include "common/content/game_data.hpp"

#include <memory>

namespace bk {

constexpr int MAX_DEPTH = 100'000;

struct GeneratedFloor {
    LevelSource level_source;
    Level level;
    int attempt_count = 0;
};

/// Generates the Descent floor at `depth` (1-based) and proves it solvable. The same `data`, `seed` and `depth` produce
/// the same floor on every machine. Throws std::runtime_error if the game has no Descent, or its templates yield no
/// valid floor.
GeneratedFloor generate_descent_floor(const GameData& data, std::uint64_t seed, int depth);

/// Returns only the level of the generated floor. `index` is 0-based.
inline std::shared_ptr<const Level> generate_descent_level(const GameData& data, std::uint64_t seed,
                                                           std::uint32_t index) {
    return std::make_shared<const Level>(generate_descent_floor(data, seed, static_cast<int>(index) + 1).level);
}

} // namespace bk

#include "common/content/game_data.hpp"

#include <fmt/core.h>
#include <stdexcept>

namespace bk {

RunConfig::Mode parse_supported_mode(const GameData& data, const std::string& name) {
    const RunConfig::Mode mode = RunConfig::parse_mode(name);
    if (mode != RunConfig::Mode::Campaign && !data.has_descent()) {
        throw std::invalid_argument(
            fmt::format("--mode {} needs the game's themes and rooms, so it cannot be used with "
                        "--level or --spawn, or a mod that removes them",
                        name));
    }
    return mode;
}

} // namespace bk

#pragma once

#include "common/content/game_data.hpp"
#include "common/vfs/data_files.hpp"

namespace bk {

/// An optional replacement for the campaign's floors.
struct FloorOverride {
    std::filesystem::path level;
    std::string monster; ///< Spawned alone in the proving ground.
};

/// Loads and validates all data and reports every error. The result is playable only if there were no errors.
GameData load_game_data(const DataFiles& files, const FloorOverride& floor_override, Diagnostics& diagnostics);

/// Like `load_game_data`, but logs the diagnostics and throws std::runtime_error if there are errors.
GameData require_game_data(const DataFiles& files, const FloorOverride& floor_override);

/// Like `require_game_data`, but loads only the definitions.
Content require_content(const DataFiles& files);

} // namespace bk

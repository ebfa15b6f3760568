#pragma once

#include "common/content/asset_file.hpp"
#include "common/content/definition_file.hpp"
#include "common/content/level.hpp"
#include "common/content/level_source.hpp"
#include "common/content/run_config.hpp"

namespace bk {

/// The room templates of the Descent's floors. Each has a wall border and a start at its centre.
struct RoomTemplates {
    std::vector<LevelSource> rooms;
    std::vector<LevelSource> arenas;
    std::vector<LevelSource> secrets;
};

/// All the content that a server runs.
struct GameData {
    std::vector<DefinitionFile> definitions; ///< Named by relative path, for sending to clients.
    Content content;
    std::vector<Level> floors;
    RoomTemplates templates; ///< Empty unless the Descent is playable.
    std::vector<AssetFile> assets;

    bool has_descent() const { return !templates.rooms.empty(); }
};

/// Throws std::invalid_argument if `data` does not support the mode `name`.
RunConfig::Mode parse_supported_mode(const GameData& data, const std::string& name);

} // namespace bk

#pragma once

#include "common/content/level.hpp"

#include <nlohmann/json_fwd.hpp>

namespace bk {

// The floor inside a saved run. It is stored as a LevelSource, with definitions by name, so it is read back through the
// same validation as a level file.

nlohmann::json write_saved_level(const Level& level, const Content& content);

/// Throws std::exception, naming the cause, if it is malformed or needs a definition that `content` lacks.
Level read_saved_level(const nlohmann::json& saved, const std::string& file_name, const Content& content);

} // namespace bk

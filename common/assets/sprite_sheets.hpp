#pragma once

#include "common/content/content.hpp"
#include "common/vfs/data_files.hpp"

namespace bk {

constexpr int MAX_SPRITE_SHEET_SIDE = 2048;

/// Returns the name of every PNG under art/, without the directory or the extension.
std::vector<std::string> list_sprite_sheet_names(const DataFiles& files);

/// Returns the path of the PNG for sprite `name`, or nullopt if there is none or `name` escapes art/.
std::optional<std::filesystem::path> find_sprite_sheet(const DataFiles& files, const std::string& name);

/// Reports sprites whose PNG is missing or too small for their frames.
void check_sprite_sheets(const Content& content, const DataFiles& files, Diagnostics& diagnostics);

} // namespace bk

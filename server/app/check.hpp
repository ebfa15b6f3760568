#pragma once

#include "common/content/game_data.hpp"
#include "common/vfs/data_files.hpp"

namespace bk {

/// Reports every error in the definitions and in the campaign's levels, or only in `level` if it is set, and proves
/// each level solvable. Returns true if there are no errors.
bool check_game_data(const DataFiles& files, const std::filesystem::path& level, bool as_json);

} // namespace bk

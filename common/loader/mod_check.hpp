#pragma once

#include "common/content/content.hpp"
#include "common/vfs/data_files.hpp"

namespace bk {

// These report the files of mods that would otherwise have no effect.

/// Reports what each layer's scan found, files of the wrong type or in the wrong directory, and a file that one mod
/// hides in another.
void check_mod_layout(const DataFiles& files, Diagnostics& diagnostics);

/// Reports art, sounds and music whose names the game never uses.
void check_unused_assets(const Content& content, const DataFiles& files, Diagnostics& diagnostics);

/// Reports maps that are neither floors of the campaign nor rooms of the Descent.
void check_unused_maps(const Content& content, const DataFiles& files, Diagnostics& diagnostics);

} // namespace bk

#pragma once

#include "common/content/content.hpp"
#include "common/vfs/data_files.hpp"

namespace bk {

/// The definitions and files with which a recording is drawn and heard.
struct Presentation {
    /// Reads the mods' assets from `files`, and hashes the sprite sheets.
    static Presentation capture_from_files(const Content& content, const DataFiles& files);

    /// Returns `content` for drawing with `files`, which must include `assets`. The game's own sprite sheets are not
    /// stored in a recording, so one that has been redrawn takes its frame layout from `local_content`, as does each
    /// sprite that only `local_content` has.
    Content adapt_to_files(const DataFiles& files, const Content& local_content) const;

    /// After reading, it has only the fields that the renderer, HUD and audio use, and cannot be simulated.
    Content content;
    std::vector<std::uint32_t> sheet_hashes; ///< One for each sprite.
    std::vector<AssetFile> assets;           ///< The mods' art, sounds and music.
};

} // namespace bk

#pragma once

#include "common/content/level_source.hpp"
#include "common/vfs/data_files.hpp"

namespace bk {

constexpr std::size_t MAX_TILED_BYTES = std::size_t{32} << 20;

/// The path and original text of a Tiled map.
struct TmxSource {
    std::filesystem::path path;
    std::string text;
};

/// A map, and the LevelSource parsed from it when it was opened. Its tilesets may have changed since.
struct OpenedTmx {
    TmxSource source;
    LevelSource level_source;
};

// These report every error that they find. Invalid elements are omitted from the LevelSource, and there is no
// LevelSource if the map's tiles cannot be read at all.
std::optional<LevelSource> read_level_source(const TmxSource& source, const Content& content, const DataFiles& files,
                                             Diagnostics& diagnostics);
/// Reads every map in the data subdirectory `directory`, sorted by name.
std::vector<LevelSource> read_level_sources(std::string_view directory, const Content& content, const DataFiles& files,
                                            Diagnostics& diagnostics);

/// The result is playable only if there were no errors.
Level read_level(const std::filesystem::path& path, const Content& content, const DataFiles& files,
                 Diagnostics& diagnostics);

/// Returns the TMX text to store at `destination`: the text of `opened`, changed only where `level_source` differs, so
/// that other content is preserved. For a new level, `opened` has empty text. Throws std::runtime_error if the result
/// could not be read back.
std::string write_tmx(const LevelSource& level_source, const OpenedTmx& opened,
                      const std::filesystem::path& destination, const Content& content, const DataFiles& files);

} // namespace bk

#pragma once

#include "common/content/diagnostics.hpp"

#include <array>
#include <filesystem>
#include <map>

namespace bk {

/// A top-level directory that the game loads, and the extension of its files.
struct ContentDirectory {
    std::string_view name;
    std::string_view extension;
};

inline constexpr auto CONTENT_DIRECTORIES = std::to_array<ContentDirectory>({{"defs", ".toml"},
                                                                             {"art", ".png"},
                                                                             {"sounds", ".ogg"},
                                                                             {"music", ".ogg"},
                                                                             {"levels", ".tmx"},
                                                                             {"descent", ".tmx"},
                                                                             {"tilesets", ".tsx"},
                                                                             {"templates", ".tx"}});

/// Returns the content directory that the first component of `name` matches, ignoring case; null if there is none.
const ContentDirectory* find_content_directory(std::string_view name);

/// Returns the name by which the game looks up a relative path: its content directory and extension are lower case.
std::string normalize_data_name(const std::filesystem::path& relative_path);

/// An index of the files of the game's data directory or of one mod, which is a directory or a zip archive.
struct DataLayer {
    /// Symbolic links are followed and hidden files are skipped. A mod may be nested inside `source`.
    static DataLayer scan_source(const std::filesystem::path& source, bool is_mod);

    std::filesystem::path source;
    std::filesystem::path root; ///< The directory that holds defs/, art/ and the rest.
    /// By normalized name. The path of a file in an archive continues that of the archive, as in mod.zip/defs/a.toml.
    std::map<std::string, std::filesystem::path> files;
    std::map<std::filesystem::path, std::string> archived_contents;
    std::filesystem::file_time_type archive_write_time;
    Diagnostics diagnostics; ///< Found by the scan.
};

} // namespace bk

#pragma once

#include "common/content/asset_file.hpp"
#include "common/content/diagnostics.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

namespace bk {

struct DataLayer;

/// The game's data directory with mods layered over it: a file in a later layer hides one of the same name in an
/// earlier. Copies share the index, which is built on construction.
class DataFiles {
public:
    struct Entry {
        std::string name; ///< Relative to its layer's root, and normalized.
        std::filesystem::path path;
        int layer = 0;
    };

    /// The first source is the game's own directory. Each later one is a mod: a directory or a zip file.
    explicit DataFiles(const std::vector<std::filesystem::path>& sources);

    /// Compares identity: two separate scans of one directory differ.
    bool operator==(const DataFiles&) const = default;

    const std::vector<std::shared_ptr<const DataLayer>>& get_layers() const { return layers_; }
    /// Returns a new index of the same sources. An archive that has not been modified is not extracted again.
    DataFiles rescan_sources() const;

    /// Maps data file names to files stored elsewhere under other names, such as downloads.
    using Overlay = std::map<std::string, std::filesystem::path>;
    /// Returns a copy in which `extras` takes precedence over every layer.
    DataFiles copy_with_overlay(Overlay overlay) const {
        DataFiles files = *this;
        files.overlay_ = std::move(overlay);
        return files;
    }
    /// Returns a copy with one more layer, which contains `assets` in memory, unless there are none.
    DataFiles copy_with_assets(const std::vector<AssetFile>& assets) const;
    const Overlay& get_overlay() const { return overlay_; }

    std::optional<std::filesystem::path> find_file(const std::filesystem::path& name) const;
    /// Returns the files with `extension` at any depth under `subdirectory`, sorted by name.
    std::vector<Entry> list_files(std::string_view subdirectory, std::string_view extension) const;
    /// Like `list_files`, but includes the files that later layers hide. Sorted by layer and then by name.
    std::vector<Entry> list_all_layers(std::string_view subdirectory, std::string_view extension) const;

    // These take any path on disk, or one inside a mod's archive.
    bool has_file(const std::filesystem::path& path) const;
    /// Returns nullopt and reports an error if the file is unreadable or larger than `max_bytes`.
    std::optional<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes,
                                         Diagnostics& diagnostics) const;

private:
    const std::string* find_archived_contents(const std::filesystem::path& path) const;

    std::vector<std::shared_ptr<const DataLayer>> layers_;
    Overlay overlay_;
};

/// Returns the file's contents. Returns nullopt and reports an error if it is unreadable or larger than `max_bytes`.
std::optional<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes,
                                     Diagnostics& diagnostics);

} // namespace bk

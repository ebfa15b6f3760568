#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace bk {

/// A directory of recordings. A file's name says whether it may be deleted to stay within the budget: only an
/// automatic name, such as auto-20270108-132045.recording, allows that. Any other file is neither counted nor deleted.
/// Every function may throw std::system_error.
class RecordingStore {
public:
    enum class Retention : std::uint8_t {
        Automatic, ///< Deleted when it is the oldest and the budget is exceeded.
        Kept,      ///< Marked by the player, who can remove the mark.
        Unmanaged  ///< Renamed by the player, or in another directory.
    };

    explicit RecordingStore(std::filesystem::path directory) : directory_(std::move(directory)) {}

    const std::filesystem::path& get_directory() const { return directory_; }

    // These create the directory, and return a path in it.
    /// Returns an unused, automatic path for a run that starts now.
    std::filesystem::path make_run_path() const;
    /// Returns an unused, kept path.
    std::filesystem::path make_clip_path() const;
    /// Returns the path that caches the export with `cache_key`. Any other cached export is deleted.
    std::filesystem::path make_export_path(std::uint64_t cache_key) const;

    static bool is_clip(const std::filesystem::path& path);
    static bool is_cached_export(const std::filesystem::path& path);
    Retention get_retention(const std::filesystem::path& path) const;
    /// Renames an automatic file to a kept one, or the reverse. Returns its new path.
    std::filesystem::path toggle_retention(const std::filesystem::path& path) const;

    /// Deletes the oldest automatic files until they total at most `budget_bytes`, except any that is being written and
    /// the cached export. Also deletes what a crash left of a clip or an export.
    void evict_recordings(std::uintmax_t budget_bytes) const;

private:
    std::filesystem::path make_path(std::string_view stem) const;

    std::filesystem::path directory_;
};

} // namespace bk

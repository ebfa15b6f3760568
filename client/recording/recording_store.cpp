#include "client/recording/recording_store.hpp"

#include "common/os/directories.hpp"
#include "common/os/private_file.hpp"
#include "common/recording/recording_format.hpp"

#include <fmt/chrono.h>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view AUTOMATIC_PREFIX = "auto-";
constexpr std::string_view KEPT_PREFIX = "kept-";
constexpr std::string_view CLIP_PREFIX = "clip-";
constexpr std::string_view EXPORT_PREFIX = "export-";

bool try_remove_prefix(std::string_view& text, std::string_view prefix) {
    const bool has_prefix = text.starts_with(prefix);
    text.remove_prefix(has_prefix ? prefix.size() : 0);
    return has_prefix;
}

/// Whether `path` has a name that the store generates, with `prefix`.
bool has_generated_name(const fs::path& path, std::string_view prefix) {
    const std::string stem = path.stem().string();
    std::string_view remaining = stem;
    if (path.extension() != RECORDING_EXTENSION || !try_remove_prefix(remaining, prefix)) {
        return false;
    }
    if (!try_remove_prefix(remaining, CLIP_PREFIX)) {
        try_remove_prefix(remaining, EXPORT_PREFIX);
    }
    return !remaining.empty() && remaining.find_first_not_of("0123456789-") == std::string_view::npos;
}

std::string format_current_time() {
    return fmt::format("{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
}

} // namespace

fs::path RecordingStore::make_path(std::string_view stem) const {
    fs::create_directories(directory_);
    return directory_ / fmt::format("{}{}", stem, RECORDING_EXTENSION);
}

fs::path RecordingStore::make_run_path() const {
    return find_unused_path(make_path(fmt::format("{}{}", AUTOMATIC_PREFIX, format_current_time())));
}

fs::path RecordingStore::make_clip_path() const {
    return find_unused_path(make_path(fmt::format("{}{}{}", KEPT_PREFIX, CLIP_PREFIX, format_current_time())));
}

fs::path RecordingStore::make_export_path(std::uint64_t cache_key) const {
    fs::path export_path = make_path(fmt::format("{}{}{}", AUTOMATIC_PREFIX, EXPORT_PREFIX, cache_key));
    for (const fs::path& path : list_newest_files(directory_, RECORDING_EXTENSION)) {
        if (is_cached_export(path) && path != export_path) {
            fs::remove(path);
        }
    }
    return export_path;
}

bool RecordingStore::is_clip(const fs::path& path) {
    return (has_generated_name(path, AUTOMATIC_PREFIX) || has_generated_name(path, KEPT_PREFIX)) &&
           path.stem().string().find(CLIP_PREFIX) != std::string::npos;
}

bool RecordingStore::is_cached_export(const fs::path& path) {
    return has_generated_name(path, fmt::format("{}{}", AUTOMATIC_PREFIX, EXPORT_PREFIX));
}

RecordingStore::Retention RecordingStore::get_retention(const fs::path& path) const {
    if (std::error_code ignored; !fs::equivalent(fs::absolute(path).parent_path(), directory_, ignored)) {
        return Retention::Unmanaged;
    }
    return has_generated_name(path, AUTOMATIC_PREFIX) ? Retention::Automatic
           : has_generated_name(path, KEPT_PREFIX)    ? Retention::Kept
                                                      : Retention::Unmanaged;
}

fs::path RecordingStore::toggle_retention(const fs::path& path) const {
    const auto [old_prefix, new_prefix] = get_retention(path) == Retention::Kept
                                              ? std::pair(KEPT_PREFIX, AUTOMATIC_PREFIX)
                                              : std::pair(AUTOMATIC_PREFIX, KEPT_PREFIX);
    // A kept export leaves the cache for good, and becomes an ordinary recording.
    const std::string name =
        is_cached_export(path) ? format_current_time() : path.stem().string().substr(old_prefix.size());
    fs::path new_path = find_unused_path(make_path(fmt::format("{}{}", new_prefix, name)));
    rename_file_durably(path, new_path);
    return new_path;
}

void RecordingStore::evict_recordings(std::uintmax_t budget_bytes) const {
    std::uintmax_t total_bytes = 0;
    for (const fs::path& path : list_newest_files(directory_, RECORDING_EXTENSION)) {
        if (has_generated_name(path, AUTOMATIC_PREFIX) && !is_cached_export(path)) {
            try {
                total_bytes += fs::file_size(path);
                // A recorder locks the file that it is writing.
                if (const auto lock = total_bytes > budget_bytes ? PrivateFile::try_lock_file(path) : std::nullopt) {
                    fs::remove(path);
                }
            } catch (const std::system_error&) {
                continue; // The file is read-only, or another window has just renamed or deleted it.
            }
        }
    }
    for (const fs::path& path : list_newest_files(directory_, PARTIAL_RECORDING_EXTENSION)) {
        if (std::error_code ignored;
            fs::file_time_type::clock::now() - fs::last_write_time(path) > std::chrono::hours(24)) {
            fs::remove(path, ignored);
        }
    }
}

} // namespace bk

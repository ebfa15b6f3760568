#include "client/app/data_watcher.hpp"

#include "common/core/bytes.hpp"
#include "common/core/worker.hpp"
#include "common/vfs/data_layer.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr Time FILE_SCAN_INTERVAL = std::chrono::milliseconds(400);

/// Returns a hash that changes when a file that the game reads is created, deleted or written. An editor's temporary
/// files are ignored.
std::uint64_t compute_files_stamp(const DataFiles& files, const FloorOverride& floor_override) {
    std::string listing;
    const auto append_file_info = [&](const fs::path& path) {
        std::error_code ignored_error;
        listing += fmt::format("{} {} {}\n", path.string(),
                               fs::last_write_time(path, ignored_error).time_since_epoch().count(),
                               fs::file_size(path, ignored_error));
    };
    append_file_info(floor_override.level);
    for (const std::shared_ptr<const DataLayer>& layer : files.get_layers()) {
        listing += fmt::format("{} {}\n", layer->archive_write_time.time_since_epoch().count(),
                               layer->diagnostics.errors.size());
    }
    for (const auto& [directory, extension] : CONTENT_DIRECTORIES) {
        std::ranges::for_each(files.list_all_layers(directory, extension), append_file_info, &DataFiles::Entry::path);
    }
    return compute_fnv_hash(to_byte_view(listing));
}

DataWatcher::ReloadResult reload_game_data(const DataFiles& files, const FloorOverride& floor_override) {
    Diagnostics diagnostics;
    try {
        auto data = std::make_shared<const GameData>(load_game_data(files, floor_override, diagnostics));
        if (diagnostics.errors.empty()) {
            return {std::move(data), {}, files};
        }
    } catch (const fs::filesystem_error& error) {
        return {nullptr, error.what()};
    }
    const std::size_t other_error_count = diagnostics.errors.size() - 1;
    return {nullptr, diagnostics.errors.begin()->to_string() +
                         (other_error_count > 0 ? fmt::format(" (and {} more)", other_error_count) : "")};
}

} // namespace

DataWatcher::DataWatcher(DataFiles files, FloorOverride floor_override)
    : files_(std::move(files)), floor_override_(std::move(floor_override)),
      loaded_stamp_(compute_files_stamp(files_, floor_override_)), scanned_stamp_(loaded_stamp_) {}

std::optional<DataWatcher::ReloadResult> DataWatcher::poll_changes(Time now) {
    if (is_ready(scan_future_)) {
        ScanResult scan_result = scan_future_.get();
        scanned_stamp_ = scan_result.stamp;
        loaded_stamp_ = scan_result.reload_result ? scan_result.stamp : loaded_stamp_;
        next_scan_time_ = now + FILE_SCAN_INTERVAL;
        return std::move(scan_result.reload_result);
    }
    if (!scan_future_.valid() && now >= next_scan_time_) {
        // A change is loaded once the stamp is equal in two consecutive scans, so that a multi-step save is read
        // complete.
        scan_future_ =
            std::async(std::launch::async, [this, loaded_stamp = loaded_stamp_, scanned_stamp = scanned_stamp_] {
                files_ = files_.rescan_sources();
                const std::uint64_t stamp = compute_files_stamp(files_, floor_override_);
                return ScanResult{stamp, stamp != loaded_stamp && stamp == scanned_stamp
                                             ? std::optional(reload_game_data(files_, floor_override_))
                                             : std::nullopt};
            });
    }
    return std::nullopt;
}

} // namespace bk

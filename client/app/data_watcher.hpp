#pragma once

#include "common/content/game_data.hpp"
#include "common/core/time.hpp"
#include "common/loader/loader.hpp"

#include <future>

namespace bk {

/// Reloads the game data on a background thread whenever any of its files changes.
class DataWatcher {
public:
    struct ReloadResult {
        std::shared_ptr<const GameData> data; ///< Null if loading failed.
        std::string error;
        std::optional<DataFiles> files; ///< The files that `data` was loaded from.
    };

    DataWatcher(DataFiles files, FloorOverride floor_override);

    /// Call each frame while changes should be detected.
    std::optional<ReloadResult> poll_changes(Time now);

private:
    struct ScanResult {
        std::uint64_t stamp = 0;
        std::optional<ReloadResult> reload_result;
    };

    DataFiles files_; ///< Used only by the thread of `scan_future_`.
    FloorOverride floor_override_;
    std::uint64_t loaded_stamp_; ///< The files' stamp at the last load. `scanned_stamp_` is that of the last scan.
    std::uint64_t scanned_stamp_;
    Time next_scan_time_{};
    std::future<ScanResult> scan_future_;
};

} // namespace bk

#pragma once

#include "common/net/keys.hpp"

#include <filesystem>
#include <vector>

namespace bk {

/// Names and rotates the daily backups of one server key. A server that has lost its key therefore never deletes the
/// backups that contain that key. The methods throw std::runtime_error.
class DailyBackups {
public:
    DailyBackups(std::filesystem::path state_directory, const Secret& seed);

    /// Whether there is no backup for today's date in UTC.
    bool is_backup_due() const;
    std::filesystem::path make_path() const;
    /// Deletes all but the newest `keep_count` backups. Never deletes `latest`.
    void delete_oldest_backups(int keep_count, const std::filesystem::path& latest) const;
    /// Renames the newest backup to DATE-TIME-before-damage.db, so that it is never deleted.
    void retain_latest_backup() const;
    /// Returns the number of damaged runs in the newest backup, or 0 if there is none or it is unreadable.
    std::int64_t count_latest_damaged_runs() const;

private:
    /// Oldest first.
    std::vector<std::filesystem::path> list_files() const;

    std::filesystem::path state_directory_;
    std::string label_;
};

} // namespace bk

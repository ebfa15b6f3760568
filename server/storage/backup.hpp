#pragma once

#include "common/net/keys.hpp"
#include "server/storage/schema.hpp"

#include <filesystem>
#include <functional>

namespace bk {

// A backup is an SQLite database followed by a line with a checksum of all the bytes before it. SQLite ignores that
// line. A database without one, such as a backup of schema 1, is checked by its structure and its runs' checksums.
// These throw std::runtime_error, naming the cause.

struct BackupSource {
    SQLite::Database& database;
    Secret seed{};
    Migrations schema = get_migrations(); ///< The schema of the backup.
    bool is_damaged = false;              ///< If so, every readable row is salvaged.
    /// If set, adds the changes not yet written to `database` to the backup.
    std::function<void(SQLite::Database&)> add_pending_changes;
};

struct DatabaseSummary {
    std::string fingerprint;
    std::int64_t run_count = 0;
    std::int64_t damaged_run_count = 0;
    std::int64_t player_count = 0;
    std::int64_t ban_count = 0;
    std::int64_t score_count = 0;

    std::string format_summary() const;
};

DatabaseSummary summarize_database(SQLite::Database& database);

// Both verify the backup before they return. The first uses no disk, and the second little memory.
std::string create_backup_image(const BackupSource& source);
void write_backup_file(const BackupSource& source, const std::filesystem::path& path);

/// Appends the checksum trailer that turns a database image into a backup.
std::string append_checksum(std::string database);
/// A database is a whole number of pages, so a file of any other size has a checksum or is truncated.
bool has_trailer(std::uintmax_t byte_count);

/// Throws unless `image` can be restored.
DatabaseSummary verify_backup_image(std::string image);
/// Returns the database in a backup that has been verified.
std::string extract_database(std::string image);

/// Returns the newest daily or requested backup in a state directory.
std::optional<std::filesystem::path> find_latest_backup(const std::filesystem::path& state_directory);

} // namespace bk

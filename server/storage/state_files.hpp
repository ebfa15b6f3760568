#pragma once

#include "server/storage/schema.hpp"
#include "server/storage/write_ahead_log.hpp"

#include <filesystem>
#include <functional>

namespace bk {

// The database files of a state directory. These throw std::runtime_error.

constexpr const char* DATABASE_NAME = "brinekeep.db";
constexpr const char* BACKUP_DIRECTORY_NAME = "backups";

/// Creates backups/ if necessary, and returns an unused path in it: DATE-TIME-LABEL.db.
std::filesystem::path make_backup_path(const std::filesystem::path& state_directory, const std::string& label);

/// Copies the database and its write-ahead log into backups/ byte for byte, and returns the copy's path.
std::filesystem::path preserve_database(const std::filesystem::path& state_directory, const std::string& label);

/// Makes `file` the state directory's database. The caller must first close the previous database, and preserve it if
/// needed.
void install_database(const std::filesystem::path& file, const std::filesystem::path& state_directory);

/// A private file in which a database is built before it gets its final name. It is removed unless it was renamed.
class StagingFile {
public:
    explicit StagingFile(const std::filesystem::path& directory);
    StagingFile(const StagingFile&) = delete;
    StagingFile& operator=(const StagingFile&) = delete;
    ~StagingFile();

    const std::filesystem::path& get_path() const { return path_; }
    /// Opens the file as a database for the duration of `fill`.
    void build_database(const std::function<void(SQLite::Database&)>& fill) const;

private:
    std::filesystem::path path_;
};

} // namespace bk

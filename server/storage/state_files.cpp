#include "server/storage/state_files.hpp"

#include "common/os/directories.hpp"
#include "common/os/private_file.hpp"

#include <fmt/chrono.h>

namespace bk {

namespace fs = std::filesystem;

fs::path make_backup_path(const fs::path& state_directory, const std::string& label) {
    const fs::path directory = state_directory / BACKUP_DIRECTORY_NAME;
    require_owned_directory(directory);
    return find_unused_path(directory /
                            fmt::format("{:%Y-%m-%d-%H%M%S}-{}.db", fmt::gmtime(std::time(nullptr)), label));
}

fs::path preserve_database(const fs::path& state_directory, const std::string& label) {
    const fs::path database = state_directory / DATABASE_NAME;
    fs::path copy = make_backup_path(state_directory, label);
    fs::exists(database) ? copy_file_durably(database, copy) : replace_file(copy, "");
    try {
        if (fs::exists(get_wal_path(database))) {
            copy_file_durably(get_wal_path(database), get_wal_path(copy));
        }
    } catch (const std::system_error&) {
        fs::remove(copy); // Without its log, it would look like a complete copy.
        throw;
    }
    return copy;
}

void install_database(const fs::path& file, const fs::path& state_directory) {
    const fs::path database = state_directory / DATABASE_NAME;
    // SQLite would apply the previous database's log to the new one.
    fs::remove(get_wal_path(database));
    rename_file_durably(file, database);
}

StagingFile::StagingFile(const fs::path& directory) : path_(directory / ".partial") {
    replace_file(path_, ""); // SQLite would create it world-readable, and it contains the server's key.
}

StagingFile::~StagingFile() {
    std::error_code ignored;
    fs::remove(path_, ignored);
}

void StagingFile::build_database(const std::function<void(SQLite::Database&)>& fill) const {
    SQLite::Database database(path_.string(), SQLite::OPEN_READWRITE);
    // It needs no crash recovery, since it is flushed when it is renamed.
    database.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY; "
                  "PRAGMA cache_size = -256");
    fill(database);
}

} // namespace bk

#include "server/storage/restore.hpp"

#include "common/core/log.hpp"
#include "common/os/directories.hpp"
#include "common/os/private_file.hpp"
#include "server/storage/state_files.hpp"

#include <fmt/core.h>
#include <fstream>
#include <sqlite3.h>
#include <sstream>

namespace bk {

namespace fs = std::filesystem;

namespace {

/// Merges a preserved database and its write-ahead log into one backup file. A damaged database is left unmodified.
void convert_to_backup(const fs::path& path) {
    try {
        const std::string image = append_checksum(read_backup_file(path));
        verify_backup_image(image);
        replace_file(path, image);
        fs::remove(get_wal_path(path));
    } catch (const std::runtime_error& error) {
        log::warning("{} is kept as it was, and may not be restorable: {}", path.string(), error.what());
    }
}

} // namespace

std::string read_backup_file(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file || fs::is_directory(path)) {
        throw std::system_error(file ? EISDIR : errno, std::generic_category(), "Cannot read " + path.string());
    }
    if (!fs::exists(get_wal_path(path)) || fs::file_size(path) == 0 || has_trailer(fs::file_size(path))) {
        std::ostringstream contents;
        contents << file.rdbuf();
        return std::move(contents).str();
    }
    try {
        if (has_damaged_wal(path)) {
            throw std::runtime_error("part of its write-ahead log is unreadable");
        }
        // Without file locks and in exclusive mode, SQLite reads the log with no write access and creates no file.
        SQLite::Database database(path.string(), SQLite::OPEN_READONLY, 0, "unix-none");
        sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
        database.exec("PRAGMA locking_mode = EXCLUSIVE");
        return serialize_database(database);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("Cannot read {}: {}", path.string(), error.what()));
    }
}

std::optional<fs::path> restore_database(const fs::path& state_directory, std::string image, bool should_replace) {
    require_owned_directory(state_directory);
    const std::optional<PrivateFile> lock = PrivateFile::try_lock_file(state_directory / "lock");
    if (!lock) {
        throw std::runtime_error(fmt::format("A server is using {}. Stop it first.", state_directory.string()));
    }
    const fs::path database = state_directory / DATABASE_NAME;
    const bool has_state = fs::exists(database) || fs::exists(get_wal_path(database));
    if (has_state && !should_replace) {
        throw std::runtime_error(fmt::format("{} already holds a server's state, which is left as it is. With "
                                             "--replace, it is kept in backups/ and replaced.",
                                             state_directory.string()));
    }
    const StagingFile staging(state_directory);
    replace_file(staging.get_path(), extract_database(std::move(image)));
    std::optional<fs::path> previous =
        has_state ? std::optional(preserve_database(state_directory, "replaced")) : std::nullopt;
    install_database(staging.get_path(), state_directory);
    if (previous) {
        convert_to_backup(*previous);
    }
    return previous;
}

} // namespace bk

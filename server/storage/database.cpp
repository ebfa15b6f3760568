#include "server/storage/database.hpp"

#include "common/core/log.hpp"
#include "server/storage/backup.hpp"
#include "server/storage/daily_backups.hpp"
#include "server/storage/salvage.hpp"
#include "server/storage/state_files.hpp"

#include <sqlite3.h>

namespace bk {
namespace {

namespace fs = std::filesystem;

std::string describe_restore_command(const fs::path& state_directory) {
    const std::optional<fs::path> backup = find_latest_backup(state_directory);
    return fmt::format("brinekeep-server restore --replace --state-dir {} {}", state_directory.string(),
                       backup ? backup->string() : "BACKUP");
}

/// The file gets its final name only once it contains the key, so no copy of it can lack the key.
void create_database(const fs::path& state_directory, Migrations steps) {
    if (find_latest_backup(state_directory)) {
        log::warning("{} is missing, so the server has a new key and no saved runs. To bring them back, stop it and "
                     "run: {}",
                     (state_directory / DATABASE_NAME).string(), describe_restore_command(state_directory));
    }
    const StagingFile file(state_directory);
    file.build_database(
        [&](SQLite::Database& database) { initialize_database(database, steps, generate_random_secret()); });
    install_database(file.get_path(), state_directory);
}

void set_checkpoint_on_close(const SQLite::Database& database, bool is_enabled) {
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, is_enabled ? 0 : 1, nullptr);
}

/// Nothing is written to the file until the caller does so.
std::unique_ptr<SQLite::Database> connect_to_file(const fs::path& path) {
    // SQLite would treat an empty file as a new database, and delete its write-ahead log.
    if (!fs::exists(path) || fs::file_size(path) == 0) {
        throw std::runtime_error(fs::exists(path) ? "it is empty" : "only its write-ahead log is there");
    }
    auto database = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READWRITE, 1000);
    set_checkpoint_on_close(*database, false);
    // In exclusive mode SQLite needs no shared-memory file, so the database opens on a full disk.
    database->exec("PRAGMA locking_mode = EXCLUSIVE");
    return database;
}

void upgrade_database(OpenedDatabase& opened, const fs::path& state_directory, Migrations steps) {
    SQLite::Database& database = *opened.connection;
    if (const std::size_t version = read_schema_version(database, steps); version < steps.size()) {
        const fs::path backup = make_backup_path(state_directory, fmt::format("before-schema-{}", steps.size()));
        write_backup_file({database, opened.seed, steps.first(version)}, backup);
        log::info("Upgrading {}, which is first copied to {}", (state_directory / DATABASE_NAME).string(),
                  backup.string());
        migrate_database(database, steps);
        database.tryExec("PRAGMA wal_checkpoint(TRUNCATE)"); // The earlier version may have left its key in the log.
    }
}

} // namespace

OpenedDatabase open_database(const fs::path& state_directory, Migrations steps) {
    const fs::path path = state_directory / DATABASE_NAME;
    std::string recovery_hint;
    try {
        if (!fs::exists(fs::symlink_status(path)) && !fs::exists(get_wal_path(path))) {
            create_database(state_directory, steps);
        }
        recovery_hint =
            fmt::format(" To restore a backup, run: {}. To start afresh with a new key, move {}* elsewhere.",
                        describe_restore_command(state_directory), path.string());
        OpenedDatabase opened{connect_to_file(path)};
        // In KiB. Saves are seldom read back, and the system caches the file anyway.
        const auto configure_connection = [&] {
            opened.connection->tryExec("PRAGMA cache_size = -256; PRAGMA temp_store = MEMORY");
        };
        configure_connection();
        std::string damage = find_database_damage(*opened.connection, steps);
        if (damage.empty() && has_damaged_wal(path)) {
            damage = "part of its write-ahead log is unreadable";
        }
        opened.seed = read_server_seed(*opened.connection, damage);
        recovery_hint.clear();
        if (!damage.empty()) {
            opened.repair_notice = repair_database(opened.connection, state_directory, opened.seed, damage);
            opened.connection = connect_to_file(path);
            configure_connection();
        }
        upgrade_database(opened, state_directory, steps);
        opened.connection->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
        set_checkpoint_on_close(*opened.connection, true);
        return opened;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            fmt::format("Cannot open {}: {}. It is left as it is.{}", path.string(), error.what(), recovery_hint));
    }
}

std::string repair_database(std::unique_ptr<SQLite::Database>& connection, const fs::path& state_directory,
                            const Secret& seed, const std::string& damage) {
    const StagingFile file(state_directory);
    std::string summary;
    file.build_database([&](SQLite::Database& database) {
        initialize_database(database, get_migrations(), seed);
        copy_rows(*connection, database, true);
        summary = summarize_database(database).format_summary();
    });
    const fs::path original = preserve_database(state_directory, "damaged");
    DailyBackups(state_directory, seed).retain_latest_backup();
    connection.reset();
    install_database(file.get_path(), state_directory);
    std::string notice = fmt::format(
        "{} was damaged ({}). What could be read has been recovered: {}. The damaged file is kept as {}. If something "
        "is missing, stop the server and run: {}",
        (state_directory / DATABASE_NAME).string(), damage, summary, original.string(),
        describe_restore_command(state_directory));
    log::error("{}", notice);
    return notice;
}

} // namespace bk

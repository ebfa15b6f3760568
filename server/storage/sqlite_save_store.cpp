#include "server/storage/sqlite_save_store.hpp"

#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/os/directories.hpp"
#include "server/save/run_format.hpp"
#include "server/storage/backup.hpp"
#include "server/storage/daily_backups.hpp"
#include "server/storage/database.hpp"
#include "server/storage/run_table.hpp"
#include "server/storage/state_files.hpp"

#include <ranges>
#include <sqlite3.h>

namespace bk {

namespace {

/// While writes fail, runs are buffered in memory. New runs are refused at this count.
constexpr std::size_t MAX_UNWRITTEN_RUNS = 1000;
constexpr std::int64_t FINISHED_RUN_SECONDS = 24 * 3600;
constexpr std::int64_t BACKUP_RETRY_SECONDS = 3600;

PrivateFile lock_state_directory(const std::filesystem::path& directory) {
    require_owned_directory(directory);
    std::optional<PrivateFile> lock = PrivateFile::try_lock_file(directory / "lock");
    if (!lock) {
        throw std::runtime_error(
            fmt::format("Another server is using {}. Give each its own --state-dir.", directory.string()));
    }
    return std::move(*lock);
}

bool has_file_moved(const SQLite::Database& database) {
    int has_moved = 0;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return has_moved != 0;
}

} // namespace

std::string get_game_name(const std::filesystem::path& level) {
    return level.empty() ? "campaign" : "level " + level.filename().string();
}

SqliteSaveStore::SqliteSaveStore(std::filesystem::path directory, const GameData& data, std::string game,
                                 const StoreOptions& options)
    : directory_(std::move(directory)), data_(data), game_(std::move(game)), options_(options),
      lock_(lock_state_directory(directory_)) {
    OpenedDatabase opened = open_database(directory_);
    database_ = std::move(opened.connection);
    persistent_state_.seed = opened.seed;
    repair_notice_ = std::move(opened.repair_notice);
    read_persistent_state();
    scan_runs();
}

SqliteSaveStore::~SqliteSaveStore() {
    flush_changes().wait();
}

SQLite::Database& SqliteSaveStore::get_database() {
    if (!database_) {
        database_ = open_database(directory_).connection;
    }
    return *database_;
}

void SqliteSaveStore::repair_file(const std::string& damage) {
    repair_database(database_, directory_, persistent_state_.seed, damage);
    scan_runs();
}

/// Runs `job`. If that finds the file corrupt, repairs the file and runs it again.
template <class Job>
auto SqliteSaveStore::run_with_repair(Job job) {
    try {
        return job();
    } catch (const SQLite::Exception& error) {
        if (const int code = error.getErrorCode() & 0xff; code != SQLITE_CORRUPT && code != SQLITE_NOTADB) {
            throw;
        }
        repair_file(error.what());
    }
    return job();
}

void SqliteSaveStore::read_persistent_state() {
    persistent_state_.high_scores = read_scores();
    for (SQLite::Statement ban(get_database(), "SELECT key FROM bans"); ban.executeStep();) {
        persistent_state_.bans.insert(parse_hex_key(ban.getColumn(0).getString()).value_or(PublicKey{}));
    }
}

void SqliteSaveStore::scan_runs() {
    const RunTable runs{get_database(), game_};
    run_errors_ = runs.find_invalid_runs();
    for (const auto& [id, error] : run_errors_) {
        log::warning("{} It is in {}; an earlier backup may hold a good copy.", error,
                     (directory_ / DATABASE_NAME).string());
    }
    run_count_ = runs.count_unfinished_runs();
    update_size();
}

void SqliteSaveStore::update_size() {
    const auto read_pragma = [&](const std::string& name) {
        return std::stoull(query_text(get_database(), "PRAGMA " + name));
    };
    database_bytes_ = (read_pragma("page_count") - read_pragma("freelist_count")) * read_pragma("page_size");
    if (const bool is_full = database_bytes_ >= options_.quota_bytes; !is_full_.exchange(is_full) && is_full) {
        log::error("{} has reached --save-megabytes, so new parties are refused. Raise it, or set --max-saved-runs to "
                   "delete the oldest runs.",
                   (directory_ / DATABASE_NAME).string());
    }
}

std::vector<HighScore> SqliteSaveStore::read_scores() {
    std::vector<HighScore> high_scores;
    SQLite::Statement row(get_database(),
                          "SELECT names, difficulty, floor, score, ticks, mode, seed FROM scores WHERE game = ? "
                          "ORDER BY mode, iif(mode = 'daily', seed, '') DESC, floor DESC, score DESC, ticks");
    for (row.bind(1, game_); row.executeStep();) {
        if (std::ranges::count(RunConfig::get_mode_names(), row.getColumn(5).getString()) == 0) {
            log::warning("A score in {} has an unknown mode, and is not shown", (directory_ / DATABASE_NAME).string());
            continue;
        }
        high_scores.push_back({row.getColumn(0).getString(),
                               row.getColumn(1).getString(),
                               row.getColumn(2).getUInt(),
                               row.getColumn(3).getInt64(),
                               row.getColumn(4).getInt(),
                               {RunConfig::parse_mode(row.getColumn(5).getString()),
                                parse_number<std::uint64_t>(row.getColumn(6).getString()).value_or(0)}});
    }
    return high_scores;
}

void SqliteSaveStore::enqueue_change(const std::function<void(PendingChanges&)>& edit) {
    const std::scoped_lock lock(mutex_);
    edit(incoming_);
    if (!std::exchange(is_write_posted_, true)) {
        flush_changes();
    }
}

void SqliteSaveStore::save_run(SavedRun run) {
    enqueue_change([&](PendingChanges& changes) { changes.runs[run.metadata.id] = std::move(run); });
}

void SqliteSaveStore::save_finished_run(SavedRun run, const HighScore& score) {
    enqueue_change([&](PendingChanges& changes) {
        changes.runs[run.metadata.id] = std::move(run);
        changes.scores.push_back(score);
    });
}

void SqliteSaveStore::record_player(const PublicKey& key, const std::string& name) {
    enqueue_change([&](PendingChanges& changes) { changes.players[key] = name; });
}

void SqliteSaveStore::set_ban_state(const PublicKey& key, bool is_banned) {
    enqueue_change([&](PendingChanges& changes) { changes.bans[key] = is_banned; });
}

std::future<void> SqliteSaveStore::flush_changes() {
    return worker_.post_job([this] { write_pending_changes(); });
}

void SqliteSaveStore::write_pending_changes() {
    {
        const std::scoped_lock lock(mutex_);
        is_write_posted_ = false;
        incoming_.merge_older_changes(std::move(unwritten_));
        unwritten_ = std::exchange(incoming_, {});
    }
    try {
        if (has_file_moved(get_database())) {
            repair_file("it was deleted or replaced while the server was using it");
        }
        const int run_count_change =
            run_with_repair([&] { return unwritten_.write_changes(get_database(), game_, data_, get_unix_time()); });
        run_count_ += run_count_change;
    } catch (const std::runtime_error& error) {
        ++save_failure_count_;
        unwritten_.trim_to_limits();
        is_full_ = is_full_ || unwritten_.runs.size() >= MAX_UNWRITTEN_RUNS;
        const std::scoped_lock lock(mutex_);
        if (std::exchange(last_error_, error.what()) != error.what()) {
            log::error("Cannot save to {}: {}. The game continues, and the write will be retried.", directory_.string(),
                       last_error_);
        }
        throw std::runtime_error(fmt::format("Cannot save to {}: {}.", directory_.string(), last_error_));
    }
    save_count_ += std::exchange(unwritten_, {}).runs.size();
    update_size();
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(last_error_, {}).empty()) {
        log::info("Saving works again");
    }
}

std::future<std::vector<RunMetadata>> SqliteSaveStore::find_runs(RunQuery query) {
    return worker_.post_job([this, query = std::move(query)] {
        std::vector<RunMetadata> metadata_list =
            run_with_repair([&] { return RunTable{get_database(), game_}.find_runs(query); });
        std::erase_if(metadata_list,
                      [&](const RunMetadata& metadata) { return unwritten_.runs.contains(metadata.id); });
        for (const auto& [id, run] : unwritten_.runs) {
            if (query.matches_run(run.metadata)) {
                metadata_list.push_back(run.metadata);
            }
        }
        for (RunMetadata& metadata : metadata_list) {
            metadata.error = run_errors_.contains(metadata.id) ? run_errors_[metadata.id] : metadata.error;
        }
        sort_and_trim_metadata(metadata_list);
        return metadata_list;
    });
}

std::future<SavedRun> SqliteSaveStore::load_run(RunId run) {
    return worker_.post_job([this, run] {
        try {
            // An unwritten run is also round-tripped through its JSON text, since its replay starts from that text.
            const auto unwritten = unwritten_.runs.find(run);
            RunTable::Row row = unwritten != unwritten_.runs.end()
                                    ? RunTable::Row{unwritten->second.metadata, write_run(unwritten->second, data_)}
                                    : run_with_repair([&] { return RunTable{get_database(), game_}.read_run(run); });
            return read_run(std::move(row.metadata), row.text, data_, options_.floor_policy);
        } catch (const SQLite::Exception& error) {
            throw std::runtime_error(describe_run_error(run, error.what())); // It may be transient.
        } catch (const std::exception& error) {
            throw std::runtime_error(run_errors_[run] = describe_run_error(run, error.what()));
        }
    });
}

void SqliteSaveStore::delete_oldest_runs(int max_count, std::set<RunId> in_use) {
    worker_.post_job([this, max_count, excluded = std::move(in_use)]() mutable {
        std::ranges::copy(run_errors_ | std::views::keys, std::inserter(excluded, excluded.end()));
        std::ranges::copy(unwritten_.runs | std::views::keys, std::inserter(excluded, excluded.end()));
        try {
            for (const RunId id : RunTable{get_database(), game_}.delete_oldest_runs(max_count, excluded)) {
                log::info("Deleted run {:016x}, since more than --max-saved-runs ({}) are abandoned", id, max_count);
                --run_count_;
            }
            update_size();
        } catch (const std::runtime_error& error) {
            log::error("Cannot delete the oldest runs: {}", error.what());
        }
    });
}

std::future<std::vector<SqliteSaveStore::KnownPlayer>> SqliteSaveStore::list_players() {
    return worker_.post_job([this] {
        std::vector<KnownPlayer> known_players;
        for (SQLite::Statement row(get_database(),
                                   "SELECT key, ifnull(name, ''), since IS NOT NULL FROM players FULL JOIN bans "
                                   "USING (key) ORDER BY last_seen DESC");
             row.executeStep();) {
            known_players.push_back(
                {row.getColumn(0).getString(), row.getColumn(1).getString(), row.getColumn(2).getInt() != 0});
        }
        return known_players;
    });
}

std::future<std::vector<HighScore>> SqliteSaveStore::list_scores() {
    return worker_.post_job([this] { return read_scores(); });
}

SqliteSaveStore::Backup
SqliteSaveStore::create_backup(const std::function<std::string(const BackupSource&)>& write_copy) {
    sqlite3_db_release_memory(get_database().getHandle()); // So that cached pages do not hide damage to the file.
    const std::string damage = find_database_damage(get_database(), get_migrations());
    bool is_damaged = !damage.empty();
    Backup backup;
    if (is_damaged) {
        backup.warning = fmt::format("{} was damaged ({}). The backup holds every row that could be read.",
                                     (directory_ / DATABASE_NAME).string(), damage);
        try {
            repair_file(damage);
            is_damaged = false;
        } catch (const std::runtime_error& error) {
            log::error("{} It cannot be repaired: {}", backup.warning, error.what());
        }
    }
    const auto add_unwritten = [&](SQLite::Database& target) {
        unwritten_.write_changes(target, game_, data_, get_unix_time());
    };
    backup.contents = write_copy({get_database(), persistent_state_.seed, get_migrations(), is_damaged, add_unwritten});
    return backup;
}

std::future<SqliteSaveStore::Backup> SqliteSaveStore::write_backup() {
    return worker_.post_job([this] {
        return create_backup([&](const BackupSource& source) {
            const std::filesystem::path path = make_backup_path(directory_, "backup");
            write_backup_file(source, path);
            return path.string();
        });
    });
}

std::future<SqliteSaveStore::Backup> SqliteSaveStore::create_backup_image() {
    return worker_.post_job([this] { return create_backup(bk::create_backup_image); });
}

void SqliteSaveStore::write_daily_backup() {
    const DailyBackups backups(directory_, persistent_state_.seed);
    if (get_unix_time() < next_backup_attempt_ || !backups.is_backup_due()) {
        return;
    }
    try {
        const std::filesystem::path path = backups.make_path();
        const Backup backup = create_backup([&](const BackupSource& source) {
            if (const std::int64_t count = source.is_damaged ? 0 : count_damaged_runs(source.database);
                count > 0 && count > backups.count_latest_damaged_runs()) {
                backups.retain_latest_backup();
            }
            write_backup_file(source, path);
            return path.string();
        });
        log::info("Wrote the daily backup {}", backup.contents);
        if (backup.warning.empty()) {
            backups.delete_oldest_backups(options_.daily_backup_count, path);
        }
    } catch (const std::runtime_error& error) {
        ++backup_failure_count_;
        next_backup_attempt_ = get_unix_time() + BACKUP_RETRY_SECONDS;
        log::error("The daily backup failed, and will be tried again in an hour. {}", error.what());
    }
}

void SqliteSaveStore::run_maintenance() {
    worker_.post_job([this] {
        if (options_.daily_backup_count > 0) {
            write_daily_backup();
        }
        // If this fails, so does saving, which reports it.
        RunTable{get_database(), game_}.delete_finished_runs(get_unix_time() - FINISHED_RUN_SECONDS);
        // A copy of the database without its log is then at most one interval old.
        get_database().exec("PRAGMA wal_checkpoint");
    });
}

std::string SqliteSaveStore::get_last_error() const {
    const std::scoped_lock lock(mutex_);
    return last_error_;
}

std::int64_t SqliteSaveStore::get_unix_time() const {
    return std::time(nullptr);
}

} // namespace bk

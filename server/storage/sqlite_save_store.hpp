#pragma once

#include "common/content/game_data.hpp"
#include "common/core/worker.hpp"
#include "common/os/private_file.hpp"
#include "server/storage/pending_changes.hpp"

#include <atomic>
#include <map>

namespace bk {

struct BackupSource;

struct StoreOptions {
    static constexpr int DEFAULT_DAILY_BACKUPS = 7;

    std::uintmax_t quota_bytes = UINTMAX_MAX; ///< At this database size, is_full() returns true.
    int daily_backup_count = DEFAULT_DAILY_BACKUPS;
    FloorPolicy floor_policy = FloorPolicy::KeepSaved;
};

/// The SaveStore of a real server: an SQLite database in the state directory, written by a worker thread. Changes that
/// fail to be written are retried with the next write. Thread-safe.
class SqliteSaveStore final : public SaveStore {
public:
    struct KnownPlayer {
        std::string key;
        std::string name;
        bool is_banned = false;
    };

    struct Backup {
        std::string contents; ///< Its bytes from create_backup_image(), or its path from write_backup().
        std::string warning;  ///< Empty unless the database was damaged.
    };

    /// Exposes only the runs and scores of `game`, and leaves the others unmodified. `data` must outlive this object.
    /// Throws std::runtime_error, with a recovery action, if the directory cannot be used.
    SqliteSaveStore(std::filesystem::path directory, const GameData& data, std::string game,
                    const StoreOptions& options = {});
    ~SqliteSaveStore() override;

    const PersistentState& get_persistent_state() override { return persistent_state_; }
    void save_run(SavedRun run) override;
    void save_finished_run(SavedRun run, const HighScore& score) override;
    std::future<std::vector<RunMetadata>> find_runs(RunQuery query) override;
    std::future<SavedRun> load_run(RunId run) override;
    void record_player(const PublicKey& key, const std::string& name) override;
    void delete_oldest_runs(int max_count, std::set<RunId> in_use) override;
    void run_maintenance() override;
    std::size_t get_run_count() const override { return run_count_; }
    bool is_full() const override { return is_full_; }
    std::future<void> flush_changes() override;
    std::string get_last_error() const override;
    std::int64_t get_unix_time() const override;

    void set_ban_state(const PublicKey& key, bool is_banned);
    /// Returns every seen or banned player, most recently seen first.
    std::future<std::vector<KnownPlayer>> list_players();
    std::future<std::vector<HighScore>> list_scores();
    // Both include the changes that could not be written because the disk is full.
    std::future<Backup> write_backup();
    std::future<Backup> create_backup_image();
    /// Describes the damage found when the database was opened; empty if there was none.
    const std::string& get_repair_notice() const { return repair_notice_; }

    std::uint64_t get_save_count() const { return save_count_; }
    std::uint64_t get_save_failure_count() const { return save_failure_count_; }
    std::uint64_t get_backup_failure_count() const { return backup_failure_count_; }
    std::uint64_t get_database_bytes() const { return database_bytes_; }

private:
    void enqueue_change(const std::function<void(PendingChanges&)>& edit);

    // Only the worker calls these, once the constructor has returned.
    SQLite::Database& get_database();
    template <class Job>
    auto run_with_repair(Job job);
    void repair_file(const std::string& damage);
    void write_pending_changes();
    void read_persistent_state();
    void scan_runs();
    void update_size();
    std::vector<HighScore> read_scores();
    Backup create_backup(const std::function<std::string(const BackupSource&)>& write_copy);
    void write_daily_backup();

    std::filesystem::path directory_;
    const GameData& data_;
    std::string game_;
    StoreOptions options_;
    PrivateFile lock_;
    PersistentState persistent_state_;
    std::string repair_notice_;
    std::atomic<std::uint64_t> save_count_ = 0;
    std::atomic<std::uint64_t> save_failure_count_ = 0;
    std::atomic<std::uint64_t> backup_failure_count_ = 0;
    std::atomic<std::uint64_t> database_bytes_ = 0;
    std::atomic<std::size_t> run_count_ = 0;
    std::atomic<bool> is_full_ = false;

    mutable std::mutex mutex_; ///< Guards the next three members.
    PendingChanges incoming_;
    bool is_write_posted_ = false;
    std::string last_error_;

    // Accessed only by the worker thread.
    std::unique_ptr<SQLite::Database> database_; ///< Null after a repair, until it is next used.
    PendingChanges unwritten_;
    std::map<RunId, std::string> run_errors_; ///< For each run that cannot be opened.
    std::int64_t next_backup_attempt_ = 0;    ///< In Unix time.

    Worker worker_;
};

/// Returns the value of the game column, which separates campaign runs from the runs of a single `level`.
std::string get_game_name(const std::filesystem::path& level);

} // namespace bk

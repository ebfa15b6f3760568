#pragma once

#include "server/save/save_store.hpp"

#include <map>

namespace bk {

/// Stores runs in memory for the lifetime of the process: for simulations and playtests.
class MemorySaveStore : public SaveStore {
public:
    /// `seed` is the seed of the server's key pair.
    explicit MemorySaveStore(const Secret& seed = generate_random_secret()) : persistent_state_{seed} {}

    const PersistentState& get_persistent_state() override { return persistent_state_; }

    void save_run(SavedRun run) override {
        ++save_count_;
        runs_[run.metadata.id] = std::move(run);
    }
    void save_finished_run(SavedRun run, const HighScore& score) override;
    std::future<std::vector<RunMetadata>> find_runs(RunQuery query) override;
    std::future<SavedRun> load_run(RunId run) override;
    void record_player(const PublicKey& /*key*/, const std::string& /*name*/) override {}
    void delete_oldest_runs(int max_count, std::set<RunId> in_use) override;
    void run_maintenance() override {}
    std::size_t get_run_count() const override;
    bool is_full() const override { return false; }

    std::future<void> flush_changes() override {
        return std::async(std::launch::deferred, [] {});
    }
    std::string get_last_error() const override { return {}; }
    /// Not wall-clock time: returns the save count, so that later saves have later timestamps.
    std::int64_t get_unix_time() const override { return save_count_; }

    /// If set, simulates a round trip through the save format on each load.
    std::function<SavedRun(const SavedRun&)> on_load;

private:
    PersistentState persistent_state_;
    std::map<RunId, SavedRun> runs_;
    std::int64_t save_count_ = 0;
};

} // namespace bk

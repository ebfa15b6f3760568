#pragma once

#include "common/protocol/lobby_messages.hpp"
#include "server/world/state.hpp"

#include <future>
#include <map>
#include <set>

namespace bk {

/// The fields of a saved run that are available without loading it.
struct RunMetadata {
    struct Member {
        std::optional<PublicKey> key; ///< Unset for a companion.
        std::string name;
        std::uint8_t colour = 0;
    };

    RunId id = 0;
    std::string name;
    std::uint64_t code = 0;
    bool is_open = true; ///< If false, admits only members and players with the code.
    int companion_count = 0;
    std::vector<Member> members; ///< Indexed by player slot.
    std::uint32_t floor = 0;
    std::string floor_title;
    std::int64_t score = 0;
    std::int64_t saved_at = 0; ///< In Unix time.
    std::string error;         ///< Why the run cannot be loaded; empty if it can.
    RunConfig run_config;
    /// The run was won or lost. It is stored only so that a player who missed the result can still be shown it.
    bool is_finished = false;
    bool is_spectating_allowed = true;

    bool has_member(const PublicKey& key) const { return std::ranges::count(members, key, &Member::key) > 0; }
};

/// Selects the run with `id` if that is set. Otherwise it selects the unfinished runs that match the other fields.
struct RunQuery {
    static constexpr int MAX_RESULTS = 1000;

    RunId id = 0;
    std::string name;                ///< Empty for any.
    std::optional<PublicKey> member; ///< Unset for any.

    bool matches_run(const RunMetadata& metadata) const;
};

/// Sorts by save time, most recent first, and truncates to RunQuery::MAX_RESULTS.
void sort_and_trim_metadata(std::vector<RunMetadata>& metadata_list);

/// Returns the unfinished `runs` of which `player` is a member, as they are shown to that player.
RunList make_run_list(const PublicKey& player, std::span<const RunMetadata> runs, std::int64_t unix_time);

/// Sorts `scores`, highest first, and retains at most `max_count` per score table.
void sort_and_trim_scores(std::vector<HighScore>& scores, std::size_t max_count);

/// Saved items whose definition is currently missing. They are restored when the definition returns.
struct UnresolvedItem {
    std::optional<PlayerSlot> owner; ///< Unset if the party owns them.
    std::string item;
    int count = 0;
};

/// Names in a save that are currently undefined. The run is played with defaults instead, and saved with these names,
/// so that each takes effect again when its definition returns.
struct UnresolvedNames {
    std::map<PlayerSlot, std::string> shells;
    std::string difficulty;
};

/// What to do when a saved run's floor differs from the floor in the current game files.
enum class FloorPolicy : std::uint8_t {
    KeepSaved,  ///< Continue on the saved floor. If it cannot be rebuilt, do as UseCurrent does.
    UseCurrent, ///< Restart on the current floor, with the party's whole inventory.
    Replay,     ///< The text is a replay's start, which was already adjusted when it was first loaded.
};

struct SavedRun {
    RunMetadata metadata;
    WorldState state;
    std::vector<UnresolvedItem> unresolved_items;
    std::shared_ptr<const Level> generated_floor; ///< Null for a campaign floor.
    std::string text;                             ///< The source JSON, from which the replay starts.
    UnresolvedNames unresolved_names;
};

/// The interface to a server's persistent storage. Once it is open, no call blocks.
class SaveStore {
public:
    struct PersistentState {
        Secret seed{}; ///< Of the server's key pair.
        std::set<PublicKey> bans;
        std::vector<HighScore> high_scores;
    };

    SaveStore() = default;
    SaveStore(const SaveStore&) = delete;
    SaveStore& operator=(const SaveStore&) = delete;
    virtual ~SaveStore() = default;

    /// Returns the state that a server needs at startup.
    virtual const PersistentState& get_persistent_state() = 0;

    virtual void save_run(SavedRun run) = 0;
    /// Saves a finished run and its score together.
    virtual void save_finished_run(SavedRun run, const HighScore& score) = 0;
    /// Includes every earlier save, and returns the most recent first. The future throws std::runtime_error on a read
    /// error.
    virtual std::future<std::vector<RunMetadata>> find_runs(RunQuery query) = 0;
    /// The future throws std::runtime_error, naming the run, if it cannot be opened.
    virtual std::future<SavedRun> load_run(RunId run) = 0;
    virtual void record_player(const PublicKey& key, const std::string& name) = 0;
    /// Deletes the least recently played runs until `max_count` remain. Runs in `in_use`, and runs that cannot be
    /// loaded, are neither counted nor deleted.
    virtual void delete_oldest_runs(int max_count, std::set<RunId> in_use) = 0;
    /// Starts any periodic work that is due, such as a backup.
    virtual void run_maintenance() = 0;
    /// Counts unfinished runs.
    virtual std::size_t get_run_count() const = 0;
    /// Whether new runs must be refused. Existing ones are still saved.
    virtual bool is_full() const = 0;

    /// Writes pending changes and retries failed ones. The future throws if the write fails.
    virtual std::future<void> flush_changes() = 0;
    /// Returns the error of the last write, or an empty string if it succeeded.
    virtual std::string get_last_error() const = 0;
    virtual std::int64_t get_unix_time() const = 0;
};

} // namespace bk

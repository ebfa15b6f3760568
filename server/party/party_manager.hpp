#pragma once

#include "server/party/join_refused_error.hpp"
#include "server/party/party.hpp"

#include <list>
#include <map>

namespace bk {

/// Owns a server's live parties, and loads them from and saves them to the SaveStore.
class PartyManager {
public:
    /// The arguments must outlive this object.
    PartyManager(PartyContext& context, SaveStore& save_store, const SaveStore::PersistentState& persistent_state);

    /// Starts the query whose result `find_party` and `list_player_runs` need. The future is invalid if they need none.
    std::future<std::vector<RunMetadata>> query_saved_runs(const PublicKey& player, const JoinRequest& join_request);
    /// Returns the party that `join_request` selects, or nullopt if one should be created. Throws JoinRefusedError.
    std::optional<RunMetadata> find_party(const PublicKey& player, const JoinRequest& join_request,
                                          std::vector<RunMetadata> saved, Time now);
    /// Returns the party with connected players that a spectator's `join_request` selects. It never loads or creates
    /// one. Throws JoinRefusedError.
    Party& find_spectated_party(const PublicKey& spectator, const JoinRequest& join_request);
    /// Throws JoinRefusedError if the save store is full.
    Party& create_party(const JoinRequest& join_request);
    /// Returns null while `run` is loading. Throws JoinRefusedError if it cannot be loaded.
    Party* open_party(RunId run, Time now);
    RunList list_player_runs(const PublicKey& player, std::vector<RunMetadata> saved) const;

    /// Saves `party` if a save is due, and records its result if its run has ended. Returns true if nothing is unsaved.
    bool persist_party(Party& party, Time now);
    /// Unloads parties with no connections or reserved slots, and maintains the save store. Call once a second.
    void update_parties(Time now);
    /// Makes every party's periodic save due immediately.
    void mark_saves_due();

    std::list<Party>& get_live_parties() { return live_parties_; }
    const std::list<Party>& get_live_parties() const { return live_parties_; }
    /// Counts live runs, saved runs, and parties in their lobby.
    std::size_t get_run_count() const;

private:
    /// The persistence state of a live party.
    struct SaveStatus {
        std::uint64_t revision = 0;
        Ticks tick = 0;
        Time next_save_at{};
        std::int64_t saved_at = 0;       ///< In Unix time.
        bool is_result_recorded = false; ///< Since the run ended.
        bool is_error_reported = false;  ///< The party was told that saving fails.
    };

    struct PendingLoad {
        std::future<SavedRun> run;
        Time last_requested_at{}; ///< A waiting connection requests it again at every update.
    };

    Party* find_live_party(RunId run);
    std::vector<RunMetadata> merge_live_metadata(const RunQuery& query, std::vector<RunMetadata> saved) const;
    RunMetadata find_hosted_run(const PublicKey& host, const JoinRequest& join_request, Time now) const;
    std::optional<RunMetadata> match_party(const PublicKey& player, const JoinRequest& join_request,
                                           const std::vector<RunMetadata>& player_runs, Time now);

    bool record_result(const Party& party);
    void check_save_errors(Time now);
    void run_maintenance(Time now);

    PartyContext& context_;
    SaveStore& save_store_;
    std::list<Party> live_parties_;
    std::map<RunId, SaveStatus> save_statuses_; ///< One for each live party.
    std::map<RunId, PendingLoad> pending_loads_;
    std::uint64_t next_seed_;
    Time next_retry_{};
    std::optional<Time> started_at_;
    Time next_maintenance_{};
};

} // namespace bk

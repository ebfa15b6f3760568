#pragma once

#include "server/party/party.hpp"
#include "tests/netsim/harness/item_ledger.hpp"

#include <deque>
#include <set>

namespace bk {

/// Checks the party invariants that must hold under any fault, in addition to those that every Simulation checks.
class InvariantChecker {
public:
    using ReloadFunction = std::function<SavedRun(const SavedRun&)>;

    /// `reload` saves a run and loads it again. `data` must outlive this object.
    InvariantChecker(const GameData& data, ReloadFunction reload) : data_(data), reload_(std::move(reload)) {}

    void check_tick(const Party& party, const TickRecord& record);
    /// Call whenever `party` may have sent a snapshot.
    void record_sent_snapshot(const Party& party);
    void check_decoded_snapshot(const Snapshot& snapshot);
    /// Call after a server restart, which rolls the world back to an earlier tick.
    void reset_tracking();

    const std::set<std::string>& get_violations() const { return violations_; }

private:
    struct SentSnapshot {
        Ticks tick = 0;
        std::vector<Entity> entities;
    };

    void check_exit_reachable(const World& world);
    void check_save_round_trip(const Party& party);
    void check_replica_world(const World& world, const TickRecord& record);

    const GameData& data_;
    ReloadFunction reload_;
    ItemLedger ledger_;
    std::vector<int> verified_obstacles_; ///< Lock, latch, wall and key state at the last reachability check.
    std::optional<World> replica_world_;  ///< A deserialized copy of the world, ticked in lockstep with it.
    std::deque<SentSnapshot> sent_snapshots_;
    bool was_reset_ = true;
    std::set<std::string> violations_;
};

} // namespace bk

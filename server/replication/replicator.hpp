#pragma once

#include "common/net/transport.hpp"
#include "server/replication/snapshot_builder.hpp"

namespace bk {

/// What one client has been sent, and has acknowledged.
struct ClientReplicationState {
    Recipient recipient = Recipient::Player;
    DeltaEncoder deltas;
    std::uint32_t floor_instance_id = 0; ///< Of the last layout sent.
    bool is_result_sent = false;
    Ticks acknowledged_tick = 0;
    int unacknowledged_snapshot_count = 0; ///< Sent since `acknowledged_tick` last advanced.

    void acknowledge_snapshot(Ticks tick);
};

/// Sends one party's world to its clients.
class Replicator {
public:
    /// The arguments must outlive this object.
    Replicator(Transport& transport, const std::vector<HighScore>& high_scores)
        : transport_(transport), high_scores_(high_scores) {}

    /// Returns true once in each snapshot interval.
    bool poll_snapshot_due(const World& world);
    /// Call once before each round of `send_snapshot`. `oldest_baseline_tick` is the tick of the earliest snapshot that
    /// any client may still use as a delta baseline.
    void capture_world(const World& world, Ticks oldest_baseline_tick);
    /// Sends any new floor or run result first.
    void send_snapshot(const World& world, const Player& player, PeerId peer, const QueueReport& queue,
                       ClientReplicationState& client);
    /// For a recipient without a connection.
    SnapshotParts build_snapshot_parts(const World& world, const Player& player) {
        return snapshot_builder_->build_snapshot_parts(world, player);
    }

    /// Returns the history as of the last snapshot, or null if there was none since `release_memory`.
    const SnapshotHistory* get_history() const {
        return snapshot_builder_ ? &snapshot_builder_->get_history() : nullptr;
    }
    /// Requires that no client is connected.
    void release_memory() { snapshot_builder_.reset(); }

private:
    void send_progress_updates(const World& world, PeerId peer, ClientReplicationState& client);

    Transport& transport_;
    const std::vector<HighScore>& high_scores_;
    std::optional<SnapshotBuilder> snapshot_builder_;
    BitWriter writer_;
    Ticks last_snapshot_tick_ = 0;
};

} // namespace bk

#pragma once

#include "common/replication/snapshot_history.hpp"

namespace bk {

/// Encodes one client's snapshots as deltas from the last snapshot that the client acknowledged.
class DeltaEncoder {
public:
    struct Candidate {
        EntityId id;
        std::uint32_t index = 0;    ///< In the SnapshotHistory.
        std::uint16_t distance = 0; ///< In tiles.
        bool is_urgent = false;     ///< Sent before all other entities.
        bool is_deferred = false;   ///< Set by the encoder.
    };

    /// Call for each packet from the client, even if it repeats an earlier `tick`.
    void acknowledge_snapshot(Ticks tick);
    /// Returns the tick of the earliest snapshot in the history that may still be needed as a baseline.
    Ticks get_oldest_needed_tick() const;

    /// Writes `local_player_fields`, and then `candidates`, which must be in order of id. If `writer` would exceed
    /// `max_bits`, the nearest entities and those scheduled for this tick take priority.
    void encode_delta(SnapshotHistory& history, std::span<const std::int32_t> local_player_fields,
                      std::span<Candidate> candidates, int max_bits, BitWriter& writer);

private:
    /// The client's state after it applies one snapshot.
    struct Baseline {
        Ticks tick = 0;
        Ticks oldest_tick = 0; ///< Of the versions that are usable as baselines.
        std::vector<std::int32_t> local_player_fields;
        std::vector<SnapshotHistory::Version> versions; ///< In order of id.
    };

    struct EncodePass;

    void evict_old_baselines(Ticks tick);

    std::vector<Baseline> sent_baselines_;
    Baseline recycled_baseline_; ///< Kept only to reuse its allocations.
    Ticks acknowledged_tick_ = 0;
    int unacknowledged_count_ = 0; ///< Snapshots since the client's last packet.
    bool has_overflowed_ = false;  ///< In the previous snapshot.
};

} // namespace bk

#pragma once

#include "common/core/rate_limiter.hpp"
#include "server/replication/replicator.hpp"

#include <map>

namespace bk {

/// A connection that watches a party. It has no player slot, and nothing that it sends reaches the simulation.
struct Spectator {
    std::string name;
    PlayerSlot requested_slot = 0;
    ClientReplicationState replication{.recipient = Recipient::Spectator};
    RateLimiter message_limiter;
};

/// The spectators of one party.
class SpectatorTable {
public:
    std::map<PeerId, Spectator> spectators;

    std::vector<std::string> get_names() const;
    /// Returns the tick of the earliest snapshot that a spectator may still use as a delta baseline, or `tick` if that
    /// is earlier.
    Ticks get_oldest_needed_tick(Ticks tick) const;
    /// Sends each spectator the snapshot of the player that it follows. `replicator` must have captured `world`.
    void send_snapshots(const World& world, Replicator& replicator);
};

} // namespace bk

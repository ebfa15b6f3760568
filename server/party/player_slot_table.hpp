#pragma once

#include "common/core/rate_limiter.hpp"
#include "common/net/transport.hpp"
#include "server/party/companion.hpp"
#include "server/party/input_queue.hpp"
#include "server/replication/replicator.hpp"

namespace bk {

/// A player's per-connection state.
struct PlayerConnectionState {
    PeerId peer = 0;
    InputQueue inputs;
    ClientReplicationState replication;
    RateLimiter message_limiter;
    bool is_withdrawn = false; ///< Removed from the world until responsive again.

    /// Whether the player has stopped sending inputs, or receiving snapshots.
    bool is_unresponsive() const;
};

struct Member {
    std::optional<PublicKey> key; ///< Unset for a companion.
    std::string name;
    std::uint8_t colour = 0;
    CreatureId shell;
    bool has_lobster = false;                    ///< In the party's world.
    std::unique_ptr<PlayerConnectionState> link; ///< Null while absent, as most public party members are.
    std::unique_ptr<Companion> companion;        ///< Set instead of `link`.
    Time leave_time{};
    Time reserved_until{};  ///< The slot is reserved until this time.
    std::uint32_t host = 0; ///< The address of the last connection.

    bool is_present() const { return link || companion; }
    /// Whether the member is connected, or disconnected so recently that the slot is still reserved.
    bool has_slot(Time now) const { return link || reserved_until > now; }
};

/// Maps a party's player slots to its members, present or absent.
class PlayerSlotTable {
public:
    std::vector<Member> members; ///< Indexed by player slot.

    /// Excludes companions.
    int count_connected_players() const;
    /// Counts connected players and reserved slots, other than those of `excluded_key`.
    int count_occupied_slots(Time now, const PublicKey& excluded_key = {}) const;
    Time get_last_leave_time() const;
    int count_reserved_slots(std::uint32_t host, Time now) const;
    std::optional<PlayerSlot> find_slot(const PublicKey& key) const;
    /// Returns the lowest slot that has a connected player.
    PlayerSlot get_leader_slot() const;

    /// Returns false if every slot belongs to a member who is present or has progress in this run.
    bool can_add_member(std::span<const Player> players) const;
    /// Assigns `member` a slot and the least used colour. Once every slot has been used, reuses the slot of an absent
    /// member with no progress in this run. `can_add_member` must return true.
    PlayerSlot add_member(Member member, std::span<const Player> players);
    /// Returns `name`, with a number appended if it equals or is confusable with the name of any member, present or
    /// absent, or with any of `other_names`.
    std::string make_unique_name(const std::string& name, std::span<const std::string> other_names = {}) const;

private:
    PlayerSlot allocate_slot(std::span<const Player> players);
};

} // namespace bk

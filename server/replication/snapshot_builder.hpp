#pragma once

#include "common/replication/snapshot.hpp"
#include "server/world/world.hpp"

namespace bk {

/// A player's client predicts some events, which it is therefore not sent. A spectator's client predicts nothing.
enum class Recipient : std::uint8_t { Player, Spectator };

/// Per-client interest management: captures the world once per snapshot, and selects what each player is sent.
class SnapshotBuilder {
public:
    /// The maximum entity count in one view, excluding fixture and tile changes. The furthest entities are omitted.
    static constexpr int MAX_RELEVANT_ENTITIES = 768;

    /// `oldest_baseline_tick` is the tick of the earliest snapshot that any client may still use as a delta baseline.
    void capture_world(const World& world, Ticks oldest_baseline_tick);

    /// `world` must not have changed since `capture_world`. The result is valid until the next call.
    SnapshotParts build_snapshot_parts(const World& world, const Player& player,
                                       Recipient recipient = Recipient::Player);

    const SnapshotHistory& get_history() const { return history_; }

private:
    /// Determines which players are sent an entity.
    struct InterestFilter {
        enum class Light : std::uint8_t { Sufficient, Unknown, Insufficient };
        static constexpr Fixed UNLIMITED_RADIUS = 8000_fx;

        Vec2 position;
        Fixed radius = UNLIMITED_RADIUS; ///< Sent to players within this distance.
        Fixed danger_radius;             ///< Urgent for players within this distance.
        std::optional<PlayerSlot> owner; ///< If set, sent only to this player.
        Light light = Light::Sufficient; ///< Evaluated when a player is first in range.
    };

    void add_entity(EntityId id, const EntityFields& fields, const InterestFilter& filter);
    void add_creatures(const World& world);
    void add_attacks(const World& world);
    void add_floor(const World& world);
    void select_entities(const World& world, const Player& player);
    void select_events(const World& world, const Player& player, Recipient recipient);

    SnapshotHistory history_;
    std::vector<InterestFilter> filters_; ///< Parallel to the history's entities.
    BitWriter encoded_events_;
    std::vector<BitSpan> event_spans_; ///< Parallel to the world's events.

    // Scratch space.
    std::vector<std::pair<std::uint32_t, const Monster*>> monsters_;
    std::vector<std::tuple<std::uint32_t, const Projectile*, std::uint8_t>> projectiles_;
    std::vector<std::uint32_t> in_range_indices_;
    std::vector<DeltaEncoder::Candidate> relevant_entities_;
    std::vector<BitSpan> relevant_events_;
    std::vector<std::uint16_t> distances_;
};

} // namespace bk

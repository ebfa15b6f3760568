#pragma once

#include "common/replication/scene.hpp"
#include "common/replication/snapshot.hpp"
#include "common/sim/terrain.hpp"

namespace bk {

/// The server's entities as replicated to one player, over the last few ticks. It builds the Scene for a client, a
/// recording and a companion.
class Replica {
public:
    explicit Replica(const Terrain& terrain)
        : terrain_(terrain), table_sizes_(terrain.get_content().get_table_sizes()) {}

    /// Throws MalformedDataError.
    void apply_snapshot(const Snapshot& snapshot);

    /// Returns the doors, tiles and pickups as of the newest snapshot, without interpolation delay.
    FloorState build_floor_state(PlayerSlot local_slot) const;
    /// Fills `scene` with the creatures, projectiles and warnings at its tick, appends the bursts of projectiles that
    /// have ended by then to `events`, and discards older state.
    void populate_scene(Scene& scene, std::vector<Event>& events);

    /// Set for a spectator or a recording. The local player's position and projectiles are then interpolated like any
    /// other's, instead of being left to prediction.
    bool is_observer = false;

private:
    struct Sample {
        Ticks tick = 0;
        CreatureView view;
    };

    template <class View>
    struct Track {
        EntityId id;
        View view;
        std::optional<Ticks> removed_tick; ///< The tick of the first snapshot without it.
    };

    /// Sorted by `id`.
    template <class View>
    using Tracks = std::vector<Track<View>>;

    struct ProjectileState {
        ProjectileView projectile;
        Ticks checked_age = 0; ///< The age up to which wall collisions have been checked.
        bool is_finished = false;
        bool has_burst = false;
    };

    void populate_creatures(Scene& scene);
    void populate_projectiles(Scene& scene, std::vector<Event>& events);

    const Terrain& terrain_;
    TableSizes table_sizes_;

    Tracks<std::vector<Sample>> creatures_;
    Tracks<ProjectileState> projectiles_;
    Tracks<WarningView> warnings_;
    Tracks<PickupView> pickups_;
    Tracks<FixtureState> fixtures_;
    Tracks<TileChange> tiles_;
};

} // namespace bk

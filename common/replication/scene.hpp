#pragma once

#include "common/protocol/views.hpp"
#include "common/replication/entity.hpp"
#include "common/sim/camp.hpp"
#include "common/sim/run_progress.hpp"

namespace bk {

struct VisibleCreature {
    EntityId id;
    CreatureView view;
    Vec2 position; ///< Interpolated between snapshots.

    bool is_player() const { return id.kind == EntityId::Kind::Player; }
    bool is_down() const { return view.health == 0; }
};

struct VisibleProjectile {
    Trajectory trajectory;
    Ticks age = 0;
    Vec2 position; ///< Interpolated between ticks.
    bool is_hostile = false;
};

/// The world state known to a client at one time: the input to the renderer and to bots.
struct Scene {
    Ticks tick = 0; ///< The view tick. Everything except the local player's actions is shown as of this tick.
    Fixed subtick;
    std::uint32_t floor_instance_id = 0;
    PlayerSlot slot = 0;
    std::array<std::uint8_t, MAX_PLAYER_SLOTS> colours{}; ///< By player slot.

    // Predicted.
    Actor local_player;
    PartyInventory party_inventory;
    FloorState floor;

    RunProgress progress;
    Camp camp;
    CreatureView local_player_view;         ///< For server-only state, such as the respawn counter.
    std::vector<VisibleCreature> creatures; ///< All except the local player.
    std::vector<VisibleProjectile> projectiles;
    std::vector<WarningView> warnings;

    int get_player_colour(std::uint32_t player) const { return colours[player % MAX_PLAYER_SLOTS]; }
};

} // namespace bk

#pragma once

#include "common/core/grid.hpp"
#include "common/core/random.hpp"

#include <optional>

namespace bk {

/// A floor's rooms and their connections, on a coarse grid of slots. The party starts on or beside a ring of rooms. The
/// hub, in the ring's far corner, has the lock and the only path to the key, so the player always passes the lock
/// before reaching the key. The boss, if any, and the exit are behind the lock.
struct FloorPlan {
    enum class Role : std::uint8_t { Plain, Start, Hub, Key, Rest, Arena, Exit, Secret };
    /// Rooms in different zones are connected only by planned corridors, never by random ones.
    enum class Zone : std::uint8_t { Open, KeyWing, Locked, Hidden };
    enum class ConnectionType : std::uint8_t { Open, Door, Lock, BossDoor, Gate, FalseWall };

    struct Room {
        Cell slot;
        Role role = Role::Plain;
        Zone zone = Zone::Open;
        bool is_dark = false;
    };

    /// Connects rooms in adjacent slots. The door is in the wall of room `from`.
    struct Corridor {
        std::size_t from = 0;
        std::size_t to = 0;
        ConnectionType connection_type = ConnectionType::Open;
    };

    std::vector<Room> rooms;
    std::vector<Corridor> corridors;
};

/// Returns nullopt if a required room has no free adjacent slot.
std::optional<FloorPlan> plan_floor(Random& random, int depth, bool has_boss);

} // namespace bk

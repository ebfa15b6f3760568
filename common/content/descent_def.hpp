#pragma once

#include "common/content/id.hpp"
#include "common/core/fixed.hpp"

#include <map>
#include <string>

namespace bk {

// The Descent generates each floor as a LevelSource, so props, creatures and items are stored by name.

/// The decoration and monsters of a Descent floor.
struct ThemeDef {
    std::string name;
    std::string title;
    int min_depth = 1;
    std::vector<std::string> bosses; ///< Never empty.
    std::string torch;
    std::vector<std::string> wall_decorations;
    std::vector<std::string> dark_room_monsters;
    std::map<std::string, std::vector<std::string>> substitutions; ///< Replacements for a template's tiles and objects.
};

/// The tiles and props with which the generator connects rooms.
struct DescentRules {
    /// The door for a north-south connection, then the door for an east-west connection.
    using DoorPair = std::array<std::string, 2>;

    TileId wall;
    TileId floor;
    DoorPair door;
    DoorPair lock;
    DoorPair boss_door;
    DoorPair gate;
    std::string key;
    std::string exit;
    std::string marker;
    std::string fountain;
    std::string beacon;             ///< Lights the lock and its key.
    std::string secret_wall_marker; ///< Placed in front of a non-solid wall.
    std::string dark_room_light;    ///< Replaces a solid light in a dark room.
    Fixed stat_multiplier_per_floor;
    Fixed boss_stat_multiplier_per_floor;
};

} // namespace bk

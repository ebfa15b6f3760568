#pragma once

#include "common/content/level_source.hpp"
#include "server/procgen/floor_plan.hpp"

namespace bk {

/// Turns room templates into the rooms of one floor.
struct RoomDecorator {
    const Content& content;
    const ThemeDef& theme;
    int depth;
    Random& random;

    TileId apply_theme_to_tile(TileId tile) const;

    /// Returns `room` with the theme's tiles and placements, randomly mirrored, and with its role's placements at the
    /// center. Every placement name, except the bosses', starts with `prefix`.
    LevelSource decorate_room(LevelSource room, const FloorPlan::Room& planned_room, const std::string& prefix) const;

    /// Adds hangings and, unless `is_dark` is set, torches to the wall faces in `area`.
    void decorate_walls(LevelSource& floor, CellRect area, bool is_dark) const;
};

/// The placement names by which an arena's doors refer to its bosses.
constexpr std::array<const char*, 2> BOSS_NAMES{"boss", "twin"};

} // namespace bk

#pragma once

#include "common/sim/actor.hpp"
#include "common/sim/terrain.hpp"

namespace bk {

/// What the tile under an actor does to it, combined with any surface that covers the tile.
struct Ground {
    Fixed speed;
    Fixed friction;
    Fixed damage;
    std::optional<StatusId> status;
};

inline Ground get_ground(const Terrain& terrain, const Actor& actor) {
    const auto get_status = [&](const TileDef& tile) {
        return tile.spares_players && terrain.get_content()[actor.kind].is_shell ? std::nullopt : tile.status;
    };
    const TileDef& top = terrain.get_tile(Cell::from_point(actor.position));
    const TileDef& base = top.is_surface() ? terrain.get_base_tile(Cell::from_point(actor.position)) : top;
    if (&base == &top) {
        return {top.speed, top.friction, top.damage, get_status(top)};
    }
    return {base.speed * top.speed, base.friction * top.friction, std::max(base.damage, top.damage),
            get_status(top) ? get_status(top) : get_status(base)};
}

} // namespace bk

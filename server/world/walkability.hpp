#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Where players can walk in one floor state, opening only the doors that need no key or trigger.
class WalkabilityMap {
public:
    WalkabilityMap(Terrain terrain, FloorState floor);

    bool has_path(const Shape& shape, Vec2 from, Vec2 to) const;

private:
    Terrain terrain_;
    PathGraph graph_;
};

} // namespace bk

#include "server/world/walkability.hpp"

#include "common/sim/interaction.hpp"
#include "common/sim/path_search.hpp"

namespace bk {

WalkabilityMap::WalkabilityMap(Terrain terrain, FloorState floor)
    : terrain_(std::move(terrain)),
      graph_(terrain_.get_layout().tiles.get_width(), terrain_.get_layout().tiles.get_height()) {
    for (const std::size_t door : terrain_.get_fixtures(PropDef::InteractionKind::Door)) {
        floor.fixtures[door].is_open |=
            !is_locked(terrain_, floor, door) && terrain_.get_layout().fixtures[door].opened_by.empty();
    }
    terrain_.sync_floor_state(floor);
    graph_.sync_terrain(terrain_);
}

bool WalkabilityMap::has_path(const Shape& shape, Vec2 from, Vec2 to) const {
    const int size = PathGraph::get_node_size(shape);
    const std::optional<Cell> start = graph_.find_nearest_node(terrain_, from, size);
    const std::optional<Cell> goal = graph_.find_nearest_node(terrain_, to, size);
    return start && goal && find_route_to_goal(graph_, size, *start, *goal, INT32_MAX);
}

} // namespace bk

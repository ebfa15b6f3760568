#pragma once

#include "common/sim/path_graph.hpp"

namespace bk {

struct Route {
    std::vector<Cell> nodes; ///< Goal first and start last, so that traversal pops the back.
    int cost = 0;
};

/// Returns the cheapest route by A*, or nullopt if none costs at most `max_cost`.
std::optional<Route> find_route_to_goal(const PathGraph& graph, int size, Cell start, Cell goal, int max_cost);
/// Returns the cheapest route to any node that satisfies `is_goal`, by Dijkstra's algorithm.
std::optional<Route> find_route_to_nearest(const PathGraph& graph, int size, Cell start,
                                           const std::function<bool(Cell)>& is_goal);

/// Pops the `nodes` that `body` has reached or can skip. Returns the next waypoint, or nullopt on arrival.
std::optional<Vec2> advance_waypoint(const Terrain& terrain, const Body& body, std::vector<Cell>& nodes);

} // namespace bk

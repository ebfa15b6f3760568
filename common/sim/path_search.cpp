#include "common/sim/path_search.hpp"

#include "common/sim/collision.hpp"

#include <limits>
#include <memory>
#include <queue>

namespace bk {
namespace {

constexpr int INFINITE_COST = std::numeric_limits<int>::max();

/// The lowest known cost and the parent of each node. Chunks are allocated as the search reaches them, so a short
/// search is cheap on a large map.
class NodeTable {
public:
    struct NodeRecord {
        int cost = INFINITE_COST;
        Cell parent;
    };

    explicit NodeTable(CellRect map)
        : chunks_per_row_(map.last.x / CHUNK_SIDE + 1), chunks_(chunks_per_row_ * (map.last.y / CHUNK_SIDE + 1)) {}

    NodeRecord& operator[](Cell node) {
        std::unique_ptr<NodeChunk>& chunk = chunks_[node.y / CHUNK_SIDE * chunks_per_row_ + node.x / CHUNK_SIDE];
        if (!chunk) {
            chunk = std::make_unique<NodeChunk>();
        }
        return (*chunk)[node.y % CHUNK_SIDE][node.x % CHUNK_SIDE];
    }

    Route reconstruct_route(Cell goal) {
        Route route{{goal}, (*this)[goal].cost};
        while ((*this)[route.nodes.back()].cost > 0) {
            route.nodes.push_back((*this)[route.nodes.back()].parent);
        }
        return route;
    }

private:
    static constexpr std::size_t CHUNK_SIDE = 16;
    using NodeChunk = std::array<std::array<NodeRecord, CHUNK_SIDE>, CHUNK_SIDE>;

    std::size_t chunks_per_row_;
    std::vector<std::unique_ptr<NodeChunk>> chunks_;
};

struct SearchCandidate {
    int estimate = 0;
    int remaining_cost = 0;
    Cell node;

    auto operator<=>(const SearchCandidate&) const = default;
};

std::optional<Route> search_graph(const PathGraph& graph, int size, Cell start, int max_cost,
                                  auto estimate_remaining_cost, auto is_goal) {
    NodeTable node_table(graph.get_bounds());
    node_table[start].cost = 0;
    std::priority_queue<SearchCandidate, std::vector<SearchCandidate>, std::greater<>> open;
    open.push({estimate_remaining_cost(start), estimate_remaining_cost(start), start});
    while (!open.empty()) {
        const SearchCandidate best = open.top();
        open.pop();
        const int cost = best.estimate - best.remaining_cost;
        if (cost > node_table[best.node].cost) {
            continue;
        }
        if (is_goal(best.node)) {
            return node_table.reconstruct_route(best.node);
        }
        for (const Cell step : NEIGHBOURS) {
            if (!graph.can_step(best.node, step, size)) {
                continue;
            }
            const Cell next = best.node + step;
            const int next_cost = cost + PathGraph::get_step_cost(step);
            const int next_remaining_cost = estimate_remaining_cost(next);
            if (next_cost + next_remaining_cost <= max_cost && next_cost < node_table[next].cost) {
                node_table[next] = {next_cost, best.node};
                open.push({next_cost + next_remaining_cost, next_remaining_cost, next});
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Route> find_route_to_goal(const PathGraph& graph, int size, Cell start, Cell goal, int max_cost) {
    const auto get_octile_distance = [&](Cell node) {
        const int distance_x = std::abs(node.x - goal.x);
        const int distance_y = std::abs(node.y - goal.y);
        return PathGraph::STRAIGHT_COST * std::abs(distance_x - distance_y) +
               PathGraph::DIAGONAL_COST * std::min(distance_x, distance_y);
    };
    return search_graph(graph, size, start, max_cost, get_octile_distance, [&](Cell node) { return node == goal; });
}

std::optional<Route> find_route_to_nearest(const PathGraph& graph, int size, Cell start,
                                           const std::function<bool(Cell)>& is_goal) {
    return search_graph(graph, size, start, INFINITE_COST, [](Cell) { return 0; }, std::cref(is_goal));
}

std::optional<Vec2> advance_waypoint(const Terrain& terrain, const Body& body, std::vector<Cell>& nodes) {
    constexpr Fixed LOOKAHEAD = 3_fx;
    const int size = PathGraph::get_node_size(body.shape);
    const auto can_skip_node = [&] {
        if (is_within_distance(body.centre, PathGraph::get_node_centre(nodes.back(), size), 0.25_fx)) {
            return true;
        }
        if (nodes.size() == 1) {
            return false;
        }
        const Vec2 following_waypoint = PathGraph::get_node_centre(nodes[nodes.size() - 2], size);
        return is_within_distance(body.centre, following_waypoint, LOOKAHEAD) &&
               is_path_clear(terrain, body, following_waypoint);
    };
    while (!nodes.empty() && can_skip_node()) {
        nodes.pop_back();
    }
    return nodes.empty() ? std::nullopt : std::optional(PathGraph::get_node_centre(nodes.back(), size));
}

} // namespace bk

#include "common/solver/crates.hpp"

#include "common/sim/interaction.hpp"

#include <deque>
#include <map>
#include <set>

namespace bk {
namespace {

constexpr int MAX_PUSH_RANGE = 12;
constexpr int MAX_DETOUR_RADIUS = 3; ///< How far from the crate a player may walk between pushes.

Cell get_pusher_cell(Cell crate, Cell push) {
    return {crate.x - push.x, crate.y - push.y};
}

std::set<Cell> flood_around_crate(Cell crate, Cell from, const std::function<bool(Cell)>& is_walkable) {
    std::set<Cell> reached{from};
    for (std::vector open{from}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Cell step : ORTHOGONAL_STEPS) {
            const Cell next = cell + step;
            if (next != crate && CellRect::make_rect_around_cell(crate, MAX_DETOUR_RADIUS).contains(next) &&
                is_walkable(next) && reached.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace

std::optional<std::vector<Cell>> find_push_sequence(const Terrain& terrain, std::size_t crate, Cell goal,
                                                    const std::function<bool(Cell)>& is_walkable) {
    const Cell start_cell = Cell::from_point(terrain.get_fixture_body(crate).centre);
    const auto is_walkable_after_push = [&](Cell cell) { return cell == start_cell || is_walkable(cell); };
    std::set<std::pair<Cell, Cell>> visited;
    for (std::deque<std::pair<Cell, std::vector<Cell>>> open{{start_cell, {}}}; !open.empty(); open.pop_front()) {
        const auto& [crate_cell, pushes] = open.front();
        if (crate_cell == goal) {
            return pushes;
        }
        const std::set<Cell> reachable_cells =
            pushes.empty()
                ? std::set<Cell>{}
                : flood_around_crate(crate_cell, get_pusher_cell(crate_cell, pushes.back()), is_walkable_after_push);
        for (const Cell push : ORTHOGONAL_STEPS) {
            const Cell next = crate_cell + push;
            const bool can_stand = pushes.empty() ? is_walkable(get_pusher_cell(crate_cell, push))
                                                  : reachable_cells.contains(get_pusher_cell(crate_cell, push));
            if (can_stand && CellRect::make_rect_around_cell(start_cell, MAX_PUSH_RANGE).contains(next) &&
                visited.emplace(next, push).second && can_place_crate(terrain, crate, {next, next})) {
                open.emplace_back(next, pushes).second.push_back(push);
            }
        }
    }
    return std::nullopt;
}

} // namespace bk

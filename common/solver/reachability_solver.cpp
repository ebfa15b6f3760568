#include "common/solver/reachability_solver.hpp"

#include "common/sim/collision.hpp"
#include "common/solver/crates.hpp"

#include <numeric>

namespace bk {
namespace {

using InteractionKind = PropDef::InteractionKind;

/// Returns the area that `effect` creates, directly or as a projectile's blast, or null if there is none.
const AreaDef* find_effect_area(const Content& content, const Effect& effect) {
    const auto* projectile = std::get_if<ProjectileId>(&effect);
    if (projectile != nullptr && content[*projectile].blast) {
        return &content[*content[*projectile].blast];
    }
    const auto* area = std::get_if<AreaId>(&effect);
    return area != nullptr ? &content[*area] : nullptr;
}

int count_guaranteed_drops(std::span<const Loot> loot, ItemId item) {
    int total = 0;
    for (const Loot& entry : loot) {
        total += entry.item == item && entry.chance == 1_fx ? entry.count : 0;
    }
    return total;
}

} // namespace

bool can_break_walls(const Content& content, CreatureId shell, const std::function<bool(ItemId)>& has_item) {
    for (std::uint16_t index = 0; std::cmp_less(index, content.items.size()); ++index) {
        for (const AbilityModifierDef& modifier_def : content.items[index].traits.ability_modifiers) {
            if (modifier_def.modifiers.breaks_walls && has_item({index}) &&
                (!modifier_def.required_item || has_item(*modifier_def.required_item))) {
                return true;
            }
        }
    }
    for (const AbilityId ability : content[shell].abilities) {
        for (const StageDef& stage : content[ability].stages) {
            for (const Effect& effect : stage.effects) {
                if (const AreaDef* area = find_effect_area(content, effect); area != nullptr && area->breaks_walls) {
                    return true;
                }
            }
        }
    }
    return false;
}

ReachabilitySolver::ReachabilitySolver(const Content& content, const Level& level, Vec2 from,
                                       SolverAssumptions assumptions)
    : level_(level), assumptions_(std::move(assumptions)), terrain_(content, level.layout),
      floor_(FloorState::make_initial_state(content, level.layout)) {
    for (bool has_changed = true; has_changed; terrain_.sync_floor_state(floor_)) {
        reached_ = flood_fill(terrain_, from);
        has_changed = open_reachable_fixtures() || break_walls();
    }
    collect_one_way_portals();
}

Grid<std::uint8_t> ReachabilitySolver::flood_fill(const Terrain& terrain, Vec2 from) const {
    const Content& content = terrain.get_content();
    const CreatureDef& shell = content[content.rules.shells.front()];
    const int size = PathGraph::get_node_size(shell.shape);
    Grid<std::uint8_t> reached(level_.layout.tiles.get_width(), level_.layout.tiles.get_height());
    PathGraph graph(reached.get_width(), reached.get_height());
    graph.rebuild_clearance(
        [&](Cell cell) { return !shell.is_solid || (!terrain.is_solid(cell) && !terrain.has_obstacle(cell)); });
    Grid<std::uint8_t> visited = reached;
    std::vector<Cell> open;
    const auto visit_node = [&](std::optional<Cell> node) {
        if (node && graph.has_clearance(*node, size) && std::exchange(visited[*node], 1) == 0) {
            open.push_back(*node);
        }
    };
    visit_node(graph.find_nearest_node(terrain, from, size));
    while (!open.empty()) {
        const Cell node = open.back();
        open.pop_back();
        for (const Cell cell : CellRect{node, node + Cell{size - 1, size - 1}}) {
            reached[cell] = 1;
        }
        for (const Cell step : ORTHOGONAL_STEPS) {
            visit_node(node + step);
        }
        for (std::size_t fixture = 0; open.empty() && fixture < level_.layout.fixtures.size(); ++fixture) {
            if (const std::optional<Vec2>& to = level_.layout.fixtures[fixture].destination;
                to && can_reach_body(reached, terrain.get_fixture_body(fixture))) {
                visit_node(graph.find_nearest_node(terrain, *to, size));
            }
        }
    }
    return reached;
}

bool ReachabilitySolver::can_reach_body(const Grid<std::uint8_t>& reached, const Body& body) const {
    for (const Cell cell : body.get_covered_cells()) {
        const auto is_reached = [&](Cell step) { return reached.value_or(cell + step, 0) != 0; };
        const bool is_blocked = terrain_.get_tile(cell).is_solid ||
                                (terrain_.has_door(cell) && !terrain_.has_door(Cell::from_point(body.centre)));
        if (!is_blocked && (is_reached({}) || std::ranges::any_of(ORTHOGONAL_STEPS, is_reached))) {
            return true;
        }
    }
    return false;
}

bool ReachabilitySolver::can_reach_fixture(std::size_t fixture) const {
    return can_reach_body(reached_, terrain_.get_fixture_body(fixture));
}

bool ReachabilitySolver::can_shoot_target(const Body& target) const {
    constexpr int SHOOTING_RANGE = 6;
    for (const Cell cell : CellRect::make_rect_around_cell(Cell::from_point(target.centre), SHOOTING_RANGE)) {
        if (can_reach_point(cell.get_centre()) &&
            is_within_distance(cell.get_centre(), target.centre, Fixed::from_int(SHOOTING_RANGE)) &&
            terrain_.has_line_of_sight(cell.get_centre(), target.centre) &&
            is_path_clear(terrain_, {cell.get_centre(), Shape::make_circle(0.2_fx)}, target.centre,
                          target.shape.get_max_extent() + 0.25_fx, true)) {
            return true;
        }
    }
    return false;
}

bool ReachabilitySolver::can_kill_monster(const PlacedMonster& monster) const {
    return !terrain_.get_content()[monster.kind].is_immortal && can_shoot_target({monster.position, {}});
}

int ReachabilitySolver::count_item(ItemId item) const {
    if (assumptions_.excluded_item == item) {
        return 0;
    }
    int total = assumptions_.owned_items.contains(item) ? 1 : 0;
    for (const PlacedItem& placed_item : level_.items) {
        total += placed_item.item == item && can_reach_body(reached_, {placed_item.position, {}}) ? 1 : 0;
    }
    for (const PlacedMonster& monster : level_.monsters) {
        const int drop_count = count_guaranteed_drops(monster.loot, item) +
                               count_guaranteed_drops(terrain_.get_content()[monster.kind].loot, item);
        total += drop_count > 0 && can_kill_monster(monster) && can_reach_body(reached_, {monster.position, {}})
                     ? drop_count
                     : 0;
    }
    for (std::size_t fixture = 0; fixture < floor_.fixtures.size(); ++fixture) {
        if (is_open(fixture)) {
            total += count_guaranteed_drops(level_.fixture_loot[fixture], item);
            total -=
                level_.layout.fixtures[fixture].key == item && terrain_.get_content()[item].is_consumable_key ? 1 : 0;
        }
    }
    return total;
}

/// The player stands on the last of `plates`, so each other plate needs its own crate, which may then block the path.
bool ReachabilitySolver::can_press_plates(std::vector<std::size_t> plates) const {
    const Vec2 last_plate_position = terrain_.get_fixture_body(plates.back()).centre;
    plates.pop_back();
    Terrain terrain = terrain_;
    FloorState floor = floor_;
    Grid<std::uint8_t> reached = reached_;
    const auto is_walkable = [&](Cell cell) { return reached.value_or(cell, 0) != 0; };
    for (const std::size_t plate : plates) {
        const Cell goal = Cell::from_point(terrain.get_fixture_body(plate).centre);
        const auto try_push_to_goal = [&](std::size_t crate) {
            const auto pushes = floor.fixtures[crate].offset == Cell{}
                                    ? find_push_sequence(terrain, crate, goal, is_walkable)
                                    : std::nullopt;
            if (pushes && !pushes->empty()) {
                floor.fixtures[crate].offset = std::accumulate(pushes->begin(), pushes->end(), Cell{});
                terrain.sync_floor_state(floor);
                reached = flood_fill(terrain, goal.get_centre() - pushes->back().get_corner());
            }
            return pushes.has_value();
        };
        if (std::ranges::none_of(terrain.get_fixtures(InteractionKind::Crate), try_push_to_goal)) {
            return false;
        }
    }
    return is_walkable(Cell::from_point(last_plate_position));
}

bool ReachabilitySolver::can_trigger_door(const Fixture& door) const {
    std::vector<std::size_t> plates;
    for (const auto& [is_monster, index] : door.opened_by) {
        const InteractionKind use = is_monster ? InteractionKind::None : terrain_.get_prop(index).use;
        if (is_monster                        ? !can_kill_monster(level_.monsters[index])
            : use == InteractionKind::Brazier ? !can_shoot_target(terrain_.get_fixture_body(index))
                                              : !can_reach_fixture(index)) {
            return false;
        }
        if (use == InteractionKind::Plate) {
            plates.push_back(index);
        }
    }
    for (std::size_t rotation = 0; rotation < plates.size();
         ++rotation, std::ranges::rotate(plates, plates.begin() + 1)) {
        if (can_press_plates(plates)) {
            return true;
        }
    }
    return plates.empty();
}

bool ReachabilitySolver::open_reachable_fixtures() {
    bool has_changed = false;
    for (const InteractionKind use : {InteractionKind::Door, InteractionKind::Chest}) {
        for (const std::size_t index : terrain_.get_fixtures(use)) {
            const Fixture& fixture = level_.layout.fixtures[index];
            const auto has_required_key = [&] {
                return !fixture.key || (terrain_.get_content()[*fixture.key].is_consumable_key
                                            ? assumptions_.unlocked_fixtures.contains(index)
                                            : count_item(*fixture.key) > 0);
            };
            if (!is_open(index) && (fixture.opened_by.empty() ? can_reach_fixture(index) && has_required_key()
                                                              : can_trigger_door(fixture))) {
                floor_.fixtures[index].is_open = has_changed = true;
            }
        }
    }
    return has_changed;
}

bool ReachabilitySolver::break_walls() {
    const Content& content = terrain_.get_content();
    const std::size_t previous_change_count = floor_.tiles.size();
    if (can_break_walls(content, content.rules.shells.front(), [&](ItemId item) { return count_item(item) > 0; })) {
        for (const Cell cell : terrain_.get_bounds()) {
            const std::optional<TileId> broken_tile = terrain_.get_tile(cell).breaks_into;
            const auto is_reached = [&](Cell step) { return can_reach_point((cell + step).get_centre()); };
            // Limiting the changes per cell ensures termination if tiles break into one another cyclically.
            if (broken_tile && std::ranges::any_of(NEIGHBOURS, is_reached) &&
                std::ranges::count(floor_.tiles, cell, &TileChange::cell) < 8) {
                floor_.tiles.push_back({cell, *broken_tile});
            }
        }
    }
    return floor_.tiles.size() > previous_change_count;
}

void ReachabilitySolver::collect_one_way_portals() {
    for (const std::size_t portal : terrain_.get_fixtures(InteractionKind::Portal)) {
        const Vec2 to = level_.layout.fixtures[portal].destination.value_or(Vec2{});
        const auto is_return_portal = [&](std::size_t other) {
            return level_.layout.fixtures[other].position == to &&
                   level_.layout.fixtures[other].destination == level_.layout.fixtures[portal].position;
        };
        if (can_reach_fixture(portal) &&
            std::ranges::none_of(terrain_.get_fixtures(InteractionKind::Portal), is_return_portal)) {
            one_way_portals_.push_back(portal);
        }
    }
}

bool ReachabilitySolver::can_win() const {
    return std::ranges::any_of(
               terrain_.get_fixtures(InteractionKind::Exit),
               [&](std::size_t exit) { return can_reach_point(terrain_.get_fixture_body(exit).centre); }) ||
           std::ranges::any_of(level_.monsters, [&](const PlacedMonster& monster) {
               return terrain_.get_content()[monster.kind].is_final_boss && can_kill_monster(monster);
           });
}

} // namespace bk

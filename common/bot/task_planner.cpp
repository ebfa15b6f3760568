#include "common/bot/task_planner.hpp"

#include "common/bot/fighting.hpp"
#include "common/sim/collision.hpp"
#include "common/sim/interaction.hpp"
#include "common/sim/path_search.hpp"

namespace bk {
namespace {

using Kind = BotTask::Kind;
using InteractionKind = PropDef::InteractionKind;

constexpr int SIGHT_RADIUS = 7;
constexpr Ticks REPLAN_INTERVAL = 20;
constexpr int MAX_ATTEMPTS = 24;
constexpr Fixed FOLLOW_DISTANCE = 3_fx;
constexpr Fixed MAX_LOOT_DISTANCE = 7_fx; ///< From the leader, for a follower.

bool has_line_of_fire(const Terrain& terrain, Vec2 from, Vec2 target) {
    return is_path_clear(terrain, {from, Shape::make_circle(0.2_fx)}, target, 0.9_fx, true);
}

bool would_replace_weapon(const Content& content, const Scene& scene, const Interactable& interactable) {
    return interactable.kind == Interactable::Kind::Pickup &&
           content[scene.floor.pickups[interactable.index].item].ability &&
           !can_take_item(content, scene.local_player, scene.party_inventory,
                          scene.floor.pickups[interactable.index].item);
}

} // namespace

const VisibleCreature* find_leader(const Scene& scene) {
    const VisibleCreature* leader = nullptr;
    const auto get_sort_key = [&](const VisibleCreature& other) {
        return std::pair(other.is_down(), get_squared_length(other.position - scene.local_player.position));
    };
    for (const VisibleCreature& other : scene.creatures) {
        if (other.is_player() && !other.view.is_companion &&
            (leader == nullptr || get_sort_key(other) < get_sort_key(*leader))) {
            leader = &other;
        }
    }
    return leader;
}

BotTaskPlanner::BotTaskPlanner(const Terrain& terrain, bool is_follower)
    : is_follower_(is_follower),
      graph_(terrain.get_layout().tiles.get_width(), terrain.get_layout().tiles.get_height()),
      seen_(terrain.get_layout().tiles.get_width(), terrain.get_layout().tiles.get_height()), reachable_(seen_) {}

void BotTaskPlanner::update_memory(const Terrain& terrain, const Scene& scene) {
    const Vec2 player_position = scene.local_player.position;
    if (std::exchange(last_scan_cell_, Cell::from_point(player_position)) != Cell::from_point(player_position)) {
        for (const Cell cell : CellRect::make_rect_around_cell(Cell::from_point(player_position), SIGHT_RADIUS)
                                   .get_intersection(seen_.get_bounds())) {
            if (seen_[cell] == 0 &&
                is_within_distance(player_position, cell.get_centre(), Fixed::from_int(SIGHT_RADIUS)) &&
                terrain.has_line_of_sight(player_position, cell.get_centre())) {
                seen_[cell] = 1;
            }
        }
    }
    // Nearby pickups are replaced by the replicated state. Distant pickups are known only from memory.
    std::erase_if(known_pickups_, [&](const Pickup& pickup) {
        return is_within_distance(player_position, pickup.position, INTEREST_RADIUS - 4_fx);
    });
    for (const Pickup& pickup : scene.floor.pickups) {
        if (seen_.value_or(Cell::from_point(pickup.position), 0) != 0 &&
            std::ranges::count(known_pickups_, pickup.serial, &Pickup::serial) == 0) {
            known_pickups_.push_back(pickup);
        }
    }
}

/// Treats each door that the bot can open as passable.
void BotTaskPlanner::update_graph(const BotTaskFinder& task_finder) {
    const auto& [terrain, scene, has_seen] = task_finder;
    if (revision_ != terrain.get_revision() || keys_ != scene.party_inventory.keys) {
        revision_ = terrain.get_revision();
        keys_ = scene.party_inventory.keys;
        last_scan_cell_.reset();
        Grid<std::uint8_t> blocked_cells(seen_.get_width(), seen_.get_height());
        for (const std::size_t door : terrain.get_fixtures(InteractionKind::Door)) {
            const bool is_passable =
                is_follower_ ? scene.floor.fixtures[door].is_open : task_finder.can_open_fixture(door);
            for (const Cell cell :
                 terrain.get_fixture_body(door).get_covered_cells().get_intersection(blocked_cells.get_bounds())) {
                blocked_cells[cell] = is_passable ? 0 : 1;
            }
        }
        const Terrain& terrain_ref = terrain;
        graph_.rebuild_clearance([&](Cell cell) {
            return !terrain_ref.get_tile(cell).is_solid && !terrain_ref.has_obstacle(cell) &&
                   !terrain_ref.has_crate(cell) && blocked_cells[cell] == 0;
        });
        reachable_.fill(0);
    }
}

bool BotTaskPlanner::route_to_nearest_task(const BotTaskFinder& task_finder, const BotTaskList& tasks) {
    const Terrain& terrain = task_finder.terrain;
    const Shape& shape = terrain.get_content()[task_finder.scene.local_player.kind].shape;
    std::map<Cell, const BotTask*> goals;
    for (const BotTask& task : tasks) {
        const auto try_add_goal = [&](Vec2 approach_position, bool must_be_clear) {
            const std::optional<Cell> node = graph_.find_nearest_node(terrain, approach_position, node_size_);
            const Vec2 from = PathGraph::get_node_centre(node.value_or(Cell{}), node_size_);
            const bool is_valid_goal =
                node && reachable_[*node] != 0 && terrain.has_line_of_sight(from, task.position) &&
                (!must_be_clear || (task.kind == Kind::Shoot ? has_line_of_fire(terrain, from, task.position)
                                                             : is_path_clear(terrain, {from, shape}, task.position,
                                                                             shape.get_max_extent())));
            if (is_valid_goal) {
                goals.emplace(*node, &task);
            }
            return is_valid_goal;
        };
        // A solid or obstructed target is approached from any reachable side.
        const bool is_solid = task.kind == Kind::Shoot || task.kind == Kind::Use;
        if (!try_add_goal(task.position, task.kind != Kind::Use) || is_solid) {
            for (const Cell nearby_cell :
                 CellRect::make_rect_around_cell(Cell::from_point(task.position), task.kind == Kind::Shoot ? 4 : 1)) {
                try_add_goal(nearby_cell.get_centre(), task.kind != Kind::Use);
            }
        }
    }
    std::optional<Route> route = goals.empty() ? std::nullopt
                                               : find_route_to_nearest(graph_, node_size_, start_,
                                                                       [&](Cell node) { return goals.contains(node); });
    if (route) {
        task_ = *goals[route->nodes.front()];
        route_ = std::move(route->nodes);
    }
    return route.has_value();
}

bool BotTaskPlanner::route_to_unexplored_cell() {
    std::optional<Route> route =
        find_route_to_nearest(graph_, node_size_, start_, [&](Cell node) { return seen_[node] == 0; });
    route_ = route.value_or(Route{}).nodes;
    return route.has_value();
}

/// Selects the least-used portal, so that every destination is eventually visited.
bool BotTaskPlanner::route_to_portal(const BotTaskFinder& task_finder) {
    std::vector<std::size_t> portals = task_finder.terrain.get_fixtures(InteractionKind::Portal);
    std::ranges::sort(portals, {}, [&](std::size_t portal) { return std::pair(portal_use_counts_[portal], portal); });
    return std::ranges::any_of(portals, [&](std::size_t portal) {
        return route_to_nearest_task(task_finder,
                                     {{Kind::Use, task_finder.terrain.get_fixture_body(portal).centre, portal}});
    });
}

/// Defers a task that is still incomplete after `MAX_ATTEMPTS` plans made close to it.
bool BotTaskPlanner::route_to_pickup_or_fixture(const BotTaskFinder& task_finder) {
    const Ticks now = task_finder.scene.tick;
    std::erase_if(deferred_until_, [&](const auto& entry) { return entry.second < now; });
    BotTaskList candidates = task_finder.find_pickup_tasks(known_pickups_);
    std::ranges::copy(task_finder.find_fixture_tasks(), std::back_inserter(candidates));
    std::erase_if(candidates, [&](const BotTask& candidate) {
        return deferred_until_.contains(Cell::from_point(candidate.position));
    });
    if (!route_to_nearest_task(task_finder, candidates)) {
        return false;
    }
    const Cell task_cell = Cell::from_point(task_->position);
    attempt_count_ =
        std::exchange(attempted_cell_, task_cell) == task_cell && route_.size() < 8 ? attempt_count_ + 1 : 0;
    if (attempt_count_ > MAX_ATTEMPTS) {
        deferred_until_[task_cell] = now + 60 * TICKS_PER_SECOND;
        attempt_count_ = 0;
    }
    return true;
}

void BotTaskPlanner::plan_leader_task(const BotTaskFinder& task_finder) {
    const auto is_objective = [&](const VisibleCreature& creature, const CreatureDef& kind) {
        return (kind.is_boss || kind.is_final_boss) && task_finder.has_seen(creature.position);
    };
    if (route_to_pickup_or_fixture(task_finder) ||
        route_to_nearest_task(task_finder, task_finder.find_monster_tasks(is_objective)) ||
        route_to_nearest_task(task_finder, task_finder.find_exit_tasks()) ||
        route_to_nearest_task(task_finder, task_finder.find_plate_tasks(
                                               [&](Cell cell) { return reachable_.value_or(cell, 0) != 0; }, false)) ||
        route_to_unexplored_cell() ||
        route_to_nearest_task(task_finder, task_finder.find_monster_tasks(
                                               [](const VisibleCreature&, const CreatureDef&) { return true; })) ||
        route_to_portal(task_finder)) {
        return;
    }
    // A required object was missed or has moved, so explore the floor again.
    seen_.fill(0);
    last_scan_cell_.reset();
}

void BotTaskPlanner::plan_follower_task(const BotTaskFinder& task_finder) {
    const VisibleCreature* leader = find_leader(task_finder.scene);
    if (leader == nullptr || route_to_nearest_task(task_finder, task_finder.find_plate_tasks({}, true))) {
        return;
    }
    // Unowned pickups are left for the human players.
    std::vector<Pickup> owned_pickups;
    std::ranges::copy_if(known_pickups_, std::back_inserter(owned_pickups), [&](const Pickup& pickup) {
        return pickup.owner && is_within_distance(pickup.position, leader->position, MAX_LOOT_DISTANCE);
    });
    const Vec2 player_position = task_finder.scene.local_player.position;
    const Fixed follow_distance = FOLLOW_DISTANCE - Fixed::from_ratio(task_finder.scene.slot % 3, 2);
    if (!route_to_nearest_task(task_finder, task_finder.find_pickup_tasks(owned_pickups)) &&
        !(is_within_distance(player_position, leader->position, follow_distance) &&
          task_finder.terrain.has_line_of_sight(player_position, leader->position))) {
        route_to_nearest_task(task_finder, {{Kind::Visit, leader->position}});
    }
}

void BotTaskPlanner::plan_task(const Terrain& terrain, const Scene& scene, const VisibleCreature* enemy) {
    const BotTaskFinder task_finder{terrain, scene,
                                    [&](Vec2 position) { return seen_.value_or(Cell::from_point(position), 0) != 0; }};
    node_size_ = PathGraph::get_node_size(terrain.get_content()[scene.local_player.kind].shape);
    update_graph(task_finder);
    update_memory(terrain, scene);
    task_.reset();
    route_.clear();
    const std::optional<Cell> start = graph_.find_nearest_node(terrain, scene.local_player.position, node_size_);
    if (!start) {
        return;
    }
    start_ = *start;
    if (reachable_[start_] == 0) {
        reachable_.fill(0);
        find_route_to_nearest(graph_, node_size_, start_, [&](Cell node) { return (reachable_[node] = 1) == 0; });
    }
    if (route_to_nearest_task(task_finder,
                              task_finder.find_monster_tasks([&](const VisibleCreature& creature, const CreatureDef&) {
                                  return &creature == enemy;
                              })) ||
        route_to_nearest_task(task_finder, task_finder.find_revive_tasks()) ||
        route_to_nearest_task(
            task_finder, task_finder.find_monster_tasks([](const VisibleCreature& creature, const CreatureDef& kind) {
                return kind.is_boss && creature.view.is_awake;
            }))) {
        return;
    }
    is_follower_ ? plan_follower_task(task_finder) : plan_leader_task(task_finder);
}

/// Whether the route leads into a closed door that Interact would now open.
bool BotTaskPlanner::is_door_ahead(const Terrain& terrain, const Scene& scene) const {
    const auto next_nodes = std::span(route_).last(std::min<std::size_t>(route_.size(), 3));
    if (std::ranges::none_of(next_nodes, [&](Cell node) { return terrain.has_door(node); })) {
        return false;
    }
    const std::optional<Interactable> interactable =
        find_nearest_interactable(terrain, scene.floor, scene.party_inventory, scene.local_player, scene.slot);
    return interactable && (interactable->kind == Interactable::Kind::Pickup ||
                            (terrain.get_prop(interactable->index).use == InteractionKind::Door &&
                             !scene.floor.fixtures[interactable->index].is_open));
}

bool BotTaskPlanner::perform_task(const Terrain& terrain, const Scene& scene, Input& input) {
    const Actor& local_player = scene.local_player;
    if (!task_ || !is_within_distance(local_player.position, task_->position, 6_fx)) {
        return false;
    }
    const auto [kind, position, fixture] = *task_;
    if (kind == Kind::Revive && can_revive_player(terrain, local_player.position, position)) {
        input.buttons.press_button(Button::Interact);
        return true;
    }
    if (kind == Kind::Shoot && has_line_of_fire(terrain, local_player.position, position)) {
        input.aim = get_vector_angle(position - local_player.position);
        // One projectile at a time, since mana regenerates slowly.
        const auto is_own_shot = [](const VisibleProjectile& projectile) {
            return !projectile.is_hostile && projectile.trajectory.velocity != Vec2{};
        };
        if (std::ranges::none_of(scene.projectiles, is_own_shot) && replan_cooldown_ == REPLAN_INTERVAL) {
            tap_button(local_player, Button::Cast, input);
        }
        return true;
    }
    const std::optional<Interactable> interactable =
        kind == Kind::Visit
            ? std::nullopt
            : find_nearest_interactable(terrain, scene.floor, scene.party_inventory, local_player, scene.slot);
    const bool is_task_target =
        interactable &&
        (interactable->kind == Interactable::Kind::Pickup
             ? kind == Kind::Take || is_within_distance(local_player.position, position, 1_fx)
             : interactable->index == fixture &&
                   (kind == Kind::Use ||
                    (kind == Kind::Push && is_within_distance(local_player.position, position, 0.3_fx))));
    if (is_task_target && !would_replace_weapon(terrain.get_content(), scene, *interactable) &&
        !local_player.held_buttons.has_button(Button::Interact)) {
        input.buttons.press_button(Button::Interact);
        portal_use_counts_[fixture] += kind == Kind::Use ? 1 : 0;
        replan_cooldown_ = 0;
    }
    return false;
}

void BotTaskPlanner::run_tasks(const Terrain& terrain, const Scene& scene, const VisibleCreature* enemy, Input& input) {
    const bool was_interrupted = scene.tick - std::exchange(last_run_tick_, scene.tick) > 2;
    if (--replan_cooldown_ <= 0 || was_interrupted) {
        replan_cooldown_ = REPLAN_INTERVAL;
        plan_task(terrain, scene, enemy);
    }
    if (perform_task(terrain, scene, input)) {
        return;
    }
    if (is_door_ahead(terrain, scene)) {
        tap_button(scene.local_player, Button::Interact, input);
    }
    const Actor& local_player = scene.local_player;
    std::optional<Vec2> waypoint =
        advance_waypoint(terrain, get_actor_body(terrain.get_content(), local_player), route_);
    if (!waypoint && task_ && !is_within_distance(local_player.position, task_->position, 0.2_fx)) {
        waypoint = task_->position;
    }
    if (waypoint) {
        // On ice, steer against the current velocity to cancel drift.
        const Vec2 target_velocity = to_unit_vector(get_vector_angle(*waypoint - local_player.position)) *
                                     terrain.get_content()[local_player.kind].speed;
        const bool is_slippery = terrain.get_tile(Cell::from_point(local_player.position)).friction < 0.5_fx;
        input.set_move_direction(is_slippery ? target_velocity - local_player.velocity * 1.2_fx : target_velocity);
        input.aim = get_vector_angle(target_velocity);
    }
}

} // namespace bk

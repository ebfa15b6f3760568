#include "server/ai/pursuit.hpp"

#include "common/sim/collision.hpp"
#include "common/sim/path_search.hpp"

namespace bk {
namespace {

constexpr int MAX_SEARCHES_PER_TICK = 8;
constexpr int MAX_ROUTE_COST = 60 * PathGraph::STRAIGHT_COST;
constexpr Ticks ROUTE_LIFETIME = TICKS_PER_SECOND * 2 / 3;

Vec2 follow_route(World& world, Monster& monster) {
    if (world.state.tick >= monster.ai.route_expiry_tick && !std::exchange(monster.ai.is_queued, true)) {
        world.state.path_queue.push_back(monster.handle);
    }
    const auto waypoint =
        advance_waypoint(world.get_terrain(), get_actor_body(world.content, monster.actor), monster.ai.route);
    return waypoint ? *waypoint - monster.actor.position : Vec2{};
}

void plan_route(World& world, Monster& monster, Vec2 goal) {
    const WorldCaches& caches = *world.caches;
    const int size = PathGraph::get_node_size(world.content[monster.actor.kind].shape);
    const std::optional<Cell> from = caches.paths.find_nearest_node(caches.terrain, monster.actor.position, size);
    const std::optional<Cell> to = caches.paths.find_nearest_node(caches.terrain, goal, size);
    const auto route = from && to ? find_route_to_goal(caches.paths, size, *from, *to, MAX_ROUTE_COST) : std::nullopt;
    monster.ai.route = route.value_or(Route{}).nodes;
    monster.ai.route_expiry_tick = world.state.tick + ROUTE_LIFETIME;
}

} // namespace

Vec2 get_move_direction(World& world, Monster& monster, Vec2 target) {
    const CreatureDef& creature = world.content[monster.actor.kind];
    const AiDef& ai_def = creature.ai;
    const Body body = get_actor_body(world.content, monster.actor);
    if (ai_def.light_response == AiDef::LightResponse::Flees && world.is_lit(monster.actor)) {
        return body.centre - target;
    }
    if (ai_def.movement == AiDef::Movement::Stand) {
        return {};
    }
    if (monster.is_perception_tick(world.state.tick)) {
        monster.ai.has_clear_path =
            !creature.is_solid || (world.get_terrain().has_line_of_sight(body.centre, target) &&
                                   is_path_clear(world.get_terrain(), body, target,
                                                 std::max(creature.shape.get_max_extent(), ai_def.preferred_distance)));
    }
    if (!monster.ai.has_clear_path) {
        return follow_route(world, monster);
    }
    monster.ai.route.clear();
    monster.ai.route_expiry_tick = 0;
    if (!is_within_distance(body.centre, target, ai_def.preferred_distance)) {
        return target - body.centre;
    }
    const bool is_too_close = ai_def.movement == AiDef::Movement::KeepAway &&
                              is_within_distance(body.centre, target, ai_def.preferred_distance * 0.7_fx);
    return is_too_close ? body.centre - target : Vec2{};
}

void plan_routes(World& world) {
    std::vector<Handle>& queue = world.state.path_queue;
    const auto search_count = std::min<std::ptrdiff_t>(std::ssize(queue), MAX_SEARCHES_PER_TICK);
    for (const Handle handle : std::span(queue).first(search_count)) {
        Monster* monster = world.state.monsters.find(handle);
        if (monster != nullptr && std::exchange(monster->ai.is_queued, false) && monster->ai.target) {
            plan_route(world, *monster, monster->ai.goal);
        }
    }
    queue.erase(queue.begin(), queue.begin() + search_count);
}

} // namespace bk

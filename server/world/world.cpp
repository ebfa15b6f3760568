#include "server/world/world.hpp"

#include "server/world/floors.hpp"

#include <ranges>
#include <span>

namespace bk {

WorldCaches::WorldCaches(const Content& content, const Layout& layout)
    : terrain(content, layout), light(terrain), paths(layout.tiles.get_width(), layout.tiles.get_height()) {}

World::World(const GameData& game, std::uint64_t seed, std::uint8_t difficulty, const RunConfig& run_config,
             std::shared_ptr<const Level> first_level)
    : data(game), content(game.content), state{.random = {seed}, .difficulty = difficulty, .run_config = run_config},
      generated_level(std::move(first_level)) {
    enter_floor(*this, 0);
}

World::World(const GameData& game, WorldState loaded_state, std::shared_ptr<const Level> current_level)
    : data(game), content(game.content), state(std::move(loaded_state)), generated_level(std::move(current_level)) {
    restore_caches(*this);
}

void World::emit_event(Event event) {
    if (event.kind != Event::Kind::VisualEffect || event.sprite) {
        event.tick = state.tick;
        events.push_back(event);
    }
}

void prefetch_entities(const World& world) {
    constexpr std::size_t CACHE_LINE_BYTES = 64;
    constexpr std::ptrdiff_t MAX_PREFETCHED_MONSTERS = 256; // More would evict the first from the cache.
    const auto prefetch_object = [](const auto& object) {
        for (std::size_t offset = 0; offset < sizeof object; offset += CACHE_LINE_BYTES) {
            __builtin_prefetch(&std::as_bytes(std::span(&object, 1))[offset]);
        }
    };
    for (const Player& player : world.state.players) {
        prefetch_object(player.actor);
    }
    for (const Monster& monster : world.state.monsters.get_slots() | std::views::take(MAX_PREFETCHED_MONSTERS)) {
        prefetch_object(monster.handle);
        prefetch_object(monster.actor);
        prefetch_object(monster.ai);
        prefetch_object(monster.position_history[world.state.tick + 1]);
    }
}

void restore_caches(World& world) {
    if (!world.caches) {
        world.caches.emplace(world.content, world.get_level().layout).terrain.sync_floor_state(world.state.floor);
        refresh_caches(world);
    }
}

void refresh_caches(World& world) {
    WorldCaches& caches = *world.caches;
    std::vector<LightSource>& lights = caches.light.dynamic_lights;
    lights.clear();
    const auto add_light = [&](const LightDef& light, const Body& body) {
        if (light.brightness > 0) {
            lights.push_back(LightSource::from_body(light, body));
        }
    };
    const auto add_actor_lights = [&](const Actor& actor) {
        if (const CreatureDef& creature = world.content[actor.kind];
            creature.light.brightness + creature.shuttered_brightness == 0 && actor.statuses.empty()) {
            return; // Most monsters.
        }
        const Body body = get_actor_body(world.content, actor);
        add_light(get_creature_light(world.content[actor.kind], actor.is_shuttered,
                                     get_stat(world.content, actor, Stat::Light)),
                  body);
        for (const ActiveStatus& active : actor.statuses) {
            add_light(world.content[active.status].light, body);
        }
    };
    for (const Player& player : world.state.players) {
        if (player.is_present) {
            add_actor_lights(player.actor);
        }
    }
    for (const Monster& monster : world.state.monsters) {
        if (!monster.actor.is_down()) {
            add_actor_lights(monster.actor);
        }
    }
    const auto add_projectile_lights = [&](const std::vector<Projectile>& projectiles) {
        for (const Projectile& projectile : projectiles) {
            if (!projectile.end_tick) {
                add_light(world.content[projectile.trajectory.kind].light,
                          {projectile.trajectory.get_position(projectile.age), {}});
            }
        }
    };
    add_projectile_lights(world.state.projectiles);
    std::ranges::for_each(world.state.players, add_projectile_lights, &Player::projectiles);
    caches.paths.sync_terrain(caches.terrain);
}

} // namespace bk

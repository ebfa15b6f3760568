#include "server/world/mechanisms.hpp"

#include "common/sim/interaction.hpp"
#include "server/world/damage.hpp"
#include "server/world/loot.hpp"
#include "server/world/monster_attacks.hpp"
#include "server/world/walkability.hpp"

namespace bk {
namespace {

using InteractionKind = PropDef::InteractionKind;

constexpr Fixed TRAP_RANGE = 18_fx;
constexpr Ticks CRATE_RESET_TIMEOUT = 10 * TICKS_PER_SECOND;
constexpr Ticks CRATE_ON_PLATE_RESET_TIMEOUT = 60 * TICKS_PER_SECOND;

bool overlaps_any_fixture(const Terrain& terrain, InteractionKind use, const Body& body) {
    return std::ranges::any_of(terrain.get_fixtures(use), [&](std::size_t fixture) {
        return are_overlapping(terrain.get_fixture_body(fixture), body);
    });
}

/// Whether moving `crate` back to its initial position would cut a player off from the start or the checkpoint.
bool would_trap_player(const World& world, std::size_t crate) {
    FloorState reset_floor = world.state.floor;
    reset_floor.fixtures[crate].offset = {};
    const WalkabilityMap before(world.get_terrain(), world.state.floor);
    const WalkabilityMap after(world.get_terrain(), reset_floor);
    return std::ranges::any_of(world.state.players, [&](const Player& player) {
        const auto is_cut_off = [&](Vec2 goal) {
            const Shape& shape = world.content[player.actor.kind].shape;
            return !after.has_path(shape, player.actor.position, goal) &&
                   before.has_path(shape, player.actor.position, goal);
        };
        return player.is_present && (is_cut_off(world.get_level().start) || is_cut_off(world.state.checkpoint));
    });
}

} // namespace

bool overlaps_any_creature(const World& world, const Body& space) {
    const auto overlaps_space = [&](const Actor& actor) {
        return are_overlapping(space, get_actor_body(world.content, actor));
    };
    for (const Monster& monster : world.state.monsters) {
        if (overlaps_space(monster.actor)) {
            return true;
        }
    }
    return std::ranges::any_of(world.state.players,
                               [&](const Player& player) { return player.is_present && overlaps_space(player.actor); });
}

void apply_fixture_use(World& world, const Player& player, std::size_t fixture) {
    world.state.fixture_interactions[fixture] = {world.state.tick, player.slot};
    const InteractionKind use = world.get_terrain().get_prop(fixture).use;
    if (use == InteractionKind::Chest) {
        const Vec2 position = (world.get_terrain().get_fixture_body(fixture).centre + player.actor.position) / 2;
        drop_loot(world, world.get_level().fixture_loot[fixture], position);
        drop_loot(world, world.get_terrain().get_prop(fixture).loot, position);
    } else if (use == InteractionKind::Fountain) {
        visit_side(world, true, [&](const Combatant& member) { heal_combatant(world, member, MAX_RESOURCE); });
    }
}

void trigger_traps(World& world) {
    for (const std::size_t index : world.get_terrain().get_fixtures(InteractionKind::Trap)) {
        const Fixture& trap = world.get_level().layout.fixtures[index];
        const PropDef& kind = world.content[trap.prop];
        const auto is_near = [&](const Player& player) {
            return player.is_present && is_within_distance(player.actor.position, trap.position, TRAP_RANGE);
        };
        if (kind.trap_area && get_trap_phase(kind, trap, world.state.tick) == 0 &&
            std::ranges::any_of(world.state.players, is_near)) {
            begin_monster_attack(world, {}, *kind.trap_area, trap.position);
        }
    }
}

void reset_idle_crates(World& world) {
    const Terrain& terrain = world.get_terrain();
    for (const std::size_t crate : terrain.get_fixtures(InteractionKind::Crate)) {
        Cell& offset = world.state.floor.fixtures[crate].offset;
        Ticks& interaction_tick = world.state.fixture_interactions[crate].tick;
        const Ticks idle_ticks = world.state.tick - interaction_tick;
        if (offset == Cell{} || idle_ticks <= CRATE_RESET_TIMEOUT || idle_ticks % TICKS_PER_SECOND != 1) {
            continue;
        }
        const Body body = terrain.get_fixture_body(crate);
        const Body initial_body{world.get_level().layout.fixtures[crate].position, body.shape};
        if ((idle_ticks <= CRATE_ON_PLATE_RESET_TIMEOUT &&
             overlaps_any_fixture(terrain, InteractionKind::Plate, body)) ||
            !can_place_crate(terrain, crate, initial_body.get_covered_cells()) ||
            overlaps_any_creature(world, initial_body)) {
            continue;
        }
        if (would_trap_player(world, crate)) {
            interaction_tick = world.state.tick;
        } else {
            offset = {};
            world.caches->terrain.sync_floor_state(world.state.floor);
            world.emit_event({.kind = Event::Kind::Closed, .position = body.centre});
            world.emit_event({.kind = Event::Kind::Unlocked, .position = initial_body.centre});
        }
    }
}

void update_plates(World& world) {
    for (const std::size_t plate : world.get_terrain().get_fixtures(InteractionKind::Plate)) {
        const Body body = world.get_terrain().get_fixture_body(plate);
        const auto is_on_plate = [&](const Player& player) {
            return player.is_present && are_overlapping(body, get_actor_body(world.content, player.actor));
        };
        bool is_pressed = std::ranges::any_of(world.state.players, is_on_plate);
        for (const Cell cell : body.get_covered_cells()) {
            is_pressed |= world.get_terrain().has_crate(cell);
        }
        world.state.floor.fixtures[plate].is_open = is_pressed;
    }
}

void open_triggered_doors(World& world) {
    WorldState& state = world.state;
    const auto is_active = [&](const Trigger& trigger) {
        return trigger.is_monster ? state.killed_flags[trigger.index] != 0
                                  : state.floor.fixtures[trigger.index].is_open;
    };
    for (const std::size_t index : world.get_terrain().get_fixtures(InteractionKind::Door)) {
        const Fixture& door = world.get_level().layout.fixtures[index];
        if (!door.opened_by.empty() && !state.floor.fixtures[index].is_open &&
            std::ranges::all_of(door.opened_by, is_active)) {
            state.floor.fixtures[index].is_open = true;
            world.caches->terrain.sync_floor_state(state.floor);
            world.emit_event({.kind = Event::Kind::Triggered, .position = door.position});
        }
    }
}

} // namespace bk

#include "server/world/floors.hpp"

#include "common/sim/interaction.hpp"
#include "server/world/loot.hpp"
#include "server/world/monsters.hpp"
#include "server/world/players.hpp"
#include "server/world/run_end.hpp"
#include "server/world/triggers.hpp"

namespace bk {
namespace {

/// Returns the first fixture with `use` that `player` touches, if the player is standing.
std::optional<std::size_t> find_touched_fixture(const World& world, const Player& player,
                                                PropDef::InteractionKind use) {
    const Terrain& terrain = world.get_terrain();
    for (const std::size_t fixture : terrain.get_fixtures(use)) {
        if (player.is_standing() &&
            are_overlapping(terrain.get_fixture_body(fixture), get_actor_body(world.content, player.actor)) &&
            terrain.has_unobstructed_line(player.actor.position, terrain.get_fixture_body(fixture).centre)) {
            return fixture;
        }
    }
    return std::nullopt;
}

bool has_player_quorum(const World& world, auto predicate) {
    int active_count = 0;
    int arrived_count = 0;
    for (const Player& player : world.state.players) {
        if (player.is_standing() && !player.is_companion) {
            const bool has_arrived = predicate(player);
            arrived_count += has_arrived ? 1 : 0;
            active_count +=
                has_arrived || world.state.tick - player.last_input_tick <= world.content.rules.idle_timeout ? 1 : 0;
        }
    }
    return arrived_count > 0 && arrived_count * 2 >= active_count;
}

/// Returns the destination of the boss door at which the party has gathered, if any.
std::optional<Vec2> find_arena_destination(const World& world) {
    for (const std::size_t index : world.get_terrain().get_fixtures(PropDef::InteractionKind::Door)) {
        const Fixture& door = world.get_level().layout.fixtures[index];
        const auto is_waiting = [&](const Player& player) {
            return is_outside_boss_door(world.get_terrain(), door, player.actor.position);
        };
        if (door.destination && !world.state.floor.fixtures[index].is_open && has_player_quorum(world, is_waiting)) {
            return door.destination;
        }
    }
    return std::nullopt;
}

/// `generated_level` is null for a campaign floor.
void switch_floor(World& world, std::uint32_t index, std::shared_ptr<const Level> generated_level = {}) {
    WorldState& state = world.state;
    world.generated_level = std::move(generated_level);
    if (state.progress.is_over()) {
        state.progress = {};
        state.party_inventory = {};
        for (Player& player : state.players) {
            player = {.slot = player.slot,
                      .is_present = player.is_present,
                      .is_companion = player.is_companion,
                      .actor = make_actor(world.content, player.actor.kind, player.actor.position),
                      .last_view_tick = player.last_view_tick,
                      .last_input_tick = player.last_input_tick};
        }
        state.run_start_tick = state.tick;
    }
    enter_floor(world, index);
    visit_side(world, true, [&](const Combatant& player) { fire_triggers(world, TriggerEvent::Floor, player); });
}

} // namespace

void enter_floor(World& world, std::uint32_t index) {
    WorldState& state = world.state;
    state.floor_index = index;
    ++state.floor_instance_id;
    state.entry_inventory = state.party_inventory;
    state.last_floor_duration = state.tick - std::exchange(state.floor_start_tick, state.tick);
    state.visited_cells.clear();
    const Level& level = world.get_level();
    world.caches.emplace(world.content, level.layout);
    state.floor = FloorState::make_initial_state(world.content, level.layout);
    state.surface_expiries.clear();
    state.checkpoint = level.start;
    state.monsters = {};
    state.monsters.reserve(level.monsters.size());
    state.area_attacks.clear();
    state.projectiles.clear();
    state.fixture_interactions.assign(level.layout.fixtures.size(), {});
    state.killed_flags.assign(level.monsters.size(), 0);
    state.looted_flags = state.killed_flags;
    state.path_queue.clear();
    for (std::uint32_t placement_index = 0; placement_index < level.monsters.size(); ++placement_index) {
        spawn_monster(world, level.monsters[placement_index].kind, level.monsters[placement_index].position)
            .placement_index = placement_index;
    }
    for (const PlacedItem& item : level.items) {
        spawn_pickup(world, item.item, item.position, std::nullopt);
    }
    for (Player& player : state.players) {
        if (player.actor.is_down()) {
            revive_player(world, player, world.content.rules.revived_health);
        }
        place_player(world, player, level.start);
        player.projectiles.clear();
        player.last_floor_stats = player.stats - player.entry_loadout.stats;
        player.entry_loadout = player.get_loadout();
    }
    refresh_caches(world);
}

void activate_checkpoints(World& world) {
    std::vector<FixtureState>& fixtures = world.state.floor.fixtures;
    for (const Player& player : world.state.players) {
        const std::optional<std::size_t> reached =
            find_touched_fixture(world, player, PropDef::InteractionKind::Checkpoint);
        if (reached && !fixtures[*reached].is_open) {
            fixtures[*reached].is_open = true;
            world.state.checkpoint = world.get_terrain().get_fixture_body(*reached).centre;
            world.emit_event({.kind = Event::Kind::Checkpoint, .position = world.state.checkpoint});
        }
    }
}

int count_reached_checkpoints(const World& world) {
    return static_cast<int>(
        std::ranges::count_if(world.get_terrain().get_fixtures(PropDef::InteractionKind::Checkpoint),
                              [&](std::size_t index) { return world.state.floor.fixtures[index].is_open; }));
}

void record_visited_cells(World& world) {
    constexpr Ticks SAMPLE_INTERVAL = TICKS_PER_SECOND / 2;
    std::vector<Cell>& visited_cells = world.state.visited_cells;
    for (const Player& player : world.state.players) {
        const Cell player_cell = Cell::from_point(player.actor.position);
        if (player.is_present && (world.state.tick + player.slot) % SAMPLE_INTERVAL == 0 &&
            world.get_terrain().get_bounds().contains(player_cell) &&
            std::ranges::none_of(visited_cells, [&](Cell visited_cell) {
                return CellRect::make_rect_around_cell(player_cell, 2).contains(visited_cell);
            })) {
            visited_cells.push_back(player_cell);
        }
    }
}

void update_party_transition(World& world) {
    RunProgress& progress = world.state.progress;
    if (progress.is_over() || world.state.pending_floor_index) {
        return;
    }
    const std::optional<Vec2> arena = find_arena_destination(world);
    progress.is_at_boss_door = arena.has_value();
    if (!arena && !has_player_quorum(world, [&](const Player& player) {
            return find_touched_fixture(world, player, PropDef::InteractionKind::Exit).has_value();
        })) {
        progress.countdown = 0;
        return;
    }
    progress.countdown = progress.countdown == 0 ? world.content.rules.exit_countdown : progress.countdown - 1;
    if (progress.countdown > 0) {
        return;
    }
    if (arena) {
        for (Player& player : world.state.players) {
            place_player(world, player, *arena);
        }
    } else if (world.state.run_config.is_generated()) {
        world.state.pending_floor_index = world.state.floor_index + 1;
    } else if (world.state.floor_index + 1 < world.data.floors.size()) {
        switch_floor(world, world.state.floor_index + 1);
    } else {
        end_run(world, true);
    }
}

void enter_generated_floor(World& world, const TickRecord& record) {
    if (!record.floor_seed || !world.state.pending_floor_index) {
        return;
    }
    if (record.floor) {
        world.state.run_config.seed = *record.floor_seed;
        switch_floor(world, *std::exchange(world.state.pending_floor_index, std::nullopt), record.floor);
    } else {
        end_run(world, true);
    }
}

void restart_finished_run(World& world) {
    WorldState& state = world.state;
    if (!state.progress.is_over() || state.pending_floor_index || --state.progress.countdown > 0) {
        return;
    }
    if (state.run_config.is_generated()) {
        state.run_config.seed =
            state.run_config.reuses_seed ? state.run_config.seed : state.random.generate_uint64() >> 32;
        state.pending_floor_index = 0;
    } else {
        switch_floor(world, 0);
    }
}

} // namespace bk

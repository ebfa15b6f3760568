#include "tests/netsim/harness/invariant_checker.hpp"

#include "common/solver/solvable.hpp"
#include "server/replay/state_codec.hpp"
#include "server/save/run_format.hpp"
#include "server/tick/tick.hpp"
#include "server/world/player_attacks.hpp"
#include "server/world/surfaces.hpp"
#include "server/world/triggers.hpp"
#include "tests/netsim/harness/remaining_floor.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr Ticks SAVE_INTERVAL = 5 * TICKS_PER_SECOND;
constexpr std::size_t MAX_SENT_SNAPSHOTS = 900;

/// Returns the state that determines whether the floor is solvable. Doors that any player can reopen are excluded.
std::vector<int> get_obstacle_state(const World& world) {
    const WorldState& state = world.state;
    std::vector obstacles{static_cast<int>(state.floor_instance_id),
                          static_cast<int>(state.floor.tiles.size() - state.surface_expiries.size())};
    for (const PropDef::InteractionKind use : {PropDef::InteractionKind::Door, PropDef::InteractionKind::Chest}) {
        for (const std::size_t index : world.get_terrain().get_fixtures(use)) {
            const FixtureState& fixture = state.floor.fixtures[index];
            obstacles.push_back(fixture.is_unlocked ||
                                        (fixture.is_open && !world.get_level().layout.fixtures[index].opened_by.empty())
                                    ? 1
                                    : 0);
        }
    }
    for (const ItemStack& stack : state.party_inventory.keys.stacks) {
        obstacles.insert(obstacles.end(), {stack.item.index, stack.count});
    }
    for (const Pickup& pickup : state.floor.pickups) {
        if (world.content[pickup.item].owner == ItemDef::Owner::Party) {
            obstacles.push_back(static_cast<int>(pickup.serial));
        }
    }
    return obstacles;
}

/// The margin is for a player's own attacks and their blasts, which are never dropped.
bool is_within_work_limits(const World& world) {
    const auto event_count = std::ranges::count(world.events, world.state.tick, &Event::tick);
    return std::cmp_less_equal(event_count, 4 * MAX_QUEUED_EFFECTS_PER_TICK) && world.caches->effect_queue.empty() &&
           world.state.surface_expiries.size() <= MAX_SURFACE_CELLS &&
           std::ranges::all_of(world.state.players, [&](const Player& player) {
               return std::max(player.area_attacks.size(), player.projectiles.size()) <= 2 * MAX_ATTACKS_PER_PLAYER &&
                      is_valid_actor(world.content, player.actor);
           });
}

} // namespace

void InvariantChecker::reset_tracking() {
    ledger_ = {};
    verified_obstacles_.clear();
    replica_world_.reset();
    was_reset_ = true;
}

void InvariantChecker::check_tick(const Party& party, const TickRecord& record) {
    const World& world = party.get_world();
    if (const std::optional<std::string> violation = ledger_.audit_tick(world, record)) {
        violations_.insert(*violation);
    }
    if (const std::vector<int> obstacles = get_obstacle_state(world);
        std::exchange(verified_obstacles_, obstacles) != obstacles && !party.is_over()) {
        check_exit_reachable(world);
    }
    if (!is_within_work_limits(world)) {
        violations_.insert("a tick exceeded a limit on events, attacks or surfaces, or left an invalid actor");
    }
    check_replica_world(world, record);
    if (world.state.tick % SAVE_INTERVAL == 0 && !party.is_over()) {
        check_save_round_trip(party);
    }
}

void InvariantChecker::check_exit_reachable(const World& world) {
    const auto standing_player = std::ranges::find_if(world.state.players, &Player::is_standing);
    const Vec2 checkpoint = world.state.checkpoint;
    for (const Vec2 start_position :
         {checkpoint, standing_player != world.state.players.end() ? standing_player->actor.position : checkpoint}) {
        Diagnostics diagnostics;
        prove_floor_solvable(world.content, build_remaining_level(world, start_position), diagnostics);
        if (!diagnostics.errors.empty()) {
            violations_.insert(fmt::format("from tile {}, {}: {}", start_position.x.floor_to_int(),
                                           start_position.y.floor_to_int(), diagnostics.errors.begin()->to_string()));
        }
    }
}

void InvariantChecker::check_replica_world(const World& world, const TickRecord& record) {
    if (replica_world_ && replica_world_->state.tick + 1 == world.state.tick) {
        run_tick(*replica_world_, record);
        if (world.state.tick % SAVE_INTERVAL == TICKS_PER_SECOND) {
            if (compute_state_hash(replica_world_->state) != compute_state_hash(world.state)) {
                violations_.insert("a deserialized world diverged from the original's state hash");
            }
            replica_world_.reset();
        }
    }
    if (world.state.tick % SAVE_INTERVAL == 0) {
        replica_world_.emplace(data_, decode_state(encode_state(world.state), world.content), world.generated_level);
    }
}

void InvariantChecker::check_save_round_trip(const Party& party) {
    const std::optional<SavedRun> run = party.make_saved_run();
    if (!run) {
        return;
    }
    try {
        const SavedRun loaded = reload_(*run);
        if (write_run(loaded, data_) != write_run(*run, data_) ||
            count_items(data_.content, loaded.state) != count_items(data_.content, run->state)) {
            violations_.insert("saving and loading changed a run");
        }
    } catch (const std::runtime_error& error) {
        violations_.insert(fmt::format("a save could not be opened: {}", error.what()));
    }
}

void InvariantChecker::record_sent_snapshot(const Party& party) {
    const SnapshotHistory* history = party.get_history();
    if (history != nullptr &&
        (std::exchange(was_reset_, false) || sent_snapshots_.back().tick != history->get_tick())) {
        sent_snapshots_.push_back(
            {history->get_tick(), {history->get_entities().begin(), history->get_entities().end()}});
    }
    if (sent_snapshots_.size() > MAX_SENT_SNAPSHOTS) {
        sent_snapshots_.pop_front();
    }
}

void InvariantChecker::check_decoded_snapshot(const Snapshot& snapshot) {
    // After a restart, one tick may have been sent twice.
    const auto is_source_snapshot = [&](const SentSnapshot& sent) {
        return sent.tick == snapshot.header.tick && std::ranges::all_of(snapshot.entities, [&](const Entity& entity) {
                   const auto original = std::ranges::lower_bound(sent.entities, entity.id, {}, &Entity::id);
                   return original != sent.entities.end() && original->id == entity.id &&
                          (entity.tick != sent.tick || entity.fields == original->fields);
               });
    };
    if (std::none_of(sent_snapshots_.rbegin(), sent_snapshots_.rend(), is_source_snapshot)) {
        violations_.insert("a client decoded an entity that differs from the server's");
    }
}

} // namespace bk

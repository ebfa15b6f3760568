#include "server/party/companion.hpp"

namespace bk {
namespace {

constexpr Fixed MAX_SEPARATION = 13_fx;
constexpr Ticks SEPARATION_TIMEOUT = 5 * TICKS_PER_SECOND;

} // namespace

std::string Companion::get_name(int number) {
    constexpr std::array NAMES{"Cockle", "Winkle", "Limpet", "Whelk", "Scallop", "Mussel", "Conch"};
    return NAMES[number % NAMES.size()];
}

void Companion::observe_snapshot(const World& world, const SnapshotParts& parts) {
    const WorldState& state = world.state;
    if (std::exchange(scene_.floor_instance_id, state.floor_instance_id) != state.floor_instance_id) {
        replica_.emplace(world.get_terrain());
    }
    parts.copy_entities(entities_);
    replica_->apply_snapshot({.header = {state.floor_instance_id, state.tick}, .entities = entities_});
    scene_.tick = state.tick;
    scene_.floor = replica_->build_floor_state(scene_.slot);
    std::vector<Event> ignored_events;
    replica_->populate_scene(scene_, ignored_events);
}

/// Returns true if the companion must catch up. Portals and sealed doors can separate it from the human players, and it
/// never uses those by itself.
bool Companion::update_separation_timer(const World& world) {
    const Actor& actor = world.state.players[scene_.slot].actor;
    bool is_any_human_standing = false;
    bool is_in_range = false;
    for (const Player& player : world.state.players) {
        if (player.is_present && !player.is_companion) {
            is_any_human_standing |= player.is_standing();
            is_in_range |= is_within_distance(player.actor.position, actor.position, MAX_SEPARATION) &&
                           world.get_terrain().has_unobstructed_line(player.actor.position, actor.position);
        }
    }
    separated_ticks_ = is_in_range || !is_any_human_standing || actor.is_down() ? 0 : separated_ticks_ + 1;
    return separated_ticks_ > SEPARATION_TIMEOUT;
}

void Companion::record_actions(const World& world, TickRecord& record) {
    if (scene_.floor_instance_id != world.state.floor_instance_id) {
        return;
    }
    const Player& player = world.state.players[scene_.slot];
    scene_.local_player = player.actor;
    scene_.camp = player.camp;
    scene_.party_inventory = world.state.party_inventory;
    scene_.progress = world.state.progress;
    Input input = bot_.compute_input(world.get_terrain(), scene_);
    input.view_tick = scene_.tick;
    record.steps.push_back({scene_.slot, input});
    if (const std::optional<ItemCommand> command = bot_.take_command()) {
        record.commands.push_back({scene_.slot, *command});
    }
    if (update_separation_timer(world)) {
        separated_ticks_ = 0;
        record.presence_events.push_back({PresenceEvent::Kind::CatchUp, scene_.slot});
    }
}

} // namespace bk

#include "server/world/players.hpp"

#include "common/sim/collision.hpp"
#include "common/sim/interaction.hpp"
#include "server/world/effects.hpp"
#include "server/world/mechanisms.hpp"
#include "server/world/monster_attacks.hpp"
#include "server/world/monsters.hpp"
#include "server/world/player_attacks.hpp"
#include "server/world/run_end.hpp"
#include "server/world/triggers.hpp"
#include "server/world/walkability.hpp"

namespace bk {
namespace {

/// Returns the standing player to spawn beside, preferring the most recently active human. Null if no other player is
/// standing.
const Player* find_spawn_ally(const World& world, PlayerSlot slot) {
    const auto get_sort_key = [](const Player& player) {
        return std::pair(!player.is_companion, player.last_input_tick);
    };
    const Player* found = nullptr;
    for (const Player& other : world.state.players) {
        if (other.slot != slot && other.is_standing() &&
            (found == nullptr || get_sort_key(other) > get_sort_key(*found))) {
            found = &other;
        }
    }
    return found;
}

void admit_player(World& world, const PresenceEvent& presence_event) {
    std::vector<Player>& players = world.state.players;
    const Actor new_actor = make_actor(world.content, presence_event.shell.value_or(world.content.rules.shells.front()),
                                       world.state.checkpoint);
    while (players.size() <= presence_event.slot) {
        players.push_back({.slot = static_cast<PlayerSlot>(players.size()), .actor = new_actor});
    }
    Player& player = players[presence_event.slot];
    if (presence_event.kind == PresenceEvent::Kind::Join) {
        player = {.slot = presence_event.slot, .is_companion = presence_event.is_companion, .actor = new_actor};
        player.entry_loadout = player.get_loadout();
        std::erase_if(world.state.floor.pickups,
                      [&](const Pickup& pickup) { return pickup.owner == presence_event.slot; });
    }
    if (const Player* ally = find_spawn_ally(world, presence_event.slot)) {
        place_player(world, player, ally->actor.position);
    } else if (presence_event.kind == PresenceEvent::Kind::Join ||
               world.get_terrain().blocks_body(get_actor_body(world.content, player.actor))) {
        place_player(world, player, world.state.checkpoint);
    }
    player.is_present = true;
    player.last_view_tick = world.state.tick - 1;
    player.last_input_tick = world.state.tick;
    player.actor.immunity_ticks = world.content.rules.spawn_immunity;
}

void release_player(Player& player) {
    player.is_present = false;
    // Free the capacity too, since a party stores many more players than are present.
    player.area_attacks = std::vector<PlayerAreaAttack>();
    player.projectiles = std::vector<Projectile>();
}

void apply_player_input(World& world, Player& player, const Input& input) {
    if (input.strength > 0 || input.buttons != Buttons{}) {
        player.last_input_tick = world.state.tick;
    }
    const Ticks view_tick = std::clamp(input.view_tick, get_min_view_tick(world, player), world.state.tick - 1);
    // If two players use the same door or crate concurrently, the later input must not undo or repeat the earlier.
    const auto can_occupy = [&](std::size_t fixture, const Body& space) {
        const FixtureInteraction& interaction = world.state.fixture_interactions[fixture];
        return (interaction.player_slot == player.slot || interaction.tick <= view_tick) &&
               !overlaps_any_creature(world, space);
    };
    const std::size_t previous_event_count = world.events.size();
    const std::int64_t previous_score = world.state.party_inventory.score;
    const InteractionContext context{world.caches->terrain, world.state.floor, world.state.party_inventory, can_occupy,
                                     world.events};
    if (const auto used_fixture =
            step_player(context, player.actor, player.slot, input, world.caches->pending_effects)) {
        apply_fixture_use(world, player, *used_fixture);
    }
    player.stats.score += world.state.party_inventory.score - previous_score;
    for (Event& event : std::span(world.events).subspan(previous_event_count)) {
        event.tick = world.state.tick;
    }
    for (const auto& [effect, modifiers, aim] : world.caches->pending_effects) {
        apply_effect(world, {{player.slot}, aim, modifiers}, effect);
    }
    advance_player_attacks(world, player, view_tick);
    resolve_hits_until(world, player, view_tick);
}

/// Returns the player who is reviving `downed_player`, or null.
Player* find_reviver(World& world, const Player& downed_player) {
    const auto found = std::ranges::find_if(world.state.players, [&](const Player& reviver) {
        return reviver.is_standing() && reviver.actor.held_buttons.has_button(Button::Interact) &&
               can_revive_player(world.get_terrain(), reviver.actor.position, downed_player.actor.position);
    });
    return found != world.state.players.end() ? &*found : nullptr;
}

void respawn_player(World& world, Player& player) {
    const Player* ally = find_spawn_ally(world, player.slot);
    const bool is_cut_off = ally != nullptr && !WalkabilityMap(world.get_terrain(), world.state.floor)
                                                    .has_path(world.content[player.actor.kind].shape,
                                                              world.state.checkpoint, ally->actor.position);
    revive_player(world, player, 1_fx);
    place_player(world, player, is_cut_off ? ally->actor.position : world.state.checkpoint);
}

} // namespace

void place_player(World& world, Player& player, Vec2 position) {
    const Shape shape = world.content[player.actor.kind].shape;
    const Body from{find_nearest_free_position(world.get_terrain(), {position, shape}), shape};
    // Each slot has a different angular offset, so that players who spawn together are distinguishable.
    const Vec2 spawn_offset =
        player.slot == 0 ? Vec2{} : to_unit_vector(Angle::from_degrees(137 * (player.slot - 1))) * 1.25_fx;
    player.actor.position = slide_body(world.get_terrain(), from, spawn_offset).end;
    player.actor.velocity = {};
    player.actor.active.clear();
    player.actor.immunity_ticks = world.content.rules.spawn_immunity;
    player.area_attacks.clear();
}

void revive_player(const World& world, Player& player, Fixed health_fraction) {
    Actor& actor = player.actor;
    actor.health = std::max(get_stat(world.content, actor, Stat::Health) * health_fraction, Fixed{1});
    actor.stamina = get_stat(world.content, actor, Stat::Stamina);
    actor.mana = std::max(actor.mana, get_stat(world.content, actor, Stat::Mana) * health_fraction);
    player.actor.immunity_ticks = world.content.rules.spawn_immunity;
    player.respawn_timer = 0;
    player.revive_progress = 0_fx;
}

void apply_presence_events(World& world, std::span<const PresenceEvent> presence_events) {
    for (const PresenceEvent& presence_event : presence_events) {
        if (presence_event.kind != PresenceEvent::Kind::Leave) {
            admit_player(world, presence_event);
        } else if (Player* player = world.find_present_player(presence_event.slot)) {
            release_player(*player);
        }
    }
}

void step_players(World& world, std::span<const PlayerStep> steps) {
    for (const PlayerStep& step : steps) {
        if (Player* player = world.find_present_player(step.slot)) {
            apply_player_input(world, *player, step.input);
        }
    }
}

void update_downed_players(World& world) {
    const Rules& rules = world.content.rules;
    for (Player& player : world.state.players) {
        if (!player.is_present || !player.actor.is_down() || world.state.progress.has_lost) {
            continue;
        }
        Player* reviver = find_reviver(world, player);
        const Fixed revive_time = Fixed::from_int(rules.revive_time);
        player.revive_progress =
            std::clamp(player.revive_progress +
                           (reviver != nullptr ? get_stat(world.content, reviver->actor, Stat::ReviveSpeed) : -1_fx),
                       0_fx, revive_time);
        if (reviver != nullptr && player.revive_progress == revive_time) {
            ++reviver->stats.revive_count;
            revive_player(world, player, rules.revived_health);
            world.emit_event({.kind = Event::Kind::Revived, .position = player.actor.position, .subject = player.slot});
            fire_triggers(world, TriggerEvent::Revive, Combatant(*reviver));
        } else if (--player.respawn_timer <= 0) {
            respawn_player(world, player);
        }
    }
}

void handle_party_wipe(World& world) {
    WorldState& state = world.state;
    if (std::ranges::none_of(state.players, &Player::is_present) ||
        std::ranges::any_of(state.players, &Player::is_standing)) {
        return;
    }
    if (state.run_config.is_generated()) {
        // The run ends when the last player is downed, not when the last standing player leaves.
        const auto was_just_downed = [&](const Player& player) {
            return player.is_present && player.respawn_timer == world.content.rules.respawn_time;
        };
        if (!state.progress.is_over() && std::ranges::any_of(state.players, was_just_downed)) {
            end_run(world, false);
        }
        return;
    }
    ++state.progress.wipe_count;
    state.area_attacks.clear();
    state.projectiles.clear();
    reset_monsters(world);
    for (Player& player : state.players) {
        revive_player(world, player, 1_fx);
        place_player(world, player, state.checkpoint);
        player.actor.is_shuttered = false;
        player.projectiles.clear();
    }
    for (const std::size_t brazier : world.get_terrain().get_fixtures(PropDef::InteractionKind::Brazier)) {
        state.floor.fixtures[brazier].is_open |= world.get_terrain().get_prop(brazier).starts_open;
    }
    world.caches->terrain.sync_floor_state(state.floor);
    world.emit_event({.kind = Event::Kind::Wipe, .position = state.checkpoint});
}

} // namespace bk

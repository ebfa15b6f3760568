#pragma once

#include "server/world/record.hpp"
#include "server/world/world.hpp"

namespace bk {

/// Moves `player` to a free position near `position`, with zero velocity and brief immunity.
void place_player(World& world, Player& player, Vec2 position);

/// Revives `player` with `health_fraction` of maximum health.
void revive_player(const World& world, Player& player, Fixed health_fraction);

void apply_presence_events(World& world, std::span<const PresenceEvent> presence_events);

/// Applies each input: the player moves and acts, and is hit-tested at the input's view tick.
void step_players(World& world, std::span<const PlayerStep> steps);

/// A downed player is revived by an ally, or respawns when the timer expires: at the checkpoint, or with the party if
/// there is no path from the checkpoint to the party.
void update_downed_players(World& world);

/// When all players are down, restarts the party at its checkpoint and resets the fight. In the Descent, ends the run.
void handle_party_wipe(World& world);

} // namespace bk

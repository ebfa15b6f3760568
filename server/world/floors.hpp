#pragma once

#include "server/world/record.hpp"
#include "server/world/world.hpp"

namespace bk {

/// Replaces the current floor with a new instance of floor `index`, and moves every player to its start.
void enter_floor(World& world, std::uint32_t index);

/// Sets the party's checkpoint when a player touches a new one.
void activate_checkpoints(World& world);
int count_reached_checkpoints(const World& world);

void record_visited_cells(World& world);

/// Counts down while half of the active players are at the exit or a boss door, then moves all players through it.
void update_party_transition(World& world);

/// Moves the party to the pending generated floor, if `record` delivers it. If no floor can be generated, the run ends
/// in a win.
void enter_generated_floor(World& world, const TickRecord& record);

/// Starts a new run `RESTART_DELAY` after the previous run ended.
void restart_finished_run(World& world);

} // namespace bk

#pragma once

#include "common/protocol/lobby_messages.hpp"
#include "server/world/state.hpp"

namespace bk {

/// Returns the scoreboard of the whole run if it is over, and otherwise of the previous floor. Omits the high scores.
inline Scoreboard make_scoreboard(const WorldState& state) {
    const bool is_over = state.progress.is_over();
    Scoreboard scoreboard{is_over ? state.tick - state.run_start_tick : state.last_floor_duration};
    for (const Player& player : state.players) {
        if (player.is_present) {
            scoreboard.rows.push_back({player.slot, is_over ? player.stats : player.last_floor_stats});
        }
    }
    return scoreboard;
}

} // namespace bk

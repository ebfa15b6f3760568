#pragma once

#include "client/session/client_game_state.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// Draws each player's statistics for the floor just completed.
void draw_floor_summary(Canvas& canvas, const ClientGameState& session);
/// Draws each player's statistics for the whole run, with the server's high scores.
void draw_run_summary(Canvas& canvas, const ClientGameState& session);

} // namespace bk

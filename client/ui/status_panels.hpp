#pragma once

#include "client/input/controls.hpp"
#include "client/session/client_game_state.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// Draws the HUD elements at the screen's edges: the local player's and teammates' bars, abilities, keys, score and
/// bosses.
void draw_status_panels(Canvas& canvas, const ClientGameState& session, const Controls& controls);

} // namespace bk

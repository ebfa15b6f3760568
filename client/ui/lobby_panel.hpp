#pragma once

#include "client/session/client_game_state.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// Draws each player in the lobby as their lobster. Returns the y of the bottom edge.
float draw_party(Canvas& canvas, const ClientGameState& session, sf::Vector2f corner, float seconds);

} // namespace bk

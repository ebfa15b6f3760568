#pragma once

#include "client/session/client_game_state.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

constexpr float OBSERVER_PANEL_PADDING = 7;

/// Returns a line such as "Spectators: Ada, Bo and 2 more", or an empty string if there is none.
std::string describe_spectators(const SpectatorList& list);

sf::FloatRect get_observer_panel_rect(const Canvas& canvas, float height);

/// Draws the panel of a spectator or a recording's viewer: the followed player's name and `status` at its top, and
/// `control_lines` at its bottom.
void draw_observer_panel(Canvas& canvas, const ClientGameState& game_state, float height, std::string_view status,
                         std::span<const std::string> control_lines);

} // namespace bk

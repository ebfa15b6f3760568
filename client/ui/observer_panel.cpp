#include "client/ui/observer_panel.hpp"

#include <fmt/format.h>

namespace bk {

std::string describe_spectators(const SpectatorList& list) {
    constexpr std::size_t MAX_SHOWN_NAMES = 3;
    const auto shown_names = std::span(list.names).first(std::min(list.names.size(), MAX_SHOWN_NAMES));
    const std::size_t other_count = list.names.size() - shown_names.size();
    return list.names.empty() ? ""
                              : fmt::format("Spectators: {}{}", fmt::join(shown_names, ", "),
                                            other_count > 0 ? fmt::format(" and {} more", other_count) : "");
}

sf::FloatRect get_observer_panel_rect(const Canvas& canvas, float height) {
    constexpr float WIDTH = 230;
    constexpr float MARGIN = 5;
    return {canvas.get_size().x - WIDTH - MARGIN, canvas.get_size().y - height - MARGIN, WIDTH, height};
}

void draw_observer_panel(Canvas& canvas, const ClientGameState& game_state, float height, std::string_view status,
                         std::span<const std::string> control_lines) {
    const sf::FloatRect panel = get_observer_panel_rect(canvas, height);
    const float left = panel.left + OBSERVER_PANEL_PADDING;
    const float inner_width = panel.width - 2 * OBSERVER_PANEL_PADDING;
    const PlayerSlot slot = game_state.get_local_slot();
    canvas.draw_panel(panel, false, 0.9F);
    canvas.draw_user_text(canvas.truncate_text(game_state.get_roster().get_player_name(slot),
                                               inner_width - canvas.measure_text(status), true),
                          {left, panel.top + 6},
                          {get_shell_colour(game_state.get_scene().get_player_colour(slot)), Align::Left, 0.9F});
    canvas.draw_text(status, {left + inner_width, panel.top + 7}, {palette::BONE, Align::Right});
    float y = panel.top + height - 4 - static_cast<float>(control_lines.size()) * Canvas::LINE_HEIGHT;
    for (const std::string& line : control_lines) {
        canvas.draw_text(canvas.truncate_text(line, inner_width), {left, y}, {palette::MUTED});
        y += Canvas::LINE_HEIGHT;
    }
}

} // namespace bk

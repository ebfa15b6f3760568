#include "client/ui/lobby_panel.hpp"

#include "client/ui/observer_panel.hpp"

#include <fmt/format.h>

namespace bk {

namespace {

constexpr int MAX_LOBBY_CARDS = 8;
constexpr sf::Uint8 COMPANION_TINT = 150;
const sf::Vector2f LOBBY_CARD_SIZE(110, 54);

} // namespace

float draw_party(Canvas& canvas, const ClientGameState& session, sf::Vector2f corner, float seconds) {
    const Roster& roster = session.get_roster();
    const Content& content = session.get_content();
    const auto player_count = static_cast<int>(roster.entries.size());
    const int card_count = std::min<int>(MAX_LOBBY_CARDS, roster.max_size);
    for (int index = 0; index < card_count; ++index) {
        const sf::Vector2i grid_position(index % 2, index / 2);
        const sf::FloatRect area(corner + sf::Vector2f(static_cast<float>(grid_position.x) * (LOBBY_CARD_SIZE.x + 2),
                                                       static_cast<float>(grid_position.y) * LOBBY_CARD_SIZE.y),
                                 LOBBY_CARD_SIZE - sf::Vector2f(0, 2));
        const auto draw_lobster = [&](CreatureId shell, const DrawStyle& style) {
            const Frame& frame = canvas.get_atlas()[content[shell].sprite].get_frame(
                Pose::Idle, seconds + static_cast<float>(index) * 0.3F);
            canvas.get_batch().draw_sprite(frame, {std::round(area.left + 26), std::round(area.top + 38)}, style);
        };
        const sf::Vector2f text_position(area.left + 47, area.top + 15);
        const float max_text_width = LOBBY_CARD_SIZE.x - 53;
        const bool is_occupied = index < player_count + roster.companion_count;
        canvas.draw_panel(area,
                          index < player_count && !session.is_observer() &&
                              roster.entries[index].slot == session.get_local_slot(),
                          is_occupied ? 1 : 0.45F);
        if (index == MAX_LOBBY_CARDS - 1 && player_count > MAX_LOBBY_CARDS) {
            canvas.draw_text(fmt::format("and {} more", player_count - index),
                             {area.left + LOBBY_CARD_SIZE.x / 2, area.top + 22}, {palette::MUTED, Align::Centre});
        } else if (index < player_count) {
            const Roster::Entry& entry = roster.entries[index];
            draw_lobster(entry.shell, {.shell = entry.colour});
            canvas.draw_user_text(canvas.truncate_text(entry.name, max_text_width, true), text_position,
                                  {get_shell_colour(entry.colour)});
            canvas.draw_text(canvas.truncate_text(content[entry.shell].title, max_text_width),
                             text_position + sf::Vector2f(0, 13), {palette::MUTED});
            if (entry.slot == roster.leader && player_count > 1) {
                canvas.draw_text("leads", text_position + sf::Vector2f(0, 23), {palette::GOLD});
            }
        } else if (is_occupied) {
            const CreatureId shell = content.rules.shells[(index - player_count + 1) % content.rules.shells.size()];
            draw_lobster(shell, {.colour = {COMPANION_TINT, COMPANION_TINT, COMPANION_TINT}, .shell = index});
            canvas.draw_text("Companion", text_position);
            canvas.draw_text(canvas.truncate_text(content[shell].title, max_text_width),
                             text_position + sf::Vector2f(0, 13), {palette::MUTED});
        }
    }
    const int row_count = (card_count + 1) / 2;
    const float bottom = corner.y + static_cast<float>(row_count) * LOBBY_CARD_SIZE.y;
    const std::string spectators = describe_spectators(session.get_spectator_list());
    canvas.draw_user_text(canvas.truncate_text(spectators, 2 * LOBBY_CARD_SIZE.x, true), {corner.x + 4, bottom + 2},
                          {palette::MUTED});
    return spectators.empty() ? bottom : bottom + Canvas::LINE_HEIGHT;
}

} // namespace bk

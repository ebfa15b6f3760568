#include "client/ui/chat_box.hpp"

#include "client/ui/menu.hpp"
#include "client/ui/overheads.hpp"
#include "common/core/text.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr std::size_t MAX_CHAT_LINES = 8;
constexpr float CHAT_LINE_SECONDS = 12; ///< How long a line is shown while the input is closed.
constexpr float CHAT_WIDTH = 230;

/// Breaks a line into rows that fit: at a space if there is one, and otherwise between characters.
std::vector<std::string> wrap_chat_line(const Canvas& canvas, const std::string& line) {
    std::vector<std::string> rows(1);
    for (const char byte : line) {
        if (!is_utf8_continuation_byte(byte) && canvas.measure_user_text(rows.back()) > CHAT_WIDTH - 8) {
            const std::size_t word_start = rows.back().rfind(' ') + 1;
            const std::string overflow = word_start > 0 ? rows.back().substr(word_start) : "";
            rows.back().resize(rows.back().size() - overflow.size());
            rows.push_back(overflow);
        }
        rows.back() += byte;
    }
    return rows;
}

} // namespace

std::optional<Chat> ChatBox::handle_event(const sf::Event& event) {
    std::string line = std::exchange(input_text_, std::nullopt).value_or("");
    if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Enter) {
        return trim_whitespace(line).empty() ? std::nullopt
                                             : std::optional(Chat{.text = std::string(trim_whitespace(line))});
    }
    edit_line(line, event, Chat::MAX_BYTES);
    input_text_ = std::move(line);
    return std::nullopt;
}

void ChatBox::update_lines(const ClientGameState& session, float seconds) {
    for (Line& line : lines_) {
        line.age += seconds;
    }
    for (const Chat& chat : session.get_chat_messages()) {
        lines_.push_back(
            chat.sender_slot
                ? Line{fmt::format("{}: {}", session.get_roster().get_player_name(*chat.sender_slot), chat.text),
                       get_shell_colour(session.get_scene().get_player_colour(*chat.sender_slot))}
            : !chat.spectator_name.empty()
                ? Line{fmt::format("{} (watching): {}", chat.spectator_name, chat.text), palette::BONE}
                : Line{chat.text, palette::MUTED});
        if (lines_.size() > MAX_CHAT_LINES) {
            lines_.pop_front();
        }
    }
}

void ChatBox::draw_chat(Canvas& canvas) const {
    float bottom = canvas.get_size().y - 76;
    const auto draw_line = [&](const std::string& text, sf::Color colour, float opacity) {
        const std::vector<std::string> rows = wrap_chat_line(canvas, text);
        const float height = static_cast<float>(rows.size()) * Canvas::LINE_HEIGHT;
        bottom -= height;
        canvas.get_batch().fill_rect({5, bottom - 2, CHAT_WIDTH + 6, height},
                                     apply_opacity(palette::NIGHT, opacity * 0.6F));
        for (float y = bottom; const std::string& row : rows) {
            canvas.draw_user_text(row, {8, y}, {apply_opacity(colour, opacity)});
            y += Canvas::LINE_HEIGHT;
        }
    };
    if (input_text_) {
        draw_line("Say: " + *input_text_ + "_", palette::BONE, 1);
    }
    for (std::size_t reverse_index = 1; reverse_index <= lines_.size() && bottom > 90; ++reverse_index) {
        if (const Line& line = lines_[lines_.size() - reverse_index]; input_text_ || line.age < CHAT_LINE_SECONDS) {
            draw_line(line.text, line.colour, input_text_ ? 1 : std::min(1.F, CHAT_LINE_SECONDS - line.age));
        }
    }
}

} // namespace bk

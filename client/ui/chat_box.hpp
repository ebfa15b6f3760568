#pragma once

#include "client/session/client_game_state.hpp"
#include "client/ui/canvas.hpp"

#include <SFML/Window/Event.hpp>
#include <deque>

namespace bk {

/// The party's chat: the most recent lines, and the input line.
class ChatBox {
public:
    bool is_open() const { return input_text_.has_value(); }
    void open_input() { input_text_.emplace(); }
    void close_input() { input_text_.reset(); }

    /// Call only while the input is open. Enter closes the input and returns the line, unless it is blank.
    std::optional<Chat> handle_event(const sf::Event& event);
    /// Call once after each update of the session.
    void update_lines(const ClientGameState& session, float seconds);
    void draw_chat(Canvas& canvas) const;

private:
    struct Line {
        std::string text;
        sf::Color colour;
        float age = 0;
    };

    std::deque<Line> lines_;
    std::optional<std::string> input_text_;
};

} // namespace bk

#pragma once

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>
#include <optional>
#include <utility>

namespace bk {

/// Captures the pointer in the window and measures horizontal mouse movement.
class MouseLook {
public:
    /// Call once per frame, after handling events.
    void update_capture(sf::Window& window, bool should_capture);
    bool is_captured() const { return is_captured_; }

    void handle_event(const sf::Event& event);
    /// Returns the movement in pixels since the last call; positive is to the right.
    int take_delta_x() { return std::exchange(delta_x_, 0); }

private:
    bool is_captured_ = false;
    sf::Vector2i last_position_;
    std::optional<sf::Vector2i> warp_target_; ///< Set from a pointer warp until its MouseMoved event arrives.
    int delta_x_ = 0;
};

} // namespace bk

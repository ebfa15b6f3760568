#include "client/input/mouse_look.hpp"

#include <SFML/Window/Mouse.hpp>
#include <cstdlib>

namespace bk {

void MouseLook::update_capture(sf::Window& window, bool should_capture) {
    constexpr int RECENTER_DISTANCE = 40;
    if (std::exchange(is_captured_, should_capture) != should_capture) {
        window.setMouseCursorGrabbed(should_capture);
        last_position_ = sf::Mouse::getPosition(window);
        warp_target_.reset();
        delta_x_ = 0;
    }
    const sf::Vector2i centre(window.getSize() / 2U);
    if (is_captured_ &&
        std::max(std::abs(last_position_.x - centre.x), std::abs(last_position_.y - centre.y)) > RECENTER_DISTANCE) {
        sf::Mouse::setPosition(centre, window);
        warp_target_ = centre;
    }
}

void MouseLook::handle_event(const sf::Event& event) {
    if (!is_captured_ || event.type != sf::Event::MouseMoved) {
        return;
    }
    const sf::Vector2i position(event.mouseMove.x, event.mouseMove.y);
    const auto get_distance_to = [&](sf::Vector2i point) {
        return std::abs(position.x - point.x) + std::abs(position.y - point.y);
    };
    // Events from before the warp may still be queued, and they are relative to the previous position.
    if (warp_target_ && get_distance_to(*warp_target_) < get_distance_to(last_position_)) {
        last_position_ = *std::exchange(warp_target_, std::nullopt);
    }
    delta_x_ += position.x - std::exchange(last_position_, position).x;
}

} // namespace bk

#pragma once

#include "client/input/control.hpp"

#include <set>

namespace bk {

/// Lets a gamepad operate menus, by translating its presses into the equivalent key events.
class MenuKeys {
public:
    /// Returns `event` unchanged unless it is such a press. Start maps to Escape even if `is_menu_open` is false.
    sf::Event translate_event(const sf::Event& event, bool is_menu_open);

private:
    std::set<Control> pressed_controls_;
};

} // namespace bk

#include "client/input/menu_keys.hpp"

#include <map>

namespace bk {

sf::Event MenuKeys::translate_event(const sf::Event& event, bool is_menu_open) {
    const Control start_button = Control::from_pad_button(7);
    const std::map<Control, sf::Keyboard::Key> keys{
        {start_button, sf::Keyboard::Escape},
        {Control::from_pad_button(0), sf::Keyboard::Enter},
        {Control::from_pad_button(1), sf::Keyboard::Escape},
        {Control::from_axis(sf::Joystick::Y, false), sf::Keyboard::Up},
        {Control::from_axis(sf::Joystick::PovY, false), sf::Keyboard::Up},
        {Control::from_axis(sf::Joystick::Y, true), sf::Keyboard::Down},
        {Control::from_axis(sf::Joystick::PovY, true), sf::Keyboard::Down},
        {Control::from_axis(sf::Joystick::X, false), sf::Keyboard::Left},
        {Control::from_axis(sf::Joystick::PovX, false), sf::Keyboard::Left},
        {Control::from_axis(sf::Joystick::X, true), sf::Keyboard::Right},
        {Control::from_axis(sf::Joystick::PovX, true), sf::Keyboard::Right}};
    sf::Event translated = event;
    for (const auto& [control, value] : extract_signals(event)) {
        if (value < ControlSignal::PRESS_THRESHOLD) {
            pressed_controls_.erase(control);
        } else if (keys.contains(control) && pressed_controls_.insert(control).second &&
                   (is_menu_open || control == start_button)) {
            translated.type = sf::Event::KeyPressed;
            translated.key = {.code = keys.at(control)};
        }
    }
    return translated;
}

} // namespace bk

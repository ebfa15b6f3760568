#include "client/input/control.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <fmt/core.h>
#include <span>

namespace bk {
namespace {

using ControlNames = std::span<const std::string_view>;

/// In the order of SFML's keys, from the first after the digits.
constexpr auto KEY_NAMES = std::to_array<std::string_view>(
    {"Esc",         "Ctrl",     "Shift",     "Alt",  "Super", "Right Ctrl", "Right Shift", "Right Alt",
     "Right Super", "Menu",     "[",         "]",    ";",     ",",          ".",           "'",
     "/",           "\\",       "`",         "=",    "-",     "Space",      "Enter",       "Backspace",
     "Tab",         "Page Up",  "Page Down", "End",  "Home",  "Insert",     "Delete",      "Keypad +",
     "Keypad -",    "Keypad *", "Keypad /",  "Left", "Right", "Up",         "Down"});
constexpr auto MOUSE_BUTTON_NAMES = std::to_array<std::string_view>({"LMB", "RMB", "MMB", "Mouse 4", "Mouse 5"});
constexpr auto WHEEL_NAMES = std::to_array<std::string_view>({"Wheel down", "Wheel up"});
/// In the order that the most common type of gamepad reports on Linux.
constexpr auto PAD_BUTTON_NAMES =
    std::to_array<std::string_view>({"(A)", "(B)", "(X)", "(Y)", "LB", "RB", "Back", "Start", "Guide", "L3", "R3"});
constexpr auto PAD_AXIS_NAMES = std::to_array<std::string_view>(
    {"Stick left", "Stick right", "Stick up", "Stick down", "LT up", "LT", "RT up", "RT", "Aim left", "Aim right",
     "Aim up", "Aim down", "D-left", "D-right", "D-up", "D-down"});

std::string lookup_control_name(ControlNames names, int code, std::string_view fallback_prefix) {
    return code >= 0 && code < std::ssize(names) ? std::string(names[code])
                                                 : fmt::format("{} {}", fallback_prefix, code);
}

std::string get_key_name(int code) {
    if (code <= sf::Keyboard::Num9) {
        return {code <= sf::Keyboard::Z ? static_cast<char>('A' + code)
                                        : static_cast<char>('0' + code - sf::Keyboard::Num0)};
    }
    if (code >= sf::Keyboard::Numpad0 && code <= sf::Keyboard::F15) {
        return code <= sf::Keyboard::Numpad9 ? fmt::format("Keypad {}", code - sf::Keyboard::Numpad0)
                                             : fmt::format("F{}", code - sf::Keyboard::F1 + 1);
    }
    return code == sf::Keyboard::Pause ? "Pause" : lookup_control_name(KEY_NAMES, code - sf::Keyboard::Escape, "Key");
}

} // namespace

std::string Control::get_name() const {
    switch (kind) {
    case Kind::Key: return get_key_name(code);
    case Kind::Mouse: return lookup_control_name(MOUSE_BUTTON_NAMES, code, "Mouse");
    case Kind::Wheel: return lookup_control_name(WHEEL_NAMES, code, "Wheel");
    case Kind::PadButton: return lookup_control_name(PAD_BUTTON_NAMES, code, "Button");
    case Kind::PadAxis: return lookup_control_name(PAD_AXIS_NAMES, code, "Axis");
    }
    return {};
}

std::optional<Control> Control::from_name(std::string_view name) {
    const auto fold_case = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    const std::array<std::pair<Kind, int>, 5> counts{{{Kind::Key, sf::Keyboard::KeyCount},
                                                      {Kind::Mouse, MOUSE_BUTTON_NAMES.size()},
                                                      {Kind::Wheel, WHEEL_NAMES.size()},
                                                      {Kind::PadButton, sf::Joystick::ButtonCount},
                                                      {Kind::PadAxis, PAD_AXIS_NAMES.size()}}};
    for (const auto& [kind, count] : counts) {
        for (int code = 0; code < count; ++code) {
            if (std::ranges::equal(Control{kind, code}.get_name(), name, {}, fold_case, fold_case)) {
                return Control{kind, code};
            }
        }
    }
    return std::nullopt;
}

std::vector<ControlSignal> extract_signals(const sf::Event& event) {
    const auto get_press_value = [&](sf::Event::EventType press_type) { return event.type == press_type ? 1.F : 0.F; };
    switch (event.type) {
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        return event.key.code == sf::Keyboard::Unknown
                   ? std::vector<ControlSignal>{}
                   : std::vector<ControlSignal>{
                         {Control::from_key(event.key.code), get_press_value(sf::Event::KeyPressed)}};
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        return {{Control::from_mouse_button(event.mouseButton.button), get_press_value(sf::Event::MouseButtonPressed)}};
    case sf::Event::MouseWheelScrolled: {
        const Control notch = Control::from_wheel(event.mouseWheelScroll.delta > 0);
        return event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel
                   ? std::vector<ControlSignal>{{notch, 1}, {notch, 0}}
                   : std::vector<ControlSignal>{};
    }
    case sf::Event::JoystickButtonPressed:
    case sf::Event::JoystickButtonReleased:
        return {{Control::from_pad_button(static_cast<int>(event.joystickButton.button)),
                 get_press_value(sf::Event::JoystickButtonPressed)}};
    case sf::Event::JoystickMoved: {
        const auto [pad, axis, position] = event.joystickMove;
        // A trigger rests at its negative end, which does not count as a press.
        const bool is_trigger = axis == sf::Joystick::Z || axis == sf::Joystick::R;
        return {{Control::from_axis(axis, true), std::max(0.F, position / 100)},
                {Control::from_axis(axis, false), is_trigger ? 0 : std::max(0.F, -position / 100)}};
    }
    default: return {};
    }
}

} // namespace bk

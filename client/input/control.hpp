#pragma once

#include <SFML/Window/Event.hpp>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace bk {

/// A key, a mouse button, a wheel direction, a gamepad button, or one direction of a gamepad axis.
struct Control {
    enum class Kind : std::uint8_t { Key, Mouse, Wheel, PadButton, PadAxis };

    Kind kind = Kind::Key;
    int code = 0; ///< For the wheel and axes, the lowest bit is set for the positive direction.

    static Control from_key(sf::Keyboard::Key key) { return {Kind::Key, key}; }
    static Control from_mouse_button(sf::Mouse::Button button) { return {Kind::Mouse, button}; }
    static Control from_wheel(bool is_up) { return {Kind::Wheel, is_up ? 1 : 0}; }
    static Control from_pad_button(int button) { return {Kind::PadButton, button}; }
    static Control from_axis(sf::Joystick::Axis axis, bool is_positive) {
        return {Kind::PadAxis, axis * 2 + (is_positive ? 1 : 0)};
    }
    /// Matches `name` case-insensitively.
    static std::optional<Control> from_name(std::string_view name);

    bool is_on_gamepad() const { return kind == Kind::PadButton || kind == Kind::PadAxis; }
    /// Returns the name used in prompts and in the settings file.
    std::string get_name() const;

    auto operator<=>(const Control&) const = default;
};

/// A control's current value, from 0 (released) to 1 (fully pressed).
struct ControlSignal {
    static constexpr float PRESS_THRESHOLD = 0.5F;

    Control control;
    float value = 0;
};

/// Returns no signals for most events, and two for an axis or for the wheel, which is released immediately.
std::vector<ControlSignal> extract_signals(const sf::Event& event);

} // namespace bk

#pragma once

#include "client/input/control.hpp"
#include "common/content/button.hpp"

#include <span>

namespace bk {

/// Every action that a control can be bound to. The values below `Up` are the buttons; see `get_button_action`.
enum class Action : std::uint8_t {
    Up = static_cast<std::uint8_t>(Button::Count),
    Left,
    Down,
    Right,
    AimUp,
    AimLeft,
    AimDown,
    AimRight,
    Pack,
    Map,
    Camp,
    Chat,
    Ping,
    ZoomIn,
    ZoomOut,
    View,
    Network,
    Count
};

constexpr Action get_button_action(Button button) {
    return static_cast<Action>(button);
}

struct ActionName {
    Action action;
    std::string_view key;   ///< In the settings file, and between braces in a level's hints.
    std::string_view title; ///< In the menu.
};

std::span<const ActionName> get_action_names();

/// Maps actions to controls. No control is bound to two actions.
class Bindings {
public:
    /// The keys for up, left, down and right: those at the physical positions of W, A, S and D on a QWERTY keyboard.
    using MovementKeys = std::array<sf::Keyboard::Key, 4>;
    static constexpr MovementKeys QWERTY{sf::Keyboard::W, sf::Keyboard::A, sf::Keyboard::S, sf::Keyboard::D};

    explicit Bindings(const MovementKeys& movement = QWERTY);

    const std::vector<Control>& operator[](Action action) const { return controls_[static_cast<std::size_t>(action)]; }
    /// Replaces the first control of `action` on the same device. An action that was bound to `control` gets the
    /// replaced one.
    void rebind_action(Action action, Control control);
    /// Binds `action` to exactly `controls`, unbinding them from every other action.
    void assign_controls(Action action, const std::vector<Control>& controls);

    /// Returns the name of the first control of `action` on the device, or "unbound" if there is none.
    std::string get_control_name(Action action, bool is_gamepad) const;
    /// Replaces placeholders such as {interact} with control names, and {move} with all four movement controls.
    std::string expand_placeholders(std::string text, bool is_gamepad) const;

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::vector<Control>, static_cast<std::size_t>(Action::Count)> controls_;
};

} // namespace bk

#include "client/input/bindings.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace bk {
namespace {

constexpr auto MOVEMENT_NAMES = std::to_array<ActionName>({
    {Action::Up, "up", "Move up"},
    {Action::Left, "left", "Move left"},
    {Action::Down, "down", "Move down"},
    {Action::Right, "right", "Move right"},
});
constexpr auto INTERFACE_NAMES = std::to_array<ActionName>({
    {Action::Pack, "pack", "Pack"},
    {Action::Map, "map", "Map"},
    {Action::Camp, "camp", "Relics and shop"},
    {Action::Chat, "chat", "Chat"},
    {Action::Ping, "ping", "Ping"},
    {Action::ZoomIn, "zoom_in", "Zoom in"},
    {Action::ZoomOut, "zoom_out", "Zoom out"},
    {Action::View, "view", "Change view"},
    {Action::Network, "network", "Network statistics"},
    {Action::AimUp, "aim_up", "Aim up"},
    {Action::AimLeft, "aim_left", "Aim left"},
    {Action::AimDown, "aim_down", "Aim down"},
    {Action::AimRight, "aim_right", "Aim right"},
});

/// In the order of the controls menu.
constexpr auto ACTION_NAMES = [] {
    std::array<ActionName, MOVEMENT_NAMES.size() + BUTTON_NAMES.size() + INTERFACE_NAMES.size()> names{};
    auto* next = std::ranges::copy(MOVEMENT_NAMES, names.data()).out;
    for (std::size_t index = 0; index < BUTTON_NAMES.size(); ++index) {
        *next++ = {get_button_action(static_cast<Button>(index)), BUTTON_NAMES[index].key, BUTTON_NAMES[index].title};
    }
    std::ranges::copy(INTERFACE_NAMES, next);
    return names;
}();
static_assert(ACTION_NAMES.size() == static_cast<std::size_t>(Action::Count));

void replace_all_occurrences(std::string& text, const std::string& pattern, const std::string& replacement) {
    for (std::size_t position = text.find(pattern); position != std::string::npos;
         position = text.find(pattern, position + replacement.size())) {
        text.replace(position, pattern.size(), replacement);
    }
}

} // namespace

std::span<const ActionName> get_action_names() {
    return ACTION_NAMES;
}

Bindings::Bindings(const MovementKeys& movement) {
    const auto make_key = Control::from_key;
    const auto make_pad_button = Control::from_pad_button;
    const auto make_axis = Control::from_axis;
    assign_controls(get_button_action(Button::Attack),
                    {Control::from_mouse_button(sf::Mouse::Left), make_axis(sf::Joystick::R, true)});
    assign_controls(get_button_action(Button::Cast),
                    {Control::from_mouse_button(sf::Mouse::Right), make_pad_button(5)});
    assign_controls(get_button_action(Button::Roll), {make_key(sf::Keyboard::Space), make_axis(sf::Joystick::Z, true)});
    assign_controls(get_button_action(Button::Guard),
                    {make_key(sf::Keyboard::LShift), make_key(sf::Keyboard::RShift), make_pad_button(4)});
    assign_controls(get_button_action(Button::Sprint),
                    {make_key(sf::Keyboard::LControl), make_key(sf::Keyboard::RControl), make_pad_button(9)});
    assign_controls(get_button_action(Button::Spin), {make_key(sf::Keyboard::Q), make_pad_button(2)});
    assign_controls(get_button_action(Button::Signature), {make_key(sf::Keyboard::R), make_pad_button(3)});
    assign_controls(get_button_action(Button::Interact), {make_key(sf::Keyboard::E), make_pad_button(0)});
    assign_controls(get_button_action(Button::HealthPotion),
                    {make_key(sf::Keyboard::Num1), make_axis(sf::Joystick::PovY, false)});
    assign_controls(get_button_action(Button::ManaPotion),
                    {make_key(sf::Keyboard::Num2), make_axis(sf::Joystick::PovY, true)});
    assign_controls(get_button_action(Button::Lantern), {make_key(sf::Keyboard::F), make_pad_button(1)});
    assign_controls(Action::Up,
                    {make_key(sf::Keyboard::W), make_key(sf::Keyboard::Up), make_axis(sf::Joystick::Y, false)});
    assign_controls(Action::Left,
                    {make_key(sf::Keyboard::A), make_key(sf::Keyboard::Left), make_axis(sf::Joystick::X, false)});
    assign_controls(Action::Down,
                    {make_key(sf::Keyboard::S), make_key(sf::Keyboard::Down), make_axis(sf::Joystick::Y, true)});
    assign_controls(Action::Right,
                    {make_key(sf::Keyboard::D), make_key(sf::Keyboard::Right), make_axis(sf::Joystick::X, true)});
    assign_controls(Action::AimUp, {make_axis(sf::Joystick::V, false)});
    assign_controls(Action::AimLeft, {make_axis(sf::Joystick::U, false)});
    assign_controls(Action::AimDown, {make_axis(sf::Joystick::V, true)});
    assign_controls(Action::AimRight, {make_axis(sf::Joystick::U, true)});
    assign_controls(Action::Pack, {make_key(sf::Keyboard::Tab), make_axis(sf::Joystick::PovX, false)});
    assign_controls(Action::Map, {make_key(sf::Keyboard::M), make_pad_button(6)});
    assign_controls(Action::Camp, {make_key(sf::Keyboard::B), make_axis(sf::Joystick::PovX, true)});
    assign_controls(Action::Chat, {make_key(sf::Keyboard::Enter)});
    assign_controls(Action::Ping, {Control::from_mouse_button(sf::Mouse::Middle), make_pad_button(10)});
    assign_controls(Action::ZoomIn, {Control::from_wheel(true)});
    assign_controls(Action::ZoomOut, {Control::from_wheel(false)});
    assign_controls(Action::View, {make_key(sf::Keyboard::V)});
    assign_controls(Action::Network, {make_key(sf::Keyboard::F3)});
    for (std::size_t direction_index = 0; direction_index < movement.size(); ++direction_index) {
        rebind_action(static_cast<Action>(static_cast<std::size_t>(Action::Up) + direction_index),
                      make_key(movement[direction_index]));
    }
}

void Bindings::assign_controls(Action action, const std::vector<Control>& controls) {
    for (std::vector<Control>& bound_controls : controls_) {
        std::erase_if(bound_controls, [&](Control control) { return std::ranges::count(controls, control) > 0; });
    }
    controls_[static_cast<std::size_t>(action)] = controls;
}

void Bindings::rebind_action(Action action, Control control) {
    std::vector<Control>& action_controls = controls_[static_cast<std::size_t>(action)];
    const auto old_control = std::ranges::find(action_controls, control.is_on_gamepad(), &Control::is_on_gamepad);
    if (old_control == action_controls.end()) {
        std::vector<Control> extended_controls = action_controls;
        extended_controls.push_back(control);
        assign_controls(action, extended_controls);
        return;
    }
    const Control replaced_control = *old_control;
    for (std::vector<Control>& bound_controls : controls_) {
        std::ranges::replace(bound_controls, control, replaced_control);
    }
    *old_control = control;
}

std::string Bindings::get_control_name(Action action, bool is_gamepad) const {
    const auto first_control = std::ranges::find((*this)[action], is_gamepad, &Control::is_on_gamepad);
    return first_control != (*this)[action].end() ? first_control->get_name() : "unbound";
}

std::string Bindings::expand_placeholders(std::string text, bool is_gamepad) const {
    replace_all_occurrences(text, "{move}", is_gamepad ? "The left stick" : "{up} {left} {down} {right}");
    for (const ActionName& action_name : ACTION_NAMES) {
        replace_all_occurrences(text, fmt::format("{{{}}}", action_name.key),
                                get_control_name(action_name.action, is_gamepad));
    }
    return text;
}

} // namespace bk

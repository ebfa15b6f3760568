#include "client/input/controls.hpp"

#include <cmath>

namespace bk {
namespace {

constexpr float DEAD_ZONE = 0.25F;
constexpr float FULL_TILT = 0.9F;

} // namespace

std::vector<Action> Controls::handle_event(const sf::Event& event) {
    if (event.type == sf::Event::LostFocus || event.type == sf::Event::JoystickDisconnected) {
        release_all_controls();
    }
    is_focused_ = event.type == sf::Event::GainedFocus || (is_focused_ && event.type != sf::Event::LostFocus);
    is_using_gamepad_ = is_using_gamepad_ && event.type != sf::Event::MouseMoved;
    std::vector<Action> pressed_actions;
    for (const auto& [control, value] : extract_signals(event)) {
        // A gamepad's events reach every window, focused or not.
        if (control.is_on_gamepad() && !is_focused_) {
            continue;
        }
        if (std::exchange(values_[control], value) >= ControlSignal::PRESS_THRESHOLD ||
            value < ControlSignal::PRESS_THRESHOLD) {
            continue;
        }
        is_using_gamepad_ = control.is_on_gamepad();
        unconsumed_presses_.insert(control);
        for (const ActionName& action_name : get_action_names()) {
            if (std::ranges::count((*bindings_)[action_name.action], control) > 0) {
                pressed_actions.push_back(action_name.action);
            }
        }
    }
    return pressed_actions;
}

void Controls::release_all_controls() {
    values_.clear();
    unconsumed_presses_.clear();
}

float Controls::get_action_value(Action action) const {
    float max_value = 0;
    for (const Control control : (*bindings_)[action]) {
        const bool was_tapped = unconsumed_presses_.contains(control) && control.kind != Control::Kind::PadAxis;
        const auto value_entry = values_.find(control);
        max_value =
            std::max({max_value, was_tapped ? 1.F : 0.F, value_entry != values_.end() ? value_entry->second : 0});
    }
    return max_value;
}

sf::Vector2f Controls::get_stick_tilt(Action up_action) const {
    const auto get_direction_value = [&](int action_offset) {
        return get_action_value(static_cast<Action>(static_cast<int>(up_action) + action_offset));
    };
    const sf::Vector2f tilt(get_direction_value(3) - get_direction_value(1),
                            get_direction_value(2) - get_direction_value(0));
    const float length = std::hypot(tilt.x, tilt.y);
    return length <= DEAD_ZONE ? sf::Vector2f()
                               : tilt * (std::min(1.F, (length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / length);
}

Input Controls::peek_input(Angle aim) const {
    Input input{.aim = aim};
    const sf::Vector2f tilt = get_movement();
    const sf::Vector2i raw_tilt(tilt * static_cast<float>(Fixed::ONE));
    input.heading = get_vector_angle({Fixed{raw_tilt.x}, Fixed{raw_tilt.y}});
    input.strength = static_cast<std::uint8_t>(std::lround(std::hypot(tilt.x, tilt.y) * Input::FULL_STRENGTH));
    for (int index = 0; index < static_cast<int>(Button::Count); ++index) {
        if (get_action_value(get_button_action(static_cast<Button>(index))) >= ControlSignal::PRESS_THRESHOLD) {
            input.buttons.press_button(static_cast<Button>(index));
        }
    }
    return input;
}

Input Controls::take_input(Angle aim) {
    const Input input = peek_input(aim);
    unconsumed_presses_.clear();
    return input;
}

} // namespace bk

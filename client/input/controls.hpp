#pragma once

#include "client/input/bindings.hpp"
#include "common/sim/input.hpp"

#include <SFML/System/Vector2.hpp>
#include <map>
#include <set>

namespace bk {

/// Converts window events to Input values. Uses only events, because SFML's key state also reports keys pressed in
/// other windows.
class Controls {
public:
    /// `bindings` must outlive this object, and may change during its lifetime.
    explicit Controls(const Bindings& bindings) : bindings_(&bindings) {}

    /// Returns the actions that `event` newly pressed.
    std::vector<Action> handle_event(const sf::Event& event);
    /// Resets every control to released.
    void release_all_controls();

    /// Returns the current input. A press, however short, counts until `take_input` consumes it.
    Input peek_input(Angle aim) const;
    Input take_input(Angle aim);
    /// Each returns a vector of length at most 1, or zero within the dead zone.
    sf::Vector2f get_movement() const { return get_stick_tilt(Action::Up); }
    sf::Vector2f get_aim_tilt() const { return get_stick_tilt(Action::AimUp); }

    /// Returns true if a gamepad was used more recently than the keyboard and mouse.
    bool is_using_gamepad() const { return is_using_gamepad_; }
    std::string get_control_name(Action action) const { return bindings_->get_control_name(action, is_using_gamepad_); }
    std::string expand_placeholders(std::string text) const {
        return bindings_->expand_placeholders(std::move(text), is_using_gamepad_);
    }

private:
    float get_action_value(Action action) const;
    sf::Vector2f get_stick_tilt(Action up_action) const;

    const Bindings* bindings_;
    std::map<Control, float> values_;
    std::set<Control> unconsumed_presses_;
    bool is_focused_ = true;
    bool is_using_gamepad_ = false;
};

} // namespace bk

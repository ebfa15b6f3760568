#pragma once

#include "common/content/ability_def.hpp"

namespace bk {

/// The maximum rewind for lag compensation: 450 ms.
constexpr Ticks MAX_REWIND = 27;

/// A player's index in the party's world. It stays reserved while the player is absent.
using PlayerSlot = std::uint8_t;
constexpr int MAX_PLAYER_SLOTS = 64;

struct Buttons {
    std::uint16_t mask = 0;

    static constexpr Buttons from_button(Button button) {
        return {static_cast<std::uint16_t>(1U << static_cast<unsigned>(button))};
    }

    constexpr bool operator==(const Buttons&) const = default;
    constexpr Buttons operator|(Buttons other) const { return {static_cast<std::uint16_t>(mask | other.mask)}; }
    constexpr bool has_button(Button button) const { return (mask & from_button(button).mask) != 0; }
    constexpr void press_button(Button button) { *this = *this | from_button(button); }

    void serialize(auto& archive) { archive.serialize_bits(mask, static_cast<int>(Button::Count)); }
};

/// The controls for one step of a creature, from a player, a bot or monster AI.
struct Input {
    static constexpr std::uint8_t FULL_STRENGTH = 15;

    Angle heading;
    std::uint8_t strength = 0;
    Angle aim;
    Buttons buttons;
    Ticks view_tick = 0;             ///< The tick that the player's client was displaying.
    std::optional<int> ability_slot; ///< For monsters. Not serialized, so players cannot set it.

    bool operator==(const Input&) const = default;

    void set_move_direction(Vec2 move_direction) {
        heading = get_vector_angle(move_direction);
        strength = move_direction == Vec2{} ? 0 : FULL_STRENGTH;
    }

    /// Returns an input with no movement or buttons, and the same `aim` and `view_tick`.
    Input make_neutral_input() const { return {.aim = aim, .view_tick = view_tick}; }
};

} // namespace bk

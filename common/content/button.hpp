#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace bk {

enum class Button : std::uint8_t {
    Attack,
    Cast,
    Roll,
    Guard,
    Sprint,
    Spin,
    HealthPotion,
    ManaPotion,
    Lantern,
    Interact,
    Signature,
    Count
};

struct ButtonName {
    std::string_view key;   ///< In definitions, in the settings file, and between braces in a level's hints.
    std::string_view title; ///< In the controls menu.
};

/// Indexed by Button.
constexpr auto BUTTON_NAMES = std::to_array<ButtonName>({{"attack", "Primary attack"},
                                                         {"cast", "Secondary attack"},
                                                         {"roll", "Roll"},
                                                         {"guard", "Guard"},
                                                         {"sprint", "Sprint"},
                                                         {"spin", "Spin"},
                                                         {"health_potion", "Health potion"},
                                                         {"mana_potion", "Mana potion"},
                                                         {"lantern", "Lantern"},
                                                         {"interact", "Interact"},
                                                         {"signature", "Shell's ability"}});
static_assert(BUTTON_NAMES.size() == static_cast<std::size_t>(Button::Count));

} // namespace bk

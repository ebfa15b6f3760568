#pragma once

#include "common/content/button.hpp"

#include <string>

namespace bk {

/// A set of tags, with one bit for each entry of `Content::tags`. Tags describe abilities and hits. A definition that
/// selects by tags matches anything that has at least one of them.
using Tags = std::uint64_t;

constexpr std::size_t MAX_TAGS = 64;

struct TagDef {
    std::string name;
    std::string title; ///< In tooltips.
};

// The built-in tags come first: one for each button, and then these.
constexpr Tags get_button_tag(Button button) {
    return Tags{1} << static_cast<int>(button);
}
constexpr Tags AREA_TAG = get_button_tag(Button::Count);
constexpr Tags PROJECTILE_TAG = AREA_TAG << 1;
constexpr Tags CRITICAL_TAG = AREA_TAG << 2;
constexpr Tags PERIODIC_TAG = AREA_TAG << 3; ///< The damage of a status.
constexpr Tags REACTION_TAG = AREA_TAG << 4; ///< A hit by a reaction's effect.

} // namespace bk

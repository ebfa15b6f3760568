#pragma once

#include <SFML/Graphics/Rect.hpp>
#include <optional>
#include <vector>

namespace bk {

/// Prevents one frame's name tags from overlapping. Tags placed earlier are moved less.
class NameTagLayout {
public:
    /// In tag heights. A higher tag would not clearly belong to its player, and a crowd's tags would hide the fight.
    /// The extra half keeps the fourth tag of a group from flickering when its player moves slightly below the others.
    static constexpr float MAX_VERTICAL_OFFSET = 3.5F;

    /// Returns the lowest free rectangle at or above `rect`, or nullopt if it is beyond `MAX_VERTICAL_OFFSET`. All tags
    /// must have the same height.
    std::optional<sf::FloatRect> place_tag(sf::FloatRect rect);

private:
    std::vector<sf::FloatRect> placed_rects_; ///< Sorted bottom to top, so that one pass resolves all overlaps.
};

} // namespace bk

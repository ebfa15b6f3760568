#include "client/ui/name_tag_layout.hpp"

#include <algorithm>

namespace bk {

std::optional<sf::FloatRect> NameTagLayout::place_tag(sf::FloatRect rect) {
    const float min_top = rect.top - MAX_VERTICAL_OFFSET * rect.height;
    for (const sf::FloatRect& other : placed_rects_) {
        if (other.intersects(rect)) {
            rect.top = other.top - rect.height;
        }
    }
    if (rect.top < min_top) {
        return std::nullopt;
    }
    placed_rects_.insert(std::ranges::upper_bound(placed_rects_, rect.top, std::greater(), &sf::FloatRect::top), rect);
    return rect;
}

} // namespace bk

#pragma once

#include "client/ui/canvas.hpp"
#include "common/sim/actor.hpp"

namespace bk {

/// The tooltip of an item or an ability.
struct ItemCard {
    static ItemCard from_item(const Content& content, ItemId item);
    /// Describes what `actor` has in the weapon slot with `index`: a weapon, or its shell's own attack.
    static std::optional<ItemCard> from_weapon_slot(const Content& content, const Actor& actor, std::size_t index);

    float measure_height(const Canvas& canvas, float width) const;
    void draw_card(Canvas& canvas, sf::FloatRect area, bool is_highlighted = false) const;

    SpriteId sprite;
    std::string title;
    std::string category; ///< Such as "Rare relic".
    sf::Color category_colour = palette::MUTED;
    std::string description;
};

/// Draws the card of `item` with its top right corner at `corner`. Below it goes the attack that a weapon would
/// replace.
void draw_item_comparison(Canvas& canvas, const Content& content, const Actor& actor, ItemId item, sf::Vector2f corner);

} // namespace bk

#include "client/ui/item_card.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr float CARD_PADDING = 8;
constexpr float CARD_HEADER_HEIGHT = 24;
constexpr float COMPARISON_WIDTH = 164;

/// Indexed by Rarity.
const std::array RARITY_COLOURS{palette::MUTED, palette::MANA, palette::GOLD, sf::Color(0xc880f0ff)};

std::string make_title_case(std::string_view name) {
    std::string title(name);
    std::ranges::replace(title, '_', ' ');
    std::transform(title.begin(), title.begin() + (title.empty() ? 0 : 1), title.begin(),
                   [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
    return title;
}

} // namespace

ItemCard ItemCard::from_item(const Content& content, ItemId item) {
    const ItemDef& definition = content[item];
    ItemCard card{.sprite = definition.sprite, .title = definition.title, .description = definition.description};
    if (definition.ability) {
        card.category = get_weapon_index(content, item) == 0 ? "Primary weapon" : "Secondary weapon";
    } else if (const auto rarity = static_cast<std::size_t>(definition.rarity);
               definition.owner == ItemDef::Owner::Relics) {
        card.category = make_title_case(RARITY_NAMES[rarity]) + " relic";
        card.category_colour = RARITY_COLOURS[rarity];
    }
    return card;
}

std::optional<ItemCard> ItemCard::from_weapon_slot(const Content& content, const Actor& actor, std::size_t index) {
    const auto [item, level] = actor.weapons[index];
    std::optional<ItemCard> card = item ? std::optional(from_item(content, *item)) : std::nullopt;
    for (const AbilityId id : content[actor.kind].abilities) {
        if (const AbilityDef& ability = content[id]; !card && ability.button == WEAPON_BUTTONS[index] && ability.icon) {
            card = {
                .sprite = *ability.icon, .title = make_title_case(ability.name), .description = ability.description};
        }
    }
    if (card) {
        card->title += level > 0 ? fmt::format(" +{}", level) : "";
        card->category = index == 0 ? "Your primary" : "Your secondary";
    }
    return card;
}

float ItemCard::measure_height(const Canvas& canvas, float width) const {
    const auto line_count = static_cast<float>(canvas.wrap_text(description, width - 2 * CARD_PADDING).size());
    return CARD_HEADER_HEIGHT + line_count * Canvas::LINE_HEIGHT + 2 * CARD_PADDING - 3;
}

void ItemCard::draw_card(Canvas& canvas, sf::FloatRect area, bool is_highlighted) const {
    const sf::Vector2f corner(area.left + CARD_PADDING, area.top + CARD_PADDING);
    const float inner_width = area.width - 2 * CARD_PADDING;
    canvas.draw_panel(area, is_highlighted);
    canvas.draw_icon(canvas.get_atlas()[sprite], corner + sf::Vector2f(8, 10));
    canvas.draw_text(canvas.truncate_text(title, inner_width - 21),
                     corner + sf::Vector2f(21, category.empty() ? 6 : 0));
    canvas.draw_text(category, corner + sf::Vector2f(21, Canvas::LINE_HEIGHT), {category_colour});
    canvas.draw_paragraph(description, corner + sf::Vector2f(0, CARD_HEADER_HEIGHT), inner_width, {palette::MUTED});
}

void draw_item_comparison(Canvas& canvas, const Content& content, const Actor& actor, ItemId item,
                          sf::Vector2f corner) {
    const auto draw_next_card = [&](const ItemCard& card, bool is_highlighted) {
        const float height = card.measure_height(canvas, COMPARISON_WIDTH);
        card.draw_card(canvas, {corner.x - COMPARISON_WIDTH, corner.y, COMPARISON_WIDTH, height}, is_highlighted);
        corner.y += height + 2;
    };
    ItemCard card = ItemCard::from_item(content, item);
    if (const auto owned_count = std::ranges::count(actor.relics, item); owned_count > 0) {
        card.category += fmt::format(" (have {})", owned_count);
    }
    draw_next_card(card, true);
    if (const std::optional<ItemCard> held_card =
            content[item].ability ? ItemCard::from_weapon_slot(content, actor, get_weapon_index(content, item))
                                  : std::nullopt) {
        draw_next_card(*held_card, false);
    }
}

} // namespace bk

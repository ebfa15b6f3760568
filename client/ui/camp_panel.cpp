#include "client/ui/camp_panel.hpp"

#include "client/ui/item_card.hpp"

#include <cmath>
#include <fmt/core.h>

namespace bk {
namespace {

constexpr float CAMP_PANEL_WIDTH = 470;
constexpr float CAMP_PANEL_PADDING = 10;
constexpr float CAMP_HEADING_HEIGHT = 12;
constexpr int CAMP_COLUMN_COUNT = 3;
constexpr float CAMP_COLUMN_PITCH = (CAMP_PANEL_WIDTH - 2 * CAMP_PANEL_PADDING) / CAMP_COLUMN_COUNT;
constexpr float CAMP_CARD_WIDTH = CAMP_COLUMN_PITCH - 2;
constexpr float SHOP_ROW_PITCH = 25;
constexpr float SHOP_DESCRIPTION_HEIGHT = 3 * Canvas::LINE_HEIGHT + 3;

float get_column_left(const sf::FloatRect& panel, int index) {
    return panel.left + CAMP_PANEL_PADDING + 1 + CAMP_COLUMN_PITCH * static_cast<float>(index % CAMP_COLUMN_COUNT);
}

float measure_offer_cards(const Canvas& canvas, const Content& content, const Camp& camp) {
    float height = 0;
    for (const ItemId relic : camp.offer) {
        height = std::max(height, ItemCard::from_item(content, relic).measure_height(canvas, CAMP_CARD_WIDTH));
    }
    return height;
}

float measure_shop_rows(std::size_t offer_count) {
    const std::size_t row_count = (offer_count + CAMP_COLUMN_COUNT - 1) / CAMP_COLUMN_COUNT;
    return static_cast<float>(row_count) * SHOP_ROW_PITCH;
}

struct ShopLabel {
    const Sprite& icon;
    std::string title;
    std::string description;
};

ShopLabel make_item_label(const Atlas& atlas, const Content& content, const Actor& actor, ItemId item) {
    const ItemCard card = ItemCard::from_item(content, item);
    const std::optional<ItemCard> held_card =
        content[item].ability ? ItemCard::from_weapon_slot(content, actor, get_weapon_index(content, item))
                              : std::nullopt;
    const auto owned_count = actor.inventory.count_item(item) + std::ranges::count(actor.relics, item);
    return {atlas[card.sprite], owned_count > 0 ? fmt::format("{} ({})", card.title, owned_count) : card.title,
            fmt::format("{}{}{}", card.category.empty() ? "" : card.category + ". ", card.description,
                        held_card ? fmt::format(" Replaces {}: {}", held_card->title, held_card->description) : "")};
}

ShopLabel make_shop_label(const Atlas& atlas, const Content& content, const Actor& actor, const ItemCommand& command) {
    using Kind = ItemCommand::Kind;
    switch (command.kind) {
    case Kind::Reroll:
        return {atlas.get_sprite("icon_reroll"), "Reroll",
                "Replaces the relics on offer, and the relic and weapon for sale."};
    case Kind::UpgradePrimary:
    case Kind::UpgradeSecondary: {
        const bool is_primary = command.kind == Kind::UpgradePrimary;
        return {
            atlas.get_sprite("icon_upgrade"),
            fmt::format("{} +{}", is_primary ? "Primary" : "Secondary", actor.weapons[is_primary ? 0 : 1].level + 1),
            fmt::format("+{:.0f}% damage for your {} attack. The upgrade stays when you change weapons.",
                        content.rules.upgrade_damage.to_float() * 100, is_primary ? "primary" : "secondary")};
    }
    case Kind::RemoveCurse:
        return {atlas.get_sprite("icon_uncurse"), "Remove a curse",
                fmt::format("Destroys your {}: {}", content[command.item].title, content[command.item].description)};
    default: return make_item_label(atlas, content, actor, command.item);
    }
}

} // namespace

float CampPanel::draw_offer(Canvas& canvas, const Content& content, const Camp& camp, sf::Vector2f pointer, float top) {
    canvas.draw_text("Choose a relic", {canvas.get_size().x / 2, top}, {palette::GOLD, Align::Centre});
    const float height = measure_offer_cards(canvas, content, camp);
    for (int index = 0; index < camp.offer.size(); ++index) {
        const sf::FloatRect area(get_column_left(area_, index), top + CAMP_HEADING_HEIGHT, CAMP_CARD_WIDTH, height);
        ItemCard::from_item(content, camp.offer[index]).draw_card(canvas, area, area.contains(pointer));
        command_ = area.contains(pointer) ? ItemCommand{ItemCommand::Kind::PickRelic, camp.offer[index]} : command_;
    }
    return top + CAMP_HEADING_HEIGHT + height + 4;
}

void CampPanel::draw_shop(Canvas& canvas, const Content& content, const Actor& actor, std::span<const ShopOffer> offers,
                          sf::Vector2f pointer, float top) {
    const float centre_x = canvas.get_size().x / 2;
    canvas.draw_text(fmt::format("Shop: you have {} coins", actor.coins), {centre_x, top},
                     {palette::GOLD, Align::Centre});
    top += CAMP_HEADING_HEIGHT;
    for (int index = 0; const auto& [command, price, is_useful] : offers) {
        const int row = index / CAMP_COLUMN_COUNT;
        const sf::FloatRect area(get_column_left(area_, index++), top + static_cast<float>(row) * SHOP_ROW_PITCH,
                                 CAMP_CARD_WIDTH, SHOP_ROW_PITCH - 1);
        const ShopLabel label = make_shop_label(canvas.get_atlas(), content, actor, command);
        const bool is_affordable = std::cmp_greater_equal(actor.coins, price);
        const std::string price_text = std::to_string(price);
        canvas.draw_panel(area, is_affordable && is_useful && area.contains(pointer));
        canvas.draw_icon(label.icon, {area.left + 13, area.top + 12});
        canvas.draw_text(canvas.truncate_text(label.title, area.width - 33 - canvas.measure_text(price_text)),
                         {area.left + 24, area.top + 8}, {is_affordable && is_useful ? palette::BONE : palette::MUTED});
        canvas.draw_text(price_text, {area.left + area.width - 6, area.top + 8},
                         {is_affordable ? palette::GOLD : palette::HEALTH, Align::Right});
        if (area.contains(pointer)) {
            command_ = command;
            canvas.draw_paragraph((is_useful ? "" : "You do not need this now. ") + label.description,
                                  {centre_x, top + measure_shop_rows(offers.size()) + 3},
                                  CAMP_PANEL_WIDTH - 2 * CAMP_PANEL_PADDING, {palette::BONE, Align::Centre});
        }
    }
}

void CampPanel::draw_camp(Canvas& canvas, const Content& content, const Scene& scene, sf::Vector2f pointer,
                          const std::string& key_name) {
    const Camp& camp = scene.camp;
    const std::vector<ShopOffer> offers = list_shop_offers(content, scene.local_player, camp);
    const float height =
        (camp.offer.empty() ? 0 : CAMP_HEADING_HEIGHT + measure_offer_cards(canvas, content, camp) + 4) +
        (offers.empty() ? 0 : CAMP_HEADING_HEIGHT + measure_shop_rows(offers.size()) + SHOP_DESCRIPTION_HEIGHT) +
        2 * CAMP_PANEL_PADDING + 8;
    area_ = {(canvas.get_size().x - CAMP_PANEL_WIDTH) / 2, std::round((canvas.get_size().y - height) / 2),
             CAMP_PANEL_WIDTH, height};
    command_.reset();
    canvas.draw_panel(area_);
    float top = area_.top + CAMP_PANEL_PADDING;
    if (!camp.offer.empty()) {
        top = draw_offer(canvas, content, camp, pointer, top);
    }
    if (!offers.empty()) {
        draw_shop(canvas, content, scene.local_player, offers, pointer, top);
    }
    canvas.draw_text(key_name + " closes and opens this", {canvas.get_size().x / 2, area_.top + height - 17},
                     {palette::MUTED, Align::Centre});
}

} // namespace bk

#include "client/ui/pack_panel.hpp"

#include "client/ui/item_card.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr int PACK_COLUMNS = 8;
constexpr float PACK_SLOT_PITCH = 22;
constexpr float PACK_PADDING = 10;
constexpr float PACK_WIDTH = PACK_COLUMNS * PACK_SLOT_PITCH + 2 * PACK_PADDING;
constexpr float PACK_CARD_WIDTH = 170;

struct PackSlot {
    std::optional<ItemCard> card; ///< Unset for an empty slot.
    int count = 0;                ///< Not drawn if 0.
    std::optional<ItemId> droppable_item;
};

struct PackSection {
    std::string heading;
    std::vector<PackSlot> slots;

    float get_height() const {
        const std::size_t row_count = (slots.size() + PACK_COLUMNS - 1) / PACK_COLUMNS;
        return static_cast<float>(row_count) * PACK_SLOT_PITCH + Canvas::LINE_HEIGHT + 3;
    }
};

std::array<PackSection, 3> make_pack_sections(const Content& content, const Actor& actor) {
    const int pack_size = content[actor.kind].inventory_size;
    std::array<PackSection, 3> sections{
        {{fmt::format("Pack  {} / {}", actor.inventory.stacks.size(), pack_size)},
         {"Weapons"},
         {actor.relics.empty() ? "No relics yet" : fmt::format("Relics  {} / {}", actor.relics.size(), MAX_RELICS)}}};
    auto& [pack, weapons, relics] = sections;
    for (const auto& [item, count] : actor.inventory.stacks) {
        pack.slots.push_back({ItemCard::from_item(content, item), count, item});
    }
    pack.slots.resize(std::max<std::size_t>(pack.slots.size(), pack_size));
    for (std::size_t index = 0; index < actor.weapons.size(); ++index) {
        weapons.slots.push_back({ItemCard::from_weapon_slot(content, actor, index), 0, actor.weapons[index].item});
    }
    for (const ItemId& relic : actor.relics) {
        const auto copy_count = static_cast<int>(std::ranges::count(actor.relics, relic));
        const bool can_drop = content[relic].owner == ItemDef::Owner::Relics && content[relic].rarity != Rarity::Cursed;
        if (std::ranges::find(actor.relics, relic) == &relic) {
            relics.slots.push_back({ItemCard::from_item(content, relic), copy_count > 1 ? copy_count : 0,
                                    can_drop ? std::optional(relic) : std::nullopt});
        }
    }
    return sections;
}

} // namespace

void PackPanel::draw_inventory(Canvas& canvas, const Content& content, const Scene& scene, sf::Vector2f pointer,
                               bool can_drop_items) {
    const std::array sections = make_pack_sections(content, scene.local_player);
    area_ = {canvas.get_size().x - PACK_WIDTH - 7, 56, PACK_WIDTH,
             2 * PACK_PADDING + (can_drop_items ? Canvas::LINE_HEIGHT : 0) - 3};
    for (const PackSection& section : sections) {
        area_.height += section.get_height();
    }
    canvas.draw_panel(area_);
    command_.reset();
    sf::Vector2f corner(area_.left + PACK_PADDING, area_.top + PACK_PADDING);
    for (const PackSection& section : sections) {
        canvas.draw_text(section.heading, corner, {palette::GOLD});
        for (int index = 0; const auto& [card, count, droppable_item] : section.slots) {
            const sf::Vector2i grid_position(index % PACK_COLUMNS, index / PACK_COLUMNS);
            const sf::Vector2f centre =
                corner + sf::Vector2f(grid_position) * PACK_SLOT_PITCH + sf::Vector2f(10, Canvas::LINE_HEIGHT + 10);
            ++index;
            canvas.draw_slot(centre, card ? &canvas.get_atlas()[card->sprite] : nullptr);
            if (count > 0) {
                canvas.draw_slot_count(centre, count);
            }
            if (card &&
                sf::FloatRect(centre - sf::Vector2f(11, 11), {PACK_SLOT_PITCH, PACK_SLOT_PITCH}).contains(pointer)) {
                card->draw_card(canvas, {area_.left - PACK_CARD_WIDTH - 2, area_.top, PACK_CARD_WIDTH,
                                         card->measure_height(canvas, PACK_CARD_WIDTH)});
                command_ = droppable_item ? std::optional(ItemCommand{ItemCommand::Kind::Drop, *droppable_item})
                                          : std::nullopt;
            }
        }
        corner.y += section.get_height();
    }
    if (can_drop_items) {
        canvas.draw_text("Click one to drop it for a friend.", corner, {palette::MUTED});
    }
}

} // namespace bk

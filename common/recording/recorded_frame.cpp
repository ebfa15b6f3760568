#include "common/recording/recorded_frame.hpp"

namespace bk {
namespace {

/// Calls `visit_list` with each entity kind, in order, and the frame's list of that kind.
void visit_entity_lists(auto& frame, auto visit_list) {
    visit_list(EntityId::Kind::Player, frame.players);
    visit_list(EntityId::Kind::Monster, frame.monsters);
    visit_list(EntityId::Kind::Projectile, frame.projectiles);
    visit_list(EntityId::Kind::Warning, frame.warnings);
    visit_list(EntityId::Kind::Pickup, frame.pickups);
    visit_list(EntityId::Kind::Fixture, frame.fixtures);
    visit_list(EntityId::Kind::Tile, frame.tiles);
}

void add_item_rows(std::vector<RecordedItem>& rows, PlayerSlot slot, const Inventory& inventory) {
    for (std::uint8_t index = 0; const ItemStack& stack : inventory.stacks) {
        rows.push_back({slot, index++, stack});
    }
}

Inventory collect_item_rows(const std::vector<RecordedItem>& rows, PlayerSlot slot) {
    Inventory inventory;
    for (const RecordedItem& row : std::ranges::equal_range(rows, slot, {}, &RecordedItem::player)) {
        inventory.stacks.push_back(row.stack);
    }
    return inventory;
}

} // namespace

void RecordedFrame::add_entity(const Entity& entity, PlayerSlot viewer, const TableSizes& table_sizes) {
    visit_entity_lists(*this, [&]<class View>(EntityId::Kind kind, std::vector<RecordedEntity<View>>& rows) {
        if (kind == entity.id.kind) {
            rows.push_back({entity.id.key, entity.tick != tick, {}, unflatten_view<View>(entity.fields, table_sizes)});
        }
    });
    if (entity.id.kind == EntityId::Kind::Pickup && pickups.back().view.is_personal) {
        pickups.back().owner = viewer;
    }
}

void RecordedFrame::add_status(const Content& content, PlayerSlot slot, const Actor& actor) {
    const auto get_maximum = [&](Stat stat) { return get_stat(content, actor, stat).ceil_to_int(); };
    statuses.push_back({slot,
                        actor.kind,
                        actor.aim,
                        actor.health.ceil_to_int(),
                        actor.stamina.ceil_to_int(),
                        actor.mana.ceil_to_int(),
                        actor.immunity_ticks,
                        actor.coins,
                        {get_maximum(Stat::Health), get_maximum(Stat::Stamina), get_maximum(Stat::Mana)},
                        actor.weapons});
    std::vector<int> ability_slots = list_displayed_slots(content, actor);
    std::ranges::sort(ability_slots);
    for (const int index : ability_slots) {
        abilities.push_back({slot, static_cast<std::uint8_t>(index), actor.cooldowns[index],
                             can_afford_ability(content, actor, index)});
    }
    for (std::uint8_t index = 0; const ActiveStatus& active : actor.statuses) {
        active_statuses.push_back({slot, index++, active});
    }
    add_item_rows(pack_items, slot, actor.inventory);
    for (std::uint8_t index = 0; const ItemId relic : actor.relics) {
        relics.push_back({slot, index++, {relic, 1}});
    }
}

void RecordedFrame::set_party_inventory(const PartyInventory& inventory) {
    score = inventory.score;
    keys.clear();
    add_item_rows(keys, 0, inventory.keys);
}

std::vector<Entity> RecordedFrame::get_entities(PlayerSlot slot) const {
    std::vector<Entity> entities;
    visit_entity_lists(*this, [&](EntityId::Kind kind, const auto& rows) {
        for (const auto& row : rows) {
            if (row.owner.value_or(slot) == slot) {
                entities.push_back({{kind, row.key}, row.is_stale ? tick - 1 : tick, flatten_view(row.view)});
            }
        }
    });
    return entities;
}

const RecordedStatus* RecordedFrame::find_next_status(int slot) const {
    const auto next = std::ranges::lower_bound(statuses, slot, {}, &RecordedStatus::player);
    return next != statuses.end() ? &*next : statuses.empty() ? nullptr : &statuses.front();
}

Actor RecordedFrame::make_hud_actor(const Content& content, const RecordedStatus& status) const {
    Actor actor{.kind = status.shell,
                .aim = status.aim,
                .health = Fixed::from_int(status.health),
                .stamina = Fixed::from_int(status.stamina),
                .mana = Fixed::from_int(status.mana),
                .immunity_ticks = status.immunity_ticks,
                .inventory = collect_item_rows(pack_items, status.player),
                .coins = status.coins};
    for (const RecordedAbility& row :
         std::ranges::equal_range(abilities, status.player, {}, &RecordedAbility::player)) {
        actor.cooldowns[row.index] = row.cooldown;
    }
    for (const RecordedItem& row : std::ranges::equal_range(relics, status.player, {}, &RecordedItem::player)) {
        actor.relics.push_back(row.stack.item);
    }
    for (const RecordedActiveStatus& row :
         std::ranges::equal_range(active_statuses, status.player, {}, &RecordedActiveStatus::player)) {
        actor.statuses.push_back(row.value);
    }
    for (std::size_t index = 0; index < actor.weapons.size(); ++index) {
        const auto [item, level] = status.weapons[index];
        actor.weapons[index] = {item && content[*item].ability ? item : std::nullopt, level};
    }
    return actor;
}

std::bitset<MAX_ABILITY_SLOTS> RecordedFrame::get_usable_abilities(PlayerSlot slot) const {
    std::bitset<MAX_ABILITY_SLOTS> usable_abilities;
    for (const RecordedAbility& row : std::ranges::equal_range(abilities, slot, {}, &RecordedAbility::player)) {
        usable_abilities[row.index] = row.is_usable;
    }
    return usable_abilities;
}

PartyInventory RecordedFrame::get_party_inventory() const {
    return {collect_item_rows(keys, 0), score};
}

void add_visited_cells(std::vector<Cell>& visited_cells, const RecordedFrame& frame) {
    for (const RecordedEntity<CreatureView>& player : frame.players) {
        const Cell cell = Cell::from_point(player.view.position.to_vec2());
        const CellRect neighbourhood = CellRect::make_rect_around_cell(cell, 2);
        if (visited_cells.size() < RecordedBlock::MAX_VISITED_CELLS && frame.floor->layout.tiles.contains(cell) &&
            std::none_of(visited_cells.rbegin(), visited_cells.rend(),
                         [&](Cell visited_cell) { return neighbourhood.contains(visited_cell); })) {
            visited_cells.push_back(cell);
        }
    }
}

} // namespace bk

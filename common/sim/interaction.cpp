#include "common/sim/interaction.hpp"

#include "common/sim/actor_step.hpp"
#include "common/sim/collision.hpp"

namespace bk {
namespace {

using InteractionKind = PropDef::InteractionKind;

constexpr Fixed PICKUP_MARGIN = 0.45_fx; ///< Automatic pickup range beyond a player's shape.

bool is_available_to_player(const Pickup& pickup, PlayerSlot slot) {
    return !pickup.owner || *pickup.owner == slot;
}

bool add_relic(Actor& actor, ItemId item, int max_count) {
    if (actor.relics.is_full() || std::ranges::count(actor.relics, item) >= max_count) {
        return false;
    }
    actor.relics.push_back(item);
    actor.invalidate_stats();
    return true;
}

/// Copies the party's items that have traits into the actor's relics, so that `step_actor` reads only the actor.
void sync_party_relics(const Content& content, Actor& actor, const PartyInventory& party_inventory) {
    for (const ItemStack& stack : party_inventory.keys.stacks) {
        if (!content[stack.item].traits.empty()) {
            add_relic(actor, stack.item, 1);
        }
        for (const AbilityModifierDef& modifier_def : content[stack.item].traits.ability_modifiers) {
            if (modifier_def.required_item && party_inventory.keys.count_item(*modifier_def.required_item) > 0) {
                add_relic(actor, *modifier_def.required_item, 1);
            }
        }
    }
}

/// Returns the box that covers every cell that `body` overlaps.
Body expand_to_cells(const Body& body) {
    const CellRect cells = body.get_covered_cells();
    const Vec2 size = cells.last.get_corner() - cells.first.get_corner() + Vec2{1_fx, 1_fx};
    return {cells.first.get_corner() + size / 2, Shape::make_box(size.x, size.y)};
}

bool is_interactable(const Terrain& terrain, const FloorState& floor, const Actor& actor, std::size_t fixture) {
    const bool is_open = floor.fixtures[fixture].is_open;
    switch (terrain.get_prop(fixture).use) {
    case InteractionKind::Door: return !is_open || terrain.get_layout().fixtures[fixture].opened_by.empty();
    case InteractionKind::Fountain:
        return !is_open && actor.health < get_stat(terrain.get_content(), actor, Stat::Health);
    default: return !is_open;
    }
}

struct InteractionHandler {
    const InteractionContext& context;
    const Content& content;
    Actor& actor;
    PlayerSlot slot;

    void emit_event(Event::Kind kind, Vec2 position, std::optional<ItemId> item = std::nullopt) const {
        context.events.push_back(
            {.kind = kind, .position = position, .item = item, .instigator = slot, .is_predicted = true});
    }

    bool try_take_pickup(const Pickup& pickup) const {
        if (!try_grant_item(content, actor, context.party_inventory, pickup.item)) {
            return false;
        }
        emit_event(Event::Kind::ItemTaken, pickup.position, pickup.item);
        return true;
    }

    void collect_touched_pickups() const {
        const Body reach_body{actor.position,
                              {content[actor.kind].shape.half_box, content[actor.kind].shape.radius + PICKUP_MARGIN}};
        std::erase_if(context.floor.pickups, [&](const Pickup& pickup) {
            return content[pickup.item].is_collected_on_touch && is_available_to_player(pickup, slot) &&
                   are_overlapping(reach_body, {pickup.position, {}}) && try_take_pickup(pickup);
        });
    }

    void take_pickup_at_index(std::size_t index) const {
        std::vector<Pickup>& pickups = context.floor.pickups;
        if (Pickup& pickup = pickups[index]; content[pickup.item].ability) {
            // The old weapon takes the pickup's position, and anyone may take it.
            const std::optional<ItemId> old_weapon =
                replace_weapon(content, actor, get_weapon_index(content, pickup.item), std::nullopt);
            try_take_pickup(pickup);
            if (old_weapon) {
                pickup = {pickup.serial, *old_weapon, pickup.position};
            } else {
                pickups.erase(pickups.begin() + static_cast<std::ptrdiff_t>(index));
            }
        } else if (try_take_pickup(pickups[index])) {
            pickups.erase(pickups.begin() + static_cast<std::ptrdiff_t>(index));
        } else {
            emit_event(Event::Kind::InventoryFull, pickups[index].position, pickups[index].item);
        }
    }

    bool try_unlock_fixture(std::size_t index) const {
        const Fixture& fixture = context.terrain.get_layout().fixtures[index];
        if (!fixture.key || context.floor.fixtures[index].is_unlocked) {
            return true;
        }
        if (context.party_inventory.keys.count_item(*fixture.key) == 0) {
            emit_event(Event::Kind::Locked, fixture.position, fixture.key);
            return false;
        }
        if (content[*fixture.key].is_consumable_key) {
            context.party_inventory.keys.try_remove_item(*fixture.key);
        }
        context.floor.fixtures[index].is_unlocked = true;
        emit_event(Event::Kind::Unlocked, fixture.position, fixture.key);
        return true;
    }

    bool can_occupy_space(std::size_t index, const Body& space) const {
        return !are_overlapping(space, get_actor_body(content, actor)) && context.can_occupy(index, space);
    }

    /// Opens a closed fixture or closes an open fixture. Returns true if it opened.
    bool toggle_fixture(std::size_t index) const {
        FixtureState& state = context.floor.fixtures[index];
        const Body body = context.terrain.get_fixture_body(index);
        if (!context.terrain.get_layout().fixtures[index].opened_by.empty()) {
            emit_event(Event::Kind::Locked, body.centre);
        } else if (state.is_open ? can_occupy_space(index, expand_to_cells(body)) : try_unlock_fixture(index)) {
            state.is_open = !state.is_open;
            context.terrain.sync_floor_state(context.floor);
            emit_event(state.is_open ? Event::Kind::Opened : Event::Kind::Closed, body.centre);
            return state.is_open;
        }
        return false;
    }

    bool try_push_crate(std::size_t index) const {
        const Body crate = context.terrain.get_fixture_body(index);
        const Cell step = get_push_direction(actor.position, crate.centre);
        const Body space = expand_to_cells({crate.centre + step.get_corner(), crate.shape});
        if (!can_place_crate(context.terrain, index, space.get_covered_cells()) || !can_occupy_space(index, space)) {
            emit_event(Event::Kind::Locked, crate.centre);
            return false;
        }
        context.floor.fixtures[index].offset = context.floor.fixtures[index].offset + step;
        context.terrain.sync_floor_state(context.floor);
        emit_event(Event::Kind::Closed, crate.centre);
        return true;
    }

    void teleport_actor(Vec2 to) const {
        emit_event(Event::Kind::Unlocked, actor.position);
        actor.position = find_nearest_free_position(context.terrain, {to, content[actor.kind].shape});
        actor.velocity = {};
        emit_event(Event::Kind::Unlocked, actor.position);
    }

    bool use_fixture(std::size_t index) const {
        if (context.terrain.get_prop(index).use == InteractionKind::Portal) {
            teleport_actor(context.terrain.get_layout().fixtures[index].destination.value_or(actor.position));
            return false;
        }
        return context.terrain.get_prop(index).use == InteractionKind::Crate ? try_push_crate(index)
                                                                             : toggle_fixture(index);
    }
};

} // namespace

bool is_locked(const Terrain& terrain, const FloorState& floor, std::size_t fixture) {
    return terrain.get_layout().fixtures[fixture].key && !floor.fixtures[fixture].is_unlocked;
}

std::optional<ItemId> replace_weapon(const Content& content, Actor& actor, std::size_t index,
                                     std::optional<ItemId> weapon) {
    actor.active.erase_if([&](const ActiveAbility& active) {
        const AbilityDef& ability = get_slot_ability(content, actor, active.slot);
        actor.cooldowns[active.slot] =
            ability.button == WEAPON_BUTTONS[index] ? ability.cooldown : actor.cooldowns[active.slot];
        return ability.button == WEAPON_BUTTONS[index];
    });
    actor.invalidate_stats();
    return std::exchange(actor.weapons[index].item, weapon);
}

bool try_store_item(const Content& content, Actor& actor, PartyInventory& party_inventory, ItemId item) {
    switch (content[item].owner) {
    case ItemDef::Owner::None: return true;
    case ItemDef::Owner::Player: return actor.inventory.try_add_item(content, item, content[actor.kind].inventory_size);
    case ItemDef::Owner::Party: return party_inventory.keys.try_add_item(content, item, MAX_STACKS);
    case ItemDef::Owner::Relics: return add_relic(actor, item, content[item].max_stack_size);
    case ItemDef::Owner::Weapon:
        return !actor.weapons[get_weapon_index(content, item)].item &&
               !replace_weapon(content, actor, get_weapon_index(content, item), item);
    }
    return false;
}

bool can_take_item(const Content& content, const Actor& actor, const PartyInventory& party_inventory, ItemId item) {
    Actor actor_copy = actor;
    PartyInventory inventory_copy = party_inventory;
    return try_store_item(content, actor_copy, inventory_copy, item);
}

bool try_grant_item(const Content& content, Actor& actor, PartyInventory& party_inventory, ItemId item) {
    if (!try_store_item(content, actor, party_inventory, item)) {
        return false;
    }
    party_inventory.score += content[item].score;
    actor.coins += content[item].coin_value;
    if (const std::optional<StatusId> status = content[item].status) {
        add_status(content, actor, *status);
    }
    return true;
}

Cell get_push_direction(Vec2 pusher, Vec2 crate) {
    const Vec2 offset = crate - pusher;
    return abs(offset.x) > abs(offset.y) ? Cell{offset.x < 0_fx ? -1 : 1, 0} : Cell{0, offset.y < 0_fx ? -1 : 1};
}

bool can_place_crate(const Terrain& terrain, std::size_t crate, CellRect cells) {
    for (const Cell cell : cells) {
        if ((terrain.is_solid(cell) && !terrain.get_fixture_body(crate).get_covered_cells().contains(cell)) ||
            terrain.has_obstacle(cell)) {
            return false;
        }
    }
    // Doorways are excluded, since the door could close on the crate.
    return std::ranges::all_of(terrain.get_fixtures(InteractionKind::Door), [&](std::size_t door) {
        return terrain.get_fixture_body(door).get_covered_cells().get_intersection(cells).empty();
    });
}

Ticks get_trap_phase(const PropDef& kind, const Fixture& trap, Ticks tick) {
    return (tick + kind.period - trap.delay % kind.period) % kind.period;
}

bool is_outside_boss_door(const Terrain& terrain, const Fixture& door, Vec2 point) {
    constexpr Fixed MAX_DOOR_DISTANCE = 2.5_fx;
    const Vec2 inward = get_push_direction(door.position, door.destination.value_or(door.position)).get_corner();
    return is_within_distance(point, door.position, MAX_DOOR_DISTANCE) &&
           compute_dot_product(point - door.position, inward) < 0_fx &&
           terrain.has_unobstructed_line(point, door.position - inward);
}

bool can_revive_player(const Terrain& terrain, Vec2 reviver_position, Vec2 downed_position) {
    return is_within_distance(reviver_position, downed_position,
                              terrain.get_content().rules.interaction_range + PICKUP_MARGIN) &&
           terrain.has_line_of_effect(reviver_position, downed_position);
}

std::optional<Interactable> find_nearest_interactable(const Terrain& terrain, const FloorState& floor,
                                                      const PartyInventory& party_inventory, const Actor& actor,
                                                      PlayerSlot slot) {
    const Content& content = terrain.get_content();
    const Body reach_body{actor.position, Shape::make_circle(content.rules.interaction_range)};
    std::optional<Interactable> nearest;
    std::pair<bool, std::int64_t> best_rank;
    // Open doors, and items for which there is no room, rank below every other candidate.
    const auto evaluate_candidate = [&](Interactable interactable, const Body& body, bool is_low_priority) {
        const std::pair rank(is_low_priority, get_squared_length(body.centre - actor.position));
        if (are_overlapping(reach_body, body) && (!nearest || rank < best_rank)) {
            nearest = interactable;
            best_rank = rank;
        }
    };
    for (const InteractionKind use : {InteractionKind::Door, InteractionKind::Chest, InteractionKind::Lever,
                                      InteractionKind::Crate, InteractionKind::Portal, InteractionKind::Fountain}) {
        for (const std::size_t index : terrain.get_fixtures(use)) {
            if (is_interactable(terrain, floor, actor, index)) {
                evaluate_candidate({Interactable::Kind::Fixture, index}, terrain.get_fixture_body(index),
                                   floor.fixtures[index].is_open);
            }
        }
    }
    const bool has_usable_fixture = nearest && !best_rank.first;
    for (std::size_t index = 0; index < floor.pickups.size(); ++index) {
        if (const Pickup& pickup = floor.pickups[index]; is_available_to_player(pickup, slot) &&
                                                         !content[pickup.item].is_collected_on_touch &&
                                                         are_overlapping(reach_body, {pickup.position, {}})) {
            // A weapon can always be swapped, but that must not keep a door from opening.
            const bool can_swap = content[pickup.item].ability && !has_usable_fixture;
            evaluate_candidate({Interactable::Kind::Pickup, index}, {pickup.position, {}},
                               !can_swap && !can_take_item(content, actor, party_inventory, pickup.item));
        }
    }
    return actor.is_down() ? std::nullopt : nearest;
}

std::optional<std::size_t> step_player(const InteractionContext& context, Actor& actor, PlayerSlot slot,
                                       const Input& input, std::vector<PendingEffect>& world_effects) {
    const bool is_interact_pressed =
        input.buttons.has_button(Button::Interact) && !actor.held_buttons.has_button(Button::Interact);
    sync_party_relics(context.terrain.get_content(), actor, context.party_inventory);
    step_actor(context.terrain, actor, input, world_effects);
    if (actor.is_down()) {
        return std::nullopt;
    }
    const InteractionHandler handler{context, context.terrain.get_content(), actor, slot};
    handler.collect_touched_pickups();
    const std::optional<Interactable> interactable =
        is_interact_pressed
            ? find_nearest_interactable(context.terrain, context.floor, context.party_inventory, actor, slot)
            : std::nullopt;
    if (interactable && interactable->kind == Interactable::Kind::Pickup) {
        handler.take_pickup_at_index(interactable->index);
    } else if (interactable && handler.use_fixture(interactable->index)) {
        return interactable->index;
    }
    return std::nullopt;
}

} // namespace bk

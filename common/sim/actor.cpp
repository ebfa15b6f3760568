#include "common/sim/actor.hpp"

#include "common/sim/interaction.hpp"

namespace bk {
namespace {

/// Returns `product` times `factor`, capped so that stacked multipliers cannot overflow.
Fixed combine_multipliers(Fixed product, Fixed factor) {
    return std::min(product * factor, 5_fx);
}

} // namespace

Actor make_actor(const Content& content, CreatureId kind, Vec2 position) {
    const CreatureDef& creature = content[kind];
    Actor actor{.kind = kind, .position = position};
    PartyInventory unused_inventory;
    for (const Loot& starting_item : creature.starting_items) {
        for (int count = 0; count < starting_item.count; ++count) {
            if (content[starting_item.item].owner >= ItemDef::Owner::Relics) {
                try_store_item(content, actor, unused_inventory, starting_item.item);
            } else {
                actor.inventory.try_add_item(content, starting_item.item, creature.inventory_size);
            }
        }
    }
    fill_resources(content, actor);
    return actor;
}

bool is_valid_actor(const Content& content, const Actor& actor) {
    for (std::size_t index = 0; index < actor.weapons.size(); ++index) {
        const auto [item, level] = actor.weapons[index];
        if (level > MAX_WEAPON_LEVEL ||
            (item && (!content[*item].ability || get_weapon_index(content, *item) != index))) {
            return false;
        }
    }
    const auto slots = list_ability_slots(content, actor);
    const auto is_in_range = [](auto value, auto low, auto high) { return value >= low && value <= high; };
    const auto is_valid_timer = [&](Ticks ticks) { return is_in_range(ticks, 0, MAX_TIMER_TICKS); };
    const auto is_defined = [&](const ActiveAbility& active) {
        return std::ranges::count(slots, active.slot) > 0 && is_valid_timer(active.elapsed) &&
               active.stage < get_slot_ability(content, actor, active.slot).stages.size();
    };
    return CellRect::make_rect_around_cell({}, Grid<TileId>::MAX_SIDE_LENGTH)
               .contains(Cell::from_point(actor.position)) &&
           is_in_range(actor.velocity.x, -MAX_SPEED, MAX_SPEED) &&
           is_in_range(actor.velocity.y, -MAX_SPEED, MAX_SPEED) && is_in_range(actor.health, 0_fx, MAX_RESOURCE) &&
           is_in_range(actor.stamina, 0_fx, MAX_RESOURCE) && is_in_range(actor.mana, 0_fx, MAX_RESOURCE) &&
           is_valid_timer(actor.stamina_delay) && is_valid_timer(actor.immunity_ticks) &&
           std::ranges::all_of(actor.cooldowns, is_valid_timer) && std::ranges::all_of(actor.active, is_defined) &&
           std::ranges::all_of(actor.statuses, is_valid_timer, &ActiveStatus::remaining_ticks);
}

SmallVector<std::uint8_t, MAX_ABILITY_SLOTS> list_ability_slots(const Content& content, const Actor& actor) {
    SmallVector<std::uint8_t, MAX_ABILITY_SLOTS> slots;
    for (const int slot : content[actor.kind].slots_by_priority) {
        slots.push_back(static_cast<std::uint8_t>(slot));
    }
    for (std::size_t index = 0; index < actor.weapons.size(); ++index) {
        if (actor.weapons[index].item) {
            const auto get_rank = [&](int slot) { return -get_slot_ability(content, actor, slot).priority; };
            const auto weapon_slot = static_cast<std::uint8_t>(MAX_ABILITIES + index);
            slots.erase_if(
                [&](int slot) { return get_slot_ability(content, actor, slot).button == WEAPON_BUTTONS[index]; });
            slots.insert(std::ranges::upper_bound(slots, get_rank(weapon_slot), {}, get_rank), weapon_slot);
        }
    }
    return slots;
}

std::vector<int> list_displayed_slots(const Content& content, const Actor& actor) {
    std::vector<int> slots;
    for (int slot = 0; slot < std::ssize(content[actor.kind].abilities); ++slot) {
        if (const AbilityDef& ability = get_slot_ability(content, actor, slot);
            ability.button && (ability.icon || ability.item)) {
            slots.push_back(slot);
        }
    }
    for (std::size_t index = 0; index < actor.weapons.size(); ++index) {
        if (actor.weapons[index].item) {
            std::erase_if(slots, [&](int slot) {
                return get_slot_ability(content, actor, slot).button == WEAPON_BUTTONS[index];
            });
            slots.insert(slots.begin() + static_cast<std::ptrdiff_t>(std::min(index, slots.size())),
                         MAX_ABILITIES + static_cast<int>(index));
        }
    }
    return slots;
}

ActiveModifiers compute_active_modifiers(const Content& content, const Actor& actor) {
    ActiveModifiers active_modifiers;
    if (actor.is_down()) {
        active_modifiers.speed = content.rules.crawl_speed;
        active_modifiers.pose = Pose::Death;
        return active_modifiers;
    }
    active_modifiers.is_immune = actor.immunity_ticks > 0;
    active_modifiers.pose = actor.is_walking ? Pose::Walk : Pose::Idle;
    active_modifiers.speed = get_stat(content, actor, Stat::Speed);
    bool has_pose = false;
    for (const ActiveAbility& active : actor.active) {
        const StageDef& stage = get_active_stage(content, actor, active);
        const AbilityModifiers modifiers = compute_modifiers(content, actor, active.slot);
        active_modifiers.speed = combine_multipliers(active_modifiers.speed, stage.speed_multiplier * modifiers.speed);
        active_modifiers.damage_taken =
            combine_multipliers(active_modifiers.damage_taken, stage.damage_taken_multiplier * modifiers.damage_taken);
        active_modifiers.stamina_regen =
            std::min(active_modifiers.stamina_regen * stage.stamina_regen_multiplier, 2_fx);
        active_modifiers.stamina_per_damage = std::max(active_modifiers.stamina_per_damage, stage.stamina_per_damage);
        active_modifiers.is_immune |= stage.is_immune;
        active_modifiers.is_shielding |= stage.blocks_projectiles;
        active_modifiers.is_reflecting |= stage.blocks_projectiles && modifiers.reflects;
        active_modifiers.is_exposed |= stage.is_exposed;
        if (stage.travel != StageDef::MovementMode::None && !active_modifiers.forced_velocity) {
            active_modifiers.forced_velocity =
                to_unit_vector(active.heading) * std::min(stage.travel_speed * modifiers.speed, MAX_SPEED);
        }
        if (stage.pose && !std::exchange(has_pose, true)) {
            active_modifiers.pose = *stage.pose;
        }
    }
    if (is_stunned(content, actor)) {
        active_modifiers.speed = 0_fx;
        active_modifiers.is_exposed = true;
        active_modifiers.pose = Pose::Hurt;
    }
    return active_modifiers;
}

void apply_impulse(const Content& content, Actor& actor, Vec2 impulse) {
    if (!content[actor.kind].is_boss) {
        const Vec2 sum = actor.velocity + impulse / content[actor.kind].mass;
        actor.velocity = {std::clamp(sum.x, -MAX_SPEED, MAX_SPEED), std::clamp(sum.y, -MAX_SPEED, MAX_SPEED)};
    }
}

} // namespace bk

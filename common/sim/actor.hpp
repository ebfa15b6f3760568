#pragma once

#include "common/sim/input.hpp"
#include "common/sim/inventory.hpp"

namespace bk {

/// The maximum speed of any entity, in tiles per tick.
constexpr Fixed MAX_SPEED = 2_fx;
constexpr Fixed MAX_RESOURCE = 20000_fx; ///< Of health, stamina and mana.
constexpr Ticks MAX_TIMER_TICKS = 3600 * TICKS_PER_SECOND;

/// The buttons whose abilities a weapon replaces. Each has a weapon slot, and an ability slot after the creature's own.
constexpr std::array WEAPON_BUTTONS{Button::Attack, Button::Cast};
constexpr int MAX_ABILITY_SLOTS = MAX_ABILITIES + static_cast<int>(WEAPON_BUTTONS.size());
constexpr int MAX_WEAPON_LEVEL = 3;
constexpr int MAX_ACTIVE_STATUSES = 10;

struct WeaponSlot {
    std::optional<ItemId> item; ///< Unset for the shell's own attack.
    std::uint8_t level = 0;     ///< Upgrades stay with the slot when its weapon changes.

    bool operator==(const WeaponSlot&) const = default;
    void serialize(auto& archive) { archive(item, level); }
};

/// An actor's stats, computed when they are first needed. It is neither serialized nor compared.
struct StatCache {
    bool is_valid = false;
    bool is_shuttered = false; ///< When it was computed.
    bool has_damage_rules = false;
    bool has_ability_modifiers = false;
    std::uint16_t trigger_event_mask = 0; ///< A bit for each TriggerEvent that the actor has a trigger for.
    std::array<Fixed, static_cast<std::size_t>(Stat::Count)> values{};

    bool operator==(const StatCache&) const { return true; }
};

struct ActiveAbility {
    std::uint8_t slot = 0;
    std::uint8_t stage = 0;
    Ticks elapsed = 0; ///< In the current stage.
    Angle heading;     ///< Direction of the ability's movement.
    bool is_cost_paid = false;

    bool operator==(const ActiveAbility&) const = default;
    void serialize(auto& archive) { archive(slot, stage, elapsed, heading, is_cost_paid); }
};

struct ActiveStatus {
    StatusId status;
    Ticks remaining_ticks = 0;
    std::uint8_t stack_count = 1;
    std::uint8_t source = 0; ///< The slot of the player who inflicted it plus 1, or 0.

    std::optional<PlayerSlot> get_source_slot() const {
        return source > 0 ? std::optional(static_cast<PlayerSlot>(source - 1)) : std::nullopt;
    }

    bool operator==(const ActiveStatus&) const = default;
    void serialize(auto& archive) { archive(status, remaining_ticks, stack_count, source); }
};

/// All creature state that `step_actor` reads or writes. Timers count the actor's own steps, not world ticks.
struct Actor {
    CreatureId kind;
    Vec2 position;
    Vec2 velocity;
    Angle aim;
    Fixed health;
    Fixed stamina;
    Fixed mana;
    Ticks stamina_delay = 0;
    Ticks immunity_ticks = 0;
    bool is_shuttered = false;
    bool is_walking = false;
    Buttons held_buttons;
    std::uint8_t ability_use_count = 0; ///< Distinguishes a repeated pose from a held pose.
    std::array<std::uint8_t, static_cast<std::size_t>(Button::Count)>
        input_buffer_ticks{}; ///< Per button: steps until a buffered press expires.
    std::array<Ticks, MAX_ABILITY_SLOTS> cooldowns{};
    SmallVector<ActiveAbility, 6> active; ///< A priority queue: highest first, ties by slot.
    SmallVector<ActiveStatus, MAX_ACTIVE_STATUSES> statuses;
    Inventory inventory;
    SmallVector<ItemId, MAX_RELICS> relics; ///< One entry for each copy. Includes party items that have traits.
    std::uint32_t coins = 0;
    std::array<WeaponSlot, WEAPON_BUTTONS.size()> weapons{};
    mutable StatCache stat_cache;

    /// Call after any change to the kind, relics, weapons or statuses.
    void invalidate_stats() { stat_cache.is_valid = false; }
    bool is_down() const { return health <= 0_fx; }

    bool operator==(const Actor&) const = default;

    void serialize(auto& archive) {
        // The lists whose length changes most often come last, where they shift the fewest other fields in a delta.
        archive(position, velocity, aim, ability_use_count, is_walking, held_buttons, health, stamina, mana,
                stamina_delay, immunity_ticks, is_shuttered, kind, coins, weapons, input_buffer_ticks, cooldowns,
                relics, inventory, statuses, active);
    }
};

/// The combined effect of a creature's active stages and its stats.
struct ActiveModifiers {
    Fixed speed = 1_fx;
    Fixed damage_taken = 1_fx; ///< By the stages alone, such as a guard.
    Fixed stamina_regen = 1_fx;
    Fixed stamina_per_damage;
    std::optional<Vec2> forced_velocity; ///< Overrides the walking velocity.
    bool is_immune = false;
    bool is_shielding = false;
    bool is_reflecting = false;
    bool is_exposed = false;
    Pose pose = Pose::Idle;
};

Actor make_actor(const Content& content, CreatureId kind, Vec2 position);
/// Whether `actor` is consistent with `content`. An untrusted actor must pass this check before it is stepped.
bool is_valid_actor(const Content& content, const Actor& actor);

inline AbilityId get_slot_ability_id(const Content& content, const Actor& actor, int slot) {
    return slot < MAX_ABILITIES ? content[actor.kind].abilities[slot]
                                : *content[*actor.weapons[slot - MAX_ABILITIES].item].ability;
}

inline const AbilityDef& get_slot_ability(const Content& content, const Actor& actor, int slot) {
    return content[get_slot_ability_id(content, actor, slot)];
}

/// Returns the slots of the abilities that the actor can use, highest priority first.
SmallVector<std::uint8_t, MAX_ABILITY_SLOTS> list_ability_slots(const Content& content, const Actor& actor);
/// Returns the slots that have an icon, in the creature's order, with a weapon instead of what it replaces.
std::vector<int> list_displayed_slots(const Content& content, const Actor& actor);
/// Returns the index in `Actor::weapons` for `weapon`.
inline std::size_t get_weapon_index(const Content& content, ItemId weapon) {
    return content[*content[weapon].ability].button == WEAPON_BUTTONS[0] ? 0 : 1;
}

inline const StageDef& get_active_stage(const Content& content, const Actor& actor, const ActiveAbility& active) {
    return get_slot_ability(content, actor, active.slot).stages[active.stage];
}
ActiveModifiers compute_active_modifiers(const Content& content, const Actor& actor);
/// Whether any non-background ability is active.
inline bool is_busy(const Content& content, const Actor& actor) {
    return std::ranges::any_of(actor.active, [&](const ActiveAbility& active) {
        return !get_slot_ability(content, actor, active.slot).is_background;
    });
}

inline Body get_actor_body(const Content& content, const Actor& actor) {
    return {actor.position, content[actor.kind].shape};
}

/// `scale` is the creature's Light stat. It does not brighten a shuttered lantern.
inline LightDef get_creature_light(const CreatureDef& creature, bool is_shuttered, Fixed scale) {
    LightDef light = creature.light;
    light.brightness =
        is_shuttered ? creature.shuttered_brightness : std::min((scale * light.brightness).round_to_int(), 2000);
    return light;
}

/// Adds `impulse`, divided by the creature's mass, to the velocity. Has no effect on bosses.
void apply_impulse(const Content& content, Actor& actor, Vec2 impulse);

} // namespace bk

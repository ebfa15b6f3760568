#include "common/sim/traits.hpp"

namespace bk {
namespace {

struct StatBounds {
    Fixed min;
    Fixed max;
};

/// The bounds keep any combination of relics playable, and the arithmetic that uses a stat from overflowing.
constexpr StatBounds get_stat_bounds(Stat stat) {
    switch (stat) {
    case Stat::Health: return {1_fx, MAX_RESOURCE};
    case Stat::Stamina:
    case Stat::Mana: return {0_fx, MAX_RESOURCE};
    case Stat::CriticalChance: return {0_fx, 1_fx};
    case Stat::DamageTaken:
    case Stat::Cooldown:
    case Stat::Cost:
    case Stat::Price: return {0.2_fx, 3_fx};
    case Stat::Reach: return {0.2_fx, 2.5_fx};
    default: return {0_fx, 5_fx};
    }
}

} // namespace

void refresh_stat_cache(const Content& content, const Actor& actor) {
    constexpr std::size_t STAT_COUNT = STAT_WORDS.size();
    const CreatureDef& creature = content[actor.kind];
    std::array<std::int64_t, STAT_COUNT> sums{creature.health.raw, creature.stamina.raw, creature.mana.raw, 0};
    std::fill(sums.begin() + static_cast<int>(Stat::CriticalChance) + 1, sums.end(), Fixed::ONE);
    std::array<Fixed, STAT_COUNT> factors{};
    factors.fill(1_fx);
    StatCache cache{.is_valid = true, .is_shuttered = actor.is_shuttered};
    visit_traits(content, actor, [&](const Traits& traits) {
        for (const StatModifier& modifier : traits.stat_modifiers) {
            if (const auto index = static_cast<std::size_t>(modifier.stat);
                !modifier.needs_shuttered_lantern || actor.is_shuttered) {
                sums[index] += modifier.addend.raw;
                factors[index] = std::min(factors[index] * modifier.factor, 100_fx);
            }
        }
        for (const TriggerDef& trigger : traits.triggers) {
            cache.trigger_event_mask |= static_cast<std::uint16_t>(1U << static_cast<unsigned>(trigger.event));
        }
        cache.has_damage_rules |= !traits.damage_rules.empty();
        cache.has_ability_modifiers |= !traits.ability_modifiers.empty();
    });
    for (std::size_t index = 0; index < STAT_COUNT; ++index) {
        const auto [min, max] = get_stat_bounds(static_cast<Stat>(index));
        cache.values[index] =
            Fixed::from_raw(std::clamp<std::int64_t>(sums[index] * factors[index].raw / Fixed::ONE, min.raw, max.raw));
    }
    actor.stat_cache = cache;
}

AbilityModifiers compute_modifiers(const Content& content, const Actor& actor, int slot) {
    const AbilityId ability = get_slot_ability_id(content, actor, slot);
    AbilityModifiers modifiers{.damage = get_stat(content, actor, Stat::Damage),
                               .reach = get_stat(content, actor, Stat::Reach),
                               .cost = get_stat(content, actor, Stat::Cost),
                               .cooldown = get_stat(content, actor, Stat::Cooldown),
                               .tags = content[ability].tags,
                               .ability = ability};
    for (std::size_t index = 0; index < WEAPON_BUTTONS.size(); ++index) {
        if (actor.weapons[index].level > 0 && content[ability].button == WEAPON_BUTTONS[index]) {
            modifiers.merge_modifiers({.damage = 1_fx + content.rules.upgrade_damage * actor.weapons[index].level});
        }
    }
    visit_ability_modifiers(content, actor, slot, [&](const AbilityModifierDef& modifier_def) {
        modifiers.merge_modifiers(modifier_def.modifiers);
    });
    return modifiers;
}

void fill_resources(const Content& content, Actor& actor) {
    actor.health = get_stat(content, actor, Stat::Health);
    actor.stamina = get_stat(content, actor, Stat::Stamina);
    actor.mana = get_stat(content, actor, Stat::Mana);
}

Fixed heal_actor(const Content& content, Actor& actor, Fixed amount) {
    const std::int64_t scaled_amount =
        std::int64_t{amount.raw} * get_stat(content, actor, Stat::Healing).raw / Fixed::ONE;
    const Fixed missing_health = std::max(0_fx, get_stat(content, actor, Stat::Health) - actor.health);
    const Fixed gain =
        actor.is_down() ? 0_fx : Fixed::from_raw(std::min<std::int64_t>(scaled_amount, missing_health.raw));
    actor.health += gain;
    return gain;
}

const ActiveStatus* find_status(const Actor& actor, StatusId status) {
    const ActiveStatus* found = std::ranges::find(actor.statuses, status, &ActiveStatus::status);
    return found != actor.statuses.end() ? found : nullptr;
}

void add_status(const Content& content, Actor& actor, StatusId status, std::optional<PlayerSlot> source,
                Fixed duration_factor) {
    const StatusDef& definition = content[status];
    const auto duration = static_cast<Ticks>(std::int64_t{definition.duration} * duration_factor.raw / Fixed::ONE);
    const ActiveStatus added{status, duration, 1, static_cast<std::uint8_t>(source ? *source + 1 : 0)};
    if (ActiveStatus* existing = std::ranges::find(actor.statuses, status, &ActiveStatus::status);
        existing != actor.statuses.end()) {
        existing->remaining_ticks = definition.stacking == StatusDef::Stacking::Extend
                                        ? std::min(existing->remaining_ticks + duration, MAX_TIMER_TICKS)
                                        : std::max(existing->remaining_ticks, duration);
        existing->stack_count =
            static_cast<std::uint8_t>(std::min(existing->stack_count + 1, definition.max_stack_count));
        existing->source = source ? added.source : existing->source;
    } else if (actor.statuses.is_full()) {
        *std::ranges::min_element(actor.statuses, {}, &ActiveStatus::remaining_ticks) = added;
    } else {
        actor.statuses.push_back(added);
    }
    actor.invalidate_stats();
}

void remove_status(Actor& actor, StatusId status) {
    actor.statuses.erase_if([&](const ActiveStatus& active) { return active.status == status; });
    actor.invalidate_stats();
}

bool is_stunned(const Content& content, const Actor& actor) {
    return std::ranges::any_of(actor.statuses, [&](const ActiveStatus& active) {
        return content[active.status].stuns && !content[actor.kind].is_boss;
    });
}

} // namespace bk

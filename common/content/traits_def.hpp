#pragma once

#include "common/content/ability_modifier_def.hpp"

namespace bk {

/// A value of an actor that modifiers change. The first three are in points, `CriticalChance` is a probability, and the
/// others are factors whose base is 1.
enum class Stat : std::uint8_t {
    Health,
    Stamina,
    Mana,
    CriticalChance,
    StaminaRegeneration,
    ManaRegeneration,
    Speed,
    Damage,
    DamageTaken,
    Cooldown,
    Cost,
    Reach,
    Light,
    StatusDuration, ///< Of the statuses that it inflicts.
    Healing,        ///< That it receives.
    Price,
    ReviveSpeed,
    Count
};

struct DefinitionWord {
    std::string_view key;   ///< In definitions.
    std::string_view title; ///< In tooltips.
};

/// Indexed by Stat.
constexpr auto STAT_WORDS = std::to_array<DefinitionWord>({{"health", "health"},
                                                           {"stamina", "stamina"},
                                                           {"mana", "mana"},
                                                           {"critical", "critical chance"},
                                                           {"stamina_return", "stamina recovery"},
                                                           {"mana_return", "mana recovery"},
                                                           {"speed", "speed"},
                                                           {"damage", "damage"},
                                                           {"damage_taken", "damage taken"},
                                                           {"cooldown", "cooldowns"},
                                                           {"cost", "ability costs"},
                                                           {"reach", "reach"},
                                                           {"light", "light"},
                                                           {"status_time", "duration of inflicted statuses"},
                                                           {"healing", "healing received"},
                                                           {"price", "shop prices"},
                                                           {"revive_speed", "reviving speed"}});
static_assert(STAT_WORDS.size() == static_cast<std::size_t>(Stat::Count));

/// A stat is its base plus every `addend`, times every `factor`.
struct StatModifier {
    Stat stat = Stat::Health;
    Fixed addend;
    Fixed factor = 1_fx;
    bool needs_shuttered_lantern = false;
};

/// A fact about the owner of a trigger or damage rule, or about its target: the other creature in the event.
enum class Condition : std::uint8_t {
    Dark,
    Lit,
    Shuttered,
    LowHealth,
    FullHealth,
    NearAlly,
    AllyDown,
    TargetDark,
    TargetLit,
    TargetLowHealth,
    TargetFullHealth,
    Count
};

/// Indexed by Condition.
constexpr auto CONDITION_WORDS =
    std::to_array<DefinitionWord>({{"dark", "while in the dark"},
                                   {"lit", "while in the light"},
                                   {"shuttered", "while shuttered"},
                                   {"low_health", "below a third of your health"},
                                   {"full_health", "at full health"},
                                   {"near_ally", "near a friend"},
                                   {"ally_down", "while a friend is down"},
                                   {"target_dark", "against foes in the dark"},
                                   {"target_lit", "against lit foes"},
                                   {"target_low_health", "against foes below a third of their health"},
                                   {"target_full_health", "against unhurt foes"}});
static_assert(CONDITION_WORDS.size() == static_cast<std::size_t>(Condition::Count));

/// Every part that is set must hold.
struct Requirements {
    Tags tags = 0;                    ///< Of the hit.
    std::vector<AbilityId> abilities; ///< With `tags`, a hit may match either.
    std::optional<StatusId> owner_status;
    std::optional<StatusId> target_status;
    std::vector<Condition> conditions;
    Fixed chance = 1_fx;
};

/// Scales the hits that its owner deals or takes.
struct DamageRule {
    Requirements requirements;
    Fixed dealt_factor = 1_fx;
    Fixed taken_factor = 1_fx;
    bool is_critical = false; ///< For the hits that it deals.
};

enum class TriggerEvent : std::uint8_t {
    Hit,
    Kill,
    Hurt,
    Guard,
    Inflict,
    Reaction,
    TeamReaction,
    Down,
    Revive,
    Floor,
    EnterLight,
    EnterDark,
    Interval,
    Count
};

/// Indexed by TriggerEvent. In a title, {} stands for the tags of the hit.
constexpr auto TRIGGER_EVENT_WORDS = std::to_array<DefinitionWord>({{"hit", "On a {}hit"},
                                                                    {"kill", "On a {}kill"},
                                                                    {"hurt", "When a {}hit hurts you"},
                                                                    {"guard", "When you guard a {}hit"},
                                                                    {"inflict", "When a {}hit inflicts a status"},
                                                                    {"reaction", "On a {}reaction"},
                                                                    {"team_reaction", "On a {}reaction with a friend"},
                                                                    {"down", "When a {}hit downs you"},
                                                                    {"revive", "When you revive a friend"},
                                                                    {"floor", "On each new floor"},
                                                                    {"light", "On entering light"},
                                                                    {"dark", "On entering the dark"},
                                                                    {"interval", "Every"}});
static_assert(TRIGGER_EVENT_WORDS.size() == static_cast<std::size_t>(TriggerEvent::Count));

constexpr bool has_hit(TriggerEvent event) {
    return event <= TriggerEvent::Down;
}

struct TriggerDef {
    std::uint16_t id = 0; ///< Unique among all triggers. It keys the cooldown.
    TriggerEvent event = TriggerEvent::Hit;
    Requirements requirements;
    std::optional<ItemId> required_item; ///< A relic that its owner must have too.
    Ticks cooldown = 0;
    bool is_at_target = false; ///< Its effects start at the target instead of the owner.
    std::vector<Effect> effects;
};

/// What a relic, a weapon, a status or a creature's passive does for the actor that has it.
struct Traits {
    std::vector<StatModifier> stat_modifiers;
    std::vector<AbilityModifierDef> ability_modifiers;
    std::vector<DamageRule> damage_rules;
    std::vector<TriggerDef> triggers;

    bool empty() const {
        return stat_modifiers.empty() && ability_modifiers.empty() && damage_rules.empty() && triggers.empty();
    }

    /// Whether any part depends on another player.
    bool needs_teammate() const {
        const auto has_ally_condition = [](const Requirements& requirements) {
            return std::ranges::any_of(requirements.conditions, [](Condition condition) {
                return condition == Condition::NearAlly || condition == Condition::AllyDown;
            });
        };
        return std::ranges::any_of(damage_rules, has_ally_condition, &DamageRule::requirements) ||
               std::ranges::any_of(triggers, [&](const TriggerDef& trigger) {
                   return trigger.event == TriggerEvent::Revive || trigger.event == TriggerEvent::TeamReaction ||
                          has_ally_condition(trigger.requirements);
               });
    }
};

struct StatusDef {
    /// What applying it again does.
    enum class Stacking : std::uint8_t { Extend, Refresh };

    std::string name; ///< Empty for a status that is defined inline.
    std::string title;
    Ticks duration = 0;
    Stacking stacking = Stacking::Extend;
    int max_stack_count = 1; ///< Each stack applies the traits and the damage once more.
    Fixed health_rate;
    Fixed mana_rate;
    Fixed damage_per_second;
    bool stuns = false; ///< Anything but a boss.
    Tags tags = 0;
    Traits traits;
    LightDef light;
    std::optional<SpriteId> sprite;
    std::optional<SpriteId> icon;
};

/// What happens when a creature that has `status` takes a hit that meets `requirements`.
struct ReactionDef {
    std::string name;
    std::string title;
    StatusId status;
    Requirements requirements; ///< Its owner is the attacker.
    bool consumes_status = true;
    Fixed damage_factor = 1_fx;
    bool is_critical = false;
    std::vector<Effect> effects; ///< The attacker's, at the target.
    std::optional<SpriteId> sprite;
};

} // namespace bk

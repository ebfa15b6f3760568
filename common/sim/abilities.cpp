#include "common/sim/abilities.hpp"

#include "common/core/overloaded.hpp"

namespace bk {
namespace {

using HoldMode = StageDef::HoldMode;

bool is_precondition_met(const Content& content, const Actor& actor, AbilityDef::Precondition precondition) {
    switch (precondition) {
    case AbilityDef::Precondition::None: return true;
    case AbilityDef::Precondition::Hurt: return actor.health < get_stat(content, actor, Stat::Health);
    case AbilityDef::Precondition::Drained: return actor.mana < get_stat(content, actor, Stat::Mana);
    case AbilityDef::Precondition::Moving: return actor.is_walking;
    }
    return true;
}

struct AbilityStep {
    const Content& content;
    Actor& actor;
    const Input& input;
    std::vector<PendingEffect>& world_effects;

    const AbilityDef& get_ability(int slot) const { return get_slot_ability(content, actor, slot); }

    bool is_held(int slot) const {
        const std::optional<Button> button = get_ability(slot).button;
        return input.ability_slot == slot || (button && input.buttons.has_button(*button));
    }

    bool is_requested(int slot) const {
        const std::optional<Button> button = get_ability(slot).button;
        if (get_ability(slot).trigger == AbilityDef::Trigger::HoldMode || !button || input.ability_slot == slot) {
            return is_held(slot);
        }
        return actor.input_buffer_ticks[static_cast<std::size_t>(*button)] > 0;
    }

    void apply_effect(const Effect& effect, int slot, Angle aim) const {
        if (!try_apply_own_effect(content, actor, effect, aim)) {
            world_effects.push_back({effect, compute_modifiers(content, actor, slot), aim});
        }
    }

    /// Applies the effects due at `active.elapsed`: those of the stage, and those that relics add to it.
    void apply_effects(const ActiveAbility& active) const {
        const StageDef& stage = get_active_stage(content, actor, active);
        const auto apply_if_due = [&](const std::vector<Effect>& effects, Ticks interval) {
            if (active.elapsed == 0 ||
                (interval > 0 && active.elapsed % interval == 0 && active.elapsed < stage.duration)) {
                for (const Effect& effect : effects) {
                    apply_effect(effect, active.slot,
                                 actor.aim +
                                     Angle::from_steps(stage.aim_rotation_rate * active.elapsed / TICKS_PER_SECOND));
                }
            }
        };
        apply_if_due(stage.effects, stage.repeat_interval);
        // An effect may add a status, so the modifiers are collected before any is applied.
        std::vector<const AbilityModifierDef*> modifier_defs;
        visit_ability_modifiers(content, actor, active.slot, [&](const AbilityModifierDef& modifier_def) {
            if (!modifier_def.effects.empty() &&
                modifier_def.stage_index.value_or(get_ability(active.slot).main_stage_index) == active.stage) {
                modifier_defs.push_back(&modifier_def);
            }
        });
        for (const AbilityModifierDef* modifier_def : modifier_defs) {
            apply_if_due(modifier_def->effects, modifier_def->repeat_interval);
        }
    }

    bool try_pay_cost(int slot) const {
        if (!can_afford_ability(content, actor, slot)) {
            return false;
        }
        const AbilityDef& costs = get_ability(slot);
        const Fixed cost_multiplier = compute_modifiers(content, actor, slot).cost;
        actor.stamina -= costs.stamina * cost_multiplier;
        actor.mana -= costs.mana * cost_multiplier;
        if (costs.item) {
            actor.inventory.try_remove_item(*costs.item);
        }
        if (costs.stamina > 0_fx) {
            actor.stamina_delay = content[actor.kind].stamina_delay;
        }
        return true;
    }

    /// Hold stages are free, so a charge released early costs nothing. Returns false if the cost cannot be paid.
    bool enter_stage(ActiveAbility& active) const {
        const std::vector<StageDef>& stages = get_ability(active.slot).stages;
        const StageDef& stage = stages[active.stage];
        if (stage.hold == HoldMode::None && !std::exchange(active.is_cost_paid, true) && !try_pay_cost(active.slot)) {
            return false;
        }
        active.elapsed = 0;
        if (active.stage == 0 || stages[active.stage - 1].travel != stage.travel) {
            active.heading =
                stage.travel == StageDef::MovementMode::Move && input.strength > 0 ? input.heading : actor.aim;
        }
        apply_effects(active);
        return true;
    }

    /// Returns false once the ability has ended.
    bool advance_ability(ActiveAbility& active) const {
        const StageDef& stage = get_active_stage(content, actor, active);
        const bool is_exhausted =
            actor.stamina <= 0_fx && (stage.stamina_drain > 0_fx || stage.stamina_per_damage > 0_fx);
        if (is_exhausted || (stage.hold == HoldMode::Throughout && !is_held(active.slot)) ||
            (stage.hold != HoldMode::None &&
             !is_precondition_met(content, actor, get_ability(active.slot).precondition))) {
            return false;
        }
        if (stage.stamina_drain > 0_fx) {
            actor.stamina = std::max(0_fx, actor.stamina - stage.stamina_drain);
            actor.stamina_delay = content[actor.kind].stamina_delay;
        }
        active.elapsed = std::min(active.elapsed + 1, stage.duration);
        if (stage.hold == HoldMode::UntilPress) {
            std::uint8_t& buffered_press =
                actor.input_buffer_ticks[static_cast<std::size_t>(*get_ability(active.slot).button)];
            if (std::exchange(buffered_press, 0) == 0) {
                return active.elapsed < stage.duration;
            }
            actor.aim = input.aim;
            ++actor.ability_use_count;
        } else if (stage.hold == HoldMode::UntilRelease ? is_held(active.slot) : active.elapsed < stage.duration) {
            apply_effects(active);
            return true;
        }
        return ++active.stage < get_ability(active.slot).stages.size() && enter_stage(active);
    }

    void end_abilities_if(auto should_end) const {
        decltype(actor.active) remaining_abilities;
        for (ActiveAbility active : actor.active) {
            if (should_end(active)) {
                actor.cooldowns[active.slot] =
                    get_ability(active.slot).cooldown *
                    (compute_modifiers(content, actor, active.slot).cooldown * 100).round_to_int() / 100;
            } else {
                remaining_abilities.push_back(active);
            }
        }
        actor.active = remaining_abilities;
    }

    bool conflicts_with_ability(int slot, const ActiveAbility& other) const {
        return !get_ability(slot).is_background && !get_ability(other.slot).is_background;
    }

    bool is_blocked(int slot) const {
        return actor.active.is_full() || std::ranges::any_of(actor.active, [&](const ActiveAbility& other) {
                   const bool is_interruptible = get_active_stage(content, actor, other).is_interruptible &&
                                                 get_ability(other.slot).priority < get_ability(slot).priority;
                   return other.slot == slot || (conflicts_with_ability(slot, other) && !is_interruptible);
               });
    }

    void start_ability(int slot) const {
        end_abilities_if([&](const ActiveAbility& other) { return conflicts_with_ability(slot, other); });
        if (const std::optional<Button> button = get_ability(slot).button) {
            actor.input_buffer_ticks[static_cast<std::size_t>(*button)] = 0;
        }
        if (!get_ability(slot).is_background) {
            actor.aim = input.aim; // The previous stage may have locked the aim until this step.
            ++actor.ability_use_count;
        }
        ActiveAbility active{.slot = static_cast<std::uint8_t>(slot)};
        enter_stage(active);
        const auto get_sort_key = [&](const ActiveAbility& entry) {
            return std::pair(-get_ability(entry.slot).priority, entry.slot);
        };
        actor.active.insert(std::ranges::upper_bound(actor.active, get_sort_key(active), {}, get_sort_key), active);
    }
};

} // namespace

bool try_apply_own_effect(const Content& content, Actor& actor, const Effect& effect, Angle aim) {
    bool is_applied = true;
    std::visit(
        Overloaded{[&](StatusId status) { add_status(content, actor, status); },
                   [&](Impulse impulse) { apply_impulse(content, actor, to_unit_vector(aim) * impulse.strength); },
                   [&](Heal heal) { heal_actor(content, actor, heal.amount); },
                   [&](ToggleLantern) { actor.is_shuttered = !actor.is_shuttered; },
                   [&](const Restore& restore) {
                       actor.mana = std::min(actor.mana + restore.mana, get_stat(content, actor, Stat::Mana));
                       actor.stamina =
                           std::min(actor.stamina + restore.stamina, get_stat(content, actor, Stat::Stamina));
                       for (Ticks& cooldown : actor.cooldowns) {
                           cooldown = std::max(0, cooldown - restore.cooldown_ticks);
                       }
                   },
                   [&](const auto&) { is_applied = false; }},
        effect);
    return is_applied;
}

bool can_afford_ability(const Content& content, const Actor& actor, int slot) {
    const AbilityDef& ability = get_slot_ability(content, actor, slot);
    const Fixed cost_multiplier = compute_modifiers(content, actor, slot).cost;
    return actor.stamina >= ability.stamina * cost_multiplier && actor.mana >= ability.mana * cost_multiplier &&
           (!ability.item || actor.inventory.count_item(*ability.item) > 0);
}

bool is_ability_ready(const Content& content, const Actor& actor, int slot) {
    const AbilityDef& ability = get_slot_ability(content, actor, slot);
    return actor.cooldowns[slot] == 0 && can_afford_ability(content, actor, slot) &&
           is_precondition_met(content, actor, ability.precondition);
}

void run_abilities(const Content& content, Actor& actor, const Input& input,
                   std::vector<PendingEffect>& world_effects) {
    const AbilityStep step{content, actor, input, world_effects};
    if (is_stunned(content, actor)) {
        step.end_abilities_if([](const ActiveAbility&) { return true; });
        return;
    }
    if (!actor.active.empty()) {
        step.end_abilities_if([&](ActiveAbility& active) { return !step.advance_ability(active); });
    }
    for (const int slot : list_ability_slots(content, actor)) {
        if (step.is_requested(slot) && is_ability_ready(content, actor, slot) && !step.is_blocked(slot)) {
            step.start_ability(slot);
        }
    }
}

} // namespace bk

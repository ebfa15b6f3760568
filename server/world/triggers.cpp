#include "server/world/triggers.hpp"

namespace bk {
namespace {

constexpr Ticks POLL_INTERVAL = 6;

bool has_trigger(const Content& content, const Actor& actor, TriggerEvent event) {
    return (get_stat_cache(content, actor).trigger_event_mask >> static_cast<unsigned>(event) & 1U) != 0;
}

/// A trigger must ask for the hits that come many at a time, or it would fire for each of them.
bool is_ignored_hit(const TriggerDef& trigger, const Hit& hit) {
    const Requirements& requirements = trigger.requirements;
    if (trigger.event != TriggerEvent::Hit && trigger.event != TriggerEvent::Hurt) {
        return false;
    }
    return (hit.tags & PERIODIC_TAG) != 0
               ? (requirements.tags & PERIODIC_TAG) == 0
               : trigger.event == TriggerEvent::Hit && hit.trigger_depth > 0 && requirements.tags == 0;
}

void poll_triggers(World& world, const Combatant& owner) {
    if (has_trigger(world.content, owner.actor, TriggerEvent::EnterLight) ||
        has_trigger(world.content, owner.actor, TriggerEvent::EnterDark)) {
        if (const bool is_lit = is_in_light(world, owner.actor);
            std::exchange(owner.combat.was_lit, is_lit) == !is_lit) {
            fire_triggers(world, is_lit ? TriggerEvent::EnterLight : TriggerEvent::EnterDark, owner);
        }
    }
    if (owner.player != nullptr || owner.monster->is_awake()) {
        fire_triggers(world, TriggerEvent::Interval, owner);
    }
}

} // namespace

EffectContext* queue_effects(World& world, CombatantId owner, std::span<const Effect> effects, int cause_depth) {
    std::vector<QueuedEffects>& queue = world.caches->effect_queue;
    if (effects.empty() || cause_depth >= MAX_TRIGGER_DEPTH || queue.size() >= MAX_QUEUED_EFFECTS_PER_TICK) {
        return nullptr;
    }
    EffectContext context{.owner = owner, .modifiers = {.trigger_depth = static_cast<std::uint8_t>(cause_depth + 1)}};
    if (const std::optional<Combatant> combatant = find_combatant(world, owner)) {
        context.aim = combatant->actor.aim;
        context.modifiers.damage = get_stat(world.content, combatant->actor, Stat::Damage);
        context.modifiers.reach = get_stat(world.content, combatant->actor, Stat::Reach);
    }
    return &queue.emplace_back(QueuedEffects{context, effects}).context;
}

void fire_triggers(World& world, TriggerEvent event, const Combatant& owner, const std::optional<Combatant>& target,
                   const Hit& hit) {
    if (!has_trigger(world.content, owner.actor, event)) {
        return;
    }
    std::vector<std::uint16_t> visited_ids;
    const auto try_fire_trigger = [&](const TriggerDef& trigger) {
        // Each copy of a relic has a cooldown of its own.
        const std::uint32_t key = make_cooldown_key(
            CooldownKind::Trigger, trigger.id, static_cast<std::uint32_t>(std::ranges::count(visited_ids, trigger.id)));
        visited_ids.push_back(trigger.id);
        if (is_on_cooldown(world, owner.combat, key)) {
            return;
        }
        const bool is_met = test_requirements(world, trigger.requirements, owner, target, hit);
        // An interval's chance is rolled once for each period.
        if (trigger.cooldown > 0 &&
            (is_met || (event == TriggerEvent::Interval && trigger.requirements.chance < 1_fx))) {
            start_cooldown(world, owner.combat, key, trigger.cooldown);
        }
        EffectContext* context =
            is_met ? queue_effects(world, owner.get_id(), trigger.effects, hit.trigger_depth) : nullptr;
        if (context == nullptr) {
            return;
        }
        context->can_revive = event == TriggerEvent::Down;
        if (target) {
            context->target = target->get_id();
            context->aim = get_radial_angle(owner.actor.position, owner.actor.aim, target->actor.position);
            context->origin = trigger.is_at_target ? std::optional(target->actor.position) : std::nullopt;
        }
    };
    visit_traits(world.content, owner.actor, [&](const Traits& traits) {
        for (const TriggerDef& trigger : traits.triggers) {
            if (trigger.event == event && !is_ignored_hit(trigger, hit) &&
                has_required_item(owner.actor, trigger.required_item)) {
                try_fire_trigger(trigger);
            }
        }
    });
}

void fire_periodic_triggers(World& world) {
    if (world.state.tick % POLL_INTERVAL == 1) {
        for (const bool is_player_side : {true, false}) {
            visit_side(world, is_player_side, [&](const Combatant& owner) { poll_triggers(world, owner); });
        }
    }
}

} // namespace bk

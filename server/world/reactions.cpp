#include "server/world/reactions.hpp"

#include "common/sim/ground.hpp"
#include "server/world/triggers.hpp"

namespace bk {
namespace {

/// For one reaction on one creature, since the ground renews its status at once.
constexpr Ticks REACTION_COOLDOWN = TICKS_PER_SECOND * 3 / 4;

/// Returns the player who inflicted `status`, if that is another one than the source of `hit`.
std::optional<PlayerSlot> find_partner(const World& world, const Actor& target, StatusId status, const Hit& hit) {
    const ActiveStatus* active = find_status(target, status);
    const std::optional<PlayerSlot> slot = active != nullptr ? active->get_source_slot() : std::nullopt;
    return slot && hit.source.slot && slot != hit.source.slot && world.find_present_player(*slot) != nullptr
               ? slot
               : std::nullopt;
}

void start_reaction(World& world, ReactionId id, const std::optional<Combatant>& source, const Combatant& target,
                    Hit& hit) {
    const ReactionDef& reaction = world.content[id];
    const std::optional<PlayerSlot> partner_slot = find_partner(world, target.actor, reaction.status, hit);
    const Fixed team_factor = partner_slot ? world.content.rules.team_reaction_factor : 1_fx;
    hit.damage = scale_damage(hit.damage, reaction.damage_factor * team_factor);
    hit.tags |= reaction.is_critical ? CRITICAL_TAG : 0;
    hit.partner_slot = partner_slot ? partner_slot : hit.partner_slot;
    if (EffectContext* context =
            source ? queue_effects(world, hit.source, reaction.effects, hit.trigger_depth) : nullptr) {
        context->aim = hit.angle;
        context->origin = target.actor.position;
        context->target = target.get_id();
        context->modifiers.merge_modifiers({.damage = team_factor, .tags = REACTION_TAG});
        context->modifiers.partner_slot = partner_slot;
    }
    world.emit_event({.kind = Event::Kind::Reaction,
                      .position = target.actor.position,
                      .sprite = reaction.sprite,
                      .subject = partner_slot.value_or(0),
                      .instigator = hit.source.slot,
                      .style = partner_slot ? Event::Style::Team : Event::Style::Normal,
                      .reaction = id});
    for (const std::optional<Combatant>& owner : {source, find_combatant(world, {partner_slot})}) {
        if (owner) {
            fire_triggers(world, TriggerEvent::Reaction, *owner, target, hit);
        }
        if (owner && partner_slot) {
            fire_triggers(world, TriggerEvent::TeamReaction, *owner, target, hit);
        }
    }
    if (reaction.consumes_status) {
        remove_status(target.actor, reaction.status);
    }
}

} // namespace

void apply_reactions(World& world, const std::optional<Combatant>& source, const Combatant& target, Hit& hit) {
    if ((target.actor.statuses.empty() && !get_ground(world.get_terrain(), target.actor).status) ||
        hit.trigger_depth >= MAX_TRIGGER_DEPTH) {
        return;
    }
    // Any other hit must be selected by its tags, or a weak side effect would use up the status.
    const bool is_direct_damage = hit.damage > 0_fx && hit.trigger_depth == 0;
    for (std::uint16_t index = 0; std::cmp_less(index, world.content.reactions.size()); ++index) {
        const ReactionDef& reaction = world.content.reactions[index];
        const std::uint32_t cooldown_key = make_cooldown_key(CooldownKind::Reaction, index);
        if (has_status(world, target.actor, reaction.status) && !is_on_cooldown(world, target.combat, cooldown_key) &&
            (is_direct_damage || reaction.requirements.tags != 0) &&
            test_requirements(world, reaction.requirements, source, target, hit)) {
            start_cooldown(world, target.combat, cooldown_key, REACTION_COOLDOWN);
            start_reaction(world, {index}, source, target, hit);
        }
    }
}

} // namespace bk

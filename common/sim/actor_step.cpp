#include "common/sim/actor_step.hpp"

#include "common/sim/abilities.hpp"
#include "common/sim/collision.hpp"
#include "common/sim/ground.hpp"

namespace bk {
namespace {

template <class Timer>
void decrement_timer(Timer& timer) {
    timer = static_cast<Timer>(timer > 0 ? timer - 1 : 0);
}

void update_timers(Actor& actor) {
    decrement_timer(actor.stamina_delay);
    decrement_timer(actor.immunity_ticks);
    std::ranges::for_each(actor.cooldowns, decrement_timer<Ticks>);
    std::ranges::for_each(actor.input_buffer_ticks, decrement_timer<std::uint8_t>);
}

void apply_input(const Content& content, Actor& actor, const Input& input) {
    for (std::size_t index = 0; index < actor.input_buffer_ticks.size(); ++index) {
        if (const auto button = static_cast<Button>(index);
            input.buttons.has_button(button) && !actor.held_buttons.has_button(button)) {
            actor.input_buffer_ticks[index] = static_cast<std::uint8_t>(content.rules.input_buffer_time + 1);
        }
    }
    actor.held_buttons = input.buttons;
    actor.is_walking = input.strength > 0;
    const auto locks_aim = [&](const ActiveAbility& active) {
        return get_active_stage(content, actor, active).locks_aim;
    };
    if (actor.is_down() || (std::ranges::none_of(actor.active, locks_aim) && !is_stunned(content, actor))) {
        actor.aim = input.aim;
    }
}

void regenerate_resources(const Content& content, Actor& actor, const ActiveModifiers& active_modifiers) {
    const CreatureDef& creature = content[actor.kind];
    Fixed mana_gain = creature.mana_rate * get_stat(content, actor, Stat::ManaRegeneration);
    for (ActiveStatus& active : actor.statuses) {
        heal_actor(content, actor, content[active.status].health_rate);
        mana_gain = std::min(mana_gain + content[active.status].mana_rate, MAX_RESOURCE / 2);
        --active.remaining_ticks;
    }
    if (const auto has_ended = [](const ActiveStatus& active) { return active.remaining_ticks <= 0; };
        std::ranges::any_of(actor.statuses, has_ended)) {
        actor.statuses.erase_if(has_ended);
        actor.invalidate_stats();
    }
    const Fixed stamina_gain = actor.stamina_delay > 0 ? 0_fx
                                                       : creature.stamina_rate * active_modifiers.stamina_regen *
                                                             get_stat(content, actor, Stat::StaminaRegeneration);
    // A maximum can also fall.
    actor.health = std::min(actor.health, get_stat(content, actor, Stat::Health));
    actor.stamina = std::min(actor.stamina + stamina_gain, get_stat(content, actor, Stat::Stamina));
    actor.mana = std::min(actor.mana + mana_gain, get_stat(content, actor, Stat::Mana));
}

/// The status is renewed twice a second, so that it neither stacks nor invalidates the stats at every step.
void apply_ground_status(const Content& content, Actor& actor, std::optional<StatusId> status) {
    if (status) {
        if (const ActiveStatus* active = find_status(actor, *status);
            active == nullptr || active->remaining_ticks <= content[*status].duration - TICKS_PER_SECOND / 2) {
            add_status(content, actor, *status);
        }
    }
}

/// Friction decays the velocity; walking adds an acceleration that exactly cancels the friction at full speed.
Vec2 compute_next_velocity(const Content& content, const Ground& ground, const Actor& actor, const Input& input,
                           const ActiveModifiers& active_modifiers) {
    if (active_modifiers.forced_velocity) {
        return *active_modifiers.forced_velocity;
    }
    const CreatureDef& creature = content[actor.kind];
    const Fixed friction = std::min(creature.friction * ground.friction, 1_fx);
    const Fixed speed = std::min(
        creature.speed * ground.speed * active_modifiers.speed * input.strength / Input::FULL_STRENGTH, MAX_SPEED);
    return actor.velocity * (1_fx - friction) + to_unit_vector(input.heading) * (speed * friction);
}

} // namespace

void displace_actor(const Terrain& terrain, Actor& actor, Vec2 displacement) {
    const CreatureDef& creature = terrain.get_content()[actor.kind];
    if (!creature.is_solid) {
        const Vec2 low = terrain.get_bounds().first.get_centre();
        const Vec2 high = terrain.get_bounds().last.get_centre();
        const Vec2 end = actor.position + displacement;
        actor.position = {std::clamp(end.x, low.x, high.x), std::clamp(end.y, low.y, high.y)};
        return;
    }
    const MoveResult move = slide_body(terrain, {actor.position, creature.shape}, displacement);
    actor.position = move.end;
    actor.velocity = {move.is_blocked_x ? 0_fx : actor.velocity.x, move.is_blocked_y ? 0_fx : actor.velocity.y};
}

void step_actor(const Terrain& terrain, Actor& actor, const Input& input, std::vector<PendingEffect>& world_effects) {
    const Content& content = terrain.get_content();
    world_effects.clear();
    update_timers(actor);
    apply_input(content, actor, input);
    const Ground ground = get_ground(terrain, actor);
    if (!actor.is_down()) {
        apply_ground_status(content, actor, ground.status);
        run_abilities(content, actor, input, world_effects);
    }
    const ActiveModifiers active_modifiers = compute_active_modifiers(content, actor);
    if (!actor.is_down()) {
        regenerate_resources(content, actor, active_modifiers);
    }
    actor.velocity = compute_next_velocity(content, ground, actor, input, active_modifiers);
    displace_actor(terrain, actor, actor.velocity);
}

} // namespace bk

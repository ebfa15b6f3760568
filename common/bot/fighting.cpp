#include "common/bot/fighting.hpp"

#include "common/bot/item_scoring.hpp"
#include "common/sim/collision.hpp"

namespace bk {
namespace {

constexpr Fixed AWAKE_DETECTION_RANGE = 9_fx;
constexpr Fixed ASLEEP_DETECTION_RANGE = 5_fx;
constexpr Ticks CHARGE_TICKS = TICKS_PER_SECOND * 7 / 10;
constexpr Fixed STAMINA_DRAIN_MARGIN = 1_fx;
constexpr int MIN_SPIN_TARGET_COUNT = 3;

bool is_enemy(const VisibleCreature& creature) {
    return !creature.is_player() && !creature.is_down();
}

Fixed get_edge_distance(const Content& content, const Actor& actor, const VisibleCreature& other) {
    return compute_distance(actor.position, other.position) - content[other.view.kind].shape.get_max_extent();
}

/// Whether the shield of `enemy` would block an attack from the actor's position. A shield is down during an attack.
bool is_shielded(const Content& content, const Actor& actor, const VisibleCreature& enemy) {
    const int half_arc = content[enemy.view.kind].shield_half_arc;
    return half_arc > 0 && enemy.view.is_awake && enemy.view.pose != Pose::Attack &&
           std::abs(get_angle_difference(enemy.view.get_aim(), get_vector_angle(actor.position - enemy.position))) <
               half_arc + Angle::STEPS_PER_TURN / 40;
}

bool is_healing_ability(const Content& content, const AbilityDef* ability) {
    const auto is_healing = [&](const Effect& effect) {
        return std::holds_alternative<AreaId>(effect) && content[std::get<AreaId>(effect)].heal_amount > 0_fx;
    };
    return ability != nullptr && std::ranges::any_of(ability->stages, [&](const StageDef& stage) {
               return std::ranges::any_of(stage.effects, is_healing);
           });
}

/// Returns the slot of the highest-priority ability that is bound to `button`.
std::optional<int> find_button_slot(const Content& content, const Actor& actor, Button button) {
    for (const int slot : list_ability_slots(content, actor)) {
        if (get_slot_ability(content, actor, slot).button == button) {
            return slot;
        }
    }
    return std::nullopt;
}

const AbilityDef* find_button_ability(const Content& content, const Actor& actor, Button button) {
    const std::optional<int> slot = find_button_slot(content, actor, button);
    return slot ? &get_slot_ability(content, actor, *slot) : nullptr;
}

bool has_clear_shot(const Terrain& terrain, const Actor& actor, const AbilityDef& ability, Vec2 target) {
    return (ability.selector_tags & PROJECTILE_TAG) == 0 ||
           is_path_clear(terrain, {actor.position, Shape::make_circle(0.15_fx)}, target, 0_fx, true);
}

/// Whether `ability` inflicts a status that `enemy` does not visibly have.
bool inflicts_new_status(const Content& content, const AbilityDef& ability, const VisibleCreature& enemy) {
    AttackSummary summary;
    summary.add_ability(content, ability);
    return std::ranges::any_of(summary.statuses, [&](StatusId status) {
        return std::ranges::count(enemy.view.auras, content[status].sprite) == 0;
    });
}

/// Chooses and operates the attacks for one step.
struct AttackController {
    const Terrain& terrain;
    const Content& content;
    const Actor& actor;
    Input& input;

    const ActiveAbility* find_active_ability(int slot) const {
        const ActiveAbility* active = std::ranges::find(actor.active, slot, &ActiveAbility::slot);
        return active != actor.active.end() ? active : nullptr;
    }

    /// Reserves the stamina for a roll.
    bool can_use_ability(std::optional<int> slot, const VisibleCreature& target) const {
        if (!slot) {
            return false;
        }
        const AbilityDef& ability = get_slot_ability(content, actor, *slot);
        const AbilityDef* roll = find_button_ability(content, actor, Button::Roll);
        const Fixed edge_distance = std::max(0_fx, get_edge_distance(content, actor, target));
        const ActiveAbility* active = find_active_ability(*slot);
        // Continuing a combo or a hold costs nothing more, but any other press starts the ability again.
        const bool is_continuing = active != nullptr && std::any_of(ability.stages.begin() + active->stage,
                                                                    ability.stages.end(), [](const StageDef& stage) {
                                                                        return stage.hold != StageDef::HoldMode::None;
                                                                    });
        const Fixed required_stamina =
            (is_continuing ? STAMINA_DRAIN_MARGIN : ability.stamina) + (roll != nullptr ? roll->stamina : 0_fx);
        return edge_distance >= ability.min_range && edge_distance <= ability.max_range &&
               (is_continuing || is_ability_ready(content, actor, *slot)) &&
               (ability.stamina == 0_fx || actor.stamina >= required_stamina) &&
               has_clear_shot(terrain, actor, ability, target.position);
    }

    /// Holds a stage that attacks repeatedly, charges one that does not, and otherwise starts or continues the ability.
    void operate_ability(int slot) const {
        const AbilityDef& ability = get_slot_ability(content, actor, slot);
        const ActiveAbility* active = find_active_ability(slot);
        if (active != nullptr && ability.stages[active->stage].hold == StageDef::HoldMode::UntilRelease) {
            if (active->stage == ability.main_stage_index ||
                active->elapsed < std::min(ability.stages[active->stage].duration, CHARGE_TICKS)) {
                input.buttons.press_button(*ability.button);
            }
        } else if (ability.trigger == AbilityDef::Trigger::HoldMode ||
                   (active != nullptr && ability.stages[active->stage].hold == StageDef::HoldMode::Throughout)) {
            input.buttons.press_button(*ability.button);
        } else {
            tap_button(actor, *ability.button, input);
        }
    }

    /// Whether the secondary attack is worth delaying the primary one for.
    bool prefers_secondary(int slot, const VisibleCreature& enemy) const {
        const AbilityDef& ability = get_slot_ability(content, actor, slot);
        return ability.cooldown >= TICKS_PER_SECOND * 3 / 4 || inflicts_new_status(content, ability, enemy);
    }
};

} // namespace

void tap_button(const Actor& actor, Button button, Input& input) {
    if (!actor.held_buttons.has_button(button)) {
        input.buttons.press_button(button);
    }
}

const VisibleCreature* select_enemy(const Terrain& terrain, const Scene& scene, bool include_sleeping) {
    const Vec2 player_position = scene.local_player.position;
    const VisibleCreature* nearest = nullptr;
    for (const VisibleCreature& other : scene.creatures) {
        if (is_enemy(other) && (other.view.is_awake || include_sleeping) &&
            !terrain.get_content()[other.view.kind].is_immortal &&
            is_within_distance(player_position, other.position,
                               other.view.is_awake ? AWAKE_DETECTION_RANGE : ASLEEP_DETECTION_RANGE) &&
            (nearest == nullptr || get_squared_length(other.position - player_position) <
                                       get_squared_length(nearest->position - player_position)) &&
            terrain.has_line_of_sight(player_position, other.position)) {
            nearest = &other;
        }
    }
    return nearest;
}

bool try_approach_enemy(const Terrain& terrain, const Scene& scene, const VisibleCreature& enemy, Input& input) {
    const Content& content = terrain.get_content();
    const AbilityDef* primary = find_button_ability(content, scene.local_player, Button::Attack);
    const Fixed preferred_distance =
        primary != nullptr && has_clear_shot(terrain, scene.local_player, *primary, enemy.position)
            ? primary->max_range * 0.75_fx
            : 1_fx;
    const Fixed edge_distance = get_edge_distance(content, scene.local_player, enemy);
    if (edge_distance <= preferred_distance) {
        if (is_shielded(content, scene.local_player, enemy)) {
            const Angle outward_angle = get_vector_angle(scene.local_player.position - enemy.position);
            input.set_move_direction(to_unit_vector(
                outward_angle +
                Angle::from_degrees(get_angle_difference(enemy.view.get_aim(), outward_angle) < 0 ? -95 : 95)));
        }
        return true;
    }
    if (!is_path_clear(terrain, get_actor_body(content, scene.local_player), enemy.position,
                       content[enemy.view.kind].shape.get_max_extent() + preferred_distance / 2)) {
        return false;
    }
    input.set_move_direction(enemy.position - scene.local_player.position);
    return true;
}

void attack_enemy(const Terrain& terrain, const Scene& scene, const VisibleCreature& enemy, Input& input) {
    const Content& content = terrain.get_content();
    const Actor& local_player = scene.local_player;
    const AttackController controller{terrain, content, local_player, input};
    const auto find_slot = [&](Button button) { return find_button_slot(content, local_player, button); };
    input.aim = get_vector_angle(enemy.position - local_player.position);
    if (is_shielded(content, local_player, enemy)) {
        return;
    }
    if (enemy.view.is_awake && controller.can_use_ability(find_slot(Button::Signature), enemy) &&
        !is_healing_ability(content, find_button_ability(content, local_player, Button::Signature))) {
        tap_button(local_player, Button::Signature, input);
    }
    const std::optional<int> spin = find_slot(Button::Spin);
    const std::optional<int> primary = find_slot(Button::Attack);
    const std::optional<int> secondary = find_slot(Button::Cast);
    const bool can_use_primary = controller.can_use_ability(primary, enemy);
    if (std::ranges::count_if(scene.creatures, [&](const VisibleCreature& other) {
            return is_enemy(other) && controller.can_use_ability(spin, other);
        }) >= MIN_SPIN_TARGET_COUNT) {
        tap_button(local_player, Button::Spin, input);
    } else if (controller.can_use_ability(secondary, enemy) &&
               (!can_use_primary || controller.prefers_secondary(*secondary, enemy))) {
        controller.operate_ability(*secondary);
    } else if (can_use_primary) {
        controller.operate_ability(*primary);
    }
}

bool should_fight_shuttered(const Content& content, const Actor& actor, const VisibleCreature* enemy) {
    // The larger range while shuttered keeps the lantern from flickering.
    return enemy != nullptr && get_edge_distance(content, actor, *enemy) < (actor.is_shuttered ? 4_fx : 2_fx) &&
           content[enemy->view.kind].ai.light_response == AiDef::LightResponse::Acts &&
           prefers_darkness(content, actor);
}

void use_recovery_abilities(const Content& content, const Actor& actor, Input& input) {
    const Fixed max_health = get_stat(content, actor, Stat::Health);
    const auto is_restoring = [&](Fixed StatusDef::* rate) {
        return std::ranges::any_of(actor.statuses,
                                   [&](const ActiveStatus& active) { return content[active.status].*rate > 0_fx; });
    };
    if (actor.health < max_health * 0.75_fx &&
        is_healing_ability(content, find_button_ability(content, actor, Button::Signature))) {
        tap_button(actor, Button::Signature, input);
    }
    if (actor.health < max_health * 0.45_fx && !is_restoring(&StatusDef::health_rate)) {
        tap_button(actor, Button::HealthPotion, input);
    }
    if (actor.mana < get_stat(content, actor, Stat::Mana) * 0.1_fx && !is_restoring(&StatusDef::mana_rate)) {
        tap_button(actor, Button::ManaPotion, input);
    }
}

} // namespace bk

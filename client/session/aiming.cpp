#include "client/session/aiming.hpp"

namespace bk {
namespace {

/// Returns the projectile of the first Cast-button ability that has one, or null if there is none.
const ProjectileDef* find_cast_projectile(const Content& content, const Actor& local_player) {
    for (const int slot : list_ability_slots(content, local_player)) {
        const AbilityId id = get_slot_ability_id(content, local_player, slot);
        for (const StageDef& stage : content[id].stages) {
            for (const Effect& effect : stage.effects) {
                if (const auto* projectile = std::get_if<ProjectileId>(&effect);
                    projectile != nullptr && content[id].button == Button::Cast) {
                    return &content[*projectile];
                }
            }
        }
    }
    return nullptr;
}

} // namespace

Input make_input_relative_to_facing(Angle facing, Input input, const Content& content, const Actor& local_player) {
    input.heading = input.heading + facing + Angle::from_degrees(90);
    input.aim = facing;
    const bool is_casting =
        input.buttons.has_button(Button::Cast) || compute_active_modifiers(content, local_player).pose == Pose::Cast;
    if (const ProjectileDef* projectile = is_casting ? find_cast_projectile(content, local_player) : nullptr;
        projectile != nullptr && projectile->speed > 0_fx) {
        const Fixed drift =
            compute_dot_product(local_player.velocity, to_unit_vector(facing + Angle::from_degrees(90))) *
            projectile->inherited_velocity_fraction;
        input.aim = facing - get_vector_angle({projectile->speed, drift});
    }
    return input;
}

Vec2 find_look_target(const Terrain& terrain, const Scene& scene, Angle facing) {
    constexpr int MAX_RAY_STEPS = 48;
    const Vec2 step = to_unit_vector(facing) / 4;
    Vec2 point = scene.local_player.position + step * 2;
    const auto overlaps_point = [&](const VisibleCreature& creature) {
        return !creature.is_player() &&
               are_overlapping({point, Shape::make_circle(0.3_fx)},
                               {creature.position, terrain.get_content()[creature.view.kind].shape});
    };
    for (int step_count = 0; step_count < MAX_RAY_STEPS && !terrain.blocks_body({point + step, {}}, true) &&
                             std::ranges::none_of(scene.creatures, overlaps_point);
         ++step_count) {
        point += step;
    }
    return point;
}

} // namespace bk

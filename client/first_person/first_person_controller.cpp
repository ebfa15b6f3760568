#include "client/first_person/first_person_controller.hpp"

#include "client/render/held_weapon.hpp"

namespace bk {
namespace {

constexpr float STRIDE_LENGTH = 3.2F; ///< In tiles, for one left and one right step.

} // namespace

void FirstPersonController::update_motion(const Content& content, const Actor& local_player, const CreatureView& view,
                                          float bob_strength, float seconds) {
    const Pose pose = view.pose == Pose::Walk ? Pose::Idle : view.pose;
    const bool is_new_use = std::exchange(use_count_, view.use_count) != view.use_count;
    age_ = std::exchange(pose_, pose) != pose || is_new_use ? 0 : age_ + seconds;
    seconds_since_hit_ += seconds;
    const ItemDef* weapon =
        pose == Pose::Idle && seconds_since_hit_ < FLINCH_SECONDS ? nullptr : find_held_weapon(content, view, pose);
    claw_sprite_ = content[view.kind].view_sprite;
    weapon_sprite_ = weapon != nullptr ? weapon->view_sprite : std::nullopt;

    const float speed = get_length(local_player.velocity).to_float();
    const float relative_speed = std::min(speed / std::max(content[local_player.kind].speed.to_float(), 0.01F), 1.5F);
    const float easing = 1 - std::exp(-seconds * 12);

    phase_ = std::fmod(phase_ + speed * TICKS_PER_SECOND * seconds / STRIDE_LENGTH * FULL_TURN, FULL_TURN);
    bob_amplitude_ += (relative_speed * bob_strength - bob_amplitude_) * easing;
    const float height_scale = local_player.is_down() ? 0.4F : pose == Pose::Roll ? 1 - 0.4F * bob_strength : 1;
    height_ += (FirstPersonCamera::DEFAULT_HEIGHT * height_scale - height_) * easing;
}

void FirstPersonController::draw_claws(FirstPersonRenderer& renderer, const Atlas& atlas, const LightField& light,
                                       const Actor& local_player, int colour) const {
    const Sprite& claws = claw_sprite_ ? atlas[*claw_sprite_] : atlas.get_sprite("claws");
    // A pose that the claws sprite lacks is a shell-specific attack. Its cast pose has a projectile, which a weapon
    // lacks.
    const Pose claw_pose = weapon_sprite_ && pose_ == Pose::Cast ? Pose::Idle
                           : claws.has_pose(pose_)               ? pose_
                                                                 : Pose::Attack;
    const Frame& frame = pose_ == Pose::Idle && seconds_since_hit_ < FLINCH_SECONDS
                             ? claws.get_frame(Pose::Hurt, seconds_since_hit_)
                             : claws.get_frame(claw_pose, age_);
    const sf::Vector2f sway = sf::Vector2f(std::sin(phase_) * 4, 2 + std::cos(phase_ * 2) * 2) * bob_amplitude_;
    const DrawStyle style{.colour = light.sample_floor(to_pixels(local_player.position)).to_creature_colour(0.35F),
                          .shell = colour};
    renderer.add_view_model(frame, sway, style);
    if (weapon_sprite_) {
        renderer.add_view_model(atlas[*weapon_sprite_].get_frame(pose_, age_), sway, style);
    }
}

} // namespace bk

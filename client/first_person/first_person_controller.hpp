#pragma once

#include "client/first_person/first_person_renderer.hpp"
#include "common/protocol/views.hpp"

namespace bk {

/// Animates the local player's camera height and claws in first person.
class FirstPersonController {
public:
    /// `bob_strength` scales the movement caused by walking, from 0 to 1.
    void update_motion(const Content& content, const Actor& local_player, const CreatureView& view, float bob_strength,
                       float seconds);
    void start_flinch() { seconds_since_hit_ = 0; }

    float get_camera_height() const { return height_ + std::sin(phase_ * 2) * bob_amplitude_ * 0.7F; }
    void draw_claws(FirstPersonRenderer& renderer, const Atlas& atlas, const LightField& light,
                    const Actor& local_player, int colour) const;

private:
    Pose pose_ = Pose::Idle;
    std::optional<SpriteId> claw_sprite_;
    std::optional<SpriteId> weapon_sprite_;
    std::uint8_t use_count_ = 0;
    float age_ = 0;
    float seconds_since_hit_ = 100;
    float phase_ = 0;         ///< In radians; one cycle per two steps.
    float bob_amplitude_ = 0; ///< 1 at walking speed.
    float height_ = FirstPersonCamera::DEFAULT_HEIGHT;
};

} // namespace bk

#pragma once

#include "client/first_person/first_person_camera.hpp"
#include "client/session/client_game_state.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// The first-person crosshair and the indicators around it: an arc towards the source of a hit, and an arrow with an
/// exclamation mark for an area attack that covers the player or a projectile from out of view.
class DamageIndicators {
public:
    /// Call once after each update of the session.
    void update_indicators(const ClientGameState& session, float seconds);
    void draw_indicators(Canvas& canvas, const ClientGameState& session, const FirstPersonCamera& camera) const;

private:
    struct HitIndicator {
        Angle source_angle;
        float remaining_seconds = 0;
    };

    std::vector<HitIndicator> hits_;
};

/// Returns the source positions of attacks that are about to hit the local player and may be out of view.
std::vector<Vec2> find_unseen_threats(const Content& content, const Scene& scene, const FirstPersonCamera& camera);

} // namespace bk

#pragma once

#include "common/sim/abilities.hpp"
#include "common/sim/event.hpp"
#include "common/sim/terrain.hpp"

namespace bk {

/// A projectile's entire path, determined when it is cast.
struct Trajectory {
    // The origin and velocity are quantized to these steps, so that they serialize exactly in few bits.
    static constexpr int ORIGIN_STEP = Fixed::ONE / 16;
    static constexpr int VELOCITY_STEP = Fixed::ONE / 1024;

    ProjectileId kind;
    Vec2 origin;
    Vec2 velocity;
    std::optional<SpriteId> sprite; ///< Overrides the sprite of `kind`.

    Vec2 get_position(Ticks age) const { return origin + velocity * age; }
    Trajectory get_quantized_copy() const;

    /// For the state hash, which no sprite may affect.
    void serialize(auto& archive) { archive(kind, origin, velocity); }
};

/// Returns the fan of projectiles that `pending_effect` launches from `origin`.
std::vector<Trajectory> launch_projectiles(const Content& content, ProjectileId kind, Vec2 origin,
                                           Vec2 attacker_velocity, const PendingEffect& pending_effect);

/// Returns the path back to `owner_position` of a projectile that ends at `age`, if it is one that returns.
std::optional<Trajectory> make_return_trajectory(const Content& content, const Trajectory& trajectory, Ticks age,
                                                 Vec2 owner_position);

/// Whether the projectile hits solid terrain or expires in the tick that ends at `age`.
bool is_trajectory_finished(const Terrain& terrain, const Trajectory& trajectory, Ticks age);

/// Whether the projectile overlaps `body` in the tick that ends at `age`.
bool intersects_body(const Content& content, const Trajectory& trajectory, Ticks age, const Body& body);

enum class ProjectileStepResult : std::uint8_t { Flying, Pierced, Ended };

/// Advances `age` by one tick, unless the projectile expires or hits terrain. `hit_target` then tests the new position,
/// and returns 0 for a miss, or else the number of targets that the projectile has now hit.
ProjectileStepResult step_projectile(const Terrain& terrain, const Trajectory& trajectory, Ticks& age,
                                     int extra_pierce_count, auto hit_target) {
    if (is_trajectory_finished(terrain, trajectory, age + 1)) {
        return ProjectileStepResult::Ended;
    }
    ++age;
    const ProjectileDef& definition = terrain.get_content()[trajectory.kind];
    const std::ptrdiff_t hit_count = definition.shot ? 0 : hit_target();
    return hit_count == 0                                             ? ProjectileStepResult::Flying
           : hit_count > definition.pierce_count + extra_pierce_count ? ProjectileStepResult::Ended
                                                                      : ProjectileStepResult::Pierced;
}

/// Returns the visual effect event for a projectile that ends at `age`.
Event make_impact_event(const Content& content, const Trajectory& trajectory, Ticks age, std::uint8_t extra_scale);

} // namespace bk

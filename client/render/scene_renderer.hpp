#pragma once

#include "client/render/light_field.hpp"
#include "client/render/sprite_batch.hpp"

namespace bk {

/// How long an idle or walking creature shows the Hurt pose after a hit.
constexpr float FLINCH_SECONDS = 0.2F;

/// A sprite frame at a world position. Lengths are in sprite pixels.
struct SpriteInstance {
    const Frame* frame = nullptr;
    sf::Vector2f ground_position; ///< The point on the floor below the sprite.
    DrawStyle style;
    float height = 0;      ///< Above the floor.
    float sort_offset = 0; ///< In the top-down view, added to y for depth sorting.
    float creature_height =
        0; ///< A creature's idle height. Limits its size in first person, so its pose stays readable.
    bool is_directional = false; ///< Points along `style.degrees`, even if that is 0.
    bool is_hostile = false;     ///< An attack in the air that is drawn over everything that players cause.
};

/// Renders the world for one frame. Callers describe the scene once through this interface, for every view.
class SceneRenderer {
public:
    /// The projection of a world position onto the screen.
    struct ScreenProjection {
        sf::Vector2f screen_position; ///< In window pixels. For a point out of view, far off screen in its direction.
        bool is_hidden = false;       ///< In first person: behind a wall, or out of view.
    };

    SceneRenderer() = default;
    SceneRenderer(const SceneRenderer&) = delete;
    SceneRenderer& operator=(const SceneRenderer&) = delete;
    virtual ~SceneRenderer() = default;

    virtual bool is_first_person() const = 0;
    /// Returns the cells whose lighting is needed.
    virtual CellRect get_lighting_bounds() const = 0;
    /// Returns false only if nothing at `position` can be visible.
    virtual bool is_potentially_visible(Vec2 position) const = 0;
    /// Returns the world direction that points to the right of the screen.
    virtual Angle get_screen_right_angle() const = 0;
    virtual ScreenProjection project_point(sf::Vector2f ground_position, float height) const = 0;

    /// Draws walls and floors. Call before the other draw functions.
    virtual void draw_terrain(const Terrain& terrain, const LightField& light) = 0;
    /// Draws on the floor, over earlier decals.
    virtual void draw_decal(const SpriteInstance& instance) = 0;
    virtual void draw_decal(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) = 0;
    /// Draws on the floor, but if possible over the players' effects, which must not hide it.
    virtual void draw_warning_line(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) = 0;
    virtual void draw_wall_prop(const SpriteInstance& instance, const PropDef& kind) = 0;
    /// `open_fraction` ranges from 0 (closed) to 1.
    virtual void draw_door(const SpriteInstance& instance, const PropDef& kind, bool is_locked,
                           float open_fraction) = 0;
    virtual void draw_standing_sprite(const SpriteInstance& instance) = 0;
    /// Draws a projectile or an effect in the air. `style.degrees` is a direction in the floor plane.
    virtual void draw_airborne_sprite(const SpriteInstance& instance, const Sprite& sprite) = 0;
    virtual void draw_particle(sf::Vector2f ground_position, float height, float size, sf::Color colour) = 0;
    /// Draws the frame to `target`. A `brightness` above 1 brightens dark areas more than light ones.
    virtual void finish_frame(sf::RenderTarget& target, float brightness) = 0;
};

} // namespace bk

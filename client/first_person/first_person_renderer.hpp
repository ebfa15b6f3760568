#pragma once

#include "client/first_person/tile_renderer_3d.hpp"
#include "client/render/scene_renderer.hpp"

namespace bk {

/// Renders the first-person view. Everything except walls, floors and doors is a billboard.
class FirstPersonRenderer final : public SceneRenderer {
public:
    FirstPersonRenderer(QuadBatch3d& batch_3d, SpriteBatch& batch_2d, const FirstPersonCamera& camera,
                        TileRenderer3d& tile_renderer, const Terrain& terrain);

    bool is_first_person() const override { return true; }
    CellRect get_lighting_bounds() const override;
    bool is_potentially_visible(Vec2 position) const override;
    Angle get_screen_right_angle() const override { return camera_.get_facing_angle() + Angle::from_degrees(90); }
    ScreenProjection project_point(sf::Vector2f ground_position, float height) const override;

    void draw_terrain(const Terrain& terrain, const LightField& light) override;
    void draw_decal(const SpriteInstance& instance) override {
        draw_horizontal_sprite(instance, 0, QuadBatch3d::Pass::Ground);
    }
    void draw_decal(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) override;
    void draw_warning_line(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) override {
        draw_decal(corners, colour);
    }
    void draw_wall_prop(const SpriteInstance& instance, const PropDef& kind) override;
    void draw_door(const SpriteInstance& instance, const PropDef& kind, bool is_locked, float open_fraction) override;
    void draw_standing_sprite(const SpriteInstance& instance) override;
    void draw_airborne_sprite(const SpriteInstance& instance, const Sprite& sprite) override;
    void draw_particle(sf::Vector2f ground_position, float height, float size, sf::Color colour) override;
    /// View models are drawn on top and in order, at the bottom of the view. `sway` is in sprite pixels.
    void add_view_model(const Frame& frame, sf::Vector2f sway, const DrawStyle& style) {
        view_models_.push_back({&frame, sway, style});
    }
    void finish_frame(sf::RenderTarget& target, float brightness) override;

private:
    struct QueuedSprite {
        SpriteInstance instance;
        float depth = 0;
        bool is_horizontal = false; ///< Drawn parallel to the floor instead of as a billboard.
    };

    void queue_sprite(SpriteInstance instance, bool is_horizontal = false);
    void draw_horizontal_sprite(const SpriteInstance& instance, float height, QuadBatch3d::Pass pass);
    void draw_billboard(const QueuedSprite& queued_sprite);
    sf::Color get_light_colour(sf::Vector2f ground_position) const;

    QuadBatch3d& batch_3d_;
    SpriteBatch& batch_2d_;
    FirstPersonCamera camera_;
    const TileRenderer3d& tile_renderer_;
    const Terrain& terrain_;
    const LightField* light_ = nullptr;
    Frame particle_frame_{{Atlas::get_white_texel() - sf::Vector2f(0.5F, 0.5F), {1, 1}}, {}};
    std::vector<QueuedSprite> queued_sprites_;
    std::vector<SpriteInstance> view_models_;
};

} // namespace bk

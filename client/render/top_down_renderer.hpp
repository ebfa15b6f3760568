#pragma once

#include "client/render/camera.hpp"
#include "client/render/scene_renderer.hpp"
#include "client/render/tile_renderer_2d.hpp"

namespace bk {

/// Renders the three-quarter view, in which height only moves a sprite up the screen.
class TopDownRenderer final : public SceneRenderer {
public:
    TopDownRenderer(SpriteBatch& batch, const Camera& camera, TileRenderer2d& tile_renderer)
        : batch_(batch), camera_(camera), tile_renderer_(tile_renderer), nearby_cells_(camera.get_visible_cells(5)) {}

    bool is_first_person() const override { return false; }
    CellRect get_lighting_bounds() const override { return nearby_cells_.expand_by_margin(1); }
    bool is_potentially_visible(Vec2 position) const override {
        return nearby_cells_.contains(Cell::from_point(position));
    }
    Angle get_screen_right_angle() const override { return {}; }
    ScreenProjection project_point(sf::Vector2f ground_position, float height) const override {
        return {camera_.to_screen(to_draw_position(ground_position, height))};
    }

    void draw_terrain(const Terrain& terrain, const LightField& light) override {
        tile_renderer_.draw_tiles(batch_, terrain, light, camera_.get_visible_cells(0));
    }
    void draw_decal(const SpriteInstance& instance) override { draw_instance(instance); }
    void draw_decal(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) override {
        batch_.fill_polygon(corners, colour);
    }
    void draw_warning_line(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) override {
        warning_lines_.emplace_back(corners, colour);
    }
    void draw_wall_prop(const SpriteInstance& instance, const PropDef& /*kind*/) override { draw_instance(instance); }
    void draw_door(const SpriteInstance& instance, const PropDef& /*kind*/, bool /*locked*/,
                   float /*opening*/) override {
        draw_standing_sprite(instance);
    }
    void draw_standing_sprite(const SpriteInstance& instance) override { standing_sprites_.push_back(instance); }
    void draw_airborne_sprite(const SpriteInstance& instance, const Sprite& /*art*/) override {
        airborne_sprites_.push_back(instance);
    }
    void draw_particle(sf::Vector2f ground_position, float height, float size, sf::Color colour) override {
        particles_.push_back({{to_draw_position(ground_position, height), {size, size}}, colour});
    }
    void finish_frame(sf::RenderTarget& target, float brightness) override;

private:
    sf::Vector2f to_draw_position(sf::Vector2f ground_position, float height) const {
        return camera_.snap_to_pixel(ground_position - sf::Vector2f(0, height));
    }
    void draw_instance(const SpriteInstance& instance) {
        batch_.draw_sprite(*instance.frame, to_draw_position(instance.ground_position, instance.height),
                           instance.style);
    }

    SpriteBatch& batch_;
    const Camera& camera_;
    TileRenderer2d& tile_renderer_;
    CellRect nearby_cells_; ///< Includes a margin for sprites that extend into view.
    std::vector<SpriteInstance> standing_sprites_;
    std::vector<SpriteInstance> airborne_sprites_;
    std::vector<std::pair<std::array<sf::Vector2f, 4>, sf::Color>> warning_lines_;
    std::vector<std::pair<sf::FloatRect, sf::Color>> particles_;
};

} // namespace bk

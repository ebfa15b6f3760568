#pragma once

#include "client/render/entity_renderer.hpp"
#include "client/render/tile_renderer_2d.hpp"
#include "common/content/level_source.hpp"

namespace bk {

/// Draws a LevelSource as the game would, with the game's lighting.
class LevelPreview {
public:
    enum class Lighting : std::uint8_t { Brightened, InGame, Off };

    /// `content` must outlive the Preview.
    LevelPreview(const Content& content, const LevelSource& level_source);
    LevelPreview(const LevelPreview&) = delete;
    LevelPreview& operator=(const LevelPreview&) = delete;

    /// With `Lighting::InGame`, a lantern is placed at `pointer`.
    void draw_preview(sf::RenderTarget& target, SpriteBatch& batch, const Camera& camera, Lighting lighting,
                      Vec2 pointer, float seconds);

private:
    Level level_;
    Terrain terrain_;
    Scene scene_;
    LightField light_;
    TileRenderer2d tile_renderer_;
    EntityRenderer entity_renderer_;
};

} // namespace bk

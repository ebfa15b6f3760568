#pragma once

#include "client/first_person/first_person_camera.hpp"
#include "client/render/sprite_batch.hpp"

#include <SFML/Graphics/RenderTexture.hpp>

namespace bk {

/// Batches 3D quads textured from the atlas, and draws them through OpenGL onto an offscreen layer.
class QuadBatch3d {
public:
    /// Render passes, in draw order.
    enum class Pass : std::uint8_t {
        Walls,   ///< Writes depth, except where the texture is transparent.
        Ground,  ///< Floors, ceilings and decals, in submission order. Writes no depth, so clips no sprite.
        Sprites, ///< In submission order, which must be back to front.
        Count
    };

    struct Corner {
        sf::Vector2f ground_position;
        float height = 0;
        sf::Color colour;
    };

    /// Throws std::runtime_error if the graphics driver has no shaders.
    explicit QuadBatch3d(const Atlas& atlas);

    const Atlas& get_atlas() const { return atlas_; }
    /// `corners` are clockwise from the texture's top left.
    void add_quad(Pass pass, const std::array<Corner, 4>& corners, sf::FloatRect texture_rect, Shading shading,
                  int shell = 0);

    /// Clears the layer, draws the batched quads, and returns the layer for further 2D drawing. Throws
    /// std::runtime_error if the driver cannot create the layer.
    sf::RenderTarget& flush_batch(const FirstPersonCamera& camera, float brightness);
    /// Scales the layer by an integer factor to fill `target`.
    void composite_layer(sf::RenderTarget& target);

private:
    struct Vertex {
        sf::Vector3f position;
        sf::Vector2f texture_coordinates;
        sf::Color colour;
    };

    void resize_layer(sf::Vector2f window_size);
    void apply_camera(const FirstPersonCamera& camera, float brightness);

    const Atlas& atlas_;
    sf::Shader shader_;
    sf::RenderTexture layer_;
    float scale_ = 1; ///< Window pixels per layer pixel.
    std::array<std::vector<Vertex>, static_cast<std::size_t>(Pass::Count)> passes_;
};

} // namespace bk

#pragma once

#include "client/render/atlas.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Vertex.hpp>

namespace bk {

/// How a vertex's colour is combined with the texture.
enum class Shading : std::uint8_t {
    Stone,   ///< The colour is the light: tint in RGB, level in alpha. See LightField.
    Decal,   ///< As Stone, but the texture keeps more of its own colour.
    Scenery, ///< As Stone, but the texture keeps most of its own colour.
    Plain,   ///< Multiplies the texture, except for emissive pixels.
    Solid    ///< Replaces the texture's colour.
};

struct DrawStyle {
    sf::Color colour = sf::Color::White;
    Shading shading = Shading::Plain;
    int shell = 0; ///< Index of the player colour applied to the shell.
    sf::Vector2f scale{1, 1};
    float degrees = 0;
};

/// Returns the colour that identifies a player in text and markers.
sf::Color get_shell_colour(int shell);
sf::Color apply_opacity(sf::Color colour, float opacity);
/// Returns the corners clockwise from the top left.
std::array<sf::Vector2f, 4> get_rect_corners(sf::FloatRect area);
/// Returns the corners of `frame`, transformed by `style`, relative to its anchor and in the same order.
std::array<sf::Vector2f, 4> get_frame_corners(const Frame& frame, const DrawStyle& style);

/// Batches triangles textured from the atlas and draws them, in order, in one draw call.
class SpriteBatch {
public:
    /// Throws std::runtime_error if the graphics driver has no shaders.
    explicit SpriteBatch(const Atlas& atlas);

    const Atlas& get_atlas() const { return atlas_; }

    void draw_sprite(const Frame& frame, sf::Vector2f anchor, const DrawStyle& style = {});
    /// `colours` are clockwise from the top left.
    void draw_textured_rect(sf::FloatRect destination, sf::FloatRect texture_rect,
                            const std::array<sf::Color, 4>& colours, Shading shading);
    void draw_textured_rect(sf::FloatRect destination, sf::FloatRect texture_rect, sf::Color colour = sf::Color::White);
    void fill_rect(sf::FloatRect area, sf::Color colour) { draw_gradient(area, colour, colour); }
    void draw_gradient(sf::FloatRect area, sf::Color top, sf::Color bottom);
    void fill_polygon(const std::array<sf::Vector2f, 4>& corners, sf::Color colour);

    /// A `brightness` above 1 brightens dark areas more than light ones.
    void flush_batch(sf::RenderTarget& target, float brightness = 1);

    int draw_call_count = 0; ///< Running total, including draw calls that other batches add.

private:
    void add_quad(const std::array<sf::Vector2f, 4>& corners, sf::FloatRect texture_rect,
                  const std::array<sf::Color, 4>& colours, Shading shading, int shell);

    const Atlas& atlas_;
    sf::Shader shader_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace bk

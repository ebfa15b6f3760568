#include "client/render/sprite_batch.hpp"

#include "client/render/shader.hpp"
#include "common/protocol/lobby_messages.hpp"

#include <SFML/Graphics/Transform.hpp>

namespace bk {

std::array<sf::Vector2f, 4> get_rect_corners(sf::FloatRect area) {
    const float right = area.left + area.width;
    const float bottom = area.top + area.height;
    return {{{area.left, area.top}, {right, area.top}, {right, bottom}, {area.left, bottom}}};
}

std::array<sf::Vector2f, 4> get_frame_corners(const Frame& frame, const DrawStyle& style) {
    const sf::Transform transform = sf::Transform().rotate(style.degrees).scale(style.scale);
    std::array corners = get_rect_corners({frame.offset, {frame.area.width, frame.area.height}});
    for (sf::Vector2f& corner : corners) {
        corner = transform.transformPoint(corner);
    }
    return corners;
}

sf::Color get_shell_colour(int shell) {
    constexpr std::array<sf::Uint32, SHELL_COLOUR_COUNT> COLOURS{0xff7a5cff, 0x6cb4ffff, 0xf0d050ff, 0x70e070ff,
                                                                 0xc080ffff, 0x60e8e0ff, 0xff80c8ff, 0xb8e850ff};
    return sf::Color(COLOURS[shell % SHELL_COLOUR_COUNT]);
}

sf::Color apply_opacity(sf::Color colour, float opacity) {
    colour.a = static_cast<sf::Uint8>(static_cast<float>(colour.a) * std::clamp(opacity, 0.F, 1.F));
    return colour;
}

SpriteBatch::SpriteBatch(const Atlas& atlas) : atlas_(atlas) {
    load_shader(shader_, false);
}

void SpriteBatch::add_quad(const std::array<sf::Vector2f, 4>& corners, sf::FloatRect texture_rect,
                           const std::array<sf::Color, 4>& colours, Shading shading, int shell) {
    const sf::Vector2f size(atlas_.get_texture().getSize());
    texture_rect.left += size.x * static_cast<float>(shading);
    texture_rect.top += size.y * static_cast<float>(shell % SHELL_COLOUR_COUNT);
    const std::array<sf::Vector2f, 4> texture_coordinates = get_rect_corners(texture_rect);
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
        vertices_.emplace_back(corners[corner], colours[corner], texture_coordinates[corner]);
    }
}

void SpriteBatch::draw_sprite(const Frame& frame, sf::Vector2f anchor, const DrawStyle& style) {
    std::array corners = get_frame_corners(frame, style);
    for (sf::Vector2f& corner : corners) {
        corner += anchor;
    }
    add_quad(corners, frame.area, {style.colour, style.colour, style.colour, style.colour}, style.shading, style.shell);
}

void SpriteBatch::draw_textured_rect(sf::FloatRect destination, sf::FloatRect texture_rect,
                                     const std::array<sf::Color, 4>& colours, Shading shading) {
    add_quad(get_rect_corners(destination), texture_rect, colours, shading, 0);
}

void SpriteBatch::draw_textured_rect(sf::FloatRect destination, sf::FloatRect texture_rect, sf::Color colour) {
    draw_textured_rect(destination, texture_rect, {colour, colour, colour, colour}, Shading::Plain);
}

void SpriteBatch::draw_gradient(sf::FloatRect area, sf::Color top, sf::Color bottom) {
    draw_textured_rect(area, {Atlas::get_white_texel(), {}}, {top, top, bottom, bottom}, Shading::Solid);
}

void SpriteBatch::fill_polygon(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) {
    add_quad(corners, {Atlas::get_white_texel(), {}}, {colour, colour, colour, colour}, Shading::Solid, 0);
}

void SpriteBatch::flush_batch(sf::RenderTarget& target, float brightness) {
    if (vertices_.empty()) {
        return;
    }
    ++draw_call_count;
    shader_.setUniform("gamma", 1 / brightness);
    sf::RenderStates states(&atlas_.get_texture());
    states.shader = &shader_;
    target.draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
    vertices_.clear();
}

} // namespace bk

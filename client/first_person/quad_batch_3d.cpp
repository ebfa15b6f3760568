#include "client/first_person/quad_batch_3d.hpp"

#include "client/render/palette.hpp"
#include "client/render/shader.hpp"
#include "common/protocol/lobby_messages.hpp"

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/OpenGL.hpp>

namespace bk {
namespace {

constexpr float NEAR_PLANE = 1;
constexpr float LAYER_HEIGHT = 450;    ///< Approximate. The sprites have no more detail than this resolves.
constexpr float TEXTURE_INSET = 0.02F; ///< Keeps a quad's edge from sampling its neighbour in the atlas.

} // namespace

QuadBatch3d::QuadBatch3d(const Atlas& atlas) : atlas_(atlas) {
    load_shader(shader_, true);
    const sf::FloatRect sky = atlas.get_sprite("night_sea").get_frame().area;
    const sf::Vector2f size(atlas.get_texture().getSize());
    shader_.setUniform("sky",
                       sf::Glsl::Vec4(sky.left / size.x, sky.top / size.y, sky.width / size.x, sky.height / size.y));
}

void QuadBatch3d::add_quad(Pass pass, const std::array<Corner, 4>& corners, sf::FloatRect texture_rect, Shading shading,
                           int shell) {
    const sf::Vector2f size(atlas_.get_texture().getSize());
    const std::array<sf::Vector2f, 4> texture_coordinates =
        get_rect_corners({texture_rect.left + TEXTURE_INSET, texture_rect.top + TEXTURE_INSET,
                          texture_rect.width - 2 * TEXTURE_INSET, texture_rect.height - 2 * TEXTURE_INSET});
    const sf::Vector2f mode(static_cast<float>(shading), static_cast<float>(shell % SHELL_COLOUR_COUNT));
    for (const int index : {0, 1, 2, 0, 2, 3}) {
        const Corner& corner = corners[index];
        passes_[static_cast<std::size_t>(pass)].push_back(
            {{corner.ground_position.x, corner.height, corner.ground_position.y},
             mode + sf::Vector2f(texture_coordinates[index].x / size.x, texture_coordinates[index].y / size.y),
             corner.colour});
    }
}

void QuadBatch3d::resize_layer(sf::Vector2f window_size) {
    scale_ = std::max(1.F, std::round(window_size.y / LAYER_HEIGHT));
    const sf::Vector2u size(sf::Vector2f(std::ceil(window_size.x / scale_), std::ceil(window_size.y / scale_)));
    if (layer_.getSize() != size && !layer_.create(size.x, size.y, sf::ContextSettings(24))) {
        throw std::runtime_error("The graphics driver cannot draw the first-person view.");
    }
}

void QuadBatch3d::apply_camera(const FirstPersonCamera& camera, float brightness) {
    const sf::Vector2f size(layer_.getSize());
    const float focal_length = camera.get_focal_length() / scale_;
    const sf::Vector2f centre(camera.get_crosshair_position().x / scale_,
                              size.y - camera.get_crosshair_position().y / scale_); // From the bottom left.
    const float near_plane_scale = NEAR_PLANE / focal_length;
    glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-centre.x * near_plane_scale, (size.x - centre.x) * near_plane_scale, -centre.y * near_plane_scale,
              (size.y - centre.y) * near_plane_scale, NEAR_PLANE, FIRST_PERSON_VIEW_DISTANCE * 2);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glRotatef(camera.yaw / DEGREE + 90, 0, 1, 0);
    glTranslatef(-camera.ground_position.x, -camera.height, -camera.ground_position.y);
    shader_.setUniform("gamma", 1 / brightness);
    shader_.setUniform("lens", sf::Glsl::Vec4(centre.x, centre.y, focal_length, camera.yaw));
}

sf::RenderTarget& QuadBatch3d::flush_batch(const FirstPersonCamera& camera, float brightness) {
    resize_layer(camera.window_size);
    layer_.clear(palette::NIGHT);
    layer_.resetGLStates(); // Enables blending, textures and the three vertex arrays.
    apply_camera(camera, brightness);
    sf::Texture::bind(&atlas_.get_texture());
    sf::Shader::bind(&shader_);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    for (std::vector<Vertex>& vertices : passes_) {
        if (!vertices.empty()) {
            glVertexPointer(3, GL_FLOAT, sizeof(Vertex), &vertices[0].position);
            glTexCoordPointer(2, GL_FLOAT, sizeof(Vertex), &vertices[0].texture_coordinates);
            glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), &vertices[0].colour);
            glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
        }
        vertices.clear();
        glDepthMask(GL_FALSE); // Only the walls set depth.
    }
    layer_.resetGLStates();
    return layer_;
}

void QuadBatch3d::composite_layer(sf::RenderTarget& target) {
    layer_.display();
    sf::Sprite layer_sprite(layer_.getTexture());
    layer_sprite.setScale(scale_, scale_);
    target.setView(sf::View(sf::FloatRect({}, sf::Vector2f(target.getSize()))));
    target.draw(layer_sprite, sf::BlendNone);
}

} // namespace bk

#include "client/render/top_down_renderer.hpp"

namespace bk {

void TopDownRenderer::finish_frame(sf::RenderTarget& target, float brightness) {
    std::ranges::sort(standing_sprites_, {}, [](const SpriteInstance& instance) {
        return std::tuple(instance.ground_position.y + instance.sort_offset, instance.ground_position.x,
                          instance.style.shading, instance.style.shell);
    });
    for (const SpriteInstance& instance : standing_sprites_) {
        draw_instance(instance);
    }
    const auto draw_airborne_sprites = [&](bool is_hostile) {
        for (const SpriteInstance& instance : airborne_sprites_) {
            if (instance.is_hostile == is_hostile) {
                draw_instance(instance);
            }
        }
    };
    draw_airborne_sprites(false);
    for (const auto& [area, colour] : particles_) {
        batch_.fill_rect(area, colour);
    }
    for (const auto& [corners, colour] : warning_lines_) {
        batch_.fill_polygon(corners, colour);
    }
    draw_airborne_sprites(true);
    target.setView(camera_.get_view());
    batch_.flush_batch(target, brightness);
}

} // namespace bk

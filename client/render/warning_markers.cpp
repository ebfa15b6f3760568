#include "client/render/warning_markers.hpp"

#include "client/render/camera.hpp"
#include "client/render/palette.hpp"
#include "common/sim/area.hpp"

namespace bk {
namespace {

struct WarningMark {
    SceneRenderer& renderer;
    const AreaDef& area;
    sf::Vector2f origin;
    Angle aim;
    bool is_line = false; ///< Whether it draws an outline instead of a fill.

    void draw_quad(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) const {
        is_line ? renderer.draw_warning_line(corners, colour) : renderer.draw_decal(corners, colour);
    }

    static sf::Vector2f get_screen_direction(Angle angle) { return to_pixels(to_unit_vector(angle)) / TILE; }

    /// Draws a strip in the direction `angle`, between two distances and two lateral offsets.
    void draw_strip(Angle angle, float near_distance, float far_distance, float left, float right,
                    sf::Color colour) const {
        const sf::Vector2f forward = get_screen_direction(angle);
        const sf::Vector2f lateral(-forward.y, forward.x);
        draw_quad({origin + forward * near_distance + lateral * left, origin + forward * far_distance + lateral * left,
                   origin + forward * far_distance + lateral * right,
                   origin + forward * near_distance + lateral * right},
                  colour);
    }

    /// Draws the part of the area between two distances from its origin.
    void draw_band(float near_distance, float far_distance, sf::Color colour) const {
        if (area.form == AreaDef::ShapeKind::Line) {
            const float half_width = area.width.to_float() * TILE / 2;
            draw_strip(aim, near_distance, far_distance, -half_width, half_width, colour);
            return;
        }
        const int slice_count = std::max(4, area.half_arc / 48);
        for (int slice = 0; slice < slice_count; ++slice) {
            const auto get_edge_direction = [&](int index) {
                return get_screen_direction(aim +
                                            Angle::from_steps(area.half_arc * (2 * index - slice_count) / slice_count));
            };
            draw_quad({origin + get_edge_direction(slice) * near_distance,
                       origin + get_edge_direction(slice) * far_distance,
                       origin + get_edge_direction(slice + 1) * far_distance,
                       origin + get_edge_direction(slice + 1) * near_distance},
                      colour);
        }
    }

    void draw_outline(float range, sf::Color colour) const {
        draw_band(range - 1, range, colour);
        if (area.form == AreaDef::ShapeKind::Line) {
            const float half_width = area.width.to_float() * TILE / 2;
            draw_strip(aim, 0, range - 1, -half_width, 1 - half_width, colour);
            draw_strip(aim, 0, range - 1, half_width - 1, half_width, colour);
        } else if (area.half_arc < Angle::STEPS_PER_TURN / 2) {
            draw_strip(aim - Angle::from_steps(area.half_arc), 0, range - 1, 0, 1, colour);
            draw_strip(aim + Angle::from_steps(area.half_arc), 0, range - 1, -1, 0, colour);
        }
    }
};

} // namespace

void draw_warnings(SceneRenderer& renderer, const Content& content, const Scene& scene) {
    const sf::Color danger_colour(255, 48, 56);
    const sf::Color highlight_colour(255, 190, 170);
    for (const WarningView& warning : scene.warnings) {
        const AreaDef& area = content[warning.area];
        WarningMark mark{renderer, area, to_pixels(get_area_origin(area, warning.origin, warning.aim)), warning.aim};
        const float remaining_ticks = static_cast<float>(warning.impact_tick - scene.tick) - scene.subtick.to_float();
        const float progress =
            std::clamp(1 - remaining_ticks / static_cast<float>(std::max(1, area.telegraph_duration)), 0.F, 1.F);
        const float range = area.reach.to_float() * TILE;
        mark.draw_band(0, range, apply_opacity(palette::OUTLINE, 0.25F)); // For contrast on a red carpet.
        mark.draw_band(0, range, apply_opacity(danger_colour, 0.22F));
        mark.draw_band(0, range * progress, apply_opacity(danger_colour, 0.38F));
        mark.is_line = true;
        mark.draw_band(std::max(0.F, range * progress - 1), range * progress, apply_opacity(highlight_colour, 0.5F));
        mark.draw_outline(range, apply_opacity(highlight_colour, 0.7F + 0.3F * progress));
    }
}

} // namespace bk

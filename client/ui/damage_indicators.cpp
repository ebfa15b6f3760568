#include "client/ui/damage_indicators.hpp"

#include "common/sim/area.hpp"

#include <ranges>

namespace bk {
namespace {

constexpr float HIT_INDICATOR_SECONDS = 1.2F;
constexpr float INDICATOR_RADIUS = 46;
constexpr Ticks PROJECTILE_LOOKAHEAD_TICKS = 45;

/// Returns the unit vector on the screen for `angle`; the camera's forward direction is up.
sf::Vector2f to_screen_direction(const FirstPersonCamera& camera, Angle angle) {
    return to_pixels(to_unit_vector(angle - camera.get_facing_angle() - Angle::from_degrees(90))) / TILE;
}

void draw_arc(Canvas& canvas, sf::Vector2f centre, const FirstPersonCamera& camera, Angle angle, float opacity) {
    constexpr int SLICES_PER_SIDE = 4;
    for (const auto& [colour, margin] : {std::pair(palette::OUTLINE, 1.F), std::pair(palette::HEALTH, 0.F)}) {
        for (int slice = -SLICES_PER_SIDE; slice < SLICES_PER_SIDE; ++slice) {
            const auto get_arc_point = [&, edge = margin](int index, float side) {
                const float thickness = 3.5F * (1 - static_cast<float>(std::abs(index)) / (SLICES_PER_SIDE + 1)) + edge;
                return centre + to_screen_direction(camera, angle + Angle::from_degrees(index * 6)) *
                                    (INDICATOR_RADIUS + 16 + side * thickness);
            };
            canvas.get_batch().fill_polygon({get_arc_point(slice, -1), get_arc_point(slice, 1),
                                             get_arc_point(slice + 1, 1), get_arc_point(slice + 1, -1)},
                                            apply_opacity(colour, opacity));
        }
    }
}

void draw_crosshair(Canvas& canvas, sf::Vector2f centre) {
    for (const auto& [colour, margin] :
         {std::pair(apply_opacity(palette::OUTLINE, 0.6F), 1.F), std::pair(palette::BONE, 0.F)}) {
        for (const sf::FloatRect arm :
             {sf::FloatRect(-6, -0.5F, 3, 1), {3, -0.5F, 3, 1}, {-0.5F, -6, 1, 3}, {-0.5F, 3, 1, 3}}) {
            canvas.get_batch().fill_rect({centre.x + arm.left - margin, centre.y + arm.top - margin,
                                          arm.width + 2 * margin, arm.height + 2 * margin},
                                         colour);
        }
    }
}

} // namespace

std::vector<Vec2> find_unseen_threats(const Content& content, const Scene& scene, const FirstPersonCamera& camera) {
    const Body player_body = get_actor_body(content, scene.local_player);
    std::vector<Vec2> threats;
    for (const WarningView& warning : scene.warnings) {
        // Even if the attacker is in view, the floor under the player is not.
        if (const AreaDef& area = content[warning.area];
            area.damage > 0_fx && overlaps_area(area, warning.origin, warning.aim, player_body)) {
            threats.push_back(warning.origin);
        }
    }
    for (const VisibleProjectile& projectile : scene.projectiles) {
        const auto would_hit = [&](Ticks age) {
            return intersects_body(content, projectile.trajectory, age, player_body);
        };
        if (projectile.is_hostile && !camera.is_in_frustum(to_pixels(projectile.position)) &&
            std::ranges::any_of(std::views::iota(projectile.age + 1, projectile.age + PROJECTILE_LOOKAHEAD_TICKS),
                                would_hit)) {
            threats.push_back(projectile.position);
        }
    }
    return threats;
}

void DamageIndicators::update_indicators(const ClientGameState& session, float seconds) {
    std::erase_if(hits_, [&](HitIndicator& hit) { return (hit.remaining_seconds -= seconds) < 0; });
    for (const Event& event : session.get_events()) {
        if ((event.kind == Event::Kind::PlayerHit || event.kind == Event::Kind::Blocked) &&
            event.style != Event::Style::Periodic && event.subject == session.get_local_slot()) {
            hits_.push_back({event.angle + Angle::from_degrees(180), HIT_INDICATOR_SECONDS});
        }
    }
}

void DamageIndicators::draw_indicators(Canvas& canvas, const ClientGameState& session,
                                       const FirstPersonCamera& camera) const {
    const sf::Vector2f centre = canvas.to_canvas_units(camera.get_crosshair_position());
    draw_crosshair(canvas, centre);
    for (const HitIndicator& hit : hits_) {
        draw_arc(canvas, centre, camera, hit.source_angle, hit.remaining_seconds * 2);
    }
    const Scene& scene = session.get_scene();
    for (const Vec2 threat : find_unseen_threats(session.get_content(), scene, camera)) {
        const bool is_underfoot = is_within_distance(threat, scene.local_player.position, 0.3_fx);
        const sf::Vector2f screen_direction =
            is_underfoot ? sf::Vector2f(0, 1)
                         : to_screen_direction(camera, get_vector_angle(threat - scene.local_player.position));
        canvas.draw_icon(canvas.get_atlas().get_sprite("hud_arrow"), centre + screen_direction * INDICATOR_RADIUS,
                         {.colour = palette::GOLD,
                          .scale = {2, 2},
                          .degrees = std::atan2(screen_direction.y, screen_direction.x) / DEGREE});
        canvas.draw_text("!", centre + screen_direction * (INDICATOR_RADIUS - 20) - sf::Vector2f(0, 7),
                         {palette::GOLD, Align::Centre, 2});
    }
}

} // namespace bk

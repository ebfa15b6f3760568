#include "client/render/world_view.hpp"

#include "client/render/warning_markers.hpp"

namespace bk {
namespace {

void draw_projectiles(SceneRenderer& renderer, const Atlas& atlas, const Content& content, const Scene& scene) {
    for (const VisibleProjectile& projectile : scene.projectiles) {
        if (const std::optional<SpriteId> sprite_id = projectile.trajectory.sprite
                                                          ? projectile.trajectory.sprite
                                                          : content[projectile.trajectory.kind].sprite) {
            const sf::Vector2f ground_position = to_pixels(projectile.position);
            renderer.draw_decal({&atlas.get_sprite("shadow").get_frame(), ground_position, {.scale = {0.45F, 0.45F}}});
            renderer.draw_airborne_sprite(
                {.frame =
                     &atlas[*sprite_id].get_frame(Pose::Idle, static_cast<float>(projectile.age) / TICKS_PER_SECOND),
                 .ground_position = ground_position,
                 .style = {.degrees = to_degrees(get_vector_angle(projectile.trajectory.velocity))},
                 .height = HAND_HEIGHT,
                 .is_directional = projectile.trajectory.velocity != Vec2{},
                 .is_hostile = projectile.is_hostile},
                atlas[*sprite_id]);
        }
    }
}

} // namespace

void WorldView::update_world(const ClientGameState& session, const Atlas& atlas, CellRect visible_cells,
                             float seconds) {
    const Content& content = session.get_content();
    if (const int wipe_count = session.get_scene().progress.wipe_count;
        std::exchange(wipe_count_, wipe_count).value_or(wipe_count) != wipe_count) {
        effects_.reset_effects_and_fade_in();
        entity_renderer_ = {};
    }
    effects_.update_effects(seconds);
    entity_renderer_.update_animations(seconds);
    for (const Event& event : session.get_events()) {
        effects_.handle_event(event, atlas, content, session.get_scene());
        entity_renderer_.handle_event(event, session.get_scene().slot);
        // A projectile's light persists briefly at its end position.
        const auto ended_projectile = std::ranges::find(content.projectiles, event.sprite, &ProjectileDef::end_sprite);
        if (event.sprite && ended_projectile != content.projectiles.end()) {
            light_.add_flare(event.position,
                             {ended_projectile->light.brightness * 4 / 3, ended_projectile->light.colour});
        }
    }
    light_.update_lighting(session.get_terrain(), session.get_scene(), visible_cells, seconds);
}

void WorldView::draw_world(SceneRenderer& renderer, const Atlas& atlas, const ClientGameState& session,
                           const Actor& local_player, float flash_intensity) {
    const EntityRenderer::DrawContext context{renderer, atlas,          session.get_terrain(), session.get_scene(),
                                              light_,   flash_intensity};
    renderer.draw_terrain(session.get_terrain(), light_);
    entity_renderer_.draw_props(context);
    draw_warnings(renderer, session.get_content(), session.get_scene());
    entity_renderer_.draw_pickups_and_creatures(context, local_player, session.get_local_view(local_player), effects_);
    draw_projectiles(renderer, atlas, session.get_content(), session.get_scene());
    effects_.draw_effects(renderer);
}

} // namespace bk

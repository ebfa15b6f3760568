#include "client/editor/preview.hpp"

#include "client/render/top_down_renderer.hpp"
#include "client/render/visual_effects.hpp"

namespace bk {
namespace {

/// Invalid objects are omitted or drawn unchanged; LevelValidator reports them.
Level build_preview_level(const Content& content, const LevelSource& level_source) {
    Diagnostics ignored;
    return resolve_level(level_source, content, {}, ignored);
}

} // namespace

LevelPreview::LevelPreview(const Content& content, const LevelSource& level_source)
    : level_(build_preview_level(content, level_source)), terrain_(content, level_.layout), light_(terrain_, {}) {
    light_.mark_all_cells_explored();
    scene_.local_player = make_actor(content, content.rules.shells.front(), level_.start);
    scene_.floor = FloorState::make_initial_state(content, level_.layout);
    std::uint32_t serial = 0;
    for (const PlacedItem& item : level_.items) {
        scene_.floor.pickups.push_back({++serial, item.item, item.position});
    }
    for (const PlacedMonster& monster : level_.monsters) {
        scene_.creatures.push_back(
            {{EntityId::Kind::Monster, ++serial},
             CreatureView::from_actor(content, make_actor(content, monster.kind, monster.position)),
             monster.position});
    }
    entity_renderer_.skip_pickup_animations(scene_);
}

void LevelPreview::draw_preview(sf::RenderTarget& target, SpriteBatch& batch, const Camera& camera, Lighting lighting,
                                Vec2 pointer, float seconds) {
    Actor start_actor = scene_.local_player;
    start_actor.position = level_.start;
    scene_.local_player.position = lighting == Lighting::InGame ? pointer : Cell{-100, -100}.get_centre();
    light_.min_level = lighting == Lighting::Off ? 0.8F : lighting == Lighting::Brightened ? 0.2F : 0;
    light_.update_lighting(terrain_, scene_, camera.get_visible_cells(6), seconds);
    entity_renderer_.update_animations(seconds);

    TopDownRenderer renderer(batch, camera, tile_renderer_);
    const EntityRenderer::DrawContext context{renderer, batch.get_atlas(), terrain_, scene_, light_, 0};
    VisualEffects unused_effects;
    renderer.draw_terrain(terrain_, light_);
    entity_renderer_.draw_props(context);
    entity_renderer_.draw_pickups_and_creatures(
        context, start_actor, CreatureView::from_actor(terrain_.get_content(), start_actor), unused_effects);
    renderer.finish_frame(target, 1);
}

} // namespace bk

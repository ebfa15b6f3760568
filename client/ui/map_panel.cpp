#include "client/ui/map_panel.hpp"

#include "common/sim/interaction.hpp"

#include <cmath>

namespace bk {
namespace {

using InteractionKind = PropDef::InteractionKind;

struct MapRenderer {
    Canvas& canvas;
    const Terrain& terrain;
    const Scene& scene;
    sf::Vector2f corner;
    float scale;

    sf::Vector2f to_canvas_position(Vec2 point) const {
        return corner + sf::Vector2f(point.x.to_float(), point.y.to_float()) * scale;
    }

    void draw_cell(Cell cell) const {
        const bool is_liquid = terrain.get_tile(cell).is_solid;
        canvas.get_batch().fill_rect({to_canvas_position(cell.get_corner()), {scale, scale}},
                                     sf::Color(terrain.has_door(cell) ? 0xb57d4aff
                                               : is_liquid            ? 0x1c4f7cff
                                                                      : 0x3d6068ff));
    }

    /// Draws the fixture's sprite, or its key's if it is locked, so that nothing is conveyed by colour alone.
    void draw_landmark(std::size_t index) const {
        const Fixture& fixture = terrain.get_layout().fixtures[index];
        const PropDef& prop = terrain.get_prop(index);
        const bool is_used = scene.floor.fixtures[index].is_open && prop.use != InteractionKind::Checkpoint;
        const bool locked = is_locked(terrain, scene.floor, index);
        const std::optional<SpriteId> sprite_id = locked ? terrain.get_content()[*fixture.key].sprite : prop.sprite;
        if (sprite_id && !is_used && (prop.use != InteractionKind::Door || locked || fixture.destination)) {
            const float size = locked ? 1 : 0.5F;
            canvas.draw_icon(canvas.get_atlas()[*sprite_id], to_canvas_position(fixture.position),
                             {.scale = {size, size}});
        }
    }

    void draw_player(CreatureId kind, Vec2 position, int slot) const {
        canvas.draw_icon(canvas.get_atlas()[terrain.get_content()[kind].sprite], to_canvas_position(position),
                         {.shell = scene.get_player_colour(slot), .scale = {0.5F, 0.5F}});
    }
};

} // namespace

void draw_map(Canvas& canvas, const Terrain& terrain, const Scene& scene, const LightField& light,
              std::string_view local_label) {
    constexpr float BORDER = 12;
    const sf::Vector2f map_size(
        sf::Vector2i(terrain.get_layout().tiles.get_width(), terrain.get_layout().tiles.get_height()));
    const float max_scale =
        std::min({(canvas.get_size().x - 60) / map_size.x, (canvas.get_size().y - 60) / map_size.y, 6.F});
    const float scale = max_scale >= 1 ? std::floor(max_scale) : max_scale;
    const sf::Vector2f margin = (canvas.get_size() - map_size * scale) / 2.F;
    const MapRenderer map{canvas, terrain, scene, {std::floor(margin.x), std::floor(margin.y)}, scale};
    canvas.draw_panel(
        {map.corner - sf::Vector2f(BORDER, BORDER), map_size * scale + sf::Vector2f(BORDER, BORDER) * 2.F});
    for (const Cell cell : terrain.get_bounds()) {
        if (light.is_explored(cell) && terrain.is_floor(cell)) {
            map.draw_cell(cell);
        }
    }
    for (const InteractionKind use :
         {InteractionKind::Door, InteractionKind::Chest, InteractionKind::Lever, InteractionKind::Fountain,
          InteractionKind::Checkpoint, InteractionKind::Portal, InteractionKind::Exit}) {
        for (const std::size_t index : terrain.get_fixtures(use)) {
            if (light.is_explored(Cell::from_point(terrain.get_fixture_body(index).centre))) {
                map.draw_landmark(index);
            }
        }
    }
    for (const VisibleCreature& other : scene.creatures) {
        if (other.is_player()) {
            map.draw_player(other.view.kind, other.position, static_cast<int>(other.id.key));
        }
    }
    canvas.draw_icon(canvas.get_atlas().get_sprite("hud_arrow"),
                     map.to_canvas_position(scene.local_player.position) +
                         to_pixels(to_unit_vector(scene.local_player.aim)),
                     {.colour = palette::GOLD, .degrees = to_degrees(scene.local_player.aim)});
    map.draw_player(scene.local_player.kind, scene.local_player.position, scene.slot);
    canvas.draw_text(local_label, map.to_canvas_position(scene.local_player.position) - sf::Vector2f(0, 17),
                     {palette::GOLD, Align::Centre});
}

} // namespace bk

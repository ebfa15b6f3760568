#include "client/render/tile_renderer_2d.hpp"

#include <cmath>

namespace bk {
namespace {

constexpr float SUBTILE_SIZE = TILE / 2;
constexpr int FACE_ROW_COUNT = 3;
constexpr sf::Uint32 TILE_OUTLINE_COLOUR = 0x07080fff;

sf::FloatRect get_subtile_rect(Cell subtile) {
    return {static_cast<float>(subtile.x) * SUBTILE_SIZE, static_cast<float>(subtile.y) * SUBTILE_SIZE, SUBTILE_SIZE,
            SUBTILE_SIZE};
}

/// Returns a strip along the side of `subtile` that faces the neighbour at `neighbour_offset`.
sf::FloatRect get_edge_rect(Cell subtile, Cell neighbour_offset, float thickness = 1) {
    sf::FloatRect strip = get_subtile_rect(subtile);
    strip.left += neighbour_offset.x > 0 ? SUBTILE_SIZE - thickness : 0;
    strip.top += neighbour_offset.y > 0 ? SUBTILE_SIZE - thickness : 0;
    strip.width = neighbour_offset.x != 0 ? thickness : SUBTILE_SIZE;
    strip.height = neighbour_offset.y != 0 ? thickness : SUBTILE_SIZE;
    return strip;
}

std::array<sf::Color, 4> sample_corner_lights(sf::FloatRect area, auto sample_light) {
    const float right = area.left + area.width;
    const float bottom = area.top + area.height;
    return {sample_light({area.left, area.top}), sample_light({right, area.top}), sample_light({right, bottom}),
            sample_light({area.left, bottom})};
}

} // namespace

void TileRenderer2d::classify_subtiles(const Terrain& terrain) {
    using Kind = Subtile::Kind;
    revision_ = terrain.get_revision();
    subtiles_ = {terrain.get_layout().tiles.get_width() * 2, terrain.get_layout().tiles.get_height() * 2};
    floor_light_ = {subtiles_.get_width() + 1, subtiles_.get_height() + 1};
    for (const Cell cell : subtiles_.get_bounds()) {
        const TileDef& tile = terrain.get_base_tile({cell.x / 2, cell.y / 2});
        subtiles_[cell] = {tile.kind == TileDef::Kind::Floor ? Kind::Floor : Kind::Dark, 0, &tile};
    }
    for (const Cell cell : subtiles_.get_bounds()) {
        // However thin the wall, its topmost subtile is reserved for the rim.
        for (int face_row = 0;
             get_subtile_kind(cell) == Kind::Floor && face_row < FACE_ROW_COUNT && cell.y - face_row >= 2; ++face_row) {
            const Cell above{cell.x, cell.y - face_row - 1};
            if (get_subtile_kind(above) == Kind::Floor || get_subtile_kind(above + Cell{0, -1}) == Kind::Floor) {
                break;
            }
            subtiles_[above] = {Kind::Face, static_cast<std::uint8_t>(face_row), subtiles_[cell + Cell{0, -1}].tile};
        }
    }
    for (const Cell cell : subtiles_.get_bounds()) {
        const auto is_exposed = [&](Cell step) {
            return get_subtile_kind(cell + step) == Kind::Floor || get_subtile_kind(cell + step) == Kind::Face;
        };
        if (get_subtile_kind(cell) == Kind::Dark && std::ranges::any_of(NEIGHBOURS, is_exposed)) {
            subtiles_[cell].kind = Kind::Rim;
        }
    }
}

void TileRenderer2d::update_floor_light(const LightField& light, CellRect subtiles) {
    for (const Cell corner :
         CellRect{subtiles.first, subtiles.last + Cell{1, 1}}.get_intersection(floor_light_.get_bounds())) {
        floor_light_[corner] =
            light.sample_floor({get_subtile_rect(corner).left, get_subtile_rect(corner).top}).to_surface_colour();
    }
}

void TileRenderer2d::draw_floor(SpriteBatch& batch, Cell cell) const {
    const TileDef& tile = *subtiles_[cell].tile;
    const std::array lights{floor_light_[cell], floor_light_[cell + Cell{1, 0}], floor_light_[cell + Cell{1, 1}],
                            floor_light_[cell + Cell{0, 1}]};
    batch.draw_textured_rect(get_subtile_rect(cell), batch.get_atlas()[tile.sprite].get_tile_rect(cell, SUBTILE_SIZE),
                             lights, Shading::Stone);
    const sf::Color shade(TILE_OUTLINE_COLOUR);
    if (get_subtile_kind(cell + Cell{0, -1}) != Subtile::Kind::Floor) {
        batch.draw_gradient(get_subtile_rect(cell), apply_opacity(shade, 0.5F), apply_opacity(shade, 0));
    }
    for (const Cell step : ORTHOGONAL_STEPS) {
        const Subtile neighbour = subtiles_.value_or(cell + step, {});
        if (neighbour.kind != Subtile::Kind::Floor && step.x != 0) {
            batch.fill_rect(get_edge_rect(cell, step, 2), apply_opacity(shade, 0.3F));
        } else if (neighbour.kind == Subtile::Kind::Floor && neighbour.tile != &tile &&
                   neighbour.tile->name < tile.name) {
            batch.fill_rect(get_edge_rect(cell, step), apply_opacity(shade, 0.45F));
        }
    }
}

void TileRenderer2d::draw_face(SpriteBatch& batch, const LightField& light, Cell cell) const {
    const Subtile& subtile = subtiles_[cell];
    const float wall_bottom = static_cast<float>(cell.y + subtile.face_row + 1) * SUBTILE_SIZE;
    const auto lights = sample_corner_lights(get_subtile_rect(cell), [&](sf::Vector2f point) {
        return light.sample_floor({point.x, wall_bottom + SUBTILE_SIZE})
            .to_surface_colour(1 - (wall_bottom - point.y) / (SUBTILE_SIZE * FACE_ROW_COUNT) * 0.25F);
    });
    batch.draw_textured_rect(get_subtile_rect(cell),
                             batch.get_atlas()[subtile.tile->sprite].get_tile_rect(
                                 {cell.x, FACE_ROW_COUNT - 1 - subtile.face_row}, SUBTILE_SIZE),
                             lights, Shading::Stone);
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}}) {
        if (get_subtile_kind(cell + step) == Subtile::Kind::Floor) {
            batch.fill_rect(get_edge_rect(cell, step), sf::Color(TILE_OUTLINE_COLOUR));
        }
    }
}

void TileRenderer2d::draw_rim(SpriteBatch& batch, const LightField& light, Cell cell) const {
    const auto lights = sample_corner_lights(
        get_subtile_rect(cell), [&](sf::Vector2f point) { return light.sample_wall(point).to_surface_colour(0.22F); });
    batch.draw_textured_rect(get_subtile_rect(cell),
                             batch.get_atlas()[subtiles_[cell].tile->top_sprite].get_tile_rect(cell, SUBTILE_SIZE),
                             lights, Shading::Stone);
    for (const Cell step : NEIGHBOURS) {
        if (get_subtile_kind(cell + step) != Subtile::Kind::Rim) {
            batch.fill_rect(get_edge_rect(cell, step), sf::Color(TILE_OUTLINE_COLOUR));
        }
    }
}

void TileRenderer2d::draw_tiles(SpriteBatch& batch, const Terrain& terrain, const LightField& light,
                                CellRect visible_cells) {
    if (revision_ != terrain.get_revision()) {
        classify_subtiles(terrain);
    }
    const CellRect subtiles{{visible_cells.first.x * 2, visible_cells.first.y * 2},
                            {visible_cells.last.x * 2 + 1, visible_cells.last.y * 2 + 1}};
    update_floor_light(light, subtiles);
    for (const Cell cell : subtiles.get_intersection(subtiles_.get_bounds())) {
        switch (get_subtile_kind(cell)) {
        case Subtile::Kind::Floor: draw_floor(batch, cell); break;
        case Subtile::Kind::Face: draw_face(batch, light, cell); break;
        case Subtile::Kind::Rim: draw_rim(batch, light, cell); break;
        case Subtile::Kind::Dark: break;
        }
    }
}

} // namespace bk

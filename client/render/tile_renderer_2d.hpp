#pragma once

#include "client/render/light_field.hpp"
#include "client/render/sprite_batch.hpp"

namespace bk {

/// Draws a floor's tiles in three-quarter view, from subtiles half a tile square: floors, the faces of south-facing
/// walls, and a rim along every wall's top. The rest of a wall is left dark.
class TileRenderer2d {
public:
    void draw_tiles(SpriteBatch& batch, const Terrain& terrain, const LightField& light, CellRect visible_cells);

private:
    struct Subtile {
        enum class Kind : std::uint8_t { Dark, Floor, Face, Rim };

        Kind kind = Kind::Dark;
        std::uint8_t face_row = 0; ///< For a Face: the number of face subtiles below this one.
        const TileDef* tile = nullptr;
    };

    void classify_subtiles(const Terrain& terrain);
    Subtile::Kind get_subtile_kind(Cell subtile) const { return subtiles_.value_or(subtile, {}).kind; }
    void update_floor_light(const LightField& light, CellRect subtiles);
    void draw_floor(SpriteBatch& batch, Cell cell) const;
    void draw_face(SpriteBatch& batch, const LightField& light, Cell cell) const;
    void draw_rim(SpriteBatch& batch, const LightField& light, Cell cell) const;

    Grid<Subtile> subtiles_;
    Grid<sf::Color> floor_light_; ///< At each subtile's top left corner, which four subtiles share.
    int revision_ = -1;
};

} // namespace bk

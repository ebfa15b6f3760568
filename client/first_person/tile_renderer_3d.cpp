#include "client/first_person/tile_renderer_3d.hpp"

namespace bk {
namespace {

using Corner = QuadBatch3d::Corner;
using Pass = QuadBatch3d::Pass;
using Sample = LightField::Sample;

constexpr float RAY_SPACING = 0.012F; ///< Under a third of a tile at the draw distance.
constexpr float CEILING_LIGHT = 0.55F;

SpriteId find_default_ceiling(const Terrain& terrain) {
    std::map<SpriteId, int> counts;
    for (const Cell cell : terrain.get_bounds()) {
        if (!terrain.is_floor(cell) && terrain.is_floor(cell + Cell{0, 1})) {
            ++counts[terrain.get_tile(cell).ceiling_sprite];
        }
    }
    return counts.empty() ? terrain.get_tile({-1, -1}).ceiling_sprite
                          : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// A corner of a cell, and its light.
struct LitCorner {
    sf::Vector2f ground_position;
    Sample light;

    Corner make_corner(float height, float light_scale) const {
        return {ground_position, height, light.to_surface_colour(light_scale)};
    }
};

/// `left` and `right` are as seen by the camera, and `column_index` counts tiles from left to right.
void draw_wall(QuadBatch3d& batch, const Sprite& sprite, const LitCorner& left, const LitCorner& right,
               int column_index, float light_scale) {
    // A lantern is carried low, so a wall is brightest a little above its foot.
    const auto get_light_scale = [&](float height) {
        return light_scale * (1 - std::abs(height - TILE) / WALL_HEIGHT * 0.65F);
    };
    const sf::FloatRect column = sprite.get_tile_rect({column_index, 0}, TILE);
    const float texture_height = std::max(sprite.get_frame().area.height, 1.F);
    for (float low = 0; low < WALL_HEIGHT;) {
        const float texture_offset = std::fmod(low, texture_height); // A texture shorter than the wall repeats.
        const float high =
            std::min({WALL_HEIGHT, low + texture_height - texture_offset, (std::floor(low / TILE) + 1) * TILE});
        batch.add_quad(
            Pass::Walls,
            {left.make_corner(high, get_light_scale(high)), right.make_corner(high, get_light_scale(high)),
             right.make_corner(low, get_light_scale(low)), left.make_corner(low, get_light_scale(low))},
            {column.left, column.top + texture_height - texture_offset - (high - low), column.width, high - low},
            Shading::Decal);
        low = high;
    }
}

} // namespace

Sample apply_distance_fade(Sample light, float distance) {
    const auto compute_fade = [&](float from, float to) { return std::clamp((to - distance) / (to - from), 0.F, 1.F); };
    const float lit_fraction = std::min(light.level * 5, 1.F);
    const float visibility = compute_fade(FIRST_PERSON_VIEW_DISTANCE / 2, FIRST_PERSON_VIEW_DISTANCE) * lit_fraction +
                             compute_fade(3 * TILE, 15 * TILE) * 0.8F * (1 - lit_fraction);
    light.visibility = visibility;
    return light;
}

TileRenderer3d::TileRenderer3d(const Terrain& terrain)
    : ceiling_(find_default_ceiling(terrain)),
      visible_generations_(terrain.get_bounds().size().x, terrain.get_bounds().size().y),
      traversed_generations_(visible_generations_) {}

/// `origin` and `ray_direction` are in tiles. Doors do not stop the ray, since some are bars.
void TileRenderer3d::cast_ray(const Terrain& terrain, sf::Vector2f origin, sf::Vector2f ray_direction) {
    Cell cell{static_cast<int>(std::floor(origin.x)), static_cast<int>(std::floor(origin.y))};
    const Cell step{ray_direction.x < 0 ? -1 : 1, ray_direction.y < 0 ? -1 : 1};
    const float length = std::hypot(ray_direction.x, ray_direction.y);
    const sf::Vector2f distance_per_cell(length / std::max(std::abs(ray_direction.x), 1e-6F),
                                         length / std::max(std::abs(ray_direction.y), 1e-6F));
    sf::Vector2f next_crossing(
        std::abs(static_cast<float>(cell.x + (step.x > 0 ? 1 : 0)) - origin.x) * distance_per_cell.x,
        std::abs(static_cast<float>(cell.y + (step.y > 0 ? 1 : 0)) - origin.y) * distance_per_cell.y);
    for (float distance = 0; distance < FIRST_PERSON_VIEW_DISTANCE / TILE && visible_generations_.contains(cell) &&
                             (distance == 0 || terrain.is_floor(cell));) {
        if (std::exchange(traversed_generations_[cell], generation_) != generation_) {
            for (const Cell neighbour :
                 CellRect::make_rect_around_cell(cell, 1).get_intersection(visible_generations_.get_bounds())) {
                if (std::exchange(visible_generations_[neighbour], generation_) != generation_) {
                    visible_cells_.push_back(neighbour);
                }
            }
        }
        if (next_crossing.x < next_crossing.y) {
            cell.x += step.x;
            distance = std::exchange(next_crossing.x, next_crossing.x + distance_per_cell.x);
        } else {
            cell.y += step.y;
            distance = std::exchange(next_crossing.y, next_crossing.y + distance_per_cell.y);
        }
    }
}

void TileRenderer3d::update_visibility(const Terrain& terrain, const FirstPersonCamera& camera) {
    ++generation_;
    visible_cells_.clear();
    const auto rays_per_side = static_cast<int>(std::min(camera.get_half_fov_tangent(), 10.F) / RAY_SPACING) + 1;
    const sf::Vector2f ray_step =
        camera.get_right_vector() * (camera.get_half_fov_tangent() / static_cast<float>(rays_per_side));
    for (int ray = -rays_per_side; ray <= rays_per_side; ++ray) {
        cast_ray(terrain, camera.ground_position / TILE,
                 camera.get_forward_vector() + ray_step * static_cast<float>(ray));
    }
}

void TileRenderer3d::draw_tiles(QuadBatch3d& batch, const Terrain& terrain, const LightField& light,
                                const FirstPersonCamera& camera) const {
    // Clockwise from the north, like the corners.
    constexpr std::array<Cell, 4> SIDES{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const Atlas& atlas = batch.get_atlas();
    for (const Cell cell : visible_cells_) {
        if (!terrain.is_floor(cell)) {
            continue;
        }
        std::array<LitCorner, 4> lit_corners;
        std::ranges::transform(
            get_rect_corners({to_pixels(cell.get_corner()), {TILE, TILE}}), lit_corners.begin(),
            [&](sf::Vector2f corner) {
                return LitCorner{corner, apply_distance_fade(light.sample_floor(corner), camera.get_distance(corner))};
            });
        if (std::ranges::all_of(lit_corners,
                                [](const LitCorner& lit_corner) { return lit_corner.light.visibility <= 0; })) {
            continue;
        }
        const auto make_horizontal_quad = [&](float height, float light_scale) {
            return std::array{
                lit_corners[0].make_corner(height, light_scale), lit_corners[1].make_corner(height, light_scale),
                lit_corners[2].make_corner(height, light_scale), lit_corners[3].make_corner(height, light_scale)};
        };
        batch.add_quad(Pass::Ground, make_horizontal_quad(0, 1),
                       atlas[terrain.get_base_tile(cell).sprite].get_tile_rect(cell, TILE), Shading::Stone);
        batch.add_quad(Pass::Ground, make_horizontal_quad(WALL_HEIGHT, CEILING_LIGHT),
                       atlas[ceiling_].get_tile_rect(cell, TILE), Shading::Decal);
        for (std::size_t side = 0; side < SIDES.size(); ++side) {
            const Cell side_offset = SIDES[side];
            const sf::Vector2f to_wall = lit_corners[side].ground_position - camera.ground_position;
            const bool is_front_facing =
                to_wall.x * static_cast<float>(side_offset.x) + to_wall.y * static_cast<float>(side_offset.y) > 0;
            if (is_front_facing && !terrain.is_floor(cell + side_offset)) {
                // Walls that run north and south are a little darker, so that corners show.
                draw_wall(batch, atlas[terrain.get_tile(cell + side_offset).face_sprite], lit_corners[side],
                          lit_corners[(side + 1) % 4], side_offset.x * cell.y - side_offset.y * cell.x,
                          side_offset.x == 0 ? 1 : 0.8F);
            }
        }
    }
}

} // namespace bk

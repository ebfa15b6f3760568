#include "client/render/light_field.hpp"

#include <cmath>

namespace bk {
namespace {

using Sample = LightField::Sample;

constexpr float FULL_BRIGHTNESS = 255;
constexpr int EXPLORATION_RADIUS = 11;
constexpr Fixed UNLIT_SIGHT_RADIUS = 4.5_fx;
constexpr Fixed LANTERN_SIGHT_RADIUS = 8_fx;

Sample lerp_samples(const Sample& from, const Sample& to, float fraction) {
    const auto lerp_channel = [&](float Sample::* channel) {
        return from.*channel + (to.*channel - from.*channel) * fraction;
    };
    return {lerp_channel(&Sample::red), lerp_channel(&Sample::green), lerp_channel(&Sample::blue),
            lerp_channel(&Sample::level), lerp_channel(&Sample::visibility)};
}

sf::Uint8 to_byte(float fraction) {
    return static_cast<sf::Uint8>(std::clamp(fraction, 0.F, 1.F) * 255.9F);
}

} // namespace

sf::Color Sample::to_surface_colour(float light_scale) const {
    const float amount = std::max(level, 0.001F);
    return {to_byte(red / amount), to_byte(green / amount), to_byte(blue / amount),
            to_byte(visibility * (0.25F + 0.75F * level * light_scale))};
}

sf::Color Sample::to_creature_colour(float min_brightness) const {
    const float lit_level = std::clamp(std::max(level * 1.8F, min_brightness), 0.F, 1.F);
    return {to_byte(0.26F + 0.74F * lit_level), to_byte(0.33F + 0.67F * lit_level), to_byte(0.48F + 0.52F * lit_level)};
}

LightField::LightField(const Terrain& terrain, std::span<const Cell> visited_cells)
    : map_(terrain), samples_(map_.get_samples().get_width(), map_.get_samples().get_height()),
      opaque_(samples_.get_width(), samples_.get_height()), explored_(samples_.get_width(), samples_.get_height()) {
    for (const Cell visited_cell : visited_cells) {
        mark_visible_cells_explored(terrain, visited_cell.get_centre(), LANTERN_SIGHT_RADIUS);
    }
}

void LightField::add_flare(Vec2 position, const LightDef& light) {
    flares_.push_back({LightSource::from_body(light, {position, {}}), 0.15F});
}

void LightField::gather_sources(const Content& content, const Scene& scene) {
    sources_.clear();
    const auto add_source = [&](const LightDef& light, const Body& body) {
        if (light.brightness > 0) {
            sources_.push_back(LightSource::from_body(light, body));
        }
    };
    const auto add_creature = [&](const CreatureView& view, Vec2 position) {
        visit_creature_lights(content, view,
                              [&](const LightDef& light) { add_source(light, {position, content[view.kind].shape}); });
    };
    CreatureView local_view = scene.local_player_view;
    local_view.kind = scene.local_player.kind;
    local_view.is_shuttered = scene.local_player.is_shuttered;
    add_creature(local_view, scene.local_player.position);
    for (const VisibleCreature& creature : scene.creatures) {
        if (creature.is_player() || !creature.is_down()) {
            add_creature(creature.view, creature.position);
        }
    }
    for (const VisibleProjectile& projectile : scene.projectiles) {
        add_source(content[projectile.trajectory.kind].light, {projectile.trajectory.get_position(projectile.age), {}});
    }
    for (const Flare& flare : flares_) {
        sources_.push_back(flare.source);
    }
}

void LightField::mark_visible_cells_explored(const Terrain& terrain, Vec2 viewer_position, Fixed unlit_sight_radius) {
    for (const Cell cell : CellRect::make_rect_around_cell(Cell::from_point(viewer_position), EXPLORATION_RADIUS)
                               .get_intersection(explored_.get_bounds())) {
        if (explored_[cell] == 0 &&
            (map_.get_sample(cell).brightness > 0 ||
             is_within_distance(viewer_position, cell.get_centre(), unlit_sight_radius)) &&
            terrain.has_line_of_sight(viewer_position, cell.get_centre())) {
            explored_[cell] = 1;
        }
    }
}

Sample LightField::compute_target_sample(Cell cell) const {
    LightSample map_sample = map_.get_sample(cell);
    bool was_explored = explored_[cell] != 0;
    if (opaque_[cell] != 0) {
        // A wall's rim is drawn up to two tiles above the floor that lights it.
        for (const Cell neighbour : CellRect{cell + Cell{-1, -1}, cell + Cell{1, 2}}) {
            if (opaque_.value_or(neighbour, 1) == 0) {
                map_sample = std::max(map_sample, map_.get_sample(neighbour));
                was_explored = was_explored || explored_[neighbour] != 0;
            }
        }
    }
    const auto x = static_cast<float>(cell.x);
    const auto y = static_cast<float>(cell.y);
    const float flicker =
        1 + 0.025F * std::sin(time_ * 9 + x * 0.31F + y * 0.17F) + 0.015F * std::sin(time_ * 23 - x * 0.2F + y * 0.3F);
    const float fraction = std::min(static_cast<float>(map_sample.brightness) / FULL_BRIGHTNESS, 1.F);
    const float lit_level = fraction * (0.25F + fraction * (1.3F - 0.55F * fraction)) * flicker * 0.96F;
    const float level = std::max(lit_level, min_level);
    const sf::Color tint = lit_level < min_level ? sf::Color(0xe0d0c0ff) : sf::Color(map_sample.colour << 8);
    // Pale tints are limited to a flame's luminance, or they would wash out the stone.
    const float luminance =
        0.3F * static_cast<float>(tint.r) + 0.55F * static_cast<float>(tint.g) + 0.15F * static_cast<float>(tint.b);
    const float strength = level / 255 * std::min(1.F, 185 / std::max(luminance, 1.F));
    return {static_cast<float>(tint.r) * strength, static_cast<float>(tint.g) * strength,
            static_cast<float>(tint.b) * strength, level, was_explored ? 1 : std::min(0.6F, 0.2F + fraction * 2)};
}

void LightField::update_lighting(const Terrain& terrain, const Scene& scene, CellRect visible_cells, float seconds) {
    time_ = std::fmod(time_ + seconds, 3600.F);
    std::erase_if(flares_, [&](Flare& flare) { return (flare.remaining_seconds -= seconds) < 0; });
    gather_sources(terrain.get_content(), scene);
    map_.update_lights(terrain, sources_);
    mark_visible_cells_explored(terrain, scene.local_player.position, UNLIT_SIGHT_RADIUS);
    for (const VisibleCreature& creature : scene.creatures) {
        if (creature.is_player()) {
            mark_visible_cells_explored(terrain, creature.position, UNLIT_SIGHT_RADIUS);
        }
    }
    visible_cells = visible_cells.get_intersection(samples_.get_bounds());
    for (const Cell cell : visible_cells.expand_by_margin(2).get_intersection(samples_.get_bounds())) {
        opaque_[cell] = terrain.get_absorption(cell) == TileDef::OPAQUE || !terrain.is_floor(cell) ? 1 : 0;
    }
    const float fraction = 1 - std::exp(-seconds * 13);
    for (const Cell cell : visible_cells) {
        samples_[cell] =
            lerp_samples(samples_[cell], compute_target_sample(cell), smoothed_cells_.contains(cell) ? fraction : 1);
    }
    smoothed_cells_ = visible_cells;
}

Sample LightField::interpolate_samples(sf::Vector2f point, bool floor_only) const {
    const sf::Vector2f grid_position = point / TILE - sf::Vector2f(0.5F, 0.5F);
    const sf::Vector2f corner(std::floor(grid_position.x), std::floor(grid_position.y));
    const sf::Vector2f fractional_part = grid_position - corner;
    Sample sum;
    float total_weight = 0;
    for (const Cell offset : CellRect{{0, 0}, {1, 1}}) {
        const Cell cell = Cell{static_cast<int>(corner.x), static_cast<int>(corner.y)} + offset;
        if (samples_.contains(cell)) {
            const float bilinear_weight = (offset.x == 0 ? 1 - fractional_part.x : fractional_part.x) *
                                              (offset.y == 0 ? 1 - fractional_part.y : fractional_part.y) +
                                          1e-6F;
            const float weight = floor_only && opaque_[cell] != 0 ? bilinear_weight * 0.01F : bilinear_weight;
            total_weight += weight;
            sum = lerp_samples(sum, samples_[cell], weight / total_weight);
        }
    }
    return sum;
}

} // namespace bk

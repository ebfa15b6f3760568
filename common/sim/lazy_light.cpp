#include "common/sim/lazy_light.hpp"

namespace bk {

struct LazyLight::Query {
    const Terrain& terrain;
    Cell goal;
    int brightness;
    int radius;
    int min_absorption;

    bool is_within_radius(Cell cell) const {
        const Cell offset = goal - cell;
        return offset.x * offset.x + offset.y * offset.y <= radius * radius;
    }

    /// Returns a lower bound on the brightness lost between `cell` and the query circle. The edge of a circle is less
    /// than 1.1 radii from its centre, measured in steps.
    int estimate_min_loss(Cell cell) const {
        const int distance_x = std::abs(goal.x - cell.x);
        const int distance_y = std::abs(goal.y - cell.y);
        return std::abs(distance_x - distance_y) * min_absorption +
               std::min(distance_x, distance_y) * LightMap::get_step_loss(min_absorption, {1, 1}) -
               (radius * min_absorption * 11 + 9) / 10;
    }

    bool can_step(Cell cell, Cell step) const {
        return terrain.get_bounds().contains(cell + step) &&
               LightMap::can_step(cell, step, [&](Cell tested_cell) { return terrain.is_opaque(tested_cell); });
    }

    Cell get_nearest_cell(const LightSource& source) const {
        return {std::clamp(goal.x, source.first.x, source.last.x), std::clamp(goal.y, source.first.y, source.last.y)};
    }

    bool is_source_in_range(const LightSource& source) const {
        return source.sample.brightness - estimate_min_loss(get_nearest_cell(source)) >= brightness;
    }

    /// Light takes the best path, so the brightness along the direct path is a lower bound.
    bool is_lit_directly(const LightSource& source) const {
        Cell cell = get_nearest_cell(source);
        for (int remaining_brightness = source.sample.brightness;
             remaining_brightness >= brightness && terrain.get_bounds().contains(cell);) {
            if (is_within_radius(cell)) {
                return true;
            }
            const Cell step{std::clamp(goal.x - cell.x, -1, 1), std::clamp(goal.y - cell.y, -1, 1)};
            if (!can_step(cell, step)) {
                return false;
            }
            remaining_brightness -= LightMap::get_step_loss(terrain.get_absorption(cell), step);
            cell = cell + step;
        }
        return false;
    }
};

void LazyLight::sync_terrain(const Terrain& terrain) {
    revision_ = terrain.get_revision();
    LightMap& map = map_ ? *map_ : map_.emplace(terrain);
    std::vector<LightSource> no_lights;
    map.update_lights(terrain, no_lights);
    min_absorption_ = TileDef::OPAQUE;
    for (const Cell cell : terrain.get_bounds()) {
        static_brightness_[cell] = static_cast<std::uint16_t>(map.get_sample(cell).brightness);
        min_absorption_ = std::min(min_absorption_, terrain.get_absorption(cell));
    }
    min_absorption_ = std::min(min_absorption_, 10'000); // Exceeds any brightness, and cannot overflow.
    if (static_brightness_.get_width() * static_brightness_.get_height() <= SMALL_FLOOR_CELL_COUNT) {
        map_.reset();
    }
}

bool LazyLight::is_lit(const Terrain& terrain, Cell cell, int brightness, int radius) {
    if (brightness <= 0) {
        return true;
    }
    if (revision_ != terrain.get_revision()) {
        sync_terrain(terrain);
    }
    const Query query{terrain, cell, brightness, radius, min_absorption_};
    nearby_lights_.clear();
    for (const LightSource& source : dynamic_lights) {
        if (query.is_source_in_range(source)) {
            if (query.is_lit_directly(source)) {
                return true;
            }
            nearby_lights_.push_back(&source);
        }
    }
    for (const Cell nearby_cell : CellRect::make_rect_around_cell(cell, radius)) {
        if (static_brightness_.value_or(nearby_cell, 0) >= brightness && query.is_within_radius(nearby_cell)) {
            return true;
        }
    }
    return search_light_path(query);
}

/// Multi-source A* from `nearby_lights_`.
bool LazyLight::search_light_path(const Query& query) {
    for (const Cell cell : visited_) {
        best_brightness_[cell] = 0;
    }
    visited_.clear();
    open_nodes_.clear();
    const auto enqueue_cell = [&](Cell cell, int brightness) {
        const int upper_bound = brightness - std::max(0, query.estimate_min_loss(cell));
        if (upper_bound >= query.brightness && brightness > best_brightness_[cell]) {
            best_brightness_[cell] = static_cast<std::uint16_t>(brightness);
            visited_.push_back(cell);
            open_nodes_.push_back({upper_bound, brightness, cell});
            std::ranges::push_heap(open_nodes_, {}, &SearchNode::upper_bound);
        }
    };
    for (const LightSource* source : nearby_lights_) {
        for (const Cell cell : source->get_cells().get_intersection(best_brightness_.get_bounds())) {
            enqueue_cell(cell, source->sample.brightness);
        }
    }
    while (!open_nodes_.empty()) {
        std::ranges::pop_heap(open_nodes_, {}, &SearchNode::upper_bound);
        const SearchNode node = open_nodes_.back();
        open_nodes_.pop_back();
        if (query.is_within_radius(node.cell)) {
            return true;
        }
        if (node.brightness < best_brightness_[node.cell]) {
            continue;
        }
        const int absorption = query.terrain.get_absorption(node.cell);
        for (const Cell step : NEIGHBOURS) {
            if (query.can_step(node.cell, step)) {
                enqueue_cell(node.cell + step, node.brightness - LightMap::get_step_loss(absorption, step));
            }
        }
    }
    return false;
}

} // namespace bk

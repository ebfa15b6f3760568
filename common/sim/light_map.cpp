#include "common/sim/light_map.hpp"

#include <iterator>

namespace bk {

LightSource LightSource::from_body(const LightDef& light, const Body& body) {
    const CellRect cells = Body{body.centre + light.offset, body.shape}.get_covered_cells();
    return {cells.first, cells.last, {light.brightness, light.colour}};
}

LightMap::LightMap(const Terrain& terrain)
    : surfaces_(build_surfaces(terrain)), samples_(surfaces_.get_width(), surfaces_.get_height()),
      revision_(terrain.get_revision()) {
    invalidate_area(samples_.get_bounds());
    relight_dirty_areas();
}

Grid<LightMap::Surface> LightMap::build_surfaces(const Terrain& terrain) {
    Grid<Surface> surfaces(terrain.get_layout().tiles.get_width(), terrain.get_layout().tiles.get_height());
    for (const Cell cell : surfaces.get_bounds()) {
        const LightDef& light = terrain.get_tile(cell).light;
        surfaces[cell] = {terrain.get_absorption(cell), {light.brightness, light.colour}};
    }
    for (std::size_t fixture = 0; fixture < terrain.get_layout().fixtures.size(); ++fixture) {
        const PropDef& prop = terrain.get_prop(fixture);
        if (!terrain.is_emitting_light(fixture)) {
            continue;
        }
        // The shape of a non-solid prop is only its trigger area.
        const Body body{terrain.get_fixture_body(fixture).centre, prop.is_solid ? prop.shape : Shape{}};
        const LightSource source = LightSource::from_body(prop.light, body);
        for (const Cell cell : source.get_cells().get_intersection(surfaces.get_bounds())) {
            surfaces[cell].emitted = std::max(surfaces[cell].emitted, source.sample);
        }
    }
    return surfaces;
}

void LightMap::update_lights(const Terrain& terrain, std::vector<LightSource>& dynamic_lights) {
    if (revision_ != terrain.get_revision()) {
        sync_terrain(terrain);
    }
    std::ranges::sort(dynamic_lights);

    changed_.clear();
    std::ranges::set_difference(dynamic_lights, sources_, std::back_inserter(changed_));
    for (const LightSource& added : changed_) {
        sources_.insert(std::ranges::lower_bound(sources_, added), added);
        for (const Cell cell : added.get_cells().get_intersection(samples_.get_bounds())) {
            enqueue_sample(cell, added.sample);
        }
    }
    propagate_light();

    changed_.clear();
    std::ranges::set_difference(sources_, dynamic_lights, std::back_inserter(changed_));
    for (const LightSource& removed : changed_) {
        invalidate_area(removed.get_cells().expand_by_margin(terrain.get_light_range(removed.sample.brightness)));
    }
    sources_ = dynamic_lights;
    relight_dirty_areas();
}

void LightMap::sync_terrain(const Terrain& terrain) {
    revision_ = terrain.get_revision();
    const Grid<Surface> current = build_surfaces(terrain);
    for (const Cell cell : current.get_bounds()) {
        if (current[cell] == surfaces_[cell]) {
            continue;
        }
        // A cell also decides whether light cuts the corner between its neighbours.
        int max_brightness = current[cell].emitted.brightness;
        for (const Cell neighbour : CellRect::make_rect_around_cell(cell, 1)) {
            max_brightness = std::max(max_brightness, get_sample(neighbour).brightness);
        }
        surfaces_[cell] = current[cell];
        invalidate_area(CellRect::make_rect_around_cell(cell, terrain.get_light_range(max_brightness) + 1));
        relight_dirty_areas();
    }
}

void LightMap::invalidate_area(CellRect area) {
    for (const Cell cell : dirty_areas_.emplace_back(area.get_intersection(samples_.get_bounds()))) {
        samples_[cell] = {};
    }
}

void LightMap::relight_dirty_areas() {
    for (const CellRect& area : dirty_areas_) {
        for (const Cell cell : area.expand_by_margin(1).get_intersection(samples_.get_bounds())) {
            // Border cells are out of range of every change, so their light is valid and propagates back in.
            enqueue_sample(cell, area.contains(cell) ? surfaces_[cell].emitted : std::exchange(samples_[cell], {}));
        }
        for (const LightSource& source : sources_) {
            for (const Cell cell : source.get_cells().get_intersection(area)) {
                enqueue_sample(cell, source.sample);
            }
        }
    }
    dirty_areas_.clear();
    propagate_light();
}

void LightMap::enqueue_sample(Cell cell, LightSample sample) {
    if (sample.brightness > 0 && sample > samples_[cell]) {
        samples_[cell] = sample;
        frontier_.emplace_back(sample, cell);
        std::ranges::push_heap(frontier_, {}, [](const auto& entry) { return entry.first.brightness; });
    }
}

void LightMap::propagate_light() {
    while (!frontier_.empty()) {
        std::ranges::pop_heap(frontier_, {}, [](const auto& entry) { return entry.first.brightness; });
        const auto [sample, cell] = frontier_.back();
        frontier_.pop_back();
        if (sample != samples_[cell]) {
            continue;
        }
        const int absorption = surfaces_[cell].absorption;
        for (const Cell step : NEIGHBOURS) {
            if (samples_.contains(cell + step) &&
                can_step(cell, step, [&](Cell tested_cell) { return is_opaque(tested_cell); })) {
                enqueue_sample(cell + step, {sample.brightness - get_step_loss(absorption, step), sample.colour});
            }
        }
    }
}

} // namespace bk

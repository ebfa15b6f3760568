#include "common/core/random.hpp"
#include "common/sim/collision.hpp"
#include "common/sim/lazy_light.hpp"
#include "common/sim/light_map.hpp"
#include "common/sim/path_search.hpp"
#include "common/sim/sweep_and_prune.hpp"
#include "tests/support/games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/testing.hpp"

#include <map>
#include <set>

namespace bk {
namespace {

constexpr int MAP_SIZE = 28;

const Content& get_frozen_content() {
    static const GameData data = load_frozen_game("@");
    return data.content;
}

/// Returns a borderless map with `symbols` scattered over `percent` of its cells, and the start at cell 0, 0.
std::vector<std::string> generate_random_map(Random& random, std::string_view symbols, int percent) {
    std::vector rows(MAP_SIZE, std::string(MAP_SIZE, '.'));
    for (const Cell cell : CellRect{{}, {MAP_SIZE - 1, MAP_SIZE - 1}}) {
        if (random.generate_integer_below(100) < percent) {
            rows[cell.y][cell.x] = symbols[random.generate_integer_below(static_cast<int>(symbols.size()))];
        }
    }
    rows[0][0] = '@';
    return rows;
}

Layout parse_layout_rows(const std::vector<std::string>& rows) {
    std::string ascii_map;
    for (const std::string& row : rows) {
        ascii_map += row + "\n";
    }
    return parse_ascii_level(get_frozen_content(), ascii_map).layout;
}

Random generate_seeded_random() {
    return {static_cast<std::uint64_t>(pick_integer(0, 1'000'000'000))};
}

Fixed generate_random_fixed(Random& random, Fixed low, Fixed high) {
    return {random.generate_integer_in_range(low.raw, high.raw)};
}

/// Returns a shape 0.02 to 6 tiles wide; small and large sizes are equally likely.
Shape generate_random_shape(Random& random) {
    const auto generate_size = [&] {
        return generate_random_fixed(random, 0.02_fx, std::array{0.1_fx, 1_fx, 6_fx}[random.generate_integer_below(3)]);
    };
    return random.generate_integer_below(2) == 0 ? Shape::make_circle(generate_size() / 2)
                                                 : Shape::make_box(generate_size(), generate_size());
}

Vec2 generate_random_point(Random& random, int margin = 0) {
    return {generate_random_fixed(random, Fixed::from_int(-margin), Fixed::from_int(MAP_SIZE + margin)),
            generate_random_fixed(random, Fixed::from_int(-margin), Fixed::from_int(MAP_SIZE + margin))};
}

/// Reference implementation of `Terrain::blocks_body`, without its caches.
bool is_blocked_brute_force(const Terrain& terrain, const Body& body) {
    for (const Cell cell : terrain.get_bounds().expand_by_margin(1)) {
        if (terrain.is_solid(cell) && are_overlapping(body, Body::from_cell(cell))) {
            return true;
        }
    }
    for (std::size_t fixture = 0; fixture < terrain.get_layout().fixtures.size(); ++fixture) {
        if (terrain.get_prop(fixture).is_solid && are_overlapping(body, terrain.get_fixture_body(fixture))) {
            return true;
        }
    }
    return false;
}

void mutate_doors_and_tiles(Random& random, Terrain& terrain, FloorState& floor) {
    for (FixtureState& fixture : floor.fixtures) {
        fixture.is_open = fixture.is_open != (random.generate_integer_below(8) == 0);
    }
    const TileId tile{
        static_cast<std::uint16_t>(random.generate_integer_below(static_cast<int>(get_frozen_content().tiles.size())))};
    floor.tiles.push_back({{random.generate_integer_below(MAP_SIZE), random.generate_integer_below(MAP_SIZE)}, tile});
    terrain.sync_floor_state(floor);
}

TEST(Collision, NoBodyTunnelsThroughOrEndsInsideAWallAtAnySpeed) {
    int move_count = 0;
    EXPECT_TRUE(check_property([&] {
        Random random = generate_seeded_random();
        std::vector<std::string> rows = generate_random_map(random, "#oC+", pick_integer(0, 12));
        // A random-walk barrier one tile thick, so some of its tiles touch only diagonally.
        std::vector<int> barrier;
        for (int y = 0, x = MAP_SIZE / 2; y < MAP_SIZE;
             ++y, x = std::clamp(x + random.generate_integer_in_range(-1, 1), 9, MAP_SIZE - 4)) {
            rows[y][barrier.emplace_back(x)] = '#';
        }
        const Layout layout = parse_layout_rows(rows);
        const Terrain terrain(get_frozen_content(), layout);
        const auto is_west = [&](Vec2 point) {
            return terrain.get_bounds().contains(Cell::from_point(point)) &&
                   point.x.floor_to_int() < barrier[point.y.floor_to_int()];
        };
        for (int attempt = 0; attempt < 30; ++attempt) {
            Body body{generate_random_point(random), generate_random_shape(random)};
            for (int step = 0; step < 5 && is_west(body.centre) && !terrain.blocks_body(body); ++step, ++move_count) {
                const Fixed speed = generate_random_fixed(
                    random, 0_fx, std::array{0.3_fx, 3_fx, 200_fx}[random.generate_integer_below(3)]);
                body.centre = slide_body(terrain, body, to_unit_vector(random.generate_angle()) * speed).end;
                if (!is_west(body.centre) || is_blocked_brute_force(terrain, body)) {
                    return false;
                }
            }
        }
        return true;
    }));
    EXPECT_GT(move_count, 5000);
}

TEST(Collision, UnobstructedMoveIsExact) {
    const Layout layout = parse_ascii_level(get_frozen_content(), make_ascii_room(40, 40)).layout;
    const Terrain terrain(get_frozen_content(), layout);
    EXPECT_TRUE(check_property([&] {
        Random random = generate_seeded_random();
        const Body body{{21_fx, 21_fx}, generate_random_shape(random)};
        const Vec2 move = to_unit_vector(random.generate_angle()) * generate_random_fixed(random, 0_fx, 12_fx);
        return slide_body(terrain, body, move).end == body.centre + move;
    }));
}

TEST(Terrain, CellCacheTracksDoorAndTileChanges) {
    EXPECT_TRUE(check_property([] {
        Random random = generate_seeded_random();
        const Layout layout = parse_layout_rows(generate_random_map(random, "#oC+\"=", pick_integer(0, 40)));
        Terrain terrain(get_frozen_content(), layout);
        FloorState floor{.fixtures = std::vector<FixtureState>(layout.fixtures.size())};
        for (int change = 0; change < 10; ++change) {
            mutate_doors_and_tiles(random, terrain, floor);
        }
        for (const Cell cell : terrain.get_bounds()) {
            const bool has_closed_door = terrain.has_door(cell);
            const Body body{cell.get_centre(), generate_random_shape(random)};
            if (terrain.is_solid(cell) != (has_closed_door || terrain.get_tile(cell).is_solid) ||
                terrain.get_absorption(cell) !=
                    (has_closed_door ? TileDef::OPAQUE : terrain.get_tile(cell).absorption) ||
                (terrain.is_open(body.get_covered_cells()) && terrain.blocks_body(body))) {
                return false;
            }
        }
        return true;
    }));
}

TEST(Terrain, TileIsItsLatestChangeOrTheLayoutTileWithItsOverride) {
    EXPECT_TRUE(check_property([] {
        Random random = generate_seeded_random();
        Layout layout = parse_layout_rows(generate_random_map(random, "#+:=", pick_integer(0, 40)));
        layout.tile_overrides.push_back({.cell = {1, 1}, .absorption = 77});
        Terrain terrain(get_frozen_content(), layout);
        FloorState floor = FloorState::make_initial_state(get_frozen_content(), layout);
        floor.tiles.push_back({{1, 1}, layout.tiles[{2, 2}]});
        for (int change = 0; change < 10; ++change) {
            mutate_doors_and_tiles(random, terrain, floor);
        }
        std::erase_if(floor.tiles, [&](const TileChange&) { return random.generate_integer_below(2) == 0; });
        terrain.sync_floor_state(floor);
        for (const Cell cell : terrain.get_bounds().expand_by_margin(1)) {
            TileDef expected = get_frozen_content()[layout.tiles.value_or(cell, get_frozen_content().rules.empty_tile)];
            expected.absorption = cell == Cell{1, 1} ? 77 : expected.absorption;
            for (const TileChange& change : floor.tiles) {
                expected = change.cell == cell ? get_frozen_content()[change.tile] : expected;
            }
            if (terrain.get_tile(cell).name != expected.name ||
                terrain.get_tile(cell).absorption != expected.absorption) {
                return false;
            }
        }
        return true;
    }));
}

TEST(Terrain, PropsOfAnySizeBlockOnlyOverlappingBodies) {
    int blocked_count = 0;
    int clear_count = 0;
    EXPECT_TRUE(check_property([&] {
        Random random = generate_seeded_random();
        Content reshaped = get_frozen_content();
        for (PropDef& prop : reshaped.props) {
            prop.shape = generate_random_shape(random);
        }
        Layout layout = parse_layout_rows(generate_random_map(random, "oC", pick_integer(0, 10)));
        for (Fixture& fixture : layout.fixtures) {
            fixture.position = generate_random_point(random);
        }
        const Terrain terrain(reshaped, layout);
        for (int attempt = 0; attempt < 50; ++attempt) {
            const Body body{generate_random_point(random), generate_random_shape(random)};
            ++(terrain.blocks_body(body) ? blocked_count : clear_count);
            if (terrain.blocks_body(body) != is_blocked_brute_force(terrain, body)) {
                return false;
            }
        }
        return true;
    }));
    EXPECT_GT(std::min(blocked_count, clear_count), 1000);
}

TEST(SweepAndPrune, MatchesABruteForceSearch) {
    EXPECT_TRUE(check_property([] {
        Random random = generate_seeded_random();
        std::vector<Body> bodies;
        SweepAndPrune broad_phase;
        for (std::uint32_t id = 0; id < 40; ++id) {
            broad_phase.add_body(
                id, bodies.emplace_back(Body{generate_random_point(random), generate_random_shape(random)}));
        }
        broad_phase.sort_entries();
        std::multiset<std::pair<std::uint32_t, std::uint32_t>> pairs;
        broad_phase.visit_overlapping_pairs([&](const SweepAndPrune::Entry& first, const SweepAndPrune::Entry& second) {
            pairs.insert(std::minmax(first.id, second.id));
        });
        const Body probe{generate_random_point(random), Shape::make_circle(generate_random_fixed(random, 0_fx, 8_fx))};
        for (std::uint32_t first = 0; first < bodies.size(); ++first) {
            if (are_overlapping(probe, bodies[first]) &&
                !broad_phase.test_nearby_entries(
                    probe.centre, probe.shape.radius,
                    [&](const SweepAndPrune::Entry& entry) { return entry.id == first; })) {
                return false;
            }
            for (std::uint32_t second = first + 1; second < bodies.size(); ++second) {
                if (pairs.count({first, second}) != (are_overlapping(bodies[first], bodies[second]) ? 1U : 0U)) {
                    return false;
                }
            }
        }
        return true;
    }));
}

/// Reference implementation: applies the light propagation rule until it reaches a fixed point.
Grid<LightSample> compute_reference_light(const Terrain& terrain, std::vector<LightSource> sources) {
    for (std::size_t fixture = 0; fixture < terrain.get_layout().fixtures.size(); ++fixture) {
        sources.push_back(LightSource::from_body(terrain.get_prop(fixture).light, terrain.get_fixture_body(fixture)));
    }
    Grid<LightSample> samples(MAP_SIZE, MAP_SIZE);
    const auto raise_light = [&](Cell cell, LightSample sample) {
        return samples.contains(cell) && sample.brightness > 0 && sample > samples[cell] &&
               (samples[cell] = sample, true);
    };
    const auto is_transparent = [&](Cell cell) { return terrain.get_absorption(cell) < TileDef::OPAQUE; };
    for (const Cell cell : samples.get_bounds()) {
        raise_light(cell, {terrain.get_tile(cell).light.brightness, terrain.get_tile(cell).light.colour});
    }
    for (const LightSource& source : sources) {
        for (const Cell cell : source.get_cells()) {
            raise_light(cell, source.sample);
        }
    }
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const Cell cell : samples.get_bounds()) {
            for (const Cell step : NEIGHBOURS) {
                if (samples[cell].brightness > 0 && is_transparent(cell) &&
                    (!is_diagonal(step) ||
                     (is_transparent(cell + Cell{step.x, 0}) && is_transparent(cell + Cell{0, step.y})))) {
                    const int attenuation =
                        is_diagonal(step) ? terrain.get_absorption(cell) * 7 / 5 : terrain.get_absorption(cell);
                    has_changed |=
                        raise_light(cell + step, {samples[cell].brightness - attenuation, samples[cell].colour});
                }
            }
        }
    }
    return samples;
}

TEST(Light, IncrementalUpdatesMatchAFullRecomputation) {
    EXPECT_TRUE(check_property([] {
        Random random = generate_seeded_random();
        const Layout layout =
            parse_layout_rows(generate_random_map(random, "########++++::::\"\"^*", pick_integer(0, 35)));
        Terrain terrain(get_frozen_content(), layout);
        FloorState floor{.fixtures = std::vector<FixtureState>(layout.fixtures.size())};
        LightMap light(terrain);
        std::vector<LightSource> sources(5);
        for (int change = 0; change < 8; ++change) {
            for (LightSource& source : sources) {
                if (random.generate_integer_below(3) == 0) {
                    const LightDef lamp{random.generate_integer_below(8) * 60,
                                        static_cast<std::uint32_t>(random.generate_integer_below(3))};
                    source =
                        LightSource::from_body(lamp, {generate_random_point(random, 1), generate_random_shape(random)});
                }
            }
            if (random.generate_integer_below(2) == 0) {
                mutate_doors_and_tiles(random, terrain, floor);
            }
            light.update_lights(terrain, sources);
            LightMap recomputed(terrain);
            if (recomputed.update_lights(terrain, sources); light.get_samples() != recomputed.get_samples()) {
                return false;
            }
        }
        return light.get_samples() == compute_reference_light(terrain, sources);
    }));
}

TEST(Light, LazyEvaluationMatchesEagerOnSmallAndLargeFloors) {
    EXPECT_TRUE(check_property([] {
        Random random = generate_seeded_random();
        std::vector<std::string> rows = generate_random_map(random, "########++++::::\"\"^*", pick_integer(0, 35));
        rows.resize(random.generate_integer_below(4) == 0 ? LazyLight::SMALL_FLOOR_CELL_COUNT / MAP_SIZE + 1 : MAP_SIZE,
                    std::string(MAP_SIZE, '#'));
        const Layout layout = parse_layout_rows(rows);
        Terrain terrain(get_frozen_content(), layout);
        FloorState floor{.fixtures = std::vector<FixtureState>(layout.fixtures.size())};
        LazyLight lazy(terrain);
        std::vector<LightSource> sources(4);
        std::ranges::generate(sources, [&] {
            return LightSource::from_body({random.generate_integer_in_range(1, 8) * 60},
                                          {generate_random_point(random, 1), Shape::make_circle(0.4_fx)});
        });
        lazy.is_lit(terrain, {}, 1);
        mutate_doors_and_tiles(random, terrain, floor);
        LightMap eager(terrain);
        eager.update_lights(terrain, sources);
        lazy.dynamic_lights = sources;
        for (int query = 0; query < 100; ++query) {
            const Cell cell = Cell::from_point(generate_random_point(random));
            const int brightness = random.generate_integer_in_range(1, 200);
            const int radius = random.generate_integer_below(2) * 3;
            bool expected = false;
            for (const Cell offset : CellRect::make_rect_around_cell({}, radius)) {
                expected |= offset.x * offset.x + offset.y * offset.y <= radius * radius &&
                            eager.get_sample(cell + offset).brightness >= brightness;
            }

            if (lazy.is_lit(terrain, cell, brightness, radius) != expected) {
                return false;
            }
        }
        return true;
    }));
}

/// Reference implementation: Dijkstra's algorithm on `terrain`, sharing no code with `PathGraph`.
std::map<Cell, int> compute_reference_costs(const Terrain& terrain, int generate_size, Cell start) {
    const auto can_fit = [&](Cell node) {
        bool is_open = true;
        for (const Cell cell : CellRect{node, node + Cell{generate_size - 1, generate_size - 1}}) {
            is_open = is_open && !terrain.is_solid(cell) && !terrain.has_obstacle(cell);
        }
        return is_open;
    };
    std::map<Cell, int> settled;
    for (std::set<std::pair<int, Cell>> frontier{{0, start}}; !frontier.empty();) {
        const auto [cost, node] = frontier.extract(frontier.begin()).value();
        if (!can_fit(node) || !settled.emplace(node, cost).second) {
            continue;
        }
        for (const Cell step : NEIGHBOURS) {
            if (!settled.contains(node + step) && can_fit(node + Cell{step.x, 0}) && can_fit(node + Cell{0, step.y})) {
                frontier.emplace(cost + (is_diagonal(step) ? 14 : 10), node + step);
            }
        }
    }
    return settled;
}

TEST(Paths, AStarMatchesDijkstrasCostAsDoorsAndWallsChange) {
    int route_count = 0;
    EXPECT_TRUE(check_property([&] {
        Random random = generate_seeded_random();
        const int generate_size = pick_integer(1, 3);
        const Layout layout = parse_layout_rows(
            generate_random_map(random, "###+o", pick_integer(0, 36 / generate_size / generate_size)));
        Terrain terrain(get_frozen_content(), layout);
        FloorState floor{.fixtures = std::vector<FixtureState>(layout.fixtures.size())};
        PathGraph graph(MAP_SIZE, MAP_SIZE);
        graph.sync_terrain(terrain);
        mutate_doors_and_tiles(random, terrain, floor);
        graph.sync_terrain(terrain);
        const Cell start{random.generate_integer_below(MAP_SIZE), random.generate_integer_below(MAP_SIZE)};
        const std::map<Cell, int> expected = compute_reference_costs(terrain, generate_size, start);
        for (int attempt = 0; attempt < 10 && !expected.empty(); ++attempt) {
            const Cell goal{random.generate_integer_below(MAP_SIZE), random.generate_integer_below(MAP_SIZE)};
            const std::optional<Route> route = find_route_to_goal(graph, generate_size, start, goal, 100'000);
            route_count += route ? 1 : 0;
            if (route.has_value() != expected.contains(goal) || (route && route->cost != expected.at(goal))) {
                return false;
            }
            // A cost limit equal to the route's cost finds the same route, and a lower limit finds none.
            if (route && goal != start &&
                (find_route_to_goal(graph, generate_size, start, goal, route->cost).value_or(Route{}).nodes !=
                     route->nodes ||
                 find_route_to_goal(graph, generate_size, start, goal, route->cost - 1))) {
                return false;
            }
        }
        return true;
    }));
    EXPECT_GT(route_count, 800);
}

} // namespace
} // namespace bk

#pragma once

#include "common/sim/path_graph.hpp"

#include <set>

namespace bk {

/// Whether `shell` has an attack that breaks walls, given the party items for which `has_item` is true.
bool can_break_walls(const Content& content, CreatureId shell, const std::function<bool(ItemId)>& has_item);

/// The locks and items that the solver assumes, in addition to what is reachable from the start position.
struct SolverAssumptions {
    std::set<std::size_t> unlocked_fixtures; ///< The fixtures on which consumable keys have been spent.
    std::set<ItemId> owned_items;
    std::optional<ItemId> excluded_item;
};

/// Computes what one player can reach and do on a floor without spending a key, except on the locks assumed unlocked.
class ReachabilitySolver {
public:
    ReachabilitySolver(const Content& content, const Level& level, Vec2 from, SolverAssumptions assumptions);

    bool can_win() const;
    bool can_reach_point(Vec2 point) const { return reached_.value_or(Cell::from_point(point), 0) != 0; }
    /// Whether the player can reach a cell adjacent to `fixture`.
    bool can_reach_fixture(std::size_t fixture) const;
    bool is_open(std::size_t fixture) const { return floor_.fixtures[fixture].is_open; }
    /// Returns the number of `item` found, minus the number spent.
    int count_item(ItemId item) const;
    /// Returns the reachable portals that have no return portal at their destination.
    const std::vector<std::size_t>& get_one_way_portals() const { return one_way_portals_; }
    const Terrain& get_terrain() const { return terrain_; }

private:
    Grid<std::uint8_t> flood_fill(const Terrain& terrain, Vec2 from) const;
    bool can_reach_body(const Grid<std::uint8_t>& reached, const Body& body) const;
    bool can_kill_monster(const PlacedMonster& monster) const;
    bool can_shoot_target(const Body& target) const;
    bool can_press_plates(std::vector<std::size_t> plates) const;
    bool can_trigger_door(const Fixture& door) const;
    bool open_reachable_fixtures();
    bool break_walls();
    void collect_one_way_portals();

    const Level& level_;
    SolverAssumptions assumptions_;
    Terrain terrain_;
    FloorState floor_;
    Grid<std::uint8_t> reached_;
    std::vector<std::size_t> one_way_portals_;
};

} // namespace bk

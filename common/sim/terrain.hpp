#pragma once

#include "common/content/level.hpp"
#include "common/sim/floor_state.hpp"

#include <map>
#include <memory>
#include <span>

namespace bk {

/// Per-cell solidity, opacity and tile type, cached from a layout and the floor state. Out-of-bounds cells are solid
/// and opaque.
class Terrain {
public:
    /// `content` and `layout` must outlive this object.
    Terrain(const Content& content, const Layout& layout);

    /// Brings doors, crates, braziers, breakables and changed tiles up to date.
    void sync_floor_state(const FloorState& state);
    /// Incremented on every change, so that dependent caches can detect that they are stale.
    int get_revision() const { return revision_; }

    const Content& get_content() const { return *content_; }
    const Layout& get_layout() const { return *layout_; }
    CellRect get_bounds() const { return flags_.get_bounds(); }
    const PropDef& get_prop(std::size_t fixture) const { return (*content_)[layout_->fixtures[fixture].prop]; }
    Body get_fixture_body(std::size_t fixture) const {
        return {layout_->fixtures[fixture].position + states_[fixture].offset.get_corner(), get_prop(fixture).shape};
    }
    /// Whether `fixture` emits its light. A brazier does so only while it burns.
    bool is_emitting_light(std::size_t fixture) const {
        return get_prop(fixture).use == PropDef::InteractionKind::Brazier ? states_[fixture].is_open
                                                                          : !is_broken(fixture);
    }
    bool is_broken(std::size_t fixture) const {
        return states_[fixture].is_open && get_prop(fixture).use == PropDef::InteractionKind::Breakable;
    }
    const std::vector<std::size_t>& get_fixtures(PropDef::InteractionKind use) const {
        return fixtures_by_use_[static_cast<std::size_t>(use)];
    }

    const TileDef& get_tile(Cell cell) const {
        return has_flag(cell, OVERRIDDEN) ? get_overridden_tile(cell)
                                          : (*content_)[layout_->tiles.value_or(cell, content_->rules.empty_tile)];
    }
    /// Returns the tile under any surface.
    const TileDef& get_base_tile(Cell cell) const {
        return get_tile(cell).is_surface() ? (*content_)[layout_->tiles.value_or(cell, content_->rules.empty_tile)]
                                           : get_tile(cell);
    }
    /// Whether `cell` contains a solid tile, a closed door or a crate.
    bool is_solid(Cell cell) const { return has_flag(cell, SOLID); }
    bool is_opaque(Cell cell) const { return has_flag(cell, OPAQUE); }
    bool is_floor(Cell cell) const { return get_tile(cell).kind == TileDef::Kind::Floor; }
    bool has_door(Cell cell) const { return closed_door_counts_.value_or(cell, 1) > 0; }
    bool has_crate(Cell cell) const { return crate_counts_.value_or(cell, 0) > 0; }
    /// Whether a solid prop overlaps `cell`.
    bool has_obstacle(Cell cell) const { return has_flag(cell, HAS_OBSTACLE); }
    /// Whether `cells` contain nothing solid. This fast path lets most moves skip exact collision tests.
    bool is_open(CellRect cells) const {
        if (!flags_.contains(cells.first) || !flags_.contains(cells.last)) {
            return false;
        }
        unsigned flags = 0;
        for (int y = cells.first.y; y <= cells.last.y; ++y) {
            for (int x = cells.first.x; x <= cells.last.x; ++x) {
                flags |= flags_[{x, y}];
            }
        }
        return (flags & (SOLID | HAS_OBSTACLE)) == 0;
    }
    int get_absorption(Cell cell) const { return is_opaque(cell) ? TileDef::OPAQUE : get_tile(cell).absorption; }
    /// Returns the range of `brightness` in tiles, at the minimum possible absorption.
    int get_light_range(int brightness) const { return brightness / min_absorption_ + 1; }

    /// Whether `body` overlaps anything solid. If `is_flying`, solid floor tiles such as deep water are ignored.
    bool blocks_body(const Body& body, bool is_flying = false) const;
    /// Whether no opaque cell lies between `from` and `to`, excluding the two end cells.
    bool has_line_of_sight(Vec2 from, Vec2 to) const;
    /// Like `has_line_of_sight`, but ignores surfaces: steam hides a creature, and does not protect it.
    bool has_line_of_effect(Vec2 from, Vec2 to) const;
    /// Like `has_line_of_sight`, but for solid cells: a window is transparent but solid.
    bool has_unobstructed_line(Vec2 from, Vec2 to) const;

private:
    // Per-cell bit flags, derived from tiles, doors, crates and props.
    static constexpr std::uint8_t SOLID = 1;
    static constexpr std::uint8_t BLOCKS_FLYING = 2; ///< Also solid to flying bodies.
    static constexpr std::uint8_t OPAQUE = 4;
    static constexpr std::uint8_t HAS_OBSTACLE = 8;
    static constexpr std::uint8_t OVERRIDDEN = 16;

    /// A solid prop that does not move, and one of the cells that it overlaps.
    struct Obstacle {
        Cell cell;
        std::size_t fixture = 0;
    };

    bool has_flag(Cell cell, std::uint8_t flag) const {
        return (flags_.value_or(cell, SOLID | BLOCKS_FLYING | OPAQUE) & flag) != 0;
    }
    /// Defined out of line, so that the common path of `get_tile` is small enough to inline.
    const TileDef& get_overridden_tile(Cell cell) const;
    std::span<const Obstacle> get_obstacles(Cell cell) const;
    void update_flags(Cell cell);
    void adjust_occupancy(std::size_t fixture, int delta);

    const Content* content_;
    const Layout* layout_;
    std::shared_ptr<const std::vector<TileDef>> override_tiles_; ///< Shared, since copies point into it too.
    std::map<Cell, const TileDef*> overridden_cells_;            ///< Cells with an overridden or changed tile.
    Grid<std::uint16_t> closed_door_counts_;
    Grid<std::uint16_t> crate_counts_;
    std::vector<Obstacle> obstacles_; ///< Sorted by cell.
    Grid<std::uint8_t> flags_;
    std::array<std::vector<std::size_t>, static_cast<std::size_t>(PropDef::InteractionKind::Count)> fixtures_by_use_;
    std::vector<FixtureState> states_;
    std::vector<TileChange> changes_;
    std::vector<std::pair<Cell, const TileDef*>> replaced_; ///< The tiles that `changes_` replaced.
    int min_absorption_ = TileDef::OPAQUE;
    int revision_ = 0;
};

} // namespace bk

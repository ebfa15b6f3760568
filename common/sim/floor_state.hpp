#pragma once

#include "common/content/level.hpp"
#include "common/sim/input.hpp"
#include "common/sim/inventory.hpp"

namespace bk {

struct FixtureState {
    /// True for a thrown lever, a pressed plate, a burning brazier, a used fountain and a reached checkpoint.
    bool is_open = false;
    bool is_unlocked = false;
    Cell offset; ///< A crate's displacement from its initial position.

    /// Untrusted state must pass this check.
    constexpr bool is_valid() const {
        return CellRect::make_rect_around_cell({}, Grid<TileId>::MAX_SIDE_LENGTH).contains(offset);
    }

    bool operator==(const FixtureState&) const = default;

    constexpr void serialize(auto& archive) {
        archive(is_open, is_unlocked, offset);
        archive.require_valid(is_valid(), "a crate's offset is out of bounds");
    }
};

struct TileChange {
    Cell cell;
    TileId tile;

    bool operator==(const TileChange&) const = default;
    constexpr void serialize(auto& archive) { archive(cell, tile); }
};

struct Pickup {
    std::uint32_t serial = 0;
    ItemId item;
    Vec2 position;
    std::optional<PlayerSlot> owner; ///< If set, only this player can see or take the pickup.

    void serialize(auto& archive) { archive(serial, item, position, owner); }
};

/// How a floor differs from its layout: the part of the world on which a client predicts its own effects.
struct FloorState {
    std::vector<FixtureState> fixtures; ///< One per fixture of the layout.
    std::vector<TileChange> tiles;
    std::vector<Pickup> pickups; ///< In order of serial.

    /// Returns the initial state of `layout`, without its items.
    static FloorState make_initial_state(const Content& content, const Layout& layout) {
        FloorState state;
        state.fixtures.reserve(layout.fixtures.size());
        for (const Fixture& fixture : layout.fixtures) {
            state.fixtures.push_back({.is_open = content[fixture.prop].starts_open});
        }
        return state;
    }

    void serialize(auto& archive) { archive(fixtures, tiles, pickups); }
};

/// The keys and score that the whole party shares.
struct PartyInventory {
    Inventory keys;
    std::int64_t score = 0;

    void serialize(auto& archive) { archive(keys, score); }
};

} // namespace bk

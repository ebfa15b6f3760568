#pragma once

#include "common/content/content.hpp"

namespace bk {

constexpr std::size_t MAX_PLACEMENTS = 20'000;
constexpr int MAX_STAT_MULTIPLIER = 50;
constexpr std::size_t MAX_TEXT_BYTES = 200; ///< Of a title or a hint.

/// An input that opens a door: a lever, plate or brazier, or a monster's death.
struct Trigger {
    bool is_monster = false;
    std::uint32_t index = 0; ///< Into the level's fixtures, or its monsters if `is_monster`.

    void serialize(auto& archive) { archive(is_monster, index); }
};

/// A prop instance in a level.
struct Fixture {
    PropId prop;
    Vec2 position;
    std::optional<ItemId> key;
    std::string text;
    std::vector<Trigger> opened_by;  ///< If any, the door opens permanently once all are active, never manually.
    std::optional<Vec2> destination; ///< Where a portal or a boss door teleports to.
    Ticks delay = 0;                 ///< The phase offset of a trap's period.
    int line = 0;                    ///< In the level's file, for errors. Not serialized or hashed.

    void serialize(auto& archive) { archive(prop, position, key, text, opened_by, destination, delay); }
};

/// How one cell differs from its tile's definition.
struct TileOverride {
    Cell cell;
    std::optional<bool> solid;
    std::optional<int> absorption;
    std::optional<int> light;
    std::optional<Fixed> speed;
    std::optional<Fixed> friction;
    std::optional<Fixed> damage;

    /// Returns `tile` with the overrides applied. Untrusted values are clamped to the ranges that definitions allow.
    TileDef apply_to_tile(TileDef tile) const;

    void serialize(auto& archive) { archive(cell, solid, absorption, light, speed, friction, damage); }
};

/// The part of a level that is sent to clients.
struct Layout {
    std::string title;
    Grid<TileId> tiles;
    std::vector<Fixture> fixtures;
    std::vector<TileOverride> tile_overrides;

    void serialize(auto& archive) {
        archive(title, tiles, fixtures, tile_overrides);
        archive.require_valid(title.size() <= MAX_TEXT_BYTES, "a title is too long");
        archive.require_valid(fixtures.size() + tile_overrides.size() <= MAX_PLACEMENTS, "a level has too many props");
        archive.require_valid(
            std::ranges::all_of(tile_overrides,
                                [&](const TileOverride& tile_override) { return tiles.contains(tile_override.cell); }),
            "a tile is off the map");
        for (const Fixture& fixture : fixtures) {
            archive.require_valid(tiles.contains(Cell::from_point(fixture.position)) &&
                                      tiles.contains(Cell::from_point(fixture.destination.value_or(Vec2{}))),
                                  "a prop is off the map");
            archive.require_valid(fixture.delay >= 0 && fixture.text.size() <= MAX_TEXT_BYTES,
                                  "a prop's delay is negative or its text is too long");
            for (const Trigger& trigger : fixture.opened_by) {
                archive.require_valid(trigger.is_monster || trigger.index < fixtures.size(),
                                      "a door's trigger is missing");
            }
        }
    }
};

struct PlacedMonster {
    CreatureId kind;
    Vec2 position;
    std::vector<Loot> loot;
};

struct PlacedItem {
    ItemId item;
    Vec2 position;
};

struct Level {
    std::string file; ///< For errors.
    Layout layout;
    Vec2 start;
    Fixed stat_multiplier = 1_fx; ///< Scales the health and damage of its monsters, but not of its bosses.
    Fixed boss_stat_multiplier = 1_fx;
    std::vector<std::vector<Loot>> fixture_loot; ///< One list for each fixture.
    std::vector<PlacedMonster> monsters;
    std::vector<PlacedItem> items;
};

/// Hashes the gameplay data by name, so the result depends neither on the file's encoding nor on other definitions.
/// Saves store it to detect that their floor has changed.
std::uint64_t compute_level_hash(const Content& content, const Level& level);

} // namespace bk

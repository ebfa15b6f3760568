#pragma once

#include "common/content/level.hpp"

#include <map>

namespace bk {

/// Custom properties, by name.
using Properties = std::map<std::string, std::string>;

constexpr auto MAP_PROPERTIES = std::to_array<std::string_view>({"boss_might", "might", "title"});
constexpr auto OBJECT_PROPERTIES = std::to_array<std::string_view>(
    {"absorption", "damage", "delay", "friction", "key", "light", "loot", "opened_by", "solid", "speed", "text", "to"});

/// An object of a level as its file describes it.
struct Placement {
    std::string type; ///< A prop, creature or item, or `TILE_OVERRIDE_TYPE`.
    std::string name; ///< Used in references from other objects.
    Vec2 position;
    Properties properties;
    SourceLocation location;
    std::size_t source_index = 0; ///< 1-based index among the file's objects; 0 if not from a file.

    /// Returns an empty string if there is no property `key`.
    std::string_view get_property(const std::string& key) const;
    /// Returns the entries of property `key`, which are separated by commas or newlines.
    std::vector<std::string> get_list_property(const std::string& key) const;

    bool operator==(const Placement&) const = default;
};

/// The type of an object that overrides the properties of the tile under it.
constexpr std::string_view TILE_OVERRIDE_TYPE = "tile";

/// An unvalidated level whose object names are not yet resolved: read from a map, edited in the editor, or generated.
struct LevelSource {
    Properties properties;
    Grid<TileId> tiles;
    std::vector<Placement> placements;
    Cell origin; ///< The position of the first tile in the source file.

    bool operator==(const LevelSource&) const = default;
};

/// Reports every error. The result is playable only if there were no errors.
Level resolve_level(const LevelSource& level_source, const Content& content, const SourceLocation& file_location,
                    Diagnostics& diagnostics);

/// The inverse of `resolve_level`: returns a LevelSource that resolves to `level`.
LevelSource convert_to_level_source(const Level& level, const Content& content);

} // namespace bk

#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace bk {

enum class TableKind : std::uint8_t {
    Sprite,
    Tile,
    Prop,
    Item,
    Creature,
    Ability,
    Area,
    Projectile,
    Status,
    Reaction,
    Count
};

/// The number of definitions of each kind, against which deserialized ids are validated.
using TableSizes = std::array<std::size_t, static_cast<std::size_t>(TableKind::Count)>;

/// A definition's index in its table, resolved from its name at load.
template <TableKind KIND>
struct Id {
    std::uint16_t index = 0;

    auto operator<=>(const Id&) const = default;

    constexpr void serialize(auto& archive) {
        archive(index);
        archive.require_defined_id(KIND, index);
    }
};

using SpriteId = Id<TableKind::Sprite>;
using TileId = Id<TableKind::Tile>;
using PropId = Id<TableKind::Prop>;
using ItemId = Id<TableKind::Item>;
using CreatureId = Id<TableKind::Creature>;
using AbilityId = Id<TableKind::Ability>;
using AreaId = Id<TableKind::Area>;
using ProjectileId = Id<TableKind::Projectile>;
using StatusId = Id<TableKind::Status>;
using ReactionId = Id<TableKind::Reaction>;

/// Looks up a definition by name. For loading and tests; the simulation uses ids.
template <class IdType, class Definition>
std::optional<IdType> find_id_by_name(const std::vector<Definition>& table, std::string_view name) {
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (table[index].name == name) {
            return IdType{static_cast<std::uint16_t>(index)};
        }
    }
    return std::nullopt;
}

} // namespace bk

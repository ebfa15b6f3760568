#pragma once

#include "common/core/time.hpp"
#include "common/serialization/archive.hpp"

#include <array>
#include <optional>

namespace bk {

struct EntityId {
    enum class Kind : std::uint8_t { Player, Monster, Projectile, Warning, Pickup, Fixture, Tile, Count };

    Kind kind = Kind::Player;
    std::uint32_t key = 0; ///< A player slot, a serial number, or an index in the layout.

    constexpr bool is_creature() const { return kind <= Kind::Monster; }
    constexpr std::uint64_t get_sort_key() const { return static_cast<std::uint64_t>(kind) << 32 | key; }
    constexpr bool operator==(const EntityId& other) const { return get_sort_key() == other.get_sort_key(); }
    constexpr auto operator<=>(const EntityId& other) const { return get_sort_key() <=> other.get_sort_key(); }
};

/// A view flattened to integers, in the order of its `serialize`, so that one delta codec handles every entity kind.
using EntityFields = std::array<std::int32_t, 15>;
/// The maximum number of fields in a flattened LocalPlayerState.
constexpr int MAX_LOCAL_PLAYER_FIELDS = 288;

struct Entity {
    EntityId id;
    Ticks tick = 0; ///< The tick at which the fields were recorded.
    EntityFields fields{};
};

/// An archive over a list of integers. It validates its input as BitReader does.
template <bool READING>
class FieldArchive {
public:
    using Fields = std::span<std::conditional_t<READING, const std::int32_t, std::int32_t>>;

    constexpr explicit FieldArchive(Fields fields, const TableSizes* table_sizes = nullptr)
        : fields_(fields), table_sizes_(table_sizes) {}

    constexpr void operator()(auto&... values) { (visit_value(values), ...); }
    constexpr void serialize_bits(auto& value, int count) {
        visit_value(value);
        require_valid(value >> count == 0, "a field exceeds its bit width");
    }
    constexpr void serialize_relative_value(std::int32_t& value, std::int32_t base) {
        std::uint32_t difference = static_cast<std::uint32_t>(value) - base;
        visit_value(difference);
        value = static_cast<std::int32_t>(base + difference);
    }
    static constexpr void require_valid(bool condition, const char* format, const auto&... values) {
        if constexpr (READING) {
            BitReader::require_valid(condition, format, values...);
        }
    }
    constexpr void require_defined_id(TableKind kind, std::size_t index) const {
        require_valid(!READING || index < (*table_sizes_)[static_cast<std::size_t>(kind)],
                      "a definition id is out of range");
    }
    constexpr std::size_t get_field_count() const { return next_index_; }

private:
    template <class T>
    constexpr void visit_value(T& value) {
        if constexpr (std::is_class_v<T>) {
            value.serialize(*this);
        } else if constexpr (READING) {
            require_valid(next_index_ < fields_.size(), "the field list is truncated");
            const std::int32_t field = fields_[next_index_++];
            value = static_cast<T>(field);
            require_valid(static_cast<std::int32_t>(value) == field, "a field is out of range for its type");
            if constexpr (std::is_enum_v<T>) {
                require_valid(value < T::Count, "an enum is out of range");
            }
        } else {
            fields_[next_index_++] = static_cast<std::int32_t>(value);
        }
    }

    constexpr void visit_value(std::int64_t& value) {
        auto low = static_cast<std::uint32_t>(value);
        auto high = static_cast<std::int32_t>(value >> 32);
        (*this)(low, high);
        value = std::int64_t{high} << 32 | low;
    }

    template <class T, std::size_t SIZE>
    constexpr void visit_value(std::array<T, SIZE>& values) {
        for (T& value : values) {
            visit_value(value);
        }
    }

    /// Stores an optional id in one field: 0 for nullopt, otherwise the index plus 1.
    template <TableKind KIND>
    constexpr void visit_value(std::optional<Id<KIND>>& id) {
        auto number = static_cast<std::uint16_t>(id ? id->index + 1 : 0);
        visit_value(number);
        id = number == 0 ? std::nullopt : std::optional(Id<KIND>{static_cast<std::uint16_t>(number - 1)});
        if (id) {
            require_defined_id(KIND, id->index);
        }
    }

    Fields fields_;
    const TableSizes* table_sizes_;
    std::size_t next_index_ = 0;
};

template <class View>
consteval std::size_t count_view_fields() {
    std::array<std::int32_t, MAX_LOCAL_PLAYER_FIELDS> fields{};
    FieldArchive<false> archive(fields);
    View view{};
    archive(view);
    return archive.get_field_count();
}

template <class View>
EntityFields flatten_view(View view) {
    static_assert(count_view_fields<View>() <= std::tuple_size_v<EntityFields>,
                  "View has more fields than EntityFields");
    EntityFields fields{};
    FieldArchive<false>{fields}(view);
    return fields;
}

/// Throws MalformedDataError if `fields` is not a valid View.
template <class View>
View unflatten_view(std::span<const std::int32_t> fields, const TableSizes& table_sizes) {
    View view{};
    FieldArchive<true>(fields, &table_sizes)(view);
    return view;
}

} // namespace bk

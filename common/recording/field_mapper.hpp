#pragma once

#include "common/core/angle.hpp"
#include "common/serialization/archive.hpp"

#include <limits>

namespace bk {

/// Maps values to or from a recording's named fields, so that one function both writes and reads a type. Writing clamps
/// a value to its range. Reading leaves a value unchanged if its field is absent, and throws MalformedDataError if it
/// is out of range.
class FieldMapper {
public:
    struct Range {
        std::int64_t min = 0;
        std::int64_t max = 0;
    };

    FieldMapper(bool is_reading, const TableSizes& table_sizes) : is_reading_(is_reading), table_sizes_(table_sizes) {}
    FieldMapper(const FieldMapper&) = delete;
    FieldMapper& operator=(const FieldMapper&) = delete;
    virtual ~FieldMapper() = default;

    template <std::integral T>
    void map_integer(const char* name, T& value,
                     Range range = {std::numeric_limits<T>::min(), std::numeric_limits<T>::max()}) {
        std::int64_t number = is_reading_ ? value : std::clamp<std::int64_t>(value, range.min, range.max);
        map_number(name, number);
        BitReader::require_valid(number >= range.min && number <= range.max,
                                 "the field '{}' is {}; its range is {} to {}", name, number, range.min, range.max);
        value = static_cast<T>(number);
    }

    /// Stores nullopt as -1.
    template <std::integral T>
    void map_optional(const char* name, std::optional<T>& value, std::int64_t max) {
        std::int64_t number = value ? static_cast<std::int64_t>(*value) : -1;
        map_integer(name, number, {-1, max});
        value = number < 0 ? std::nullopt : std::optional(static_cast<T>(number));
    }

    template <TableKind KIND>
    void map_id(const char* name, Id<KIND>& id) {
        map_integer(name, id.index, {0, get_last_index(KIND)});
    }

    template <TableKind KIND>
    void map_id(const char* name, std::optional<Id<KIND>>& id) {
        std::optional<std::uint16_t> index = id ? std::optional(id->index) : std::nullopt;
        map_optional(name, index, get_last_index(KIND));
        id = index ? std::optional(Id<KIND>{*index}) : std::nullopt;
    }

    /// Stores the index of `value` in `codes`, so that the enumerators' own order is free to change.
    template <class T, std::size_t SIZE>
    void map_code(const char* name, T& value, const std::array<T, SIZE>& codes) {
        std::int64_t code = std::ranges::find(codes, value) - codes.begin();
        map_integer(name, code, {0, SIZE - 1});
        value = codes[code];
    }

    /// Stores the nearest multiple of 1 / `divisor`, as a count of those units. `range` is in whole numbers.
    void map_fixed(const char* name, Fixed& value, Range range, int divisor = Fixed::ONE) {
        const int step = Fixed::ONE / divisor;
        std::int64_t unit_count = (std::int64_t{value.raw} + (value.raw < 0 ? -step : step) / 2) / step;
        map_integer(name, unit_count, {range.min * divisor, range.max * divisor});
        value = Fixed::from_raw(unit_count * step);
    }

    /// Stores the nearest multiple of 1 / `divisor` of a turn.
    void map_angle(const char* name, Angle& angle, int divisor = Angle::STEPS_PER_TURN) {
        const int step = Angle::STEPS_PER_TURN / divisor;
        int unit_count = (angle.steps + step / 2) / step % divisor;
        map_integer(name, unit_count, {0, divisor - 1});
        angle = Angle::from_steps(unit_count * step);
    }

protected:
    virtual void map_number(const char* name, std::int64_t& number) = 0;

    bool is_reading_;
    const TableSizes& table_sizes_;

private:
    std::int64_t get_last_index(TableKind kind) const {
        return static_cast<std::int64_t>(table_sizes_[static_cast<std::size_t>(kind)]) - 1;
    }
};

} // namespace bk

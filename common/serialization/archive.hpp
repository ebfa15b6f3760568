#pragma once

#include "common/content/id.hpp"
#include "common/core/bytes.hpp"

#include <bit>
#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <concepts>
#include <cstring>
#include <fmt/core.h>
#include <utility>

// A bit-packing archive for cereal that validates all input. Smaller integers take fewer bits. Every serialized enum
// ends in `Count`, which is its exclusive upper bound.

namespace bk {

/// The data is invalid, so its sender is faulty or malicious.
struct MalformedDataError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] void throw_malformed_data_error(const char* format, fmt::format_args values);

constexpr std::uint64_t encode_zigzag(std::int64_t value) {
    return (static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63);
}

constexpr std::int64_t decode_zigzag(std::uint64_t value) {
    return static_cast<std::int64_t>(value >> 1) ^ -static_cast<std::int64_t>(value & 1);
}

/// Returns the encoded size in bits: one for zero, otherwise the bit width in Elias gamma code plus the lower bits.
constexpr int count_encoded_bits(std::uint64_t number) {
    const auto width = static_cast<unsigned>(std::bit_width(number));
    return number == 0 ? 1 : static_cast<int>(2 * std::bit_width(width) + width - 1);
}

static_assert(std::endian::native == std::endian::little, "bits are moved a word at a time");

/// A range of bits in a BitWriter.
struct BitSpan {
    int first = 0;
    int count = 0;
};

class BitWriter : public cereal::OutputArchive<BitWriter, cereal::AllowEmptyClassElision> {
public:
    BitWriter() : OutputArchive(this) {}

    void serialize_bits(std::uint64_t value, int count) {
        if (count > WORD_BITS) {
            write_word(value, WORD_BITS);
            write_word(value >> WORD_BITS, count - WORD_BITS);
        } else {
            write_word(value, count);
        }
    }
    void write_number(std::uint64_t value) {
        value <= 1 ? write_word(value, static_cast<int>(value) + 1) : write_large_number(value);
    }
    /// Writes `value` one bits, then a zero bit.
    void write_unary_code(int value) { write_word((1U << value) - 1, value + 1); }
    void append_bits(const BitWriter& source, BitSpan span) {
        for (int copied_count = 0; copied_count < span.count; copied_count += WORD_BITS) {
            write_word(source.read_word(span.first + copied_count), std::min(WORD_BITS, span.count - copied_count));
        }
    }

    /// Writes `value` as a difference from `base`, which the reader also knows and which is usually close to it.
    void serialize_relative_value(std::int32_t value, std::int64_t base) { write_number(encode_zigzag(value - base)); }

    /// Writes only one bit if `value` equals `default_value`, which the reader also knows.
    template <class T>
    void serialize_changed_value(const T& value, const T& default_value) {
        serialize_bits(value == default_value ? 0 : 1, 1);
        if (value != default_value) {
            (*this)(value);
        }
    }

    void require_valid(bool /*condition*/, const char* /*format*/, const auto&... /*values*/) {}
    void require_defined_id(TableKind /*kind*/, std::size_t /*index*/) {}

    int get_bit_count() const { return static_cast<int>(bit_count_); }
    ByteView get_written_bytes() const { return ByteView(bytes_).first((bit_count_ + 7) / 8); }
    /// Discards all but the first `count` bits.
    void truncate_bits(int count);
    void clear() { truncate_bits(0); }

private:
    static constexpr int WORD_BITS = 56; ///< Fits in 64 bits at any bit offset within a byte.

    void write_word(std::uint64_t value, int count) {
        const std::size_t start = bit_count_;
        if (start / 8 + 2 * sizeof value > bytes_.size()) [[unlikely]] {
            grow_buffer();
        }
        const std::uint64_t word = last_byte_ | (value & ((std::uint64_t{1} << count) - 1)) << start % 8;
        bit_count_ = start + count;
        last_byte_ = word >> ((start % 8 + count) & ~std::size_t{7});
        std::memcpy(&bytes_[start / 8], &word, sizeof word);
    }
    std::uint64_t read_word(int bit_offset) const {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes_[bit_offset / 8], sizeof word);
        return word >> bit_offset % 8;
    }
    void write_large_number(std::uint64_t value);
    void grow_buffer();

    Bytes bytes_;                 ///< Padded by at least one word.
    std::size_t bit_count_ = 0;   ///< In bits.
    std::uint64_t last_byte_ = 0; ///< The bits of the incomplete last byte.
};

class BitReader : public cereal::InputArchive<BitReader, cereal::AllowEmptyClassElision> {
public:
    /// Enough for the tiles of the largest map.
    static constexpr std::uint64_t MAX_LIST_SIZE = std::uint64_t{1} << 20;

    BitReader(ByteView bytes, const TableSizes& table_sizes)
        : InputArchive(this), bytes_(bytes), table_sizes_(table_sizes) {}

    template <std::unsigned_integral T>
    void serialize_bits(T& value, int count) {
        value = static_cast<T>(read_bits(count));
    }
    std::uint64_t read_number();
    bool read_flag() { return read_bits(1) == 1; }
    int read_unary_code(int max_value);

    void serialize_relative_value(std::int32_t& value, std::int64_t base) {
        const std::int64_t difference = decode_zigzag(read_number());
        require_valid(std::in_range<std::int32_t>(difference / 4) && std::in_range<std::int32_t>(base + difference),
                      "a relative integer is out of range");
        value = static_cast<std::int32_t>(base + difference);
    }

    template <class T>
    void serialize_changed_value(T& value, const T& default_value) {
        if (read_bits(1) == 0) {
            value = default_value;
        } else {
            (*this)(value);
        }
    }

    /// Throws MalformedDataError, with `values` inserted into `format`, unless `condition` is true.
    static void require_valid(bool condition, const char* format, const auto&... values) {
        if (!condition) {
            throw_malformed_data_error(format, fmt::make_format_args(values...));
        }
    }
    void require_defined_id(TableKind kind, std::size_t index) const {
        require_valid(index < table_sizes_[static_cast<std::size_t>(kind)], "the definition id {} is out of range",
                      index);
    }

    std::uint64_t get_remaining_bits() const { return bytes_.size() * 8 - position_; }

private:
    /// Returns at least the next 56 bits, padded with zeros past the end of the data.
    std::uint64_t peek_bits() const {
        std::uint64_t word = 0;
        const ByteView remaining = bytes_.subspan(position_ / 8);
        if (remaining.size() >= sizeof word) {
            std::memcpy(&word, remaining.data(), sizeof word);
        } else {
            std::ranges::copy(remaining, reinterpret_cast<std::uint8_t*>(&word));
        }
        return word >> position_ % 8;
    }
    std::uint64_t read_bits(int count);

    ByteView bytes_;
    TableSizes table_sizes_;
    std::size_t position_ = 0;
};

template <std::integral T>
void save(BitWriter& writer, const T& value) {
    if constexpr (std::same_as<T, bool>) {
        writer.serialize_bits(value ? 1 : 0, 1);
    } else if constexpr (std::signed_integral<T>) {
        writer.write_number(encode_zigzag(value));
    } else {
        writer.write_number(value);
    }
}

template <std::integral T>
void load(BitReader& reader, T& value) {
    if constexpr (std::same_as<T, bool>) {
        reader.serialize_bits(value, 1);
    } else {
        const std::uint64_t number = reader.read_number();
        BitReader::require_valid(std::in_range<std::make_unsigned_t<T>>(number), "an integer is out of range");
        value = std::signed_integral<T> ? static_cast<T>(decode_zigzag(number)) : static_cast<T>(number);
    }
}

/// cereal calls this after it has read an enum as its underlying integer.
template <class Enum>
    requires std::is_enum_v<Enum>
void epilogue(BitReader& /*reader*/, const Enum& value) {
    BitReader::require_valid(value < Enum::Count, "an enum is out of range");
}

template <class T>
void save(BitWriter& writer, const cereal::SizeTag<T>& tag) {
    writer.write_number(tag.size);
}

template <class T>
void load(BitReader& reader, cereal::SizeTag<T>& tag) {
    tag.size = reader.read_number();
    // Every element takes at least one bit, so an invalid length is rejected before any allocation.
    BitReader::require_valid(tag.size <= std::min(reader.get_remaining_bits(), BitReader::MAX_LIST_SIZE),
                             "a list's length exceeds the remaining data or the maximum");
}

void save(BitWriter& writer, const std::string& text);
void load(BitReader& reader, std::string& text);

template <class Archive, class T>
    requires std::same_as<Archive, BitWriter> || std::same_as<Archive, BitReader>
void serialize(Archive& archive, cereal::NameValuePair<T>& named) {
    archive(named.value);
}

template <class T>
Bytes encode_value(const T& value) {
    BitWriter writer;
    writer(value);
    return {writer.get_written_bytes().begin(), writer.get_written_bytes().end()};
}

/// Throws MalformedDataError unless `bytes` is exactly one T whose ids are all within `table_sizes`.
template <class T>
T decode_value(ByteView bytes, const TableSizes& table_sizes = {}) {
    BitReader reader(bytes, table_sizes);
    T value{};
    try {
        reader(value);
    } catch (const cereal::Exception&) {
        throw MalformedDataError("a variant index is unknown");
    }
    BitReader::require_valid(reader.get_remaining_bits() < 8, "the data has trailing bytes");
    return value;
}

} // namespace bk

CEREAL_SETUP_ARCHIVE_TRAITS(bk::BitReader, bk::BitWriter)

#include "common/serialization/archive.hpp"

namespace bk {

void BitWriter::grow_buffer() {
    bytes_.resize(2 * bytes_.size() + 128);
}

void BitWriter::truncate_bits(int count) {
    bit_count_ = count;
    last_byte_ = count % 8 == 0 ? 0 : bytes_[count / 8] & ((1U << count % 8) - 1);
}

void BitWriter::write_large_number(std::uint64_t value) {
    const auto width = static_cast<unsigned>(std::bit_width(value));
    const auto width_bit_count = static_cast<int>(std::bit_width(width));
    write_word(((1U << width_bit_count) - 1) | width << (width_bit_count + 1), 2 * width_bit_count);
    serialize_bits(value, static_cast<int>(width) - 1);
}

std::uint64_t BitReader::read_bits(int count) {
    require_valid(std::cmp_less_equal(count, get_remaining_bits()), "the data is truncated");
    const int low_bit_count = std::min(count, 32);
    std::uint64_t value = peek_bits() & ((std::uint64_t{1} << low_bit_count) - 1);
    position_ += low_bit_count;
    if (count > low_bit_count) {
        value |= read_bits(count - low_bit_count) << low_bit_count;
    }
    return value;
}

int BitReader::read_unary_code(int max_value) {
    const int one_count = std::countr_one(peek_bits());
    require_valid(one_count <= max_value, "a unary code exceeds its maximum length");
    require_valid(std::cmp_less(one_count, get_remaining_bits()), "the data is truncated");
    position_ += one_count + 1;
    return one_count;
}

std::uint64_t BitReader::read_number() {
    const int width_bit_count = read_unary_code(7);
    if (width_bit_count <= 1) {
        return width_bit_count;
    }
    const int width = 1 << (width_bit_count - 1) | static_cast<int>(read_bits(width_bit_count - 1));
    require_valid(width <= 64, "an integer is wider than 64 bits");
    return std::uint64_t{1} << (width - 1) | read_bits(width - 1);
}

void save(BitWriter& writer, const std::string& text) {
    writer.write_number(text.size());
    for (const char byte : text) {
        writer.serialize_bits(static_cast<unsigned char>(byte), 8);
    }
}

void load(BitReader& reader, std::string& text) {
    const std::uint64_t size = reader.read_number();
    BitReader::require_valid(size <= reader.get_remaining_bits() / 8, "a string's length exceeds the remaining data");
    text.resize(size);
    for (char& byte : text) {
        unsigned char value = 0;
        reader.serialize_bits(value, 8);
        byte = static_cast<char>(value);
    }
}

void throw_malformed_data_error(const char* format, fmt::format_args values) {
    throw MalformedDataError(fmt::vformat(format, values));
}

} // namespace bk

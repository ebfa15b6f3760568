#pragma once

#include "common/core/bytes.hpp"

#include <cstring>

namespace bk {

/// Appends the low 32 bits of `value`.
inline void append_uint32(Bytes& bytes, std::uint64_t value) {
    for (int shift = 0; shift < 32; shift += 8) {
        bytes.push_back(static_cast<std::uint8_t>(value >> shift));
    }
}

/// `bytes` must contain at least four bytes.
inline std::uint32_t read_uint32(ByteView bytes) {
    std::uint32_t value = 0;
    std::memcpy(&value, bytes.data(), sizeof value);
    return value;
}

} // namespace bk

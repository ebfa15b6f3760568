#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace bk {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView to_byte_view(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Returns the FNV-1a hash of `bytes`. It detects accidental differences and is not cryptographically secure.
constexpr std::uint64_t compute_fnv_hash(ByteView bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::uint8_t byte : bytes) {
        hash = (hash ^ byte) * 0x100000001b3;
    }
    return hash;
}

} // namespace bk

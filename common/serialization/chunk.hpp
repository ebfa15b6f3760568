#pragma once

#include "common/core/little_endian.hpp"

#include <algorithm>
#include <optional>

namespace bk {

constexpr std::size_t CHUNK_HEADER_BYTES = 9; ///< The body's length, its bitwise complement, and the kind.
constexpr std::size_t CHUNK_CHECKSUM_BYTES = 4;

/// Returns the body length that `header` declares, or nullopt if its complement does not match. `header` must contain
/// at least CHUNK_HEADER_BYTES.
inline std::optional<std::uint32_t> read_chunk_length(ByteView header) {
    return read_uint32(header) == ~read_uint32(header.subspan(4)) ? std::optional(read_uint32(header)) : std::nullopt;
}

/// One unit of an append-only file, such as a replay or a recording, with a length and a checksum. Released files use
/// this framing, so it never changes. `KindEnum` ends in `Count`.
template <class KindEnum>
struct Chunk {
    using Kind = KindEnum;

    Kind kind{};
    ByteView body;

    /// Returns the chunk as it is stored in a file.
    Bytes encode_frame() const {
        Bytes bytes;
        bytes.reserve(CHUNK_HEADER_BYTES + body.size() + CHUNK_CHECKSUM_BYTES);
        append_uint32(bytes, body.size());
        append_uint32(bytes, ~body.size());
        bytes.push_back(static_cast<std::uint8_t>(kind));
        std::ranges::copy(body, std::back_inserter(bytes));
        append_uint32(bytes, compute_fnv_hash(bytes));
        return bytes;
    }

    /// Consumes one chunk from the front of `remaining`. Returns nullopt, with `remaining` unchanged, unless a complete
    /// and valid chunk is there.
    static std::optional<Chunk> try_read_chunk(ByteView& remaining) {
        if (remaining.size() < CHUNK_HEADER_BYTES + CHUNK_CHECKSUM_BYTES ||
            read_uint32(remaining) > remaining.size() - CHUNK_HEADER_BYTES - CHUNK_CHECKSUM_BYTES) {
            return std::nullopt;
        }
        const ByteView checksummed = remaining.first(CHUNK_HEADER_BYTES + read_uint32(remaining));
        const auto stored_kind = static_cast<Kind>(remaining[CHUNK_HEADER_BYTES - 1]);
        if (stored_kind >= Kind::Count || read_uint32(remaining.subspan(checksummed.size())) !=
                                              static_cast<std::uint32_t>(compute_fnv_hash(checksummed))) {
            return std::nullopt;
        }
        remaining = remaining.subspan(checksummed.size() + CHUNK_CHECKSUM_BYTES);
        return Chunk{stored_kind, checksummed.subspan(CHUNK_HEADER_BYTES)};
    }
};

/// Whether the unreadable bytes in `remaining` are only a truncated final chunk, as opposed to corruption.
inline bool is_truncated_chunk(ByteView remaining) {
    // A system crash can leave zeros instead of the last bytes written.
    while (!remaining.empty() && remaining.back() == 0) {
        remaining = remaining.first(remaining.size() - 1);
    }
    if (remaining.size() < CHUNK_HEADER_BYTES) {
        return true;
    }
    const std::optional<std::uint32_t> length = read_chunk_length(remaining);
    return length && remaining.size() < CHUNK_HEADER_BYTES + *length + CHUNK_CHECKSUM_BYTES;
}

} // namespace bk

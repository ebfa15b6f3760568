#pragma once

#include "common/core/bytes.hpp"

#include <optional>

namespace bk {

/// Returns one zstd frame. `level` is zstd's compression level; 0 selects its default.
Bytes compress_bytes(ByteView uncompressed, int level = 0);

/// Returns nullopt if `frame` is not one valid zstd frame, or expands to more than `max_size` bytes.
std::optional<Bytes> decompress_bytes(ByteView frame, std::size_t max_size);

} // namespace bk

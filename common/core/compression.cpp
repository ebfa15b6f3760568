#include "common/core/compression.hpp"

#include <new>
#include <zstd.h>

namespace bk {

Bytes compress_bytes(ByteView uncompressed, int level) {
    Bytes frame(ZSTD_compressBound(uncompressed.size()));
    const std::size_t size = ZSTD_compress(frame.data(), frame.size(), uncompressed.data(), uncompressed.size(), level);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc(); // The only possible error with an output buffer of ZSTD_compressBound bytes.
    }
    frame.resize(size);
    return frame;
}

std::optional<Bytes> decompress_bytes(ByteView frame, std::size_t max_size) {
    // The error codes for an invalid frame or an unknown size exceed any max_size.
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > max_size) {
        return std::nullopt;
    }
    Bytes uncompressed(size);
    if (ZSTD_decompress(uncompressed.data(), uncompressed.size(), frame.data(), frame.size()) != size) {
        return std::nullopt;
    }
    return uncompressed;
}

} // namespace bk

#pragma once

#include <cstdint>
#include <string_view>

namespace bk {

struct VorbisInfo {
    double seconds = 0;
    std::int64_t sample_count = 0; ///< Of all channels together.
};

// These use libvorbisfile, as the client's audio library does. They throw std::runtime_error, naming the cause, if the
// client could not play the file.

/// Reads the headers only.
VorbisInfo read_vorbis_info(std::string_view bytes);
/// Decodes the whole stream.
void verify_vorbis_samples(std::string_view bytes);

} // namespace bk

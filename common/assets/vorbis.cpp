#include "common/assets/vorbis.hpp"

#include <algorithm>
#include <cstdio>
#include <fmt/format.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace bk {
namespace {

/// An Ogg Vorbis stream in memory.
class VorbisFile {
public:
    explicit VorbisFile(std::string_view bytes) : bytes_(bytes) {
        if (ov_open_callbacks(this, &file_, nullptr, 0, {read_bytes, seek_stream, nullptr, get_offset}) != 0) {
            throw std::runtime_error(bytes.substr(0, 64).find("OpusHead") != std::string_view::npos
                                         ? "this is Ogg Opus; the game plays only Ogg Vorbis"
                                         : "this is not valid Ogg Vorbis");
        }
    }
    VorbisFile(const VorbisFile&) = delete;
    VorbisFile& operator=(const VorbisFile&) = delete;
    ~VorbisFile() { ov_clear(&file_); }

    OggVorbis_File* get_handle() { return &file_; }

private:
    static std::size_t read_bytes(void* buffer, std::size_t size, std::size_t count, void* source) {
        VorbisFile& self = *static_cast<VorbisFile*>(source);
        const std::size_t copied_bytes = self.bytes_.copy(static_cast<char*>(buffer), size * count, self.offset_);
        self.offset_ += copied_bytes;
        return copied_bytes / size;
    }

    static int seek_stream(void* source, ogg_int64_t offset, int origin) {
        VorbisFile& self = *static_cast<VorbisFile*>(source);
        const auto base = static_cast<ogg_int64_t>(origin == SEEK_SET   ? 0
                                                   : origin == SEEK_CUR ? self.offset_
                                                                        : self.bytes_.size());
        self.offset_ = std::clamp<ogg_int64_t>(base + offset, 0, std::ssize(self.bytes_));
        return 0;
    }

    static long get_offset(void* source) { return static_cast<long>(static_cast<VorbisFile*>(source)->offset_); }

    std::string_view bytes_;
    std::size_t offset_ = 0;
    OggVorbis_File file_{};
};

} // namespace

VorbisInfo read_vorbis_info(std::string_view bytes) {
    constexpr std::int64_t MAX_FRAMES = std::int64_t{1} << 40;
    VorbisFile file(bytes);
    const vorbis_info& info = *ov_info(file.get_handle(), -1);
    const std::int64_t frame_count = ov_pcm_total(file.get_handle(), -1);
    if (frame_count <= 0 || frame_count > MAX_FRAMES) {
        throw std::runtime_error("this Ogg Vorbis file is empty or damaged");
    }
    if (info.channels == 3 || info.channels == 5 || info.channels > 8) {
        throw std::runtime_error(fmt::format("it has {} channels; use mono or stereo", info.channels));
    }
    return {static_cast<double>(frame_count) / static_cast<double>(info.rate), frame_count * info.channels};
}

void verify_vorbis_samples(std::string_view bytes) {
    VorbisFile file(bytes);
    for (std::int64_t remaining_frames = ov_pcm_total(file.get_handle(), -1); remaining_frames > 0;) {
        float** samples = nullptr;
        const long decoded_frames = ov_read_float(file.get_handle(), &samples, 4096, nullptr);
        if (decoded_frames <= 0) {
            throw std::runtime_error("this Ogg Vorbis file is damaged");
        }
        remaining_frames -= decoded_frames;
    }
}

} // namespace bk

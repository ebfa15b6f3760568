#pragma once

#include "common/recording/presentation.hpp"
#include "common/recording/recorded_frame.hpp"
#include "common/recording/recording_index.hpp"

namespace bk {

/// Reads any block of a recording, without reading the others. Every function throws std::runtime_error with a
/// user-facing message if the part that it reads is invalid.
class RecordingReader {
public:
    explicit RecordingReader(std::unique_ptr<std::istream> stream);
    explicit RecordingReader(const std::filesystem::path& path) : RecordingReader(open_recording_stream(path)) {}

    const RecordingIndex& get_index() const { return index_; }
    const Presentation& get_presentation() const { return presentation_; }

    /// Consecutive reads of blocks on one floor give frames with the same `floor` object.
    RecordedBlock read_block(std::size_t block_index);
    /// Verifies the checksums of a block and its floor, without decoding them.
    void verify_block(std::size_t block_index);

private:
    std::unique_ptr<std::istream> stream_;
    RecordingIndex index_;
    Presentation presentation_;
    std::shared_ptr<const NewFloor> floor_; ///< The last one read.
    std::uint64_t floor_offset_ = 0;
};

/// Writes the frames from position `start` to `end` as a recording of their own. Throws std::runtime_error.
void write_recording_clip(RecordingReader& reader, Ticks start, Ticks end, std::ostream& stream);

} // namespace bk

#pragma once

#include "common/recording/marker_detector.hpp"
#include "common/recording/presentation.hpp"

#include <functional>
#include <ostream>

namespace bk {

/// Encodes frames as a recording. Every function throws std::runtime_error if the stream fails or the recording exceeds
/// the format's limits; what was written until then stays playable.
class RecordingWriter {
public:
    /// `stream` must outlive this object.
    RecordingWriter(std::ostream& stream, const RecordingHeader& header, const Presentation& presentation);

    /// `frame.position` must increase with each call. Frames are buffered until their block is complete.
    void add_frame(RecordedFrame frame);
    /// Writes the buffered frames. Call it after the last frame.
    void flush_block();

    /// Returns the size of the floors and blocks written so far.
    std::uint64_t get_frame_bytes() const { return byte_count_ - preamble_bytes_; }

private:
    void write_chunk(RecordingChunkKind kind, ByteView body);
    void write_compressed_chunk(RecordingChunkKind kind, const std::string& text);
    void flush_stream();

    std::ostream& stream_;
    Content content_;
    std::shared_ptr<const NewFloor> floor_; ///< The last one written.
    std::vector<Cell> visited_cells_;
    MarkerDetector marker_detector_;
    RecordedBlock block_;
    std::vector<Marker> markers_; ///< Of `block_`, as is the next field.
    std::size_t row_count_ = 0;
    std::size_t chunk_count_ = 0;
    std::size_t index_bytes_ = 0;
    std::uint64_t byte_count_ = RECORDING_MAGIC.size();
    std::uint64_t preamble_bytes_ = 0;
};

/// Calls `write_contents` with a stream, and then moves the result to `path`, so that a failure leaves no partial file.
/// Throws std::runtime_error.
void write_recording_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write_contents);

} // namespace bk

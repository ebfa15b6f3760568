#include "common/recording/recording_writer.hpp"

#include "common/core/compression.hpp"
#include "common/net/keys.hpp"
#include "common/os/private_file.hpp"
#include "common/recording/block_format.hpp"
#include "common/recording/presentation_format.hpp"

#include <fmt/format.h>
#include <fstream>

namespace bk {
namespace {

constexpr int RECORDING_COMPRESSION_LEVEL = 9;
/// A block ends early at this many rows, which keeps it quick to decode and within MAX_RECORDING_CHUNK_BYTES.
constexpr std::size_t TARGET_BLOCK_ROWS = 60'000;

} // namespace

RecordingWriter::RecordingWriter(std::ostream& stream, const RecordingHeader& header, const Presentation& presentation)
    : stream_(stream), content_(presentation.content) {
    stream_ << RECORDING_MAGIC;
    write_chunk(RecordingChunkKind::Header, to_byte_view(write_recording_header(header)));
    write_compressed_chunk(RecordingChunkKind::Presentation, write_presentation(presentation));
    for (const AssetFile& asset : presentation.assets) {
        write_chunk(RecordingChunkKind::Asset, to_byte_view(asset.name + '\0' + asset.bytes));
    }
    preamble_bytes_ = byte_count_;
    flush_stream();
}

void RecordingWriter::add_frame(RecordedFrame frame) {
    if (frame.position > MAX_RECORDING_TICKS) {
        throw std::runtime_error("the recording has reached the limit of 1,000 hours");
    }
    const std::size_t frame_row_count = count_frame_rows(frame);
    if (const std::vector<RecordedFrame>& frames = block_.frames;
        !frames.empty() &&
        (!frame.is_continuation_of(frames.back()) || frame.tick - frames.front().tick >= RecordedBlock::MAX_TICKS ||
         row_count_ + frame_row_count > TARGET_BLOCK_ROWS)) {
        flush_block();
    }
    if (std::exchange(floor_, frame.floor) != frame.floor) {
        write_compressed_chunk(RecordingChunkKind::Floor, write_recorded_floor(*floor_, content_.get_table_sizes()));
        visited_cells_ = floor_->visited_cells;
        visited_cells_.resize(std::min(visited_cells_.size(), RecordedBlock::MAX_VISITED_CELLS));
    }
    if (block_.frames.empty()) {
        block_.visited_cells = visited_cells_;
    }
    add_visited_cells(visited_cells_, frame);
    marker_detector_.detect_markers(frame, content_, markers_);
    row_count_ += frame_row_count;
    block_.frames.push_back(std::move(frame));
}

void RecordingWriter::flush_block() {
    if (block_.frames.empty()) {
        return;
    }
    const std::string index_entry =
        write_index_entry({block_.frames.front().position, block_.frames.back().position, std::exchange(markers_, {})});
    const std::string block = write_block(std::exchange(block_, {}), content_.get_table_sizes());
    row_count_ = 0;
    index_bytes_ += index_entry.size();
    write_chunk(RecordingChunkKind::Index, to_byte_view(index_entry));
    write_compressed_chunk(RecordingChunkKind::Block, block);
    flush_stream();
}

void RecordingWriter::write_compressed_chunk(RecordingChunkKind kind, const std::string& text) {
    if (text.size() > MAX_RECORDING_CHUNK_BYTES) {
        throw std::runtime_error(
            fmt::format("a chunk has {} bytes; the maximum is {}", text.size(), MAX_RECORDING_CHUNK_BYTES));
    }
    write_chunk(kind, compress_bytes(to_byte_view(text), RECORDING_COMPRESSION_LEVEL));
}

void RecordingWriter::write_chunk(RecordingChunkKind kind, ByteView body) {
    const Bytes bytes = RecordingChunk{kind, body}.encode_frame();
    byte_count_ += bytes.size();
    if (++chunk_count_ > MAX_RECORDING_CHUNKS || byte_count_ > MAX_RECORDING_BYTES ||
        index_bytes_ > MAX_RECORDING_INDEX_BYTES) {
        throw std::runtime_error("the recording has reached the format's size limit");
    }
    stream_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

void RecordingWriter::flush_stream() {
    if (!stream_.flush()) {
        throw std::system_error(errno, std::generic_category(), "cannot write the recording");
    }
}

void write_recording_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write_contents) {
    const std::filesystem::path temporary_path =
        path.parent_path() / fmt::format("{:016x}{}", generate_random_uint64(), PARTIAL_RECORDING_EXTENSION);
    std::ofstream stream(temporary_path, std::ios::binary);
    if (!stream) {
        throw std::system_error(errno, std::generic_category(), "Cannot write " + path.string());
    }
    try {
        write_contents(stream);
        stream.close();
        rename_file_durably(temporary_path, path);
    } catch (...) {
        std::error_code ignored;
        std::filesystem::remove(temporary_path, ignored);
        throw;
    }
}

} // namespace bk

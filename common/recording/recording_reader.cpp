#include "common/recording/recording_reader.hpp"

#include "common/assets/asset_validation.hpp"
#include "common/core/compression.hpp"
#include "common/core/text.hpp"
#include "common/recording/block_format.hpp"
#include "common/recording/presentation_format.hpp"
#include "common/recording/recording_writer.hpp"

namespace bk {
namespace {

/// Returns the result of `parse_body` for the chunk's body, and names the chunk's offset in any error.
auto parse_chunk(std::istream& stream, const ChunkLocation& chunk, auto parse_body) {
    try {
        return parse_body(chunk.read_body(stream));
    } catch (const MalformedDataError& error) {
        throw std::runtime_error(format_recording_damage(chunk.offset, error));
    }
}

Bytes decompress_chunk(ByteView body) {
    std::optional<Bytes> text = decompress_bytes(body, MAX_RECORDING_CHUNK_BYTES);
    BitReader::require_valid(text.has_value(), "a chunk is not a zstd frame of at most {} MiB",
                             MAX_RECORDING_CHUNK_BYTES >> 20);
    return std::move(*text);
}

AssetFile parse_asset(ByteView body, AssetValidator& validator) {
    const auto separator = std::ranges::find(body, 0);
    BitReader::require_valid(separator != body.end(), "an asset has no name");
    AssetFile asset{{body.begin(), separator}, {separator + 1, body.end()}};
    const std::optional<std::string> error = validator.validate_file(asset.name, asset.bytes);
    BitReader::require_valid(!error, "the asset '{}' is invalid: {}", escape_unprintable(asset.name.substr(0, 128)),
                             error.value_or(""));
    return asset;
}

} // namespace

RecordingReader::RecordingReader(std::unique_ptr<std::istream> stream)
    : stream_(std::move(stream)), index_(RecordingIndex::scan_stream(*stream_)),
      presentation_(parse_chunk(*stream_, *index_.presentation,
                                [](ByteView body) { return read_presentation(decompress_chunk(body)); })) {
    AssetValidator validator;
    for (const ChunkLocation& chunk : index_.assets) {
        presentation_.assets.push_back(
            parse_chunk(*stream_, chunk, [&](ByteView body) { return parse_asset(body, validator); }));
    }
}

RecordedBlock RecordingReader::read_block(std::size_t block_index) {
    const RecordingIndex::Block& entry = index_.blocks[block_index];
    const TableSizes table_sizes = presentation_.content.get_table_sizes();
    if (entry.floor.offset != floor_offset_) {
        floor_ = parse_chunk(*stream_, entry.floor, [&](ByteView body) {
            return std::make_shared<const NewFloor>(read_recorded_floor(decompress_chunk(body), table_sizes));
        });
        floor_offset_ = entry.floor.offset;
    }
    return parse_chunk(*stream_, entry.chunk, [&](ByteView body) {
        RecordedBlock block = bk::read_block(decompress_chunk(body), entry.start, floor_, table_sizes);
        BitReader::require_valid(block.frames.back().position == entry.end, "a block ends at {}, but its index says {}",
                                 block.frames.back().position, entry.end);
        return block;
    });
}

void RecordingReader::verify_block(std::size_t block_index) {
    const RecordingIndex::Block& entry = index_.blocks[block_index];
    if (block_index == 0 || entry.floor.offset != index_.blocks[block_index - 1].floor.offset) {
        parse_chunk(*stream_, entry.floor, [](ByteView) {});
    }
    parse_chunk(*stream_, entry.chunk, [](ByteView) {});
}

void write_recording_clip(RecordingReader& reader, Ticks start, Ticks end, std::ostream& stream) {
    const RecordingIndex& index = reader.get_index();
    RecordingWriter writer(stream, {index.header.unix_time + start / TICKS_PER_SECOND, index.header.mode},
                           reader.get_presentation());
    std::optional<Ticks> first_position;
    std::shared_ptr<const NewFloor> source_floor;
    std::shared_ptr<NewFloor> floor; // With the cells that were visited before the clip.
    for (std::size_t block_index = index.find_block(start); block_index <= index.find_block(end); ++block_index) {
        RecordedBlock block = reader.read_block(block_index);
        if (source_floor != block.frames.front().floor) {
            source_floor = block.frames.front().floor;
            floor = std::make_shared<NewFloor>(*source_floor);
            floor->visited_cells = block.visited_cells;
        }
        for (std::size_t frame_index = 0; frame_index < block.frames.size(); ++frame_index) {
            RecordedFrame& frame = block.frames[frame_index];
            // The clip begins with the frame that is shown at `start`.
            if (frame_index + 1 < block.frames.size() && block.frames[frame_index + 1].position <= start) {
                add_visited_cells(floor->visited_cells, frame);
            } else if (frame.position <= end || !first_position) {
                first_position = first_position.value_or(frame.position);
                frame.position += 1 - *first_position;
                frame.floor = floor;
                writer.add_frame(std::move(frame));
            }
        }
    }
    writer.flush_block();
}

} // namespace bk

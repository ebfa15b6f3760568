#include "common/recording/recording_index.hpp"

#include "common/content/asset_file.hpp"
#include "common/serialization/archive.hpp"

#include <fmt/format.h>
#include <fstream>

namespace bk {
namespace {

/// Returns fewer than `size` bytes at the end of the stream.
Bytes read_stream_bytes(std::istream& stream, std::uint64_t offset, std::size_t size) {
    Bytes bytes(size);
    stream.clear();
    stream.seekg(static_cast<std::streamoff>(offset)).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    bytes.resize(stream.gcount());
    return bytes;
}

/// Adds a recording's chunks to an index, in order.
class IndexBuilder {
public:
    IndexBuilder(std::istream& stream, RecordingIndex& index) : stream_(stream), index_(index) {}

    bool is_block_pending() const { return entry_.has_value(); }

    /// Throws MalformedDataError, or std::runtime_error for a newer version.
    void add_chunk(RecordingChunkKind kind, const ChunkLocation& chunk) {
        using enum RecordingChunkKind;
        BitReader::require_valid(++chunk_count_ <= MAX_RECORDING_CHUNKS, "it has more than the limit of {} chunks",
                                 MAX_RECORDING_CHUNKS);
        const bool is_expected = chunk_count_ == 1   ? kind == Header
                                 : chunk_count_ == 2 ? kind == Presentation
                                 : entry_            ? kind == Block
                                                     : kind == Floor || kind == (floor_ ? Index : Asset);
        BitReader::require_valid(is_expected, "a chunk of kind {} is not expected there", static_cast<int>(kind));
        switch (kind) {
        case Header: read_header(chunk); break;
        case Presentation: index_.presentation = chunk; break;
        case Asset: add_asset(chunk); break;
        case Floor: floor_ = chunk; break;
        case Index: read_entry(chunk); break;
        default:
            index_.blocks.push_back({entry_->start, entry_->end, chunk, *floor_});
            std::ranges::move(entry_->markers, std::back_inserter(index_.markers));
            entry_.reset();
        }
    }

private:
    void read_header(const ChunkLocation& chunk) {
        index_.header = read_recording_header(chunk.read_body(stream_));
        if (index_.header.version > RECORDING_VERSION) {
            throw std::runtime_error(fmt::format("The recording has format version {}, and this release reads up to "
                                                 "version {}. It needs a newer Brinekeep.",
                                                 index_.header.version, RECORDING_VERSION));
        }
    }

    void add_asset(const ChunkLocation& chunk) {
        BitReader::require_valid(index_.assets.size() < AssetFile::MAX_COUNT, "it has more than the limit of {} assets",
                                 AssetFile::MAX_COUNT);
        index_.assets.push_back(chunk);
    }

    void read_entry(const ChunkLocation& chunk) {
        index_bytes_ += chunk.body_size;
        BitReader::require_valid(index_bytes_ <= MAX_RECORDING_INDEX_BYTES, "its index exceeds the limit of {} MiB",
                                 MAX_RECORDING_INDEX_BYTES >> 20);
        entry_ = read_index_entry(chunk.read_body(stream_));
        BitReader::require_valid(index_.blocks.empty() || entry_->start > index_.get_length(),
                                 "a block starts at {}, before the previous one ends", entry_->start);
    }

    std::istream& stream_;
    RecordingIndex& index_;
    std::size_t chunk_count_ = 0;
    std::size_t index_bytes_ = 0;
    std::optional<ChunkLocation> floor_;
    std::optional<IndexEntry> entry_; ///< Until its block follows.
};

} // namespace

std::unique_ptr<std::istream> open_recording_stream(const std::filesystem::path& path) {
    std::error_code error;
    [[maybe_unused]] const std::uintmax_t size =
        std::filesystem::file_size(path, error); // Only a regular file has one.
    auto stream = error ? nullptr : std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!stream || !*stream) {
        throw std::system_error(error ? error : std::error_code(errno, std::generic_category()),
                                path.string() + " cannot be read");
    }
    return stream;
}

bool has_recording_magic(std::istream& stream) {
    return std::ranges::equal(read_stream_bytes(stream, 0, RECORDING_MAGIC.size()), to_byte_view(RECORDING_MAGIC));
}

Bytes ChunkLocation::read_body(std::istream& stream) const {
    const Bytes bytes = read_stream_bytes(stream, offset, CHUNK_HEADER_BYTES + body_size + CHUNK_CHECKSUM_BYTES);
    ByteView remaining = bytes;
    const std::optional<RecordingChunk> chunk = RecordingChunk::try_read_chunk(remaining);
    BitReader::require_valid(chunk.has_value(), "a chunk's checksum does not match");
    return {chunk->body.begin(), chunk->body.end()};
}

RecordingIndex RecordingIndex::scan_stream(std::istream& stream) {
    if (!has_recording_magic(stream)) {
        throw std::runtime_error("It is not a Brinekeep recording.");
    }
    const std::uint64_t file_size = stream.seekg(0, std::ios::end).tellg();
    if (file_size > MAX_RECORDING_BYTES) {
        throw std::runtime_error(fmt::format("The recording has {} bytes, which exceeds the limit of {} GiB.",
                                             file_size, MAX_RECORDING_BYTES >> 30));
    }
    RecordingIndex index;
    IndexBuilder builder(stream, index);
    std::uint64_t offset = RECORDING_MAGIC.size();
    try {
        while (offset < file_size) {
            const Bytes chunk_header = read_stream_bytes(stream, offset, CHUNK_HEADER_BYTES);
            const std::optional<std::uint32_t> body_size =
                chunk_header.size() == CHUNK_HEADER_BYTES ? read_chunk_length(chunk_header) : std::nullopt;
            if (!body_size) {
                BitReader::require_valid(is_truncated_chunk(read_stream_bytes(stream, offset, 1 << 20)),
                                         "a chunk's length is corrupt");
                break;
            }
            BitReader::require_valid(*body_size <= MAX_RECORDING_CHUNK_BYTES,
                                     "a chunk has {} bytes; the limit is {} MiB", *body_size,
                                     MAX_RECORDING_CHUNK_BYTES >> 20);
            const std::uint64_t next_offset = offset + CHUNK_HEADER_BYTES + *body_size + CHUNK_CHECKSUM_BYTES;
            if (next_offset > file_size) {
                break;
            }
            builder.add_chunk(static_cast<RecordingChunkKind>(chunk_header.back()), {offset, *body_size});
            offset = next_offset;
        }
        index.is_truncated = offset < file_size || builder.is_block_pending();
    } catch (const MalformedDataError& error) {
        index.damage = format_recording_damage(offset, error);
    }
    if (index.blocks.empty()) {
        throw std::runtime_error(index.damage.empty() ? "The recording ends before its first block." : index.damage);
    }
    return index;
}

std::size_t RecordingIndex::find_block(Ticks position) const {
    return std::max<std::ptrdiff_t>(std::ranges::upper_bound(blocks, position, {}, &Block::start) - blocks.begin(), 1) -
           1;
}

std::string format_recording_damage(std::uint64_t offset, const std::exception& error) {
    return fmt::format("The recording is damaged at byte {}: {}.", offset, error.what());
}

} // namespace bk

#pragma once

#include "common/content/run_config.hpp"
#include "common/core/time.hpp"
#include "common/serialization/chunk.hpp"

#include <string>

namespace bk {

// A recording is `RECORDING_MAGIC` followed by chunks. docs/recording-format.md specifies it.

constexpr std::string_view RECORDING_MAGIC = "Brinekeep recording\n";
constexpr std::string_view RECORDING_EXTENSION = ".recording";
constexpr std::string_view PARTIAL_RECORDING_EXTENSION = ".partial-recording"; ///< Until an export or clip is complete.
/// Increment on any change that an older release would misread, and continue to read the earlier versions.
constexpr int RECORDING_VERSION = 2;

constexpr std::uint64_t MAX_RECORDING_BYTES = std::uint64_t{4} << 30;
constexpr std::size_t MAX_RECORDING_CHUNKS = 500'000;
constexpr std::size_t MAX_RECORDING_CHUNK_BYTES = std::size_t{16} << 20; ///< Compressed or not.
constexpr std::size_t MAX_RECORDING_INDEX_BYTES = std::size_t{32} << 20; ///< Of all Index chunks together.
constexpr Ticks MAX_RECORDING_TICKS = 1000 * 3600 * TICKS_PER_SECOND;

enum class RecordingChunkKind : std::uint8_t { Header, Presentation, Asset, Floor, Index, Block, Count };
using RecordingChunk = Chunk<RecordingChunkKind>;

struct RecordingHeader {
    std::int64_t unix_time = 0;
    RunConfig::Mode mode = RunConfig::Mode::Campaign;
    int version = RECORDING_VERSION; ///< The other fields are read only if this release supports it.
};

/// The position of a new floor, a boss fight or a player going down.
struct Marker {
    enum class Kind : std::uint8_t { Floor, Boss, Down };

    Kind kind = Kind::Floor;
    Ticks position = 0;
    std::string label; ///< The title of the floor or boss, or the player's name.

    bool operator==(const Marker&) const = default;
};

/// Precedes each block. The index is interleaved with the blocks, so that a truncated file needs no repair.
struct IndexEntry {
    static constexpr std::size_t MAX_MARKERS = 256;

    Ticks start = 0; ///< The positions of the block's first and last frames.
    Ticks end = 0;
    std::vector<Marker> markers;
};

// The JSON of the Header and Index chunks. The readers throw MalformedDataError.
std::string write_recording_header(RecordingHeader header);
RecordingHeader read_recording_header(ByteView text);
std::string write_index_entry(IndexEntry entry);
IndexEntry read_index_entry(ByteView text);

} // namespace bk

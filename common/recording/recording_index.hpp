#pragma once

#include "common/recording/recording_format.hpp"

#include <filesystem>
#include <istream>
#include <memory>

namespace bk {

/// Returns a stream that is positioned anywhere. Throws std::runtime_error if `path` is not a readable, regular file.
std::unique_ptr<std::istream> open_recording_stream(const std::filesystem::path& path);

/// Whether `stream` starts with `RECORDING_MAGIC`.
bool has_recording_magic(std::istream& stream);

/// The position of one chunk in a recording.
struct ChunkLocation {
    std::uint64_t offset = 0;
    std::uint32_t body_size = 0;

    /// Returns the chunk's body. Throws MalformedDataError if it cannot be read or its checksum differs.
    Bytes read_body(std::istream& stream) const;
};

/// A recording's table of contents. Building it reads only the small Header and Index chunks.
struct RecordingIndex {
    struct Block {
        Ticks start = 0;
        Ticks end = 0;
        ChunkLocation chunk;
        ChunkLocation floor;
    };

    /// Throws std::runtime_error with a user-facing message unless `stream` has a playable block.
    static RecordingIndex scan_stream(std::istream& stream);

    Ticks get_length() const { return blocks.back().end; }
    /// Returns the index of the last block that starts at or before `position`, or else 0.
    std::size_t find_block(Ticks position) const;

    RecordingHeader header;
    std::optional<ChunkLocation> presentation;
    std::vector<ChunkLocation> assets;
    std::vector<Block> blocks; ///< Never empty.
    std::vector<Marker> markers;
    bool is_truncated = false; ///< The file ends in the middle of a block.
    std::string damage; ///< If not empty, a user-facing message that says why the rest of the file is unreadable.
};

/// Returns the user-facing message for an `error` in the chunk at `offset`.
std::string format_recording_damage(std::uint64_t offset, const std::exception& error);

} // namespace bk

#pragma once

#include "common/protocol/lobby_messages.hpp"
#include "common/serialization/archive.hpp"
#include "common/serialization/chunk.hpp"
#include "server/world/record.hpp"

#include <istream>

namespace bk {

// A replay is `REPLAY_MAGIC` followed by chunks, each with a length and a checksum, so that a truncated file loses only
// its last chunk. A SegmentHeader starts each segment of a run; rosters and tick blocks follow.

constexpr std::string_view REPLAY_MAGIC = "Brinekeep replay\n";
/// Increment on any change to this format, or to the simulation result for the same content, state and records.
/// `./dev convert` finds the last commit of each version by this line.
constexpr std::uint32_t RULES_VERSION = 5;

/// The start of a replay segment: a new run or a save.
struct SegmentHeader {
    std::uint32_t rules_version = RULES_VERSION; ///< The other fields are read only if this matches.
    std::uint64_t content_hash = 0;
    std::int64_t unix_time = 0;
    RunConfig run_config;
    std::uint64_t seed = 0; ///< For a new run, as is `difficulty`.
    std::uint8_t difficulty = 0;
    std::uint32_t floor_index = 0; ///< For a save.
    std::string save_text;         ///< Empty for a new run.

    void serialize(auto& archive) {
        archive(rules_version);
        if (rules_version == RULES_VERSION) {
            archive(content_hash, unix_time, run_config, seed, difficulty, floor_index, save_text);
        }
    }
};

/// Precedes the records of a block of ticks.
struct TickBlockHeader {
    static constexpr Ticks MAX_TICKS = 5 * TICKS_PER_SECOND;

    Ticks tick_count = 0;
    std::uint64_t state_hash = 0; ///< Of the state after the block's last tick.

    void serialize(auto& archive) {
        archive(tick_count);
        archive.serialize_bits(state_hash, 64);
        archive.require_valid(tick_count > 0 && tick_count <= MAX_TICKS, "the tick count of a block is out of range");
    }
};

/// Encodes and decodes the records of one tick block. Each input is delta-coded against the same player's previous
/// input.
class RecordCodec {
public:
    void write_record(BitWriter& writer, const TickRecord& record);
    /// Reads every field of `record` except the floor. Throws MalformedDataError.
    void read_record(BitReader& reader, TickRecord& record);

private:
    void serialize_record(auto& archive, TickRecord& record);

    std::vector<Input> last_inputs_; ///< Indexed by player slot.
    std::int32_t last_step_count_ = 0;
};

enum class ReplayChunkKind : std::uint8_t { SegmentHeader, Roster, TickBlock, Count };
using ReplayChunk = Chunk<ReplayChunkKind>;

/// Returns the rules version of `replay`'s first segment, or nullopt if that is unreadable.
std::optional<std::uint32_t> read_rules_version(std::istream& replay);

/// Returns the byte count of `replay` before any truncated final chunk, or nullopt if it is corrupt. Reads in blocks.
std::optional<std::size_t> find_intact_length(std::istream& replay, std::size_t block_size = 64 << 10);

// A roster is written without the party's invite code.
Bytes encode_header_chunk(const SegmentHeader& header);
Bytes encode_roster_chunk(Roster roster);
// These throw MalformedDataError.
SegmentHeader read_segment_header(ByteView body);
Roster read_roster(ByteView body, const TableSizes& table_sizes);

} // namespace bk

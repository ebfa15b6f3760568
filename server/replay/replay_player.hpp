#pragma once

#include "server/replay/replay_format.hpp"
#include "server/world/world.hpp"

#include <filesystem>

namespace bk {

constexpr std::size_t MAX_REPLAY_BYTES = std::size_t{256} << 20;

/// The replay was recorded under other rules. The message says how to play it.
struct OtherRulesError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws std::runtime_error unless `path` is readable and starts with `REPLAY_MAGIC`, and OtherRulesError unless it
/// has this release's rules.
Bytes read_replay_file(const std::filesystem::path& path);

/// The fields shown for a replay in the replay list.
struct ReplaySummary {
    SegmentHeader header; ///< Of the first segment.
    Ticks length = 0;
};
/// Throws std::runtime_error.
ReplaySummary read_replay_summary(ByteView file);

/// Re-simulates a replay, verifying each state hash. A malformed file or a hash mismatch throws std::runtime_error with
/// a user-facing message.
class ReplayPlayer {
public:
    /// `data` must outlive this object.
    ReplayPlayer(Bytes file, const GameData& data);

    /// The length and the position are in ticks, over all segments.
    Ticks get_length() const { return length_; }
    Ticks get_position() const { return position_; }
    /// Whether the file ends in the middle of a chunk, or at a damaged one.
    bool is_truncated() const { return is_truncated_; }
    /// Returns the byte offset of the damaged chunk, if there is one.
    std::optional<std::size_t> get_damage_offset() const { return damage_offset_; }
    /// Counts the segments recorded with other rules or content.
    int get_skipped_segment_count() const { return skipped_segment_count_; }
    /// Counts the playable segments that start from a save, whose state the replay cannot verify.
    int get_resumed_segment_count() const { return resumed_segment_count_; }

    /// The world's events are those of the last tick.
    const World& get_world() const { return *world_; }
    const Roster& get_roster() const { return rosters_[blocks_[current_block_index_].roster_index]; }
    /// Each segment replaces the world.
    int get_opened_segment_count() const { return opened_segment_count_; }
    /// Returns the header of the first playable segment.
    SegmentHeader get_first_header() const { return read_segment_header(*blocks_.front().header_bytes); }

    /// Returns false at the end of the replay.
    bool advance_tick();
    /// Like `advance_tick`, but on an error it stores the message for `get_error` and returns false.
    bool try_advance_tick();
    const std::string& get_error() const { return error_; }
    void play_to_end();

private:
    struct BlockEntry {
        Ticks first_tick = 0;
        ByteView body;
        std::size_t roster_index = 0;
        std::optional<ByteView> header_bytes; ///< Set for a segment's first block.
    };

    void build_index();
    void open_segment(const SegmentHeader& header);
    void begin_block(std::size_t block_index);
    void read_record();

    Bytes file_;
    const GameData& data_;
    std::vector<BlockEntry> blocks_;
    std::vector<Roster> rosters_{1};
    Ticks length_ = 0;
    bool is_truncated_ = false;
    std::optional<std::size_t> damage_offset_;
    int skipped_segment_count_ = 0;
    int resumed_segment_count_ = 0;

    std::string error_;
    std::optional<World> world_;
    Ticks position_ = 0;
    int opened_segment_count_ = 0;
    std::size_t current_block_index_ = 0;
    TickBlockHeader block_header_;
    std::optional<BitReader> reader_;
    RecordCodec codec_;
    TickRecord record_;
    std::array<int, MAX_PLAYER_SLOTS> surplus_steps_{}; ///< Per player: recent steps in excess of ticks.
};

} // namespace bk

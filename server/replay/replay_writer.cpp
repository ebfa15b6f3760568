#include "server/replay/replay_writer.hpp"

#include "server/replay/state_codec.hpp"

namespace bk {

ReplayWriter::ReplayWriter(const ReplayChunkSink& replay_sink, RunId run, const SegmentHeader& header)
    : replay_sink_(replay_sink), run_(run) {
    replay_sink_(run_, ChunkPosition::First, encode_header_chunk(header));
}

void ReplayWriter::add_tick(const TickRecord& record, const WorldState& state) {
    codec_.write_record(records_, record);
    if (++tick_count_ == TickBlockHeader::MAX_TICKS) {
        flush_ticks(state);
    }
}

void ReplayWriter::add_roster(const Roster& roster, const WorldState& state) {
    flush_ticks(state);
    replay_sink_(run_, ChunkPosition::Middle, encode_roster_chunk(roster));
}

void ReplayWriter::flush_ticks(const WorldState& state, ChunkPosition chunk_position) {
    Bytes chunk;
    if (tick_count_ > 0) {
        BitWriter body;
        body(TickBlockHeader{std::exchange(tick_count_, 0), compute_state_hash(state)});
        body.append_bits(records_, {0, records_.get_bit_count()});
        chunk = ReplayChunk{ReplayChunk::Kind::TickBlock, body.get_written_bytes()}.encode_frame();
        records_.clear();
        codec_ = {};
    }
    if (!chunk.empty() || chunk_position == ChunkPosition::Last) {
        replay_sink_(run_, chunk_position, std::move(chunk));
    }
}

} // namespace bk

#pragma once

#include "server/replay/replay_chunk_sink.hpp"
#include "server/replay/replay_format.hpp"
#include "server/world/state.hpp"

namespace bk {

/// Writes one replay segment of a party's run to a ReplayChunkSink, in chunks of a few seconds.
class ReplayWriter {
public:
    /// The sink must outlive this object.
    ReplayWriter(const ReplayChunkSink& replay_sink, RunId run, const SegmentHeader& header);

    /// `state` is the state after `record` was applied.
    void add_tick(const TickRecord& record, const WorldState& state);
    void add_roster(const Roster& roster, const WorldState& state);
    /// Sends the buffered ticks to the sink.
    void flush_ticks(const WorldState& state, ChunkPosition chunk_position = ChunkPosition::Middle);

private:
    const ReplayChunkSink& replay_sink_;
    RunId run_;
    RecordCodec codec_;
    BitWriter records_;
    Ticks tick_count_ = 0;
};

} // namespace bk

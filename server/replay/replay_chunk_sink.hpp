#pragma once

#include "common/core/bytes.hpp"
#include "common/protocol/lobby_messages.hpp"

#include <functional>

namespace bk {

/// The position of a replay chunk in its segment.
enum class ChunkPosition : std::uint8_t { First, Middle, Last };
/// Receives the next chunk of a run's replay. `chunk` is empty if it only marks the end of the segment. Does not block.
using ReplayChunkSink = std::function<void(RunId run, ChunkPosition chunk_position, Bytes chunk)>;

} // namespace bk

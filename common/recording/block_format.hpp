#pragma once

#include "common/recording/recorded_frame.hpp"

namespace bk {

// The JSON of a recording's Block chunk.

/// The limit on the rows of all of a block's tables together.
constexpr std::size_t MAX_BLOCK_ROWS = 250'000;

/// Returns the number of rows that `frame` adds to a block.
std::size_t count_frame_rows(const RecordedFrame& frame);

/// `block` must have a frame, and each later frame must be a continuation of the one before.
std::string write_block(RecordedBlock block, const TableSizes& table_sizes);

/// `start` is the timeline position of the first frame. Throws MalformedDataError.
RecordedBlock read_block(ByteView text, Ticks start, const std::shared_ptr<const NewFloor>& floor,
                         const TableSizes& table_sizes);

} // namespace bk

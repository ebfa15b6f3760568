#pragma once

#include "common/protocol/control_messages.hpp"
#include "common/recording/presentation.hpp"

namespace bk {

// The JSON of a recording's Presentation and Floor chunks. The readers throw MalformedDataError.

/// Excludes the assets.
std::string write_presentation(const Presentation& presentation);
Presentation read_presentation(ByteView text);

/// Excludes the visited cells, which each block stores.
std::string write_recorded_floor(NewFloor floor, const TableSizes& table_sizes);
NewFloor read_recorded_floor(ByteView text, const TableSizes& table_sizes);

} // namespace bk

#pragma once

#include "server/world/record.hpp"
#include "server/world/world.hpp"

namespace bk {

/// The only function that advances a world. The same state and `record` produce the same result on every machine.
void run_tick(World& world, const TickRecord& record);

} // namespace bk

#pragma once

#include "server/world/world.hpp"

namespace bk {

/// Marks the run as over. A later phase of the tick counts down and starts the next run.
void end_run(World& world, bool has_won);

} // namespace bk

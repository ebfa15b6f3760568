#include "server/world/run_end.hpp"

namespace bk {

void end_run(World& world, bool has_won) {
    constexpr Ticks RESTART_DELAY = 20 * TICKS_PER_SECOND;
    world.state.progress = {.has_won = has_won,
                            .has_lost = !has_won,
                            .countdown = RESTART_DELAY,
                            .wipe_count = world.state.progress.wipe_count};
    world.state.pending_floor_index.reset();
}

} // namespace bk

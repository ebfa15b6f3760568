#pragma once

#include "common/core/time.hpp"

namespace bk {

/// The status of a party's run.
struct RunProgress {
    bool has_won = false;
    bool has_lost = false;        ///< In the Descent, by a wipe.
    Ticks countdown = 0;          ///< Until the party transition, or the restart of a finished run. 0 if inactive.
    bool is_at_boss_door = false; ///< The countdown is for a boss door, not the exit.
    int wipe_count = 0;

    bool is_over() const { return has_won || has_lost; }

    void serialize(auto& archive) { archive(has_won, has_lost, countdown, is_at_boss_door, wipe_count); }
};

} // namespace bk

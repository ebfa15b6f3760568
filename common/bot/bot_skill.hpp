#pragma once

#include "common/core/angle.hpp"
#include "common/core/time.hpp"

namespace bk {

/// How well a bot plays. The defaults have no delay or error.
struct BotSkill {
    Ticks reaction_ticks = 0;    ///< Delay before reacting to a warning or projectile.
    int aim_error = 0;           ///< Maximum, in angle steps, in either direction.
    Ticks roll_timing_error = 0; ///< Maximum, early or late.
    bool can_dodge = true;

    static constexpr BotSkill make_human_skill() {
        return {
            .reaction_ticks = TICKS_PER_SECOND / 4, .aim_error = Angle::from_degrees(12).steps, .roll_timing_error = 7};
    }
};

} // namespace bk

#pragma once

#include <cstdint>

namespace bk {

/// One player's cumulative statistics.
struct PlayerStats {
    std::int64_t score = 0;
    std::int64_t kill_count = 0;
    std::int64_t damage_dealt = 0;
    std::int64_t damage_taken = 0;
    std::int64_t revive_count = 0;

    PlayerStats operator-(const PlayerStats& earlier) const {
        return {score - earlier.score, kill_count - earlier.kill_count, damage_dealt - earlier.damage_dealt,
                damage_taken - earlier.damage_taken, revive_count - earlier.revive_count};
    }

    void serialize(auto& archive) { archive(score, kill_count, damage_dealt, damage_taken, revive_count); }
};

} // namespace bk

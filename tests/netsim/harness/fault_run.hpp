#pragma once

#include "common/bot/bot_skill.hpp"
#include "common/content/game_data.hpp"
#include "tests/support/network/virtual_network.hpp"

namespace bk {

/// A party's result on one floor.
struct TrialFloorResult {
    double seconds = 0;
    double damage = 0; ///< Mean damage taken per player.
    double wipe_count = 0;
    double completion_rate = 0; ///< 1 if the floor was completed.
};

/// A run played by bots, for measuring balance.
struct BalanceTrial {
    int player_count = 1;
    std::string shell; ///< If empty, shells are assigned round-robin.
    std::string difficulty;
    BotSkill skill = BotSkill::make_human_skill();
    bool is_single_fight = false; ///< Stop at the first wipe, or when all monsters are dead.

    LinkQuality link{std::chrono::milliseconds(150), {}, 5};

    /// Returns one result for each floor.
    std::vector<TrialFloorResult> run_trial(const GameData& data, std::uint64_t seed) const;
};

} // namespace bk

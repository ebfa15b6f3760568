#pragma once

#include "common/bot/bot_skill.hpp"
#include "common/bot/task_planner.hpp"
#include "common/core/random.hpp"

namespace bk {

/// Controls a lobster using only the state sent to a client, with level-independent rules.
class Bot {
public:
    enum class Goal : std::uint8_t {
        Win,
        Brawl, ///< Moves and casts indefinitely, for load tests.
        Idle,
        Follow ///< For companions. Not listed by `get_goal_names`.
    };

    static const std::vector<std::string>& get_goal_names();
    /// `name` must be one of `get_goal_names()`.
    static Goal parse_goal(std::string_view name);

    Bot(Goal goal, std::uint64_t seed, const BotSkill& skill = {}) : goal_(goal), skill_(skill), random_{seed} {}

    /// Call once for each step.
    Input compute_input(const Terrain& terrain, const Scene& scene);
    /// Returns and clears the pending pick or buy command, if any.
    std::optional<ItemCommand> take_command() { return std::exchange(command_, std::nullopt); }

private:
    Input compute_play_input(const Terrain& terrain, const Scene& scene);
    Input compute_brawl_input();

    Goal goal_;
    BotSkill skill_;
    Random random_;
    std::optional<ItemCommand> command_;
    Ticks shopping_cooldown_ = 0;
    std::optional<BotTaskPlanner> explorer_;
    std::uint32_t floor_instance_id_ = 0;

    Input brawl_input_;
    Ticks turn_cooldown_ = 0;
    int aim_turn_rate_ = 0; ///< In angle steps per tick.
};

} // namespace bk

#pragma once

#include "common/bot/bot_tasks.hpp"
#include "common/sim/path_graph.hpp"

#include <map>

namespace bk {

/// A bot's memory of one floor, and its task planning.
class BotTaskPlanner {
public:
    /// If `is_follower`, the bot stays near the human players and leaves locks, levers and exits to them.
    BotTaskPlanner(const Terrain& terrain, bool is_follower);

    /// Walks to the highest-priority task and performs it. `enemy` is an enemy that needs pathfinding to reach, or
    /// null.
    void run_tasks(const Terrain& terrain, const Scene& scene, const VisibleCreature* enemy, Input& input);

private:
    void update_memory(const Terrain& terrain, const Scene& scene);
    void update_graph(const BotTaskFinder& task_finder);
    void plan_task(const Terrain& terrain, const Scene& scene, const VisibleCreature* enemy);
    void plan_leader_task(const BotTaskFinder& task_finder);
    void plan_follower_task(const BotTaskFinder& task_finder);
    bool route_to_nearest_task(const BotTaskFinder& task_finder, const BotTaskList& tasks);
    bool route_to_pickup_or_fixture(const BotTaskFinder& task_finder);
    bool route_to_unexplored_cell();
    bool route_to_portal(const BotTaskFinder& task_finder);
    /// Returns true if the bot should not move.
    bool perform_task(const Terrain& terrain, const Scene& scene, Input& input);
    bool is_door_ahead(const Terrain& terrain, const Scene& scene) const;

    bool is_follower_;
    PathGraph graph_;
    Grid<std::uint8_t> seen_;
    Grid<std::uint8_t> reachable_; ///< From the start node of the last plan.
    std::vector<Pickup> known_pickups_;
    std::map<std::size_t, int> portal_use_counts_;
    std::map<Cell, Ticks> deferred_until_; ///< By task cell.
    Cell attempted_cell_;
    int attempt_count_ = 0;
    std::optional<Cell> last_scan_cell_;
    int revision_ = -1;
    Inventory keys_;
    int node_size_ = 1;
    Cell start_;
    std::optional<BotTask> task_;
    std::vector<Cell> route_;
    Ticks replan_cooldown_ = 0;
    Ticks last_run_tick_ = 0;
};

/// Returns the nearest human player, preferring those who are standing, or null if there is none.
const VisibleCreature* find_leader(const Scene& scene);

} // namespace bk

#pragma once

#include "common/replication/scene.hpp"
#include "common/sim/terrain.hpp"

#include <functional>

namespace bk {

/// A destination for a bot, and the action to perform there.
struct BotTask {
    enum class Kind : std::uint8_t {
        Visit,
        Take, ///< A pickup that needs Interact.
        Use,  ///< `fixture`, from any position in range.
        Push, ///< `fixture`, from exactly `position`.
        Revive,
        Shoot
    };

    Kind kind = Kind::Visit;
    Vec2 position;
    std::size_t fixture = 0;
};

using BotTaskList = std::vector<BotTask>;

/// Finds the tasks available to a bot, using only what it has seen. Contains no level-specific logic.
struct BotTaskFinder {
    const Terrain& terrain;
    const Scene& scene;
    std::function<bool(Vec2)> has_seen;

    bool can_open_fixture(std::size_t fixture) const;

    BotTaskList find_revive_tasks() const;
    /// Returns a task for each living monster that satisfies `predicate`.
    BotTaskList
    find_monster_tasks(const std::function<bool(const VisibleCreature&, const CreatureDef&)>& predicate) const;
    BotTaskList find_pickup_tasks(std::span<const Pickup> known_pickups) const;
    /// Returns tasks for chests, levers, unlit braziers, breakable walls and, if health is low, fountains.
    BotTaskList find_fixture_tasks() const;
    /// Returns the next step towards pressing every plate of a door, alone or with an ally who is on one of them.
    BotTaskList find_plate_tasks(const std::function<bool(Cell)>& is_walkable, bool is_assist_only) const;
    /// Returns tasks for the exit and for the doors of living bosses.
    BotTaskList find_exit_tasks() const;
};

} // namespace bk

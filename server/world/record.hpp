#pragma once

#include "common/content/level.hpp"
#include "common/sim/camp.hpp"
#include "common/sim/input.hpp"

#include <memory>

namespace bk {

/// The maximum number of steps by which a player with late input may fall behind the world and then catch up.
constexpr int MAX_LATE_STEPS = 15;

/// A player joining or leaving.
struct PresenceEvent {
    enum class Kind : std::uint8_t {
        Join,   ///< The slot gets a new lobster.
        Return, ///< The slot keeps its existing lobster.
        Leave,
        CatchUp, ///< Teleports a distant companion to the party.
        Count
    };

    Kind kind = Kind::Join;
    PlayerSlot slot = 0;
    std::optional<CreatureId> shell; ///< For a new lobster; nullopt selects the default.
    bool is_companion = false;

    void serialize(auto& archive) {
        archive(kind, slot, shell, is_companion);
        archive.require_valid(slot < MAX_PLAYER_SLOTS, "the player slot is out of range");
    }
};

struct PlayerStep {
    PlayerSlot slot = 0;
    Input input;
};

struct PlayerItemCommand {
    PlayerSlot slot = 0;
    ItemCommand command;

    void serialize(auto& archive) { archive(slot, command); }
};

/// All external input to a world in one tick. An initial state and a sequence of these records form a replay.
struct TickRecord {
    std::vector<PresenceEvent> presence_events;
    std::vector<PlayerItemCommand> commands;
    std::vector<PlayerStep> steps; ///< None, one or several for each player.

    /// Set when generation of the pending floor has finished; `floor` is null if it failed. Only the seed is
    /// serialized.
    std::optional<std::uint64_t> floor_seed;
    std::shared_ptr<const Level> floor;
};

} // namespace bk

#pragma once

#include "common/recording/presentation.hpp"
#include "server/replay/replay_player.hpp"

#include <functional>

namespace bk {

/// Simulates `replay_player` from its start to its end or its first error, and writes a recording in which every player
/// can be followed. `on_progress` is called with each position, and may throw to cancel. Throws std::runtime_error.
void export_replay(ReplayPlayer& replay_player, const Presentation& presentation, std::ostream& stream,
                   const std::function<void(Ticks position)>& on_progress = {});

/// Returns a user-facing message for each part of the replay that cannot be played.
std::vector<std::string> describe_unplayable_parts(const ReplayPlayer& replay_player);

} // namespace bk

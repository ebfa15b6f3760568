#pragma once

#include "common/protocol/lobby_messages.hpp"

#include <stdexcept>

namespace bk {

// Why a spectator is refused or disconnected.
constexpr const char* NO_PLAYERS_REASON = "Nobody is playing that run just now.";
constexpr const char* SPECTATING_DISALLOWED_REASON = "The party's leader does not allow spectators.";

/// Thrown while handling a client, to disconnect it with a reason.
struct JoinRefusedError : std::runtime_error {
    explicit JoinRefusedError(const std::string& reason, Refusal::RecoveryAction action = Refusal::RecoveryAction::None)
        : std::runtime_error(reason), recovery_action(action) {}

    Refusal::RecoveryAction recovery_action;
};

} // namespace bk

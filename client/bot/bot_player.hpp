#pragma once

#include "client/session/client_session.hpp"
#include "common/bot/bot.hpp"

namespace bk {

/// A bot that controls an ordinary client session.
struct BotPlayer {
    ClientSession session;
    Bot bot;

    void update_player(Time now) {
        session.update_session(now, [this] {
            return session.is_observer() ? Input{} : bot.compute_input(session.get_terrain(), session.get_scene());
        });
        if (const std::optional<ItemCommand> command = bot.take_command()) {
            session.send_message(*command);
        }
    }

    bool is_playing() const { return session.get_phase() == ClientSession::Phase::Playing; }
    bool has_ended() const { return session.get_phase() == ClientSession::Phase::Ended; }
    bool is_disconnected() const { return has_ended() || session.get_phase() == ClientSession::Phase::Reconnecting; }
    const RunProgress& get_progress() const { return session.get_scene().progress; }
};

} // namespace bk

#pragma once

#include "client/input/controls.hpp"
#include "client/session/client_game_state.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// HUD messages: the floor's title, hints, party notifications and countdowns.
class Announcements {
public:
    /// Call once after each update of the session.
    void update_messages(const ClientGameState& session, float seconds);
    void draw_messages(Canvas& canvas, const ClientGameState& session, const Controls& controls) const;
    /// Shows `line` as a notification for `seconds`.
    void post_notification(std::string line, float seconds = 5);

    /// Discards every message, and treats the current floor and party as already announced.
    void reset_to_scene(const ClientGameState& session);

    float bottom_margin = 7; ///< Below the notifications.

private:
    struct TimedText {
        std::string text;
        float remaining_seconds = 0;
    };

    void sync_roster(const ClientGameState& session);
    void sync_spectators(const std::vector<std::string>& names);

    TimedText banner_;
    TimedText hint_;
    std::vector<TimedText> notifications_;
    Roster roster_;
    std::optional<std::vector<std::string>> spectator_names_;
    std::uint32_t floor_instance_id_ = 0;
    int wipe_count_ = 0;
};

} // namespace bk

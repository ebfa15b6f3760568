#pragma once

#include "client/session/client_game_state.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// Connection statistics, recomputed every second.
class NetworkPanel {
public:
    void update_statistics(const SessionStats& stats, float seconds);
    void draw_statistics(Canvas& canvas) const;

private:
    SessionStats previous_stats_;
    float elapsed_seconds_ = 0;
    int frame_count_ = 0;
    std::vector<std::pair<std::string, std::string>> rows_;
};

} // namespace bk

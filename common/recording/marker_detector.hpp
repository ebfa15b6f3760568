#pragma once

#include "common/recording/recorded_frame.hpp"
#include "common/recording/recording_format.hpp"

namespace bk {

/// Finds the timeline's markers in a sequence of frames.
class MarkerDetector {
public:
    /// Appends the markers that begin at `frame`: a new floor or run, a boss fight, and each player who goes down.
    void detect_markers(const RecordedFrame& frame, const Content& content, std::vector<Marker>& markers);

private:
    std::optional<std::uint32_t> floor_index_;
    std::optional<int> wipe_count_;
    bool was_over_ = false;
    bool was_boss_awake_ = false;
    std::bitset<MAX_PLAYER_SLOTS> standing_players_;
};

} // namespace bk

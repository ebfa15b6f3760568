#pragma once

#include "client/input/controls.hpp"
#include "client/recording/recording_playback.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// What the panel shows besides the playback.
struct TimelineStatus {
    std::optional<Ticks> clip_start;
    std::optional<bool> is_kept; ///< Unset if the file is never deleted anyway.
    std::string_view notice;
};

/// Returns the timeline position under `point`, which is in canvas units, or nullopt if `point` is not on the timeline.
/// While `is_dragging`, any point counts.
std::optional<Ticks> find_timeline_position(const Canvas& canvas, const RecordingPlayback& playback, sf::Vector2f point,
                                            bool is_dragging);

/// Draws the viewer's timeline with its markers, and the list of controls.
void draw_timeline_panel(Canvas& canvas, const RecordingPlayback& playback, const Controls& controls,
                         const TimelineStatus& status, sf::Vector2f pointer);

} // namespace bk

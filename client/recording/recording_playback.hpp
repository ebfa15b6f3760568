#pragma once

#include "client/session/client_game_state.hpp"
#include "common/recording/recording_reader.hpp"

#include <deque>

namespace bk {

/// Plays a recording at any speed and from any position. It runs no simulation, and keeps about one block in memory.
class RecordingPlayback : public ClientGameState {
public:
    /// `local_content` and `local_files` are this installation's, for the art and sounds that a recording omits.
    RecordingPlayback(RecordingReader reader, const Content& local_content, const DataFiles& local_files);

    /// A damaged block is skipped, and reported by `take_error`. Throws std::runtime_error if nothing can be shown.
    void update_playback(float delta_seconds);
    /// The next three take effect in the next update.
    void seek_to_position(Ticks position) { seek_target_ = std::clamp(position, 1, get_length()); }
    /// Seeks to a little before the next marker or, if `direction` is negative, the previous one.
    void seek_to_marker(int direction);
    void follow_next_player();

    const RecordingIndex& get_index() const { return reader_.get_index(); }
    /// Returns the files to draw with: the local ones, and the recording's assets.
    const DataFiles& get_files() const { return files_; }
    Ticks get_length() const { return get_index().get_length(); }
    /// Returns the seek target if a seek is pending.
    Ticks get_position() const { return seek_target_.value_or(position_); }
    /// Whether the last update jumped, so that whatever was shown before it is stale.
    bool has_seeked() const { return has_seeked_; }
    std::size_t count_followable_players() const { return frame_.statuses.size(); }
    std::optional<std::string> take_error() { return std::exchange(error_, std::nullopt); }

    float speed = 1;
    bool is_paused = false;

private:
    std::optional<RecordedBlock> try_read_block(std::size_t block_index);
    void perform_seek(Ticks target);
    void advance_frames();
    void enter_next_frame();
    void reset_floor(const RecordedFrame& frame);
    void apply_entities(const RecordedFrame& frame, bool is_keyframe);

    RecordingReader reader_;
    DataFiles files_;
    std::optional<Ticks> seek_target_ = 1;
    bool has_seeked_ = false;
    std::optional<std::string> error_;
    Ticks position_ = 0;
    float tick_fraction_ = 0; ///< Towards the next position.
    int followed_slot_ = 0;   ///< While that player is absent, the next one is followed.
    RecordedFrame frame_;     ///< The last one at or before `position_`.
    std::deque<RecordedFrame> next_frames_;
    std::size_t next_block_index_ = 0;
    bool is_next_frame_applied_ = false; ///< The replica is one frame ahead, to interpolate towards it.
    /// Set if the next frame is discontinuous, and so needs a new floor.
    std::optional<std::vector<Cell>> next_visited_cells_;
};

} // namespace bk

#include "client/recording/recording_playback.hpp"

#include <cmath>

namespace bk {
namespace {

/// Bounds the time of one update, however small a file's blocks are.
constexpr int MAX_BLOCKS_PER_UPDATE = 2;
constexpr std::size_t MAX_EVENTS_PER_UPDATE = 1024;
/// How long before a boss or a down its marker starts.
constexpr Ticks MARKER_LEAD_TICKS = 4 * TICKS_PER_SECOND;

} // namespace

RecordingPlayback::RecordingPlayback(RecordingReader reader, const Content& local_content, const DataFiles& local_files)
    : ClientGameState(nullptr, true), reader_(std::move(reader)),
      files_(local_files.copy_with_assets(reader_.get_presentation().assets)) {
    content_ = std::make_shared<const Content>(reader_.get_presentation().adapt_to_files(files_, local_content));
    recorded_hud_ = RecordedHud{};
}

void RecordingPlayback::seek_to_marker(int direction) {
    // Going back skips a marker that has only just been passed, or repeated presses would keep returning to it.
    const auto skipped_ticks = static_cast<Ticks>(std::max(speed, 1.F) * TICKS_PER_SECOND);
    const Ticks origin = get_position() - (direction < 0 && !is_paused ? skipped_ticks : 0);
    Ticks target = direction < 0 ? 1 : get_length();
    for (const Marker& marker : get_index().markers) {
        const Ticks start = std::max(1, marker.position - (marker.kind == Marker::Kind::Floor ? 0 : MARKER_LEAD_TICKS));
        if (direction < 0 ? start < origin && start > target : start > origin && start < target) {
            target = start;
        }
    }
    seek_to_position(target);
}

void RecordingPlayback::follow_next_player() {
    if (const RecordedStatus* next = frame_.find_next_status(scene_.slot + 1);
        next != nullptr && next->player != scene_.slot) {
        followed_slot_ = next->player;
        seek_to_position(get_position());
    }
}

std::optional<RecordedBlock> RecordingPlayback::try_read_block(std::size_t block_index) {
    try {
        return reader_.read_block(block_index);
    } catch (const std::runtime_error& error) {
        error_ = error.what();
        if (block_index + 1 < get_index().blocks.size()) {
            seek_target_ = get_index().blocks[block_index + 1].start;
        } else if (!has_scene()) {
            throw;
        }
        return std::nullopt;
    }
}

void RecordingPlayback::perform_seek(Ticks target) {
    const std::size_t block_index = get_index().find_block(target);
    std::optional<RecordedBlock> block = try_read_block(block_index);
    if (!block) {
        return;
    }
    next_block_index_ = block_index + 1;
    next_frames_.assign(std::make_move_iterator(block->frames.begin()), std::make_move_iterator(block->frames.end()));
    for (; next_frames_.size() > 1 && next_frames_[1].position <= target; next_frames_.pop_front()) {
        add_visited_cells(block->visited_cells, next_frames_.front());
    }
    next_visited_cells_ = std::move(block->visited_cells);
    position_ = std::max(target, next_frames_.front().position);
    tick_fraction_ = 0;
    is_next_frame_applied_ = false;
    has_seeked_ = true;
}

void RecordingPlayback::reset_floor(const RecordedFrame& frame) {
    NewFloor description = *frame.floor;
    description.visited_cells = *std::exchange(next_visited_cells_, std::nullopt);
    floor_ = std::make_unique<Floor>(content_, std::move(description), true);
    ++scene_.floor_instance_id;
}

/// A stale entity is skipped by the replica, unless `is_keyframe`, when it has no earlier state.
void RecordingPlayback::apply_entities(const RecordedFrame& frame, bool is_keyframe) {
    const RecordedStatus* status = frame.find_next_status(followed_slot_);
    std::vector<Entity> entities = frame.get_entities(status != nullptr ? status->player : scene_.slot);
    for (Entity& entity : entities) {
        entity.tick = is_keyframe ? frame.tick : entity.tick;
    }
    floor_->replica.apply_snapshot({.header = {.tick = frame.tick}, .entities = entities});
}

void RecordingPlayback::enter_next_frame() {
    const std::shared_ptr<const RecordedParty> previous_party = frame_.party;
    frame_ = std::move(next_frames_.front());
    next_frames_.pop_front();
    if (!std::exchange(is_next_frame_applied_, false)) {
        reset_floor(frame_);
        apply_entities(frame_, true);
        events_.clear();
    }
    if (const RecordedStatus* status = frame_.find_next_status(followed_slot_)) {
        const Vec2 position = scene_.local_player.position; // The replica updates it if the player is in the world.
        scene_.slot = status->player;
        scene_.local_player = frame_.make_hud_actor(get_content(), *status);
        scene_.local_player.position = position;
        recorded_hud_ = {frame_.get_usable_abilities(status->player), status->maxima};
    }
    if (frame_.party != previous_party) {
        set_roster(frame_.party->roster);
        scoreboard_ = frame_.party->scoreboard;
    }
    scene_.party_inventory = frame_.get_party_inventory();
    scene_.progress = frame_.progress;
    sync_floor_state();
    if (events_.size() < MAX_EVENTS_PER_UPDATE) {
        std::ranges::copy(frame_.events, std::back_inserter(events_));
    }
    std::ranges::copy(frame_.pings, std::back_inserter(pings_));
}

void RecordingPlayback::advance_frames() {
    for (int block_count = 0;; enter_next_frame()) {
        if (next_frames_.empty() && next_block_index_ < get_index().blocks.size() &&
            block_count++ < MAX_BLOCKS_PER_UPDATE) {
            if (std::optional<RecordedBlock> block = try_read_block(next_block_index_++)) {
                std::ranges::move(block->frames, std::back_inserter(next_frames_));
                if (!next_frames_.front().is_continuation_of(frame_)) {
                    next_visited_cells_ = std::move(block->visited_cells);
                }
            }
        }
        if (next_frames_.empty()) {
            position_ = frame_.position;
            tick_fraction_ = 0;
            return;
        }
        if (!is_next_frame_applied_ && !next_visited_cells_) {
            apply_entities(next_frames_.front(), false);
            is_next_frame_applied_ = true;
        }
        if (next_frames_.front().position > position_) {
            return;
        }
    }
}

void RecordingPlayback::update_playback(float delta_seconds) {
    events_.clear();
    pings_.clear();
    has_seeked_ = false;
    if (const std::optional<Ticks> target = std::exchange(seek_target_, std::nullopt)) {
        perform_seek(*target);
        if (!has_seeked_) {
            return;
        }
    } else if (!is_paused) {
        tick_fraction_ += delta_seconds * speed * TICKS_PER_SECOND;
        position_ += static_cast<Ticks>(tick_fraction_);
        tick_fraction_ -= std::floor(tick_fraction_);
    }
    advance_frames();
    scene_.tick = frame_.tick + (is_next_frame_applied_ ? position_ - frame_.position : 0);
    scene_.subtick = Fixed{is_next_frame_applied_ ? static_cast<std::int32_t>(tick_fraction_ * Fixed::ONE) : 0};
    floor_->replica.populate_scene(scene_, events_);
    scene_.local_player.is_shuttered = scene_.local_player_view.is_shuttered;
    if (has_seeked_) {
        events_.clear();
        pings_.clear();
    }
}

} // namespace bk

#include "server/export/replay_exporter.hpp"

#include "common/recording/recording_writer.hpp"
#include "server/replication/scoreboard.hpp"
#include "server/replication/snapshot_builder.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

/// Converts a replay's world to frames that contain what any of its players was sent.
class WorldRecorder {
public:
    /// Call after each tick. Returns a frame at each snapshot tick, on each new floor, and at the end.
    std::optional<RecordedFrame> record_tick(const ReplayPlayer& replay_player) {
        const World& world = replay_player.get_world();
        const WorldState& state = world.state;
        const std::pair floor_key(replay_player.get_opened_segment_count(), state.floor_instance_id);
        const bool is_new_floor = std::exchange(floor_key_, floor_key) != floor_key;
        if (is_new_floor) {
            floor_ = std::make_shared<const NewFloor>(
                NewFloor{state.floor_instance_id, state.floor_index, world.get_level().layout, state.visited_cells});
            snapshot_builder_.emplace();
            events_.clear();
        } else {
            std::ranges::copy(world.events, std::back_inserter(events_));
        }
        // The scoreboard's time is that of the moment at which the floor or the run ended.
        const bool has_new_scoreboard = is_new_floor || state.progress.is_over() != was_over_;
        was_over_ = state.progress.is_over();
        if (std::exchange(roster_, &replay_player.get_roster()) != &replay_player.get_roster() || has_new_scoreboard) {
            RecordedParty party{*roster_, has_new_scoreboard ? make_scoreboard(state) : party_->scoreboard};
            party.roster.run_config = state.run_config;
            party_ = std::make_shared<const RecordedParty>(std::move(party));
        }
        if (!is_new_floor && state.tick % TICKS_PER_SNAPSHOT != 0 &&
            replay_player.get_position() < replay_player.get_length()) {
            return std::nullopt;
        }
        // When the last player has left, the frame keeps showing what they last saw.
        if (is_new_floor || std::ranges::any_of(state.players, &Player::is_present)) {
            frame_ = {.tick = state.tick, .floor = floor_};
            add_player_views(world, frame_);
        }
        frame_.position = replay_player.get_position();
        frame_.tick = state.tick;
        frame_.progress = state.progress;
        frame_.party = party_;
        frame_.events = std::exchange(events_, {});
        frame_.set_party_inventory(state.party_inventory);
        return frame_;
    }

private:
    void add_player_views(const World& world, RecordedFrame& frame) {
        snapshot_builder_->capture_world(world, world.state.tick);
        const std::span<const Entity> entities = snapshot_builder_->get_history().get_entities();
        std::vector<std::optional<PlayerSlot>> viewers(entities.size());
        for (const Player& player : world.state.players) {
            if (player.is_present) {
                frame.add_status(world.content, player.slot, player.actor);
                for (const DeltaEncoder::Candidate& candidate :
                     snapshot_builder_->build_snapshot_parts(world, player).candidates) {
                    viewers[candidate.index] = player.slot;
                }
            }
        }
        const TableSizes table_sizes = world.content.get_table_sizes();
        for (std::size_t index = 0; index < entities.size(); ++index) {
            if (viewers[index]) {
                frame.add_entity(entities[index], *viewers[index], table_sizes);
            }
        }
    }

    std::pair<int, std::uint32_t> floor_key_; ///< The segment and floor instance of `floor_`.
    const Roster* roster_ = nullptr;          ///< The source of `party_`.
    bool was_over_ = false;
    std::shared_ptr<const NewFloor> floor_;
    std::shared_ptr<const RecordedParty> party_;
    std::optional<SnapshotBuilder> snapshot_builder_;
    RecordedFrame frame_;       ///< The last one returned.
    std::vector<Event> events_; ///< Since the last frame.
};

} // namespace

void export_replay(ReplayPlayer& replay_player, const Presentation& presentation, std::ostream& stream,
                   const std::function<void(Ticks)>& on_progress) {
    const SegmentHeader header = replay_player.get_first_header();
    RecordingWriter writer(stream, {header.unix_time, header.run_config.mode}, presentation);
    for (WorldRecorder recorder; replay_player.try_advance_tick();) {
        if (std::optional<RecordedFrame> frame = recorder.record_tick(replay_player)) {
            writer.add_frame(std::move(*frame));
        }
        if (on_progress) {
            on_progress(replay_player.get_position());
        }
    }
    if (replay_player.get_position() == 0) {
        throw std::runtime_error(replay_player.get_error());
    }
    writer.flush_block();
}

std::vector<std::string> describe_unplayable_parts(const ReplayPlayer& replay_player) {
    std::vector<std::string> messages;
    if (const std::optional<std::size_t> offset = replay_player.get_damage_offset()) {
        messages.push_back(
            fmt::format("The replay is damaged from byte {} on. Only what comes before is used.", *offset));
    }
    if (!replay_player.get_error().empty()) {
        messages.push_back(replay_player.get_error() + " Only what comes before is used.");
    }
    if (replay_player.get_skipped_segment_count() > 0) {
        messages.emplace_back("Part of the replay was recorded with other rules or content, and is left out.");
    }
    return messages;
}

} // namespace bk

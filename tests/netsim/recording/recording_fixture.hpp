#pragma once

#include "client/recording/recording_playback.hpp"
#include "client/recording/session_recorder.hpp"
#include "server/export/replay_exporter.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

#include <fmt/format.h>
#include <sstream>

namespace bk {

/// Returns one line for each of `frame`'s entities, with its definition's name instead of its id.
inline std::string describe_entities(const RecordedFrame& frame, const Content& content) {
    std::string text;
    for (const auto* creatures : {&frame.players, &frame.monsters}) {
        for (const RecordedEntity<CreatureView>& row : *creatures) {
            text += fmt::format("{} {} at {} {}, health {}, pose {}, facing {}\n", content[row.view.kind].name, row.key,
                                row.view.position.x, row.view.position.y, row.view.health,
                                static_cast<int>(row.view.pose), row.view.facing);
        }
    }
    for (const RecordedEntity<ProjectileView>& row : frame.projectiles) {
        const Vec2 position = row.view.trajectory.get_position(frame.tick - row.view.spawn_tick);
        text += fmt::format("projectile {} at {} {}\n", row.key, position.x.raw, position.y.raw);
    }
    for (const RecordedEntity<WarningView>& row : frame.warnings) {
        text += fmt::format("warning {} for tick {}\n", row.key, row.view.impact_tick);
    }
    for (const RecordedEntity<PickupView>& row : frame.pickups) {
        const WirePoint position = WirePoint::from_vec2(row.view.position);
        text += fmt::format("{} {} at {} {}\n", content[row.view.item].name, row.key, position.x, position.y);
    }
    for (const RecordedEntity<FixtureState>& row : frame.fixtures) {
        text += fmt::format("fixture {} is {}\n", row.key, row.view.is_open ? "open" : "closed");
    }
    return text;
}

/// Returns one line for each creature and pickup of a scene, and one for the HUD.
inline std::string describe_scene(const ClientGameState& game_state) {
    const Scene& scene = game_state.get_scene();
    const Content& content = game_state.get_content();
    std::string text = fmt::format(
        "{}, tick {}: {} at {:.2f} {:.2f}, health {}, {} coins, score {}\n",
        game_state.get_terrain().get_layout().title, scene.tick, game_state.get_roster().get_player_name(scene.slot),
        scene.local_player.position.x.to_float(), scene.local_player.position.y.to_float(),
        scene.local_player.health.ceil_to_int(), scene.local_player.coins, scene.party_inventory.score);
    for (const VisibleCreature& creature : scene.creatures) {
        text += fmt::format("  {} {} at {:.2f} {:.2f}, health {}\n", content[creature.view.kind].name, creature.id.key,
                            creature.position.x.to_float(), creature.position.y.to_float(), creature.view.health);
    }
    for (const Pickup& pickup : scene.floor.pickups) {
        text += fmt::format("  {} {}\n", content[pickup.item].name, pickup.serial);
    }
    return text;
}

/// Two bots play; the first records its session, and the server its replay.
struct RecordingTest : testing::Test {
    void start_game(const LinkQuality& link = POOR_LINK, ServerSettings settings = {}) {
        settings.replay_sink = [this](RunId, ChunkPosition, const Bytes& chunk) {
            std::ranges::copy(chunk, std::back_inserter(replay));
        };
        simulation.emplace(data, 1, settings);
        simulation->add_bot_party(2, {}, {}, link, Bot::Goal::Win);
        recorder.emplace(get_session(), DataFiles({}), RecorderOutput::make_file_output(path));
    }

    ClientSession& get_session() { return simulation->clients.front().session; }

    /// Plays for `duration`, and returns the recording so far.
    std::string record_game(Time duration) {
        if (!simulation) {
            start_game();
        }
        simulation->run_for_duration(duration);
        recorder->flush_frames();
        return read_file_or_empty(path);
    }

    std::string export_server_replay() {
        simulation->server->save_runs();
        ReplayPlayer replay_player(replay, data);
        std::ostringstream stream;
        export_replay(replay_player, Presentation::capture_from_files(data.content, DataFiles({})), stream);
        return stream.str();
    }

    static RecordingReader open_reader(const std::string& file) {
        return RecordingReader(std::make_unique<std::istringstream>(file));
    }

    RecordingPlayback open_playback(const std::string& file) const {
        RecordingPlayback playback(open_reader(file), data.content, DataFiles({}));
        playback.update_playback(0);
        return playback;
    }

    static std::vector<RecordedFrame> read_frames(RecordingReader& reader) {
        std::vector<RecordedFrame> frames;
        for (std::size_t index = 0; index < reader.get_index().blocks.size(); ++index) {
            std::ranges::move(reader.read_block(index).frames, std::back_inserter(frames));
        }
        return frames;
    }

    static std::string describe_position(RecordingPlayback& playback, Ticks position) {
        playback.seek_to_position(position);
        playback.update_playback(0);
        return describe_scene(playback);
    }

    GameData data = load_frozen_game("#@..k..s..L..d..C..$..W.>#");
    const TemporaryDirectory directory;
    const std::filesystem::path path = directory.get_path() / "run.recording";
    Bytes replay{REPLAY_MAGIC.begin(), REPLAY_MAGIC.end()};
    std::optional<Simulation> simulation;
    std::optional<SessionRecorder> recorder;
};

} // namespace bk

#include "tests/bench/replaying.hpp"

#include "client/recording/recording_playback.hpp"
#include "client/recording/session_recorder.hpp"
#include "common/recording/recording_writer.hpp"
#include "server/export/replay_exporter.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

double measure_milliseconds(const std::function<void()>& operation) {
    const Time start_time = get_steady_time();
    operation();
    return std::chrono::duration<double, std::milli>(get_steady_time() - start_time).count();
}

/// Returns the table cells for the size, the time to open and the slowest of 200 seeks.
std::string measure_playback(const std::filesystem::path& path, const GameData& data, const DataFiles& files) {
    std::optional<RecordingPlayback> playback;
    const double open_milliseconds =
        measure_milliseconds([&] { playback.emplace(RecordingReader(path), data.content, files).update_playback(0); });
    double max_seek_milliseconds = 0;
    Random random{1};
    for (int seek_count = 0; seek_count < 200; ++seek_count) {
        playback->seek_to_position(random.generate_integer_below(playback->get_length()));
        max_seek_milliseconds =
            std::max(max_seek_milliseconds, measure_milliseconds([&] { playback->update_playback(0); }));
    }
    const double hours = static_cast<double>(playback->get_length()) / TICKS_PER_SECOND / 3600;
    return fmt::format("{:.1f} | {:.0f} | {:.1f}", static_cast<double>(std::filesystem::file_size(path)) / 1e6 / hours,
                       open_milliseconds, max_seek_milliseconds);
}

/// Plays an hour, and prints a row for one client's recording and a row for the export of the server's replay.
void measure_hour(const GameData& data, RunConfig::Mode mode, int player_count) {
    using namespace std::chrono_literals;
    const DataFiles files({get_source_directory() / "data"});
    const TemporaryDirectory directory;
    const std::filesystem::path client_path = directory.get_path() / "client.recording";
    const std::filesystem::path export_path = directory.get_path() / "export.recording";
    Bytes replay(REPLAY_MAGIC.begin(), REPLAY_MAGIC.end());
    Simulation simulation(data, 1, {.mode = mode, .replay_sink = [&](RunId, ChunkPosition, const Bytes& chunk) {
                                        std::ranges::copy(chunk, std::back_inserter(replay));
                                    }});
    simulation.add_bot_party(player_count, {}, {}, {150ms, 0ms, 5}, Bot::Goal::Win, BotSkill::make_human_skill());
    ClientSession& session = simulation.clients.front().session;
    SessionRecorder recorder(session, files, RecorderOutput::make_file_output(client_path));
    std::vector<double> snapshot_milliseconds;
    session.on_snapshot = [&, record_snapshot = session.on_snapshot](const Snapshot& snapshot) {
        snapshot_milliseconds.push_back(measure_milliseconds([&] { record_snapshot(snapshot); }));
    };
    simulation.run_for_duration(1h);
    simulation.server->save_runs();
    recorder.flush_frames();
    std::ranges::sort(snapshot_milliseconds);

    ReplayPlayer replay_player(replay, data);
    const double export_milliseconds = measure_milliseconds([&] {
        write_recording_file(export_path, [&](std::ostream& stream) {
            export_replay(replay_player, Presentation::capture_from_files(data.content, files), stream);
        });
    });
    const std::string party = fmt::format("{}, {}", RunConfig{mode}.get_mode_name(), player_count);
    fmt::print("| {} | client | {} | {:.3f} ms a snapshot at the 99.9th percentile |\n", party,
               measure_playback(client_path, data, files),
               snapshot_milliseconds[snapshot_milliseconds.size() * 999 / 1000]);
    fmt::print("| {} | export | {} | {:.1f} s, from a replay of {:.1f} MB |\n", party,
               measure_playback(export_path, data, files), export_milliseconds / 1000,
               static_cast<double>(replay.size()) / 1e6);
    std::fflush(stdout);
}

} // namespace

void measure_replay() {
    const GameData data = load_shipped_game();
    fmt::print("\n| An hour of | Recording | MB | Opening, ms | Slowest of 200 seeks, ms | Writing |\n"
               "| --- | --- | --- | --- | --- | --- |\n");
    measure_hour(data, RunConfig::Mode::Campaign, 1);
    measure_hour(data, RunConfig::Mode::Campaign, 4);
    measure_hour(data, RunConfig::Mode::Descent, 4);
    measure_hour(data, RunConfig::Mode::Campaign, 8);
}

} // namespace bk

#include "server/app/replay_commands.hpp"

#include "common/cli/report.hpp"
#include "common/core/log.hpp"
#include "common/os/private_file.hpp"
#include "common/recording/recording_reader.hpp"
#include "common/recording/recording_writer.hpp"
#include "server/export/replay_exporter.hpp"
#include "server/replay/state_codec.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

/// Returns true if there are none.
bool log_unplayable_parts(const ReplayPlayer& replay_player) {
    const std::vector<std::string> messages = describe_unplayable_parts(replay_player);
    for (const std::string& message : messages) {
        log::error("{}", message);
    }
    return messages.empty();
}

nlohmann::json build_marker_reports(const std::vector<Marker>& markers) {
    constexpr std::array KIND_NAMES{"floor", "boss", "down"};
    nlohmann::json reports = nlohmann::json::array();
    for (const Marker& marker : markers) {
        reports.push_back({{"kind", KIND_NAMES[static_cast<std::size_t>(marker.kind)]},
                           {"tick", marker.position},
                           {"label", marker.label}});
    }
    return reports;
}

} // namespace

bool verify_replay(const GameData& data, const std::filesystem::path& replay, bool as_json) {
    ReplayPlayer replay_player(read_replay_file(replay), data);
    const auto make_run_report = [&] {
        const World& world = replay_player.get_world();
        return nlohmann::json{{"names", collect_names(replay_player.get_roster().entries)},
                              {"mode", world.state.run_config.get_mode_name()},
                              {"seed", world.state.run_config.seed},
                              {"difficulty", world.get_difficulty().name},
                              {"floor", world.state.floor_index + 1},
                              {"score", world.state.party_inventory.score},
                              {"won", world.state.progress.has_won}};
    };
    nlohmann::json endings = nlohmann::json::array();
    for (bool was_over = false; replay_player.advance_tick();) {
        if (!std::exchange(was_over, replay_player.get_world().state.progress.is_over()) && was_over) {
            endings.push_back(make_run_report());
        }
    }
    nlohmann::json report = make_run_report();
    report.update({{"ticks", replay_player.get_length()},
                   {"state_hash", format_hash(compute_state_hash(replay_player.get_world().state))},
                   {"endings", endings},
                   {"from_a_save", replay_player.get_resumed_segment_count() > 0},
                   {"cut_short", replay_player.is_truncated()},
                   {"sittings_left_out", replay_player.get_skipped_segment_count()}});
    print_report(report, as_json);
    return log_unplayable_parts(replay_player);
}

bool export_replay_file(const GameData& data, const DataFiles& files, const std::filesystem::path& replay,
                        const std::filesystem::path& output_path) {
    ReplayPlayer replay_player(read_replay_file(replay), data);
    if (std::filesystem::exists(output_path) &&
        (!std::filesystem::is_regular_file(output_path) || std::filesystem::equivalent(replay, output_path))) {
        throw std::invalid_argument(
            fmt::format("--out is {}; it must name a regular file other than the replay", output_path.string()));
    }
    write_recording_file(output_path, [&](std::ostream& stream) {
        export_replay(replay_player, Presentation::capture_from_files(data.content, files), stream);
        if (const auto previous = preserve_existing_file(output_path)) {
            log::info("The previous {} is kept as {}", output_path.string(), previous->string());
        }
    });
    if (replay_player.is_truncated() && !replay_player.get_damage_offset()) {
        log::warning("The replay is truncated. The recording ends at its last whole chunk.");
    }
    return log_unplayable_parts(replay_player);
}

bool inspect_recording(const std::filesystem::path& recording, bool as_json) {
    RecordingReader reader(recording);
    const RecordingIndex& index = reader.get_index();
    std::string damage = index.damage;
    std::size_t intact_count = 0;
    try {
        for (; intact_count < index.blocks.size(); ++intact_count) {
            reader.verify_block(intact_count);
        }
    } catch (const std::runtime_error& error) {
        if (intact_count == 0) {
            throw;
        }
        damage = error.what();
    }
    const RecordedFrame frame = reader.read_block(intact_count - 1).frames.back();
    const Roster& roster = frame.party->roster;
    print_report({{"version", index.header.version},
                  {"unix_time", index.header.unix_time},
                  {"ticks", frame.position},
                  {"names", collect_names(roster.entries)},
                  {"mode", roster.run_config.get_mode_name()},
                  {"seed", roster.run_config.seed},
                  {"floor", frame.floor->index + 1},
                  {"score", frame.score},
                  {"won", frame.progress.has_won},
                  {"markers", build_marker_reports(index.markers)},
                  {"cut_short", index.is_truncated || !damage.empty()}},
                 as_json);
    if (!damage.empty()) {
        log::error("{} The report describes what comes before.", damage);
    }
    return damage.empty();
}

} // namespace bk

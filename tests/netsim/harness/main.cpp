#include "common/cli/command_line.hpp"
#include "common/cli/report.hpp"
#include "common/core/log.hpp"
#include "common/loader/loader.hpp"
#include "common/os/directories.hpp"
#include "common/os/private_file.hpp"
#include "server/replay/state_codec.hpp"
#include "tests/netsim/harness/fault_injector.hpp"
#include "tests/netsim/harness/random_builds.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/netsim/harness/start_states.hpp"

#include <fmt/ranges.h>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace bk {
namespace {

struct SimulatorOptions {
    int player_count = 1;
    std::uint64_t seed = 1;
    std::string level;
    std::string mode = "campaign";
    int floor_count = 0;
    std::vector<std::string> mods;
    std::string shell;
    std::string difficulty;
    std::string goal = "win";
    int seconds = 3600;
    int rtt_ms = 0;
    int jitter_ms = 0;
    int loss_percent = 0;
    bool use_human_skill = false;
    bool has_random_builds = false;
    bool inject_faults = false;
    int seed_count = 0;
    std::string replay_path;
    std::string command;
    bool use_json = false;
};

ReplayChunkSink make_replay_file_sink(const std::string& path) {
    if (const std::optional<std::filesystem::path> previous = preserve_existing_file(path)) {
        log::warning("The previous {} is kept as {}", path, previous->string());
    }
    const auto file = std::make_shared<std::ofstream>(path, std::ios::binary);
    if (!(*file << REPLAY_MAGIC)) {
        throw std::system_error(errno, std::generic_category(), "Cannot write " + path);
    }
    return [file, path](RunId, ChunkPosition, const Bytes& chunk) {
        if (!file->write(reinterpret_cast<const char*>(chunk.data()), std::ssize(chunk)).flush()) {
            throw std::system_error(errno, std::generic_category(), "Cannot write " + path);
        }
    };
}

/// Returns the command line that reproduces one `seed` of a sweep.
std::string format_repro_command(const SimulatorOptions& options, std::uint64_t seed) {
    std::ostringstream command;
    command << fmt::format("brinekeep-sim --faults --seeds 1 --seed {} --seconds {}", seed, options.seconds);
    for (const std::string& mod : options.mods) {
        command << " --mod " << std::quoted(mod);
    }
    if (options.has_random_builds) {
        command << " --builds";
    }
    if (!options.level.empty()) {
        command << " --level " << std::quoted(options.level);
    }
    return command.str();
}

bool run_fault_sweep(const GameData& data, const SimulatorOptions& options, const ServerSettings& settings) {
    StartStates start_states(data);
    FaultInjector::FaultCounts fault_counts;
    std::vector<std::string> violations;
    for (std::uint64_t seed = options.seed; seed < options.seed + options.seed_count; ++seed) {
        for (const std::string& violation :
             run_fault_seed(options.has_random_builds ? make_random_builds(data, seed) : data, seed,
                            start_states.select_start_state(seed), std::chrono::seconds(options.seconds), fault_counts,
                            settings)) {
            violations.push_back(fmt::format("{}; reproduce with: {}", violation, format_repro_command(options, seed)));
            log::error("{}", violations.back());
        }
    }
    print_report({{"seeds", options.seed_count},
                  {"starts", start_states.get_usage_counts()},
                  {"faults", fault_counts},
                  {"violations", violations}},
                 options.use_json);
    return violations.empty();
}

bool run_simulation(const SimulatorOptions& options) {
    using std::chrono::milliseconds;
    log::set_threshold(log::Level::Warning);
    if ((options.seed_count > 0 && !options.inject_faults) ||
        (options.seed_count > 1 && !options.replay_path.empty())) {
        throw std::invalid_argument("--seeds needs --faults, and --record takes one seed");
    }
    GameData data = require_game_data(DataFiles(list_data_directories(options.mods)), {.level = options.level});
    const Bot::Goal goal = Bot::parse_goal(options.goal);
    const ServerSettings settings{
        .party_size = MAX_PLAYER_SLOTS,
        .mode = parse_supported_mode(data, options.mode),
        .replay_sink = options.replay_path.empty() ? nullptr : make_replay_file_sink(options.replay_path)};
    if (options.seed_count > 0) {
        return run_fault_sweep(data, options, settings);
    }
    if (options.has_random_builds) {
        data = make_random_builds(data, options.seed);
    }
    Simulation simulation(data, options.seed, settings);
    const LinkQuality link{milliseconds(options.rtt_ms), milliseconds(options.jitter_ms), options.loss_percent};
    simulation.add_bot_party(options.player_count, options.shell, options.difficulty, link, goal,
                             options.use_human_skill ? BotSkill::make_human_skill() : BotSkill{});
    const auto has_won = [&] {
        return simulation.has_won() || (options.floor_count > 0 && simulation.has_cleared_floors(options.floor_count));
    };
    const auto is_over = [&] { return has_won() || simulation.has_lost(); };
    const Time timeout = std::chrono::seconds(options.seconds);
    std::optional<FaultInjector> injector;
    FaultInjector::FaultCounts fault_counts;
    if (options.inject_faults) {
        injector.emplace(simulation, data, options.seed).run_until(is_over, timeout, fault_counts);
    } else {
        simulation.run_until(is_over, timeout);
    }
    const std::set<std::string> violations = injector ? injector->get_violations() : simulation.get_violations();
    const bool is_won = has_won();
    if (simulation.server->get_parties().empty()) {
        throw std::runtime_error("No client joined. " + simulation.clients.front().session.get_disconnect_reason());
    }
    simulation.server->save_runs(); // This also ends the replay at the current state.
    const WorldState& state = simulation.get_world().state;
    std::vector<std::array<int, 2>> stuck_positions;
    for (const Player& player : is_won ? std::span<const Player>() : state.players) {
        stuck_positions.push_back({player.actor.position.x.floor_to_int(), player.actor.position.y.floor_to_int()});
    }
    std::vector<std::vector<std::string>> relic_names(state.players.size());
    for (const Player& player : state.players) {
        for (const ItemId relic : player.actor.relics) {
            relic_names[player.slot].push_back(data.content[relic].name);
        }
    }
    print_report({{"stuck_at", stuck_positions},
                  {"relics", relic_names},
                  {"outcome", is_won                  ? "won"
                              : simulation.has_lost() ? "lost"
                                                      : "timeout"},
                  {"ticks", state.tick},
                  {"state_hash", format_hash(compute_state_hash(state))},
                  {"floor", state.floor_index + 1},
                  {"score", state.party_inventory.score},
                  {"wipes", state.progress.wipe_count},
                  {"corrections", simulation.count_corrections()},
                  {"bytes_per_snapshot", simulation.get_bytes_per_snapshot()},
                  {"faults", fault_counts},
                  {"violations", violations}},
                 options.use_json);
    if (!violations.empty()) {
        log::error("Reproduce with: {}", options.command);
    }
    return violations.empty();
}

} // namespace
} // namespace bk

int main(int argc, char** argv) {
    using namespace bk;
    SimulatorOptions options{.command = fmt::format("{}", fmt::join(std::span(argv, argc), " "))};
    CommandLine command_line("brinekeep-sim",
                             "Runs the real server and bots over a virtual network, as fast as it can.");
    command_line.add_option("--players", "N", options.player_count, {1, MAX_PLAYER_SLOTS}, "Bots in the party");
    command_line.add_option("--seed", "N", options.seed, "Seeds the world, the bots and the network; 1 by default");
    command_line.add_option("--level", "FILE", options.level, "Play this one floor instead of the campaign");
    command_line.add_choice_option("--mode", options.mode, RunConfig::get_mode_names(), "The game mode");
    command_line.add_option("--floors", "N", options.floor_count, {1, 1000},
                            "Count the run as won once the party has cleared N floors");
    command_line.add_mod_option(options.mods);
    command_line.add_option("--shell", "NAME", options.shell, "The bots' shell; assigned round-robin by default");
    command_line.add_option("--difficulty", "NAME", options.difficulty, "easy, normal or hard");
    command_line.add_choice_option("--goal", options.goal, Bot::get_goal_names(), "The bots' objective");
    command_line.add_option("--seconds", "N", options.seconds, {1, 1'000'000}, "Stop after this much game time");
    command_line.add_option("--rtt", "MS", options.rtt_ms, {0, 2000}, "Round-trip time");
    command_line.add_option("--jitter", "MS", options.jitter_ms, {0, 1000},
                            "Variation in each datagram's delay, plus or minus");
    command_line.add_option("--loss", "PERCENT", options.loss_percent, {0, 90}, "Datagrams lost in each direction");
    command_line.add_flag("--human", options.use_human_skill,
                          "The bots react 250 ms late, and aim and time their rolls imperfectly");
    command_line.add_flag("--faults", options.inject_faults,
                          "Add stalls, disconnects, late joins, restarts and random input, and check every invariant");
    command_line.add_option(
        "--seeds", "N", options.seed_count, {1, 10'000'000},
        "With --faults, run N seeds starting at --seed, each of which picks its own start, party and links");
    command_line.add_flag("--builds", options.has_random_builds,
                          "Each shell starts with random weapons and up to 40 relics");
    command_line.add_option("--record", "FILE", options.replay_path, "Write a replay");
    command_line.add_exclusive_group({"--builds", "--record"});
    command_line.add_flag("--json", options.use_json, "Print one JSON object");
    return command_line.run_program(argc, argv, [&] { return run_simulation(options); });
}

#include "tests/bench/balance.hpp"

#include "common/loader/loader.hpp"
#include "tests/bench/builds.hpp"
#include "tests/netsim/harness/fault_run.hpp"
#include "tests/support/games.hpp"

#include <fmt/core.h>
#include <future>

namespace bk {
namespace {

/// Returns each floor's mean result over `seed_count` seeds. Uses two threads.
std::vector<TrialFloorResult> compute_mean_results(const GameData& data, BalanceTrial trial, int seed_count) {
    const auto run_alternate_seeds = [&](int first_seed) {
        std::vector<std::vector<TrialFloorResult>> runs;
        for (int seed = first_seed; seed <= seed_count; seed += 2) {
            runs.push_back(trial.run_trial(data, seed));
        }
        return runs;
    };
    auto even_seed_results = std::async(std::launch::async, run_alternate_seeds, 2);
    std::vector<TrialFloorResult> means(data.floors.size());
    for (const auto& runs : {run_alternate_seeds(1), even_seed_results.get()}) {
        for (const std::vector<TrialFloorResult>& run : runs) {
            for (std::size_t floor = 0; floor < run.size(); ++floor) {
                for (double TrialFloorResult::* field :
                     {&TrialFloorResult::seconds, &TrialFloorResult::damage, &TrialFloorResult::wipe_count,
                      &TrialFloorResult::completion_rate}) {
                    means[floor].*field += run[floor].*field / seed_count;
                }
            }
        }
    }
    return means;
}

void print_heading(std::string_view title, std::string_view first_column, const GameData& data) {
    fmt::print("\n{}\n\n| {} |", title, first_column);
    std::string separator = "| --- |";
    for (const Level& floor : data.floors) {
        fmt::print(" {} |", floor.layout.title);
        separator += " --- |";
    }
    fmt::print("\n{}\n", separator);
}

void print_row(std::string_view label, const std::vector<TrialFloorResult>& floors) {
    fmt::print("| {} |", label);
    for (const TrialFloorResult& floor : floors) {
        fmt::print(" {:.0f} / {:.0f} / {:.1f}{} |", floor.seconds, floor.damage, floor.wipe_count,
                   floor.completion_rate < 0.999 ? " (not always finished)" : "");
    }
    fmt::print("\n");
    std::fflush(stdout);
}

void print_floor_table(const GameData& data, int seed_count) {
    print_heading("Seconds / damage to each player / wipes", "Party", data);
    for (const Difficulty& difficulty : data.content.rules.difficulties) {
        for (const int player_count : {1, 2, 4, 8}) {
            print_row(
                fmt::format("{}, {}", difficulty.name, player_count),
                compute_mean_results(data, {.player_count = player_count, .difficulty = difficulty.name}, seed_count));
        }
    }
}

void print_shell_table(const GameData& data, int seed_count) {
    print_heading("Alone on normal: seconds / damage / wipes", "Shell", data);
    for (const std::string& shell : get_shell_names(data.content)) {
        print_row(shell, compute_mean_results(data, {.shell = shell}, seed_count));
    }
}

void print_lag_cost(int seed_count) {
    std::array<double, 2> damage{};
    for (const char* boss : {"warden", "gullet", "archivist", "breakwater"}) {
        const GameData fight = require_game_data(DataFiles({get_source_directory() / "data"}), {.monster = boss});
        damage[0] +=
            compute_mean_results(fight, {.is_single_fight = true, .link = {}}, seed_count).front().damage * seed_count;
        damage[1] += compute_mean_results(
                         fight, {.is_single_fight = true, .link = {std::chrono::milliseconds(200), {}, 5}}, seed_count)
                         .front()
                         .damage *
                     seed_count;
    }
    fmt::print("\nDamage over {} boss fights on paired seeds: {:.0f} on a perfect link, {:.0f} at 200 ms and 5% loss "
               "({:+.1f}%)\n",
               4 * seed_count, damage[0], damage[1], (damage[1] / damage[0] - 1) * 100);
}

void print_boss_table(const GameData& data, int seed_count) {
    fmt::print(
        "\nAlone in the proving ground, until the first wipe or the kill\n\n"
        "| Boss | Dodging: wiped | damage | seconds | Not dodging: wiped | damage | seconds |\n| --- | --- | --- | "
        "--- | --- | --- | --- |\n");
    for (const CreatureDef& boss : data.content.creatures) {
        if (!boss.is_boss || (boss.twin && data.content[*boss.twin].name < boss.name)) {
            continue;
        }
        const GameData fight = require_game_data(DataFiles({get_source_directory() / "data"}), {.monster = boss.name});
        fmt::print("| {}{} |", boss.title, boss.twin ? " and " + data.content[*boss.twin].title : "");
        for (const bool should_dodge : {true, false}) {
            BalanceTrial trial{.is_single_fight = true};
            trial.skill.can_dodge = should_dodge;
            const TrialFloorResult mean = compute_mean_results(fight, trial, seed_count).front();
            fmt::print(" {:.0f}% | {:.0f} | {:.0f} |", mean.wipe_count * 100, mean.damage, mean.seconds);
        }
        fmt::print("\n");
    }
}

} // namespace

void print_balance_tables(std::string_view table_name, int seed_count) {
    const GameData data = load_shipped_game();
    if (table_name.empty() || table_name == "bosses") {
        print_boss_table(data, seed_count * 10);
    }
    if (table_name.empty() || table_name == "lag") {
        print_lag_cost(seed_count * 25);
    }
    if (table_name.empty() || table_name == "shells") {
        print_shell_table(data, seed_count * 3);
    }
    if (table_name.empty() || table_name == "loadouts") {
        print_loadout_table(seed_count * 10);
    }
    if (table_name.empty() || table_name == "combinations") {
        print_combination_table(seed_count * 5);
    }
    if (table_name.empty() || table_name == "floors") {
        print_floor_table(data, seed_count);
    }
}

} // namespace bk

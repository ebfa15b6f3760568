#include "tests/bench/builds.hpp"

#include "tests/netsim/harness/simulation.hpp"
#include "tests/support/games.hpp"

#include <fmt/format.h>
#include <future>

namespace bk {
namespace {

using std::chrono::seconds;

struct Fight {
    std::string_view title;
    std::vector<std::pair<std::string_view, int>> monster_counts;
};

struct BuildTrial {
    std::string shell;
    std::vector<std::string> items;
};

/// Puts the monsters in columns of five, six tiles from the player. They drop nothing. All but bosses have three
/// times their health, since a shorter fight would measure only the first attack.
GameData make_fight(const Fight& fight) {
    GameData data = load_shipped_room(make_ascii_room(25, 15));
    Level& level = data.floors.front();
    for (const auto& [name, count] : fight.monster_counts) {
        const CreatureId kind = find_id_by_name<CreatureId>(data.content.creatures, name).value();
        data.content.creatures[kind.index].loot.clear();
        data.content.creatures[kind.index].health *= data.content[kind].is_boss ? 1_fx : 3_fx;
        for (int index = 0; index < count; ++index) {
            const auto position_index = static_cast<int>(level.monsters.size());
            level.monsters.push_back(
                {kind, level.start + Cell{6 + position_index / 5, (position_index + 2) % 5 - 2}.get_corner()});
        }
    }
    return data;
}

/// Returns the mean of `measure` over seeds. The bot has human skill, and plays until every monster is dead, or for
/// `timeout`.
double compute_trial_mean(GameData data, const BuildTrial& trial, int seed_count, Time timeout,
                          double (*measure)(const WorldState&)) {
    add_starting_items(data.content, trial.items);
    const auto sum_alternate_seeds = [&](int first_seed) {
        double sum = 0;
        for (int seed = first_seed; seed <= seed_count; seed += 2) {
            Simulation simulation(data, seed);
            simulation.add_bot_party(1, trial.shell, "", {std::chrono::milliseconds(150), {}, 5}, Bot::Goal::Win,
                                     BotSkill::make_human_skill());
            simulation.run_until(
                [&] {
                    return simulation.has_started() &&
                           std::ranges::count(simulation.get_world().state.killed_flags, 0) == 0;
                },
                timeout);
            sum += measure(simulation.get_world().state);
        }
        return sum;
    };
    auto even_sum = std::async(std::launch::async, sum_alternate_seeds, 2);
    return (sum_alternate_seeds(1) + even_sum.get()) / seed_count;
}

void print_loadout_rows(std::string_view heading, const std::vector<BuildTrial>& trials, int seed_count) {
    const std::vector<Fight> fights{{"Swarm", {{"sea_louse", 15}}},
                                    {"Squad", {{"skeleton", 6}, {"ram_crab", 2}}},
                                    {"Casters", {{"archer", 3}, {"drowned", 3}}},
                                    {"The Warden", {{"warden", 1}}},
                                    {"Old Gullet", {{"gullet", 1}}}};
    std::vector<std::vector<double>> columns;
    fmt::print("\n| {} |", heading);
    for (const Fight& fight : fights) {
        fmt::print(" {} |", fight.title);
        const GameData data = make_fight(fight);
        std::ranges::transform(trials, std::back_inserter(columns.emplace_back()), [&](const BuildTrial& trial) {
            return compute_trial_mean(data, trial, seed_count, seconds(600), [](const WorldState& state) {
                return static_cast<double>(state.tick) / TICKS_PER_SECOND;
            });
        });
    }
    fmt::print(" Worst, of the median |\n| --- | --- | --- | --- | --- | --- | --- |\n");
    for (std::size_t row = 0; row < trials.size(); ++row) {
        fmt::print("| {} |", trials[row].items.empty() ? trials[row].shell : trials[row].items.front());
        double worst_ratio = 0;
        for (std::vector<double> column : columns) {
            const double time = column[row];
            std::ranges::sort(column);
            worst_ratio =
                std::max(worst_ratio, 2 * time / (column[column.size() / 2] + column[(column.size() - 1) / 2]));
            fmt::print(" {1}{0:.1f}{1} |", time, time == column.front() ? "**" : "");
        }
        fmt::print(" {:.2f} |\n", worst_ratio);
    }
}

} // namespace

void print_loadout_table(int seed_count) {
    const Content content = load_shipped_game().content;
    std::vector<BuildTrial> shells;
    std::vector<BuildTrial> weapons;
    for (const std::string& shell : get_shell_names(content)) {
        shells.push_back({shell});
    }
    for (const Button button : WEAPON_BUTTONS) {
        for (const ItemDef& item : content.items) {
            if (item.ability && content[*item.ability].button == button) {
                weapons.push_back({"lobster", {item.name}});
            }
        }
    }
    fmt::print("\nSeconds to win a fight alone, including any wipes\n");
    print_loadout_rows("Shell", shells, seed_count);
    print_loadout_rows("Weapon", weapons, seed_count);
}

void print_combination_table(int seed_count) {
    const std::vector<BuildTrial> trials{
        {"lobster", {"bilge_pump", "copper_coil"}},    {"lobster", {"oil_flask", "flint_striker"}},
        {"lobster", {"tar_brush", "powder_monkey"}},   {"lobster", {"trident", "frost_conch"}},
        {"lobster", {"glacier_heart", "heavy_claw"}},  {"lobster", {"urchin_knuckles", "sea_snake_fang"}},
        {"lobster", {"storm_glass", "albatross"}},     {"lobster", {"tide_crown", "amber_bead"}},
        {"lobster", {"drowned_boots", "eel_whip"}},    {"bulwark", {"ice_chip", "wet_rag"}},
        {"bulwark", {"frost_conch", "drowned_boots"}}, {"pistol_shrimp", {"ice_chip", "iceberg_tip"}}};
    GameData data = make_fight({"", {{"skeleton", 4}}});
    CreatureDef& target = data.content.creatures[data.floors.front().monsters.front().kind.index];
    std::tie(target.health, target.mass, target.speed) = std::tuple(MAX_RESOURCE, 1000_fx, 0_fx);
    target.phases.front().attacks.clear();
    const auto measure_damage_rate = [&](const BuildTrial& trial) {
        return compute_trial_mean(data, trial, seed_count, seconds(60), [](const WorldState& state) {
            return static_cast<double>(state.players.front().stats.damage_dealt) * TICKS_PER_SECOND / state.tick;
        });
    };
    fmt::print("\nDamage a second to four targets\n\n| Shell | First | Second | Neither | First adds | Second adds | "
               "Both add |\n| --- | --- | --- | --- | --- | --- | --- |\n");
    for (const auto& [shell, items] : trials) {
        const double base_rate = measure_damage_rate({shell});
        fmt::print("| {} | {} | {:.0f} | {:+.0f} | {:+.0f} | {:+.0f} |\n", shell, fmt::join(items, " | "), base_rate,
                   measure_damage_rate({shell, {items[0]}}) - base_rate,
                   measure_damage_rate({shell, {items[1]}}) - base_rate,
                   measure_damage_rate({shell, items}) - base_rate);
    }
}

} // namespace bk

#include "server/app/check.hpp"

#include "common/cli/report.hpp"
#include "common/core/text.hpp"
#include "common/loader/loader.hpp"
#include "common/solver/solvable.hpp"
#include "server/procgen/descent.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

nlohmann::json format_diagnostics(const std::set<Diagnostic>& diagnostics) {
    nlohmann::json list = nlohmann::json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        list.push_back(diagnostic.to_string());
    }
    return list;
}

/// Generates enough floors that each theme most likely occurs, both with and without a boss.
void check_descent_generation(const GameData& data, Diagnostics& diagnostics) {
    const int max_theme_depth = std::ranges::max(data.content.themes, {}, &ThemeDef::min_depth).min_depth;
    try {
        for (int floor = 0; floor < 6 * std::ssize(data.content.themes); ++floor) {
            generate_descent_floor(data, floor, max_theme_depth + floor % 3);
        }
    } catch (const std::runtime_error& error) {
        diagnostics.add_error({"descent"}, error.what());
    }
}

nlohmann::json count_content(const GameData& data) {
    const Content& content = data.content;
    const auto boss_count = std::ranges::count_if(content.creatures, &CreatureDef::is_boss);
    const auto non_monster_count = boss_count + std::ssize(content.rules.shells) +
                                   std::ranges::count_if(content.creatures, &CreatureDef::is_final_boss);
    return {{"floors", data.floors.size()},
            {"monsters", std::max<std::ptrdiff_t>(0, std::ssize(content.creatures) - non_monster_count)},
            {"bosses", boss_count},
            {"shells", content.rules.shells.size()},
            {"weapons", std::ranges::count(content.items, ItemDef::Owner::Weapon, &ItemDef::owner)},
            {"relics", std::ranges::count(content.items, ItemDef::Owner::Relics, &ItemDef::owner)},
            {"statuses",
             std::ranges::count_if(content.statuses, [](const StatusDef& status) { return !status.name.empty(); })},
            {"reactions", content.reactions.size()},
            {"items", content.items.size()},
            {"abilities", content.abilities.size()}};
}

} // namespace

bool check_game_data(const DataFiles& files, const std::filesystem::path& level, bool as_json) {
    Diagnostics diagnostics;
    const GameData data = load_game_data(files, {.level = level}, diagnostics);
    nlohmann::json report{{"counts", count_content(data)}};
    if (diagnostics.errors.empty()) {
        report["solvable"] = std::ranges::count_if(data.floors, [&](const Level& floor) {
                                 return !prove_floor_solvable(data.content, floor, diagnostics);
                             }) == 0;
        if (data.has_descent()) {
            check_descent_generation(data, diagnostics);
        }
        if (!level.empty()) {
            report["level_hash"] = format_hash(compute_level_hash(data.content, data.floors.front()));
        }
    }
    if (as_json) {
        report["errors"] = format_diagnostics(diagnostics.errors);
        report["warnings"] = format_diagnostics(diagnostics.warnings);
    } else {
        for (const Diagnostic& warning : diagnostics.warnings) {
            fmt::print(stderr, "warning: {}\n", warning.to_string());
        }
        for (const Diagnostic& error : diagnostics.errors) {
            fmt::print(stderr, "error: {}\n", error.to_string());
        }
        report["errors"] = diagnostics.errors.size();
        report["warnings"] = diagnostics.warnings.size();
    }
    print_report(report, as_json);
    return diagnostics.errors.empty();
}

} // namespace bk

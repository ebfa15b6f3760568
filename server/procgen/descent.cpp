#include "server/procgen/descent.hpp"

#include "common/solver/solvable.hpp"
#include "server/procgen/floor_builder.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

constexpr int BOSS_FLOOR_INTERVAL = 3;
constexpr int MAX_ATTEMPTS = 100;

/// Returns a random theme that is allowed at `depth` and differs from the previous floor's.
const ThemeDef& select_floor_theme(const std::vector<ThemeDef>& themes, std::uint64_t seed, int depth) {
    Random random{seed};
    const ThemeDef* theme = nullptr;
    for (int floor = 1; floor <= depth; ++floor) {
        std::vector<const ThemeDef*> candidates;
        for (const ThemeDef& other : themes) {
            if (other.min_depth <= floor && &other != theme) {
                candidates.push_back(&other);
            }
        }
        theme = !candidates.empty() ? random.pick_element(candidates)
                                    : &*std::ranges::min_element(themes, {}, &ThemeDef::min_depth);
    }
    return *theme;
}

std::string format_stat_multiplier(int floor_count, Fixed increase_per_floor) {
    const std::int64_t hundredths =
        std::min<std::int64_t>(100 + std::int64_t{(increase_per_floor * 100).round_to_int()} * std::max(0, floor_count),
                               MAX_STAT_MULTIPLIER * 100);
    return fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
}

} // namespace

GeneratedFloor generate_descent_floor(const GameData& data, std::uint64_t seed, int depth) {
    if (!data.has_descent()) {
        throw std::runtime_error("this game has no Descent");
    }
    const Content& content = data.content;
    const ThemeDef& theme = select_floor_theme(content.themes, seed, depth);
    Random random{Random{~seed}.generate_uint64() ^ Random{static_cast<std::uint64_t>(depth)}.generate_uint64()};
    const RoomDecorator decorator{content, theme, depth, random};

    std::string last_error = "the floor plan had no free slot for a room";
    for (int attempt = 1; attempt <= MAX_ATTEMPTS; ++attempt) {
        const std::optional<FloorPlan> plan = plan_floor(random, depth, depth % BOSS_FLOOR_INTERVAL == 0);
        if (!plan) {
            continue;
        }
        LevelSource level_source = build_floor(*plan, data.templates, decorator);
        level_source.properties = {
            {"title", fmt::format("Depth {}: {:.40}", depth, theme.title)},
            {"might", format_stat_multiplier(depth - 1, content.descent.stat_multiplier_per_floor)},
            {"boss_might",
             format_stat_multiplier(depth - BOSS_FLOOR_INTERVAL, content.descent.boss_stat_multiplier_per_floor)}};
        Diagnostics diagnostics;
        Level level = resolve_level(level_source, content, {"the Descent"}, diagnostics);
        if (diagnostics.errors.empty() && prove_floor_solvable(content, level, diagnostics)) {
            return {std::move(level_source), std::move(level), attempt};
        }
        last_error = (diagnostics.errors.empty() ? diagnostics.warnings : diagnostics.errors).begin()->message;
    }
    throw std::runtime_error(fmt::format(
        "the Descent's room templates yield no valid floor in the theme '{}'; in the last of {} attempts, {}",
        theme.name, MAX_ATTEMPTS, last_error));
}

} // namespace bk

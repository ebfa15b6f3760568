#include "common/content/level_source.hpp"

#include "common/content/object_placement.hpp"
#include "common/core/text.hpp"

#include <cmath>
#include <fmt/format.h>

namespace bk {
namespace {

Fixed parse_stat_multiplier(const LevelSource& level_source, const std::string& key,
                            const SourceLocation& file_location, Diagnostics& diagnostics) {
    const auto text = level_source.properties.find(key);
    const double stat_multiplier =
        text == level_source.properties.end() ? 1 : parse_number<double>(text->second).value_or(0);
    if (!(stat_multiplier >= 0.1 && stat_multiplier <= MAX_STAT_MULTIPLIER)) {
        diagnostics.add_error(file_location, fmt::format("'{}' must be from 0.1 to {}, with a point for decimals", key,
                                                         MAX_STAT_MULTIPLIER));
        return 1_fx;
    }
    return Fixed::from_raw(std::llround(stat_multiplier * Fixed::ONE));
}

void check_map_properties(const LevelSource& level_source, const SourceLocation& file_location,
                          Diagnostics& diagnostics) {
    const std::vector<std::string> known_names(MAP_PROPERTIES.begin(), MAP_PROPERTIES.end());
    for (const auto& [name, value] : level_source.properties) {
        if (std::ranges::count(known_names, name) == 0) {
            diagnostics.add_warning(file_location,
                                    fmt::format("the map property '{}' has no effect; did you mean '{}'?", name,
                                                find_nearest_name(name, known_names).value_or("")));
        }
    }
}

} // namespace

std::string_view Placement::get_property(const std::string& key) const {
    const auto found = properties.find(key);
    return found != properties.end() ? std::string_view(found->second) : "";
}

std::vector<std::string> Placement::get_list_property(const std::string& key) const {
    std::vector<std::string> entries;
    for (std::string_view remaining = get_property(key); !remaining.empty();) {
        const std::size_t separator = std::min(remaining.find_first_of(",\n"), remaining.size());
        if (const std::string_view entry = trim_whitespace(remaining.substr(0, separator)); !entry.empty()) {
            entries.emplace_back(entry);
        }
        remaining.remove_prefix(std::min(separator + 1, remaining.size()));
    }
    return entries;
}

Level resolve_level(const LevelSource& level_source, const Content& content, const SourceLocation& file_location,
                    Diagnostics& diagnostics) {
    const auto title = level_source.properties.find("title");
    Level level{.file = file_location.file,
                .layout = {title != level_source.properties.end() ? title->second : "", level_source.tiles},
                .stat_multiplier = parse_stat_multiplier(level_source, "might", file_location, diagnostics),
                .boss_stat_multiplier = parse_stat_multiplier(level_source, "boss_might", file_location, diagnostics)};
    if (level.layout.title.size() > MAX_TEXT_BYTES) {
        diagnostics.add_error(file_location, fmt::format("a title may have at most {} bytes", MAX_TEXT_BYTES));
    }
    check_map_properties(level_source, file_location, diagnostics);
    place_objects(level, level_source.placements, content, file_location, diagnostics);
    return level;
}

} // namespace bk

#include "common/loader/loader.hpp"

#include "common/assets/asset_validation.hpp"
#include "common/assets/sprite_sheets.hpp"
#include "common/core/log.hpp"
#include "common/definitions/definitions.hpp"
#include "common/loader/mod_check.hpp"
#include "common/tiled/tmx.hpp"
#include "common/vfs/data_layer.hpp"

#include <fmt/format.h>
#include <ranges>
#include <stdexcept>

namespace bk {
namespace {

void load_definitions(const DataFiles& files, GameData& data, Diagnostics& diagnostics) {
    // A mod's file replaces the game's own file of the same name, but never another mod's.
    std::vector<DataFiles::Entry> entries = files.list_all_layers("defs", ".toml");
    std::set<std::string> mod_file_names;
    std::set<std::string> replaced_names;
    for (const DataFiles::Entry& entry : entries) {
        if (entry.layer > 0) {
            mod_file_names.insert(entry.name);
        }
    }
    std::erase_if(entries, [&](const DataFiles::Entry& entry) {
        return entry.layer == 0 && mod_file_names.contains(entry.name) && replaced_names.insert(entry.name).second;
    });
    std::vector<DefinitionFile> by_path;
    std::size_t total_bytes = 0;
    for (const DataFiles::Entry& entry : entries) {
        if (const std::optional<std::string> text = files.read_file(entry.path, MAX_DEFINITION_BYTES, diagnostics)) {
            total_bytes += entry.name.size() + text->size();
            if (total_bytes > MAX_DEFINITION_BYTES) {
                diagnostics.add_error({entry.path.string()},
                                      fmt::format("with this file, the definitions exceed the limit of {} KiB",
                                                  MAX_DEFINITION_BYTES / 1024));
                break;
            }
            by_path.push_back({entry.path.string(), entry.layer, *text});
            data.definitions.push_back({entry.name, entry.layer, *text});
        }
    }
    data.content = read_definitions(by_path, diagnostics);
    // A mod that accidentally reuses a file name discards that file's definitions, and the resulting errors all point
    // to other files.
    for (const DataFiles::Entry& entry : entries) {
        if (!diagnostics.errors.empty() && replaced_names.contains(entry.name)) {
            diagnostics.add_warning(
                {entry.path.string()},
                "this replaces the game's own file of that name; to add to it, choose another name");
        }
    }
}

void log_mods(const DataFiles& files) {
    for (const std::shared_ptr<const DataLayer>& mod : files.get_layers() | std::views::drop(1)) {
        std::vector<std::string> counts;
        for (const ContentDirectory& directory : CONTENT_DIRECTORIES) {
            const auto is_loaded = [&](const std::string& name) {
                return find_content_directory(name) == &directory && name.ends_with(directory.extension);
            };
            if (const auto count = std::ranges::count_if(mod->files | std::views::keys, is_loaded); count > 0) {
                counts.push_back(fmt::format("{} in {}/", count, directory.name));
            }
        }
        log::info("Loaded the mod {} (files: {})", mod->root.string(),
                  counts.empty() ? "none" : fmt::to_string(fmt::join(counts, ", ")));
    }
}

Level load_level(const LevelReference& reference, const Content& content, const DataFiles& files,
                 Diagnostics& diagnostics) {
    if (const auto path = files.find_file(reference.path)) {
        return read_level(*path, content, files, diagnostics);
    }
    diagnostics.report_unknown_name(reference.location, "level", reference.path,
                                    collect_names(files.list_files("levels", ".tmx")));
    return {};
}

std::vector<LevelSource> load_templates(const std::string& directory, const Content& content, const DataFiles& files,
                                        Diagnostics& diagnostics) {
    constexpr CellRect VALID_SIZES{{8, 8}, {48, 48}};
    std::vector<LevelSource> level_sources = read_level_sources(directory, content, files, diagnostics);
    if (level_sources.empty()) {
        diagnostics.add_error({directory}, "the Descent needs at least one map in this directory");
    }
    for (const LevelSource& level_source : level_sources) {
        const Cell size = level_source.tiles.get_bounds().size();
        if (!level_source.placements.empty() && (!VALID_SIZES.contains(size) || size.x % 2 != 0 || size.y % 2 != 0)) {
            diagnostics.add_error({level_source.placements.front().location.file},
                                  fmt::format("a room's sides must be even numbers from {} to {}", VALID_SIZES.first.x,
                                              VALID_SIZES.last.x));
        }
    }
    return level_sources;
}

void require_no_errors(const Diagnostics& diagnostics) {
    for (const Diagnostic& warning : diagnostics.warnings) {
        log::warning("{}", warning.to_string());
    }
    for (const Diagnostic& error : diagnostics.errors) {
        log::error("{}", error.to_string());
    }
    if (const std::size_t count = diagnostics.errors.size(); count > 0) {
        throw std::runtime_error(fmt::format("the game's data has {} error{}", count, count == 1 ? "" : "s"));
    }
}

Level load_trial_level(const std::string& monster, const Content& content, const DataFiles& files,
                       Diagnostics& diagnostics) {
    Level level = load_level(content.proving_ground, content, files, diagnostics);
    if (const auto kind = find_id_by_name<CreatureId>(content.creatures, monster)) {
        level.monsters.push_back({*kind, level.start + Vec2{6_fx, 0_fx}});
        if (const std::optional<CreatureId> twin = content[*kind].twin) {
            level.monsters.push_back({*twin, level.start + Vec2{9_fx, -3_fx}});
        }
    } else {
        diagnostics.report_unknown_name({"--spawn"}, "creature", monster, collect_names(content.creatures));
    }
    return level;
}

} // namespace

GameData load_game_data(const DataFiles& files, const FloorOverride& floor_override, Diagnostics& diagnostics) {
    GameData data;
    check_mod_layout(files, diagnostics);
    load_definitions(files, data, diagnostics);
    check_sprite_sheets(data.content, files, diagnostics);
    data.assets = read_mod_assets(files, diagnostics);
    check_unused_assets(data.content, files, diagnostics);
    if (!floor_override.monster.empty()) {
        data.floors.push_back(load_trial_level(floor_override.monster, data.content, files, diagnostics));
    } else if (!floor_override.level.empty()) {
        data.floors.push_back(read_level(floor_override.level, data.content, files, diagnostics));
    } else {
        for (const LevelReference& floor : data.content.floors) {
            data.floors.push_back(load_level(floor, data.content, files, diagnostics));
        }
        check_unused_maps(data.content, files, diagnostics);
        if (!data.content.themes.empty()) {
            const auto load_descent_templates = [&](const std::string& directory) {
                return load_templates("descent/" + directory, data.content, files, diagnostics);
            };
            data.templates = {load_descent_templates("rooms"), load_descent_templates("arenas"),
                              load_descent_templates("secrets")};
        }
    }
    return data;
}

GameData require_game_data(const DataFiles& files, const FloorOverride& floor_override) {
    Diagnostics diagnostics;
    GameData data = load_game_data(files, floor_override, diagnostics);
    require_no_errors(diagnostics);
    log_mods(files);
    return data;
}

Content require_content(const DataFiles& files) {
    Diagnostics diagnostics;
    GameData data;
    check_mod_layout(files, diagnostics);
    load_definitions(files, data, diagnostics);
    check_sprite_sheets(data.content, files, diagnostics);
    require_no_errors(diagnostics);
    return std::move(data.content);
}

} // namespace bk

#include "common/loader/mod_check.hpp"

#include "common/assets/asset_validation.hpp"
#include "common/content/pose_names.hpp"
#include "common/core/text.hpp"
#include "common/tiled/tmx.hpp"
#include "common/vfs/data_layer.hpp"

#include <fmt/format.h>
#include <ranges>

namespace bk {
namespace {

namespace fs = std::filesystem;

bool has_extension(std::string_view name, std::initializer_list<std::string_view> extensions) {
    return std::ranges::any_of(extensions, [&](std::string_view extension) { return name.ends_with(extension); });
}

bool is_unsupported_audio(std::string_view name) {
    return has_extension(name, {".wav", ".mp3", ".flac", ".opus", ".oga", ".m4a", ".aiff"});
}

bool is_loadable(const std::string& name) {
    const ContentDirectory* directory = find_content_directory(name);
    return directory != nullptr && name.ends_with(directory->extension);
}

/// For a file in a content directory that lacks the directory's extension.
void check_file_type(const DataLayer& mod, const std::string& name, const ContentDirectory& directory,
                     Diagnostics& diagnostics) {
    const SourceLocation location{mod.files.at(name).string()};
    const bool is_source_file = mod.files.contains(fs::path(name).replace_extension(directory.extension).string());
    if (is_source_file) {
        return;
    }
    if (directory.extension == ".ogg" && is_unsupported_audio(name)) {
        diagnostics.add_error(location, "the game plays only Ogg Vorbis; convert this file to .ogg");
    } else if (!has_extension(name, {".md", ".txt", ".bak", "~", ".png", ".tsx", ".tx"}) ||
               (directory.name == "defs" && name.ends_with(".txt"))) {
        diagnostics.add_warning(location, fmt::format("this file is not loaded; the game reads only {} files from {}/",
                                                      directory.extension, directory.name));
    }
}

/// For a file outside the content directories. Maps, tilesets and the mod's own screenshots may be anywhere.
void check_file_location(const DataLayer& mod, const std::string& name, Diagnostics& diagnostics) {
    const std::string_view expected = name.ends_with(".toml")                                      ? "defs/"
                                      : name.ends_with(".ogg") || is_unsupported_audio(name)       ? "sounds/ or music/"
                                      : name.ends_with(".png") && fs::path(name).has_parent_path() ? "art/"
                                                                                                   : "";
    if (name.ends_with(".zip")) {
        diagnostics.add_warning({mod.files.at(name).string()}, "this archive is not loaded; give it its own --mod");
    } else if (!expected.empty() && !name.starts_with("sources/")) {
        diagnostics.add_warning({mod.files.at(name).string()},
                                fmt::format("this file is not loaded; it belongs in {}", expected));
    }
}

void check_mod_files(const DataLayer& mod, Diagnostics& diagnostics) {
    for (const std::string& name : mod.files | std::views::keys) {
        if (has_extension(to_lowercase(name), {".toml.txt", ".tmx.txt", ".tsx.txt", ".tx.txt"})) {
            diagnostics.add_error({mod.files.at(name).string()},
                                  "this file is not loaded; remove the .txt that an editor added to its name");
        } else if (const ContentDirectory* directory = find_content_directory(name); directory == nullptr) {
            check_file_location(mod, name, diagnostics);
        } else if (!name.ends_with(directory->extension)) {
            check_file_type(mod, name, *directory, diagnostics);
        }
    }
    if (mod.files.empty() && mod.diagnostics.errors.empty()) {
        diagnostics.add_warning({mod.source.string()}, "this mod is empty");
    } else if (!mod.files.empty() && std::ranges::none_of(mod.files | std::views::keys, is_loadable)) {
        diagnostics.add_error(
            {mod.source.string()},
            "this mod has nothing to load; it needs files in defs/, art/, sounds/, music/, levels/ or "
            "descent/");
    }
}

/// Definition files of the same name are not a conflict, since every mod's are loaded.
void check_hidden_files(const DataFiles& files, Diagnostics& diagnostics) {
    std::map<std::string, fs::path> earlier_paths;
    for (const std::shared_ptr<const DataLayer>& mod : files.get_layers() | std::views::drop(1)) {
        for (const auto& [name, path] : mod->files) {
            const fs::path earlier_path = std::exchange(earlier_paths[name], path);
            Diagnostics ignored;
            if (!earlier_path.empty() && is_loadable(name) && !name.starts_with("defs/") &&
                files.read_file(earlier_path, MAX_TILED_BYTES, ignored) !=
                    files.read_file(path, MAX_TILED_BYTES, ignored)) {
                diagnostics.add_warning(
                    {path.string()},
                    fmt::format("conflict: this file replaces {} from an earlier mod", earlier_path.string()));
            }
        }
    }
}

/// Returns the sound names that a definition or a pose can trigger.
std::set<std::string> list_sound_names(const Content& content) {
    std::set<std::string> names(get_pose_names().begin(), get_pose_names().end());
    for (const std::vector<std::string>& table : {collect_names(content.sprites), collect_names(content.props)}) {
        names.insert(table.begin(), table.end());
    }
    for (const CreatureDef& creature : content.creatures) {
        for (const auto& pose : get_pose_names()) {
            names.insert(fmt::format("{}_{}", creature.name, pose));
        }
    }
    return names;
}

/// The names of the game's own files are valid too.
void check_asset_names(const DataFiles& files, std::string_view directory, std::set<std::string> valid_names,
                       Diagnostics& diagnostics) {
    for (const DataFiles::Entry& entry :
         files.list_all_layers(directory, find_content_directory(directory)->extension)) {
        // A sound is found at any depth.
        const fs::path path = fs::path(entry.name).lexically_relative(directory).replace_extension();
        const std::string name = directory == "sounds" ? path.filename() : path;
        if (entry.layer == 0) {
            valid_names.insert(name);
        } else if (!valid_names.contains(name)) {
            const std::vector candidates(valid_names.begin(), valid_names.end());
            diagnostics.add_warning({entry.path.string()},
                                    fmt::format("nothing uses '{}'; did you mean '{}'?", name,
                                                find_nearest_name(name, candidates).value_or("")));
        }
    }
}

} // namespace

void check_mod_layout(const DataFiles& files, Diagnostics& diagnostics) {
    for (const std::shared_ptr<const DataLayer>& layer : files.get_layers()) {
        for (const Diagnostic& error : layer->diagnostics.errors) {
            diagnostics.add_error(error.location, error.message);
        }
        if (layer != files.get_layers().front()) {
            check_mod_files(*layer, diagnostics);
        }
    }
    check_hidden_files(files, diagnostics);
}

void check_unused_assets(const Content& content, const DataFiles& files, Diagnostics& diagnostics) {
    // The server's installation has no audio of its own, so the names that the client's code plays are listed too.
    std::set<std::string> sound_names = list_sound_names(content);
    sound_names.insert(BUILT_IN_SOUND_NAMES.begin(), BUILT_IN_SOUND_NAMES.end());
    check_asset_names(files, "sounds", std::move(sound_names), diagnostics);
    check_asset_names(files, "music", {MUSIC_TRACK_NAMES.begin(), MUSIC_TRACK_NAMES.end()}, diagnostics);
    const std::vector<std::string> sprite_names = collect_names(content.sprites);
    check_asset_names(files, "art", {sprite_names.begin(), sprite_names.end()}, diagnostics);
}

void check_unused_maps(const Content& content, const DataFiles& files, Diagnostics& diagnostics) {
    std::set<std::string> floors{normalize_data_name(content.proving_ground.path)};
    for (const LevelReference& floor : content.floors) {
        floors.insert(normalize_data_name(floor.path));
    }
    for (const std::shared_ptr<const DataLayer>& mod : files.get_layers() | std::views::drop(1)) {
        for (const auto& [name, path] : mod->files) {
            const bool is_room = name.starts_with("descent/rooms/") || name.starts_with("descent/arenas/") ||
                                 name.starts_with("descent/secrets/");
            if (name.ends_with(".tmx") && !is_room && !floors.contains(name) && !name.starts_with("sources/")) {
                diagnostics.add_warning(
                    {path.string()},
                    name.starts_with("descent/")
                        ? "this map is not played; it belongs in descent/rooms, arenas or secrets"
                        : fmt::format(R"(this map is not played; under [rules], write floors.add = ["{}"])", name));
            }
        }
    }
}

} // namespace bk

#include "client/settings/settings.hpp"

#include "common/core/text.hpp"
#include "common/definitions/toml_fields.hpp"
#include "common/os/private_file.hpp"
#include "common/vfs/data_files.hpp"

#include <fmt/core.h>
#include <sstream>

namespace bk {
namespace {

constexpr std::size_t MAX_SETTINGS_FILE_BYTES = 16'384;

constexpr auto INTEGER_SETTINGS = std::to_array<IntegerSetting>({
    {&Settings::volume, "volume", "Volume", 0, 100, 10, "%", "off"},
    {&Settings::music, "music", "Music", 0, 100, 10, "%", "off"},
    {&Settings::effects, "effects", "Effects", 0, 100, 10, "%", "off"},
    {&Settings::fullscreen, "fullscreen", "Fullscreen", 0, 1, 1, "on", "off"},
    {&Settings::frame_cap, "frame_cap", "Frame cap", 0, 240, 30, " a second", "vsync"},
    {&Settings::ui_scale, "ui_scale", "Interface size", 0, 6, 1, "x", "largest"},
    {&Settings::brightness, "brightness", "Brightness", 70, 160, 10, "%", ""},
    {&Settings::shake, "shake", "Screen shake", 0, 100, 25, "%", "off"},
    {&Settings::flash, "flash", "Flashes", 0, 100, 25, "%", "off"},
    {&Settings::field_of_view, "field_of_view", "Field of view", 60, 120, 5, " degrees", ""},
    {&Settings::sensitivity, "sensitivity", "Turning speed", 10, 400, 10, "%", ""},
    {&Settings::head_bob, "bob", "Head bob", 0, 100, 25, "%", "off"},
    {&Settings::recording_megabytes, "recording_megabytes", "Recordings", 0, 100'000, 100, " MB", "off"},
});

/// A single string is read as a list of one element.
std::vector<NameReference> read_names(const TomlFields& fields, std::string_view key) {
    return fields.is_string(key) ? std::vector{*fields.read_string(key)} : fields.read_strings(key);
}

/// An action with any rejected value keeps its default controls.
void read_bindings(const TomlFields& fields, Bindings& bindings, const Diagnostics& diagnostics) {
    for (const ActionName& action_name : get_action_names()) {
        const std::size_t error_count = diagnostics.errors.size();
        std::vector<Control> controls;
        for (const NameReference& reference : read_names(fields, action_name.key)) {
            if (const std::optional<Control> control = Control::from_name(trim_whitespace(reference.name))) {
                controls.push_back(*control);
            } else {
                fields.report_error(action_name.key,
                                    fmt::format("there is no key or button called '{}'", reference.name));
            }
        }
        if (fields.has_key(action_name.key) && diagnostics.errors.size() == error_count) {
            bindings.assign_controls(action_name.action, controls);
        }
    }
}

void read_settings(const toml::table& table, Settings& settings, Diagnostics& diagnostics) {
    ParseContext parse_context(diagnostics);
    const TomlFields fields(parse_context, {{&table}}, get_node_location(table));
    for (const IntegerSetting& setting : INTEGER_SETTINGS) {
        int& value = settings.*setting.value;
        const NumberRange range{static_cast<double>(setting.min_value), static_cast<double>(setting.max_value), value};
        value = setting.max_value == 1 ? static_cast<int>(fields.read_bool(setting.key, value != 0))
                                       : fields.read_integer(setting.key, range);
    }
    for (const NameReference& server : read_names(fields, "recent_servers")) {
        if (settings.recent_servers.size() < Settings::MAX_RECENT_SERVERS) {
            settings.recent_servers.push_back(server.name);
        }
    }
    settings.is_first_person = fields.read_bool("first_person", false);
    settings.name = fields.read_string("name").value_or(NameReference{settings.name}).name;
    read_bindings(fields.get_table("controls"), settings.bindings, diagnostics);
    parse_context.report_unknown_keys();
}

toml::table serialize_settings(const Settings& settings, const Bindings& default_bindings) {
    toml::table table;
    for (const IntegerSetting& setting : INTEGER_SETTINGS) {
        if (setting.max_value == 1) {
            table.insert(setting.key, settings.*setting.value != 0);
        } else {
            table.insert(setting.key, settings.*setting.value);
        }
    }
    table.insert("first_person", settings.is_first_person);
    table.insert("name", settings.name);
    toml::array servers;
    servers.insert(servers.end(), settings.recent_servers.begin(), settings.recent_servers.end());
    table.insert("recent_servers", std::move(servers));
    toml::table controls;
    for (const ActionName& action_name : get_action_names()) {
        toml::array names;
        for (const Control control : settings.bindings[action_name.action]) {
            names.push_back(control.get_name());
        }
        if (settings.bindings[action_name.action] != default_bindings[action_name.action]) {
            controls.insert(action_name.key, std::move(names));
        }
    }
    table.insert("controls", std::move(controls));
    return table;
}

/// Changes in `file` only the keys that differ between `before` and `after`.
void apply_changes(toml::table& file, const toml::table& before, const toml::table& after) {
    for (const auto& [key, value] : before) {
        if (!after.contains(key)) {
            file.erase(key);
        }
    }
    for (const auto& [key, value] : after) {
        const toml::node* previous = before.get(key);
        if (previous != nullptr && are_nodes_equal(value, *previous)) {
            continue;
        }
        if (toml::table* nested = file.get_as<toml::table>(key); nested != nullptr && value.is_table()) {
            apply_changes(*nested, *previous->as_table(), *value.as_table());
        } else {
            file.insert_or_assign(key, value);
        }
    }
}

std::size_t count_rejected_values(const toml::table& table) {
    Settings ignored;
    Diagnostics diagnostics;
    read_settings(table, ignored, diagnostics);
    return diagnostics.errors.size();
}

std::string format_table(const toml::table& table) {
    return (std::ostringstream() << table << '\n').str();
}

} // namespace

std::span<const IntegerSetting> get_integer_settings() {
    return INTEGER_SETTINGS;
}

void Settings::add_recent_server(const std::string& address) {
    std::erase(recent_servers, address);
    recent_servers.insert(recent_servers.begin(), address);
    recent_servers.resize(std::min(recent_servers.size(), MAX_RECENT_SERVERS));
}

SettingsFile::SettingsFile(const std::filesystem::path& directory, const Bindings& default_bindings,
                           std::string default_name)
    : settings{.name = std::move(default_name), .bindings = default_bindings}, path_(directory / "settings.toml"),
      default_bindings_(default_bindings) {
    Diagnostics diagnostics;
    if (const auto text =
            std::filesystem::exists(path_) ? read_file(path_, MAX_SETTINGS_FILE_BYTES, diagnostics) : std::nullopt) {
        if (const std::optional<toml::table> table = parse_toml(*text, path_.string(), diagnostics)) {
            read_settings(*table, settings, diagnostics);
        }
    }
    if (!diagnostics.errors.empty()) {
        error_ = "Some settings could not be read, and have their default values. " +
                 diagnostics.errors.begin()->to_string();
    }
    saved_settings_ = settings;
}

void SettingsFile::save_changes() {
    namespace fs = std::filesystem;
    if (settings == saved_settings_) {
        return;
    }
    toml::table table = serialize_settings(settings, default_bindings_);
    if (fs::exists(path_)) {
        // The file is read again, because an editor or another game window may have changed it.
        Diagnostics diagnostics;
        const std::optional<std::string> text = read_file(path_, MAX_SETTINGS_FILE_BYTES, diagnostics);
        std::optional<toml::table> file = text ? parse_toml(*text, path_.string(), diagnostics) : std::nullopt;
        if (!file) {
            throw std::runtime_error("Correct or delete the file first. " + diagnostics.errors.begin()->to_string());
        }
        const bool was_edited = format_table(*file) != *text; // Rewriting it then loses comments and layout.
        const std::size_t rejected_count = count_rejected_values(*file);
        apply_changes(*file, serialize_settings(saved_settings_, default_bindings_), table);
        if (was_edited || count_rejected_values(*file) < rejected_count) {
            preserve_existing_file(path_);
        }
        table = std::move(*file);
    }
    replace_file(path_, format_table(table));
    saved_settings_ = settings;
}

} // namespace bk

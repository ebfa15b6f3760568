#pragma once

#include "client/input/bindings.hpp"

#include <filesystem>

namespace bk {

/// The player's preferences, persisted between runs of the game.
struct Settings {
    static constexpr std::size_t MAX_RECENT_SERVERS = 3;

    // In percent.
    int volume = 80;
    int music = 60;
    int effects = 100;
    int brightness = 100;
    int shake = 100;
    int flash = 100;
    int head_bob = 100;
    int sensitivity = 100;

    bool is_first_person = false;
    int field_of_view = 90; ///< In degrees.
    int fullscreen = 0;
    int frame_cap = 0;             ///< 0 waits for vertical sync instead.
    int ui_scale = 0;              ///< Pixels per UI unit; 0 for the largest that fits.
    int recording_megabytes = 500; ///< The budget for recordings that are not kept; 0 records nothing.
    std::string name;              ///< Shown to other players.
    Bindings bindings{Bindings::QWERTY};
    std::vector<std::string> recent_servers; ///< Most recent first.

    void add_recent_server(const std::string& address);

    bool operator==(const Settings&) const = default;
};

/// Describes an integer setting for both the file and the menu.
struct IntegerSetting {
    int Settings::* value;
    std::string_view key;
    std::string_view title;
    int min_value;
    int max_value;
    int step;
    std::string_view unit;
    std::string_view zero_label; ///< Empty to show the number.
};

std::span<const IntegerSetting> get_integer_settings();

/// settings.toml in a profile directory. Stores only the bindings that differ from the defaults.
class SettingsFile {
public:
    /// A missing or invalid setting takes its default value; the other settings are loaded.
    SettingsFile(const std::filesystem::path& directory, const Bindings& default_bindings,
                 std::string default_name = "Lobster");

    /// Returns the load error as text for the player, or an empty string if there was none.
    const std::string& get_load_error() const { return error_; }
    const Bindings& get_default_bindings() const { return default_bindings_; }
    /// Writes the settings that have changed, and leaves every other key of the file as it is. Throws std::exception,
    /// leaving the file untouched, if it is not valid TOML or cannot be written.
    void save_changes();

    Settings settings;

private:
    std::filesystem::path path_;
    Bindings default_bindings_;
    Settings saved_settings_;
    std::string error_;
};

} // namespace bk

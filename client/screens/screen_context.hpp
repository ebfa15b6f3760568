#pragma once

#include "client/launch/game_launcher.hpp"
#include "client/screens/screen_stack.hpp"
#include "client/viewer/recording_viewer.hpp"

namespace bk {

/// What the screens share with each other and with the main loop.
struct ScreenContext {
    /// The references must outlive this object.
    ScreenContext(const ClientOptions& client_options, const Profile& player_profile, SettingsFile& file,
                  LoadedData loaded_data)
        : options(client_options), profile(player_profile), settings_file(file), loaded(std::move(loaded_data)) {}
    ScreenContext(const ScreenContext&) = delete;
    ScreenContext& operator=(const ScreenContext&) = delete;

    /// There must be a game.
    ClientSession& get_session() const { return launcher.get_game()->get_session(); }
    /// There must be a screen.
    Screen& get_screen() {
        return screens.get_top_screen() != nullptr ? *screens.get_top_screen()
                                                   : throw std::logic_error("no screen is open");
    }
    /// Ends any game, and closes the viewer.
    void end_game() {
        launcher.end_game();
        viewer.reset();
    }
    /// A failure is shown to the player.
    void save_settings();

    const ClientOptions& options;
    const Profile& profile;
    SettingsFile& settings_file;
    Settings& settings = settings_file.settings;
    LoadedData loaded;
    PlayerChoices choices{options, settings};
    std::string pending_warnings = settings_file.get_load_error(); ///< Not yet shown to the player.
    GameLauncher launcher{options, profile, settings, loaded, choices, pending_warnings};
    std::unique_ptr<RecordingViewer> viewer; ///< Set instead of a game, with no screen over it.
    ScreenStack screens{[this] { save_settings(); }};
    bool should_quit = false;
};

} // namespace bk

#pragma once

#include "client/app/data_watcher.hpp"
#include "client/app/game_window.hpp"
#include "client/input/menu_keys.hpp"
#include "client/input/mouse_look.hpp"
#include "client/screens/screens.hpp"

namespace bk {

/// The window's main loop. It passes events to the top screen, the game or the viewer, and draws them.
class App {
public:
    /// The references must outlive this object.
    App(const ClientOptions& options, const Profile& profile, SettingsFile& settings, LoadedData loaded);

    /// Returns when the player quits.
    void run_main_loop();

private:
    bool is_showing_recording() const { return context_.viewer && context_.viewer->get_playback().has_scene(); }
    void handle_event(const sf::Event& raw_event);
    void handle_escape();
    void update_frame(float delta_seconds);
    void update_game(Game& game, float delta_seconds);
    void update_viewer(float delta_seconds);
    void update_audio(float delta_seconds);
    void load_assets(bool force_reload);
    void reload_changed_files();
    void draw_frame(float delta_seconds);
    void draw_screen(Screen& screen);

    ScreenContext context_;
    DataWatcher data_watcher_{context_.loaded.files, context_.options.floor_override};
    std::string data_error_; ///< Why the data files in their current state cannot be loaded.
    GameWindow window_;
    std::unique_ptr<GraphicsResources> graphics_;
    std::optional<Mixer> mixer_; ///< Never empty; recreated when the sound files change.
    MenuKeys menu_keys_;
    MouseLook mouse_look_;
    sf::Vector2i pointer_;
    bool is_focused_ = true;
    float elapsed_seconds_ = 0;
};

} // namespace bk

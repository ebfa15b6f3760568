#pragma once

#include "client/editor/dialogs.hpp"
#include "client/editor/gui.hpp"
#include "client/editor/links.hpp"
#include "client/editor/panels.hpp"
#include "client/editor/preview.hpp"
#include "common/os/child_process.hpp"

namespace bk {

/// The editor's window and event loop. The menu commands are in editor_commands.cpp.
class Editor {
public:
    /// `content` and `files` must outlive the Editor. `game_command` is the command line that starts the game; the
    /// level arguments are appended to it.
    Editor(const Content& content, const DataFiles& files, Document document, std::vector<std::string> game_command);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor();

    /// Runs until the window is closed.
    void run_event_loop();

private:
    struct EditorCommand {
        const char* menu;
        const char* title;
        std::string shortcut; ///< As in "Ctrl+Shift+S".
        std::function<void()> action;
    };

    std::vector<EditorCommand> make_commands();
    void open_document(Document document);
    void confirm_unsaved_changes(const std::function<void()>& action);
    void show_open_dialog();
    void show_save_dialog(const std::function<void()>& on_saved);
    void save_document(const std::filesystem::path& path, const std::function<void()>& on_saved);
    void write_recovery_file() const;
    void start_playtest();
    void run_with_error_dialog(const std::string& error_title, const std::function<void()>& action);

    void handle_event(const sf::Event& event);
    void handle_key(const sf::Event::KeyEvent& key);
    void handle_pointer(const sf::Event& event);
    void adjust_zoom(int zoom_steps);
    bool is_pointer_over_level() const;
    Vec2 get_pointer_position() const;
    void update_camera();
    void draw_menus();
    void draw_panels();
    void draw_frame(float seconds);

    const Content& content_;
    const DataFiles& files_;
    std::vector<std::string> game_command_;
    sf::RenderWindow window_;
    Atlas atlas_{content_, files_};
    SpriteBatch batch_{atlas_};
    Gui gui_;

    ToolController tools_;
    Palette palette_{content_};
    LevelValidator validator_{content_};
    Dialogs dialogs_;
    std::vector<EditorCommand> commands_ = make_commands();

    std::optional<int> preview_revision_; ///< The revision of `preview_` and `links_`.
    std::optional<LevelPreview> preview_;
    std::vector<ObjectLink> links_;
    LevelPreview::Lighting lighting_ = LevelPreview::Lighting::Brightened;
    bool is_grid_visible_ = true;
    std::string title_;

    Camera camera_;
    sf::Vector2f centre_; ///< The window's centre, in sprite pixels.
    int scale_ = 1;
    sf::Vector2i pointer_;
    Vec2 last_pointer_position_; ///< In level coordinates, from when the pointer was last over the level.
    bool is_panning_ = false;

    std::filesystem::path playtest_directory_;
    std::optional<ChildProcess> playtest_process_;
};

} // namespace bk

#pragma once

#include "client/audio/scene_audio.hpp"
#include "client/play/graphics.hpp"
#include "client/play/view_controller.hpp"
#include "client/settings/settings.hpp"
#include "client/ui/hud.hpp"
#include "common/bot/bot.hpp"

namespace bk {

/// One session on one server: the connection, the controls, the view, the HUD and the audio.
class Game {
public:
    /// A bot plays if `is_demo` is set. `settings` and `is_first_person` must outlive this object.
    Game(ClientSession session, const Settings& settings, bool& is_first_person, bool is_demo);

    ClientSession& get_session() { return session_; }
    Announcements& get_announcements() { return hud_.announcements; }
    bool is_typing() const { return hud_.is_typing(); }
    /// Returns false if no panel was open.
    bool close_panel() { return hud_.close_panel(); }
    /// Call when the textures that the view was drawn with have been replaced.
    void reset_view() { view_controller_.reset_floor_view(); }

    /// While a menu covers the game, the lobster receives no input.
    void set_covered_by_menu(bool is_covered);

    /// `pointer` is in window pixels. A gamepad also moves the pointer.
    void handle_event(const sf::Event& event, const Canvas& canvas, sf::Vector2i pointer);
    /// Returns true if the mouse turns the camera instead of moving the pointer.
    bool is_using_mouse_look() const {
        return is_first_person_ && !is_covered_ && !bot_ && !session_.is_observer() && !hud_.needs_pointer() &&
               !hud_.is_typing();
    }
    bool is_pointer_visible() const { return !is_first_person_ || is_covered_ || hud_.needs_pointer(); }
    void apply_mouse_look(int pixels);
    const FirstPersonCamera& get_first_person_camera() const { return view_controller_.get_first_person_camera(); }
    void update_game(Time now, sf::Vector2i& pointer, float delta_seconds);
    /// Call these two once after each update, and only while the session has a scene.
    void draw_game(sf::RenderTarget& target, GraphicsResources& graphics, sf::Vector2i pointer, float delta_seconds);
    Theme update_audio(Mixer& mixer, float delta_seconds);

private:
    void move_pointer_by_stick(sf::Vector2i& pointer, float delta_seconds);
    void turn_camera(float delta_seconds);
    Input transform_input_for_view(const Input& input) const;
    Input take_next_input();

    const Settings& settings_;
    bool& is_first_person_;
    ClientSession session_;
    Controls controls_;
    std::optional<Bot> bot_;
    Input last_input_;
    Angle aim_;
    sf::Vector2f stick_aim_{1, 0};
    bool is_covered_ = false;
    bool has_opened_chat_ = false; ///< Set by the previous event.
    ViewController view_controller_{settings_, is_first_person_};
    Hud hud_{controls_};
    SceneAudio scene_audio_;
};

} // namespace bk

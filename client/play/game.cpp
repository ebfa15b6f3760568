#include "client/play/game.hpp"

#include "client/session/aiming.hpp"
#include "client/ui/observer_panel.hpp"

#include <cmath>

namespace bk {
namespace {

constexpr float STICK_CROSSHAIR_DISTANCE = 3.5F * TILE; ///< From the lobster, when aiming with a stick.
constexpr float POINTER_SPEED = 0.67F;                  ///< Over a panel, in window heights per second.
constexpr float TURN_PER_PIXEL = 0.0025F;               ///< In radians, at the default sensitivity.
constexpr float STICK_TURN_RATE = 3.6F;                 ///< In radians per second.
constexpr float SPECTATOR_PANEL_HEIGHT = 35;

} // namespace

Game::Game(ClientSession session, const Settings& settings, bool& is_first_person, bool is_demo)
    : settings_(settings), is_first_person_(is_first_person), session_(std::move(session)),
      controls_(settings.bindings),
      bot_(is_demo ? std::optional(Bot(Bot::Goal::Win, 1, BotSkill::make_human_skill())) : std::nullopt) {
    hud_.announcements.bottom_margin += session_.is_observer() ? SPECTATOR_PANEL_HEIGHT : 0;
}

void Game::set_covered_by_menu(bool is_covered) {
    is_covered_ = is_covered;
    if (is_covered) {
        controls_.release_all_controls();
    }
}

void Game::handle_event(const sf::Event& event, const Canvas& canvas, sf::Vector2i pointer) {
    // If the chat key is a letter, it also produces a TextEntered event, which is discarded.
    if (std::exchange(has_opened_chat_, false) && event.type == sf::Event::TextEntered) {
        return;
    }
    const bool is_focus_event = event.type == sf::Event::LostFocus || event.type == sf::Event::GainedFocus;
    if (!is_focus_event && (is_covered_ || hud_.is_typing())) {
        if (!is_covered_) {
            hud_.handle_chat_event(event, session_);
        }
        return;
    }
    const bool is_click =
        (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left) ||
        (event.type == sf::Event::JoystickButtonPressed && event.joystickButton.button == 0);
    const bool is_alt_tab = event.type == sf::Event::KeyPressed && event.key.alt && event.key.code == sf::Keyboard::Tab;
    if (is_alt_tab || (is_click && hud_.handle_click(canvas.to_canvas_units(sf::Vector2f(pointer)), session_))) {
        return;
    }
    for (const Action action : controls_.handle_event(event)) {
        hud_.toggle_panel(action);
        if (action == Action::ZoomIn || action == Action::ZoomOut) {
            view_controller_.zoom_camera(action == Action::ZoomIn ? 1 : -1);
        } else if (action == Action::View) {
            is_first_person_ = !is_first_person_;
        } else if (session_.is_observer()) {
            if (action == get_button_action(Button::Interact)) {
                session_.follow_next_player();
            }
        } else if (action == Action::Ping && session_.has_scene()) {
            session_.send_message(
                Ping{.position = is_first_person_
                                     ? find_look_target(session_.get_terrain(), session_.get_scene(),
                                                        get_first_person_camera().get_facing_angle())
                                     : to_tiles(view_controller_.get_top_down_camera().to_world_point(pointer))});
        }
    }
    if (hud_.is_typing()) {
        controls_.release_all_controls();
        has_opened_chat_ = true;
    }
}

Input Game::transform_input_for_view(const Input& input) const {
    return is_first_person_ ? make_input_relative_to_facing(get_first_person_camera().get_facing_angle(), input,
                                                            session_.get_content(), session_.get_scene().local_player)
                            : input;
}

Input Game::take_next_input() {
    if (!bot_) {
        return transform_input_for_view(controls_.take_input(aim_));
    }
    if (const std::optional<ItemCommand> command = bot_->take_command()) {
        session_.send_message(*command);
    }
    return last_input_ = bot_->compute_input(session_.get_terrain(), session_.get_scene());
}

/// With the aiming stick at rest, the lobster aims in its movement direction.
void Game::move_pointer_by_stick(sf::Vector2i& pointer, float delta_seconds) {
    const sf::Vector2f aim_tilt = controls_.get_aim_tilt();
    if (hud_.needs_pointer()) {
        const sf::Vector2f new_position =
            sf::Vector2f(pointer) +
            aim_tilt * (POINTER_SPEED * get_first_person_camera().window_size.y * delta_seconds);
        const sf::Vector2f window_size = get_first_person_camera().window_size;
        pointer = sf::Vector2i(sf::Vector2f(std::clamp(std::round(new_position.x), 0.F, window_size.x),
                                            std::clamp(std::round(new_position.y), 0.F, window_size.y)));
        return;
    }
    if (const sf::Vector2f tilt = aim_tilt != sf::Vector2f() ? aim_tilt : controls_.get_movement();
        tilt != sf::Vector2f()) {
        stick_aim_ = tilt / std::hypot(tilt.x, tilt.y);
    }
    pointer = sf::Vector2i(view_controller_.get_top_down_camera().to_screen(view_controller_.get_hand_position() +
                                                                            stick_aim_ * STICK_CROSSHAIR_DISTANCE));
}

void Game::apply_mouse_look(int pixels) {
    view_controller_.rotate_camera(static_cast<float>(pixels * settings_.sensitivity) / 100 * TURN_PER_PIXEL);
}

void Game::turn_camera(float delta_seconds) {
    if (bot_) {
        view_controller_.rotate_camera_towards(last_input_.aim, 1 - std::exp(-delta_seconds * 7));
    } else if (!is_covered_ && !hud_.needs_pointer()) {
        // Squared, so that a slight tilt aims finely.
        const float tilt = controls_.get_aim_tilt().x;
        view_controller_.rotate_camera(tilt * std::abs(tilt) * STICK_TURN_RATE *
                                       static_cast<float>(settings_.sensitivity) / 100 * delta_seconds);
    }
}

void Game::update_game(Time now, sf::Vector2i& pointer, float delta_seconds) {
    if (is_pointer_visible() && !is_covered_ &&
        (controls_.is_using_gamepad() || controls_.get_aim_tilt() != sf::Vector2f())) {
        move_pointer_by_stick(pointer, delta_seconds);
    }
    if (session_.is_observer()) {
        view_controller_.follow_aim(session_.get_scene().local_player.aim, delta_seconds);
    } else if (is_first_person_) {
        turn_camera(delta_seconds);
        stick_aim_ = get_first_person_camera().get_forward_vector();
    } else if (!is_covered_) {
        aim_ = get_vector_angle(to_tiles(view_controller_.get_top_down_camera().to_world_point(pointer) -
                                         view_controller_.get_hand_position()));
        view_controller_.rotate_camera_towards(bot_ ? last_input_.aim
                                                    : aim_); // Preserves the aim across a view change.
    }
    session_.update_session(now, [this] { return take_next_input(); });
}

void Game::draw_game(sf::RenderTarget& target, GraphicsResources& graphics, sf::Vector2i pointer, float delta_seconds) {
    hud_.update_hud(session_, delta_seconds);
    const Actor local_player =
        session_.predict_drawn_actor(bot_ ? last_input_ : transform_input_for_view(controls_.peek_input(aim_)));
    view_controller_.draw_view(target, graphics, session_, local_player, is_covered_ ? nullptr : &hud_, pointer,
                               delta_seconds);
    if (session_.is_observer() && !is_covered_) {
        draw_observer_panel(
            graphics.canvas, session_, SPECTATOR_PANEL_HEIGHT, "spectating",
            std::array{controls_.expand_placeholders("{interact} next player  {view} view  {chat} chat")});
        graphics.canvas.flush_batches();
    }
}

Theme Game::update_audio(Mixer& mixer, float delta_seconds) {
    return scene_audio_.update_audio(session_, mixer, view_controller_.get_facing(), delta_seconds);
}

} // namespace bk

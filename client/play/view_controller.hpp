#pragma once

#include "client/first_person/first_person_controller.hpp"
#include "client/input/controls.hpp"
#include "client/play/graphics.hpp"
#include "client/render/camera.hpp"
#include "client/render/tile_renderer_2d.hpp"
#include "client/settings/settings.hpp"
#include "client/ui/hud.hpp"

namespace bk {

/// Renders a ClientGameState top-down or in first person.
class ViewController {
public:
    /// `settings` and `is_first_person` must outlive this object.
    ViewController(const Settings& settings, const bool& is_first_person)
        : settings_(settings), is_first_person_(is_first_person) {}

    const FirstPersonCamera& get_first_person_camera() const { return first_person_camera_; }
    /// Returns nullopt in the top-down view.
    std::optional<Angle> get_facing() const {
        return is_first_person_ ? std::optional(first_person_camera_.get_facing_angle()) : std::nullopt;
    }
    const Camera& get_top_down_camera() const { return top_down_camera_; }
    void zoom_camera(int notches) { top_down_camera_.adjust_zoom(is_first_person_ ? 0 : notches); }
    /// Returns the point that the lobster's projectiles are drawn from, in sprite pixels.
    sf::Vector2f get_hand_position() const { return hand_position_; }

    /// Positive `radians` is clockwise.
    void rotate_camera(float radians) {
        first_person_camera_.yaw = std::remainder(first_person_camera_.yaw + radians, FULL_TURN);
    }
    /// Rotates by `fraction` of the difference between the current facing and `angle`.
    void rotate_camera_towards(Angle angle, float fraction = 1);
    /// Turns smoothly towards the `aim` of a player who is being watched.
    void follow_aim(Angle aim, float delta_seconds) { rotate_camera_towards(aim, 1 - std::exp(-delta_seconds * 14)); }
    /// Call when the textures that the floor was drawn with have been replaced.
    void reset_floor_view() { floor_.reset(); }

    /// Draws the world, the screen flash and then `hud`, unless it is null. `local_player` is the local actor as it
    /// should be drawn.
    void draw_view(sf::RenderTarget& target, GraphicsResources& graphics, const ClientGameState& game_state,
                   const Actor& local_player, Hud* hud, sf::Vector2i pointer, float delta_seconds);

private:
    struct FloorView {
        explicit FloorView(const ClientGameState& game_state)
            : floor_instance_id(game_state.get_scene().floor_instance_id), world(game_state),
              tile_renderer_3d(game_state.get_terrain()) {}

        std::uint32_t floor_instance_id;
        WorldView world;
        TileRenderer2d tile_renderer_2d;
        TileRenderer3d tile_renderer_3d;
    };

    std::unique_ptr<SceneRenderer> make_top_down_renderer(GraphicsResources& graphics,
                                                          const ClientGameState& game_state, sf::Vector2i pointer,
                                                          float delta_seconds);
    std::unique_ptr<SceneRenderer> make_first_person_renderer(GraphicsResources& graphics,
                                                              const ClientGameState& game_state,
                                                              const Actor& local_player, float delta_seconds);

    const Settings& settings_;
    const bool& is_first_person_;
    Camera top_down_camera_;
    FirstPersonCamera first_person_camera_;
    FirstPersonController first_person_controller_;
    sf::Vector2f hand_position_;
    sf::Vector2f shake_offset_;
    std::optional<FloorView> floor_;
    std::optional<std::uint32_t> floor_index_;
};

} // namespace bk

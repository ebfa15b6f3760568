#include "client/play/view_controller.hpp"

#include "client/render/top_down_renderer.hpp"

namespace bk {
namespace {

float convert_percent_to_fraction(int percent) {
    return static_cast<float>(percent) / 100;
}

/// Returns the facing on entering a floor: towards a nearby door, or else along the longest line of sight.
Angle choose_initial_facing(const Terrain& terrain, Vec2 from) {
    for (const std::size_t door : terrain.get_fixtures(PropDef::InteractionKind::Door)) {
        if (const Vec2 door_position = terrain.get_fixture_body(door).centre;
            is_within_distance(from, door_position, 6_fx) &&
            terrain.has_line_of_sight(from, from + (door_position - from) * 0.8_fx)) {
            return get_vector_angle(door_position - from);
        }
    }
    const auto measure_sight_distance = [&](Cell step) {
        int tile_count = 1;
        while (tile_count < 20 && !terrain.is_opaque(Cell::from_point(from + step.get_corner() * tile_count))) {
            ++tile_count;
        }
        return tile_count;
    };
    return get_vector_angle(std::ranges::max(ORTHOGONAL_STEPS, {}, measure_sight_distance).get_corner());
}

} // namespace

void ViewController::rotate_camera_towards(Angle angle, float fraction) {
    rotate_camera(std::remainder(to_degrees(angle) * DEGREE - first_person_camera_.yaw, FULL_TURN) * fraction);
}

std::unique_ptr<SceneRenderer> ViewController::make_top_down_renderer(GraphicsResources& graphics,
                                                                      const ClientGameState& game_state,
                                                                      sf::Vector2i pointer, float delta_seconds) {
    const sf::Vector2f map_size = to_pixels((game_state.get_terrain().get_bounds().last + Cell{1, 1}).get_corner());
    top_down_camera_.follow_target(hand_position_, pointer, sf::Vector2u(first_person_camera_.window_size), map_size,
                                   delta_seconds);
    top_down_camera_.set_shake_offset(shake_offset_);
    return std::make_unique<TopDownRenderer>(graphics.batch, top_down_camera_, floor_->tile_renderer_2d);
}

std::unique_ptr<SceneRenderer> ViewController::make_first_person_renderer(GraphicsResources& graphics,
                                                                          const ClientGameState& game_state,
                                                                          const Actor& local_player,
                                                                          float delta_seconds) {
    if (std::ranges::any_of(game_state.get_events(), [&](const Event& event) {
            return event.kind == Event::Kind::PlayerHit && event.style != Event::Style::Periodic &&
                   event.subject == game_state.get_local_slot();
        })) {
        first_person_controller_.start_flinch();
    }
    first_person_controller_.update_motion(game_state.get_content(), local_player,
                                           game_state.get_local_view(local_player),
                                           convert_percent_to_fraction(settings_.head_bob), delta_seconds);
    first_person_camera_.ground_position =
        to_pixels(local_player.position) + first_person_camera_.get_right_vector() * (shake_offset_.x / 4);
    first_person_camera_.height = first_person_controller_.get_camera_height() + shake_offset_.y / 4;
    first_person_camera_.field_of_view = static_cast<float>(settings_.field_of_view);
    auto renderer = std::make_unique<FirstPersonRenderer>(graphics.batch_3d, graphics.batch, first_person_camera_,
                                                          floor_->tile_renderer_3d, game_state.get_terrain());
    first_person_controller_.draw_claws(*renderer, graphics.atlas, floor_->world.get_light_field(), local_player,
                                        game_state.get_scene().get_player_colour(game_state.get_local_slot()));
    return renderer;
}

void ViewController::draw_view(sf::RenderTarget& target, GraphicsResources& graphics, const ClientGameState& game_state,
                               const Actor& local_player, Hud* hud, sf::Vector2i pointer, float delta_seconds) {
    if (!floor_ || floor_->floor_instance_id != game_state.get_scene().floor_instance_id) {
        if (std::exchange(floor_index_, game_state.get_floor_index()) != game_state.get_floor_index() &&
            !game_state.is_observer()) {
            rotate_camera_towards(choose_initial_facing(game_state.get_terrain(), local_player.position));
        }
        floor_.emplace(game_state);
    }
    WorldView& world = floor_->world;
    hand_position_ = to_pixels(local_player.position) - sf::Vector2f(0, HAND_HEIGHT);
    shake_offset_ = delta_seconds > 0
                        ? world.get_effects().get_shake_offset() * convert_percent_to_fraction(settings_.shake)
                        : sf::Vector2f();
    first_person_camera_.window_size = sf::Vector2f(target.getSize());
    const std::unique_ptr<SceneRenderer> renderer =
        is_first_person_ ? make_first_person_renderer(graphics, game_state, local_player, delta_seconds)
                         : make_top_down_renderer(graphics, game_state, pointer, delta_seconds);
    world.update_world(game_state, graphics.atlas, renderer->get_lighting_bounds(), delta_seconds);
    world.draw_world(*renderer, graphics.atlas, game_state, local_player, convert_percent_to_fraction(settings_.flash));
    renderer->finish_frame(target, convert_percent_to_fraction(settings_.brightness));

    Canvas& canvas = graphics.canvas;
    if (const sf::Color flash =
            apply_opacity(world.get_effects().get_flash_colour(), convert_percent_to_fraction(settings_.flash));
        flash.a > 0) {
        canvas.get_batch().fill_rect({{}, canvas.get_size()}, flash);
    }
    if (hud != nullptr) {
        hud->draw_hud(canvas, game_state, world, *renderer, first_person_camera_,
                      canvas.to_canvas_units(sf::Vector2f(pointer)));
    }
    canvas.flush_batches();
}

} // namespace bk

#include "client/first_person/first_person_renderer.hpp"

namespace bk {
namespace {

using Corner = QuadBatch3d::Corner;
using Pass = QuadBatch3d::Pass;

/// Top-down sprites are larger than the bodies that they represent.
constexpr float BILLBOARD_SCALE = 0.72F;
constexpr float EFFECT_SCALE = 0.55F;
/// A billboard is moved this much nearer and scaled to look the same, so that an adjacent wall does not clip it.
constexpr float BILLBOARD_DEPTH_BIAS = 6;
constexpr float WALL_PROP_RAISE = 12; ///< Walls are taller than in the top-down view, so wall props are drawn higher.
constexpr float VIEW_MODEL_CANVAS_HEIGHT = 180; ///< The view's height, in view model pixels.

/// Projectiles fly just below the camera, so they converge on the crosshair.
float convert_to_first_person_height(float height) {
    return FirstPersonCamera::DEFAULT_HEIGHT - 2 + (height - HAND_HEIGHT) * 0.4F;
}

bool is_using_light_shading(const DrawStyle& style) {
    return style.shading < Shading::Plain;
}

} // namespace

FirstPersonRenderer::FirstPersonRenderer(QuadBatch3d& batch_3d, SpriteBatch& batch_2d, const FirstPersonCamera& camera,
                                         TileRenderer3d& tile_renderer, const Terrain& terrain)
    : batch_3d_(batch_3d), batch_2d_(batch_2d), camera_(camera), tile_renderer_(tile_renderer), terrain_(terrain) {
    tile_renderer.update_visibility(terrain, camera);
}

CellRect FirstPersonRenderer::get_lighting_bounds() const {
    return CellRect::make_rect_around_cell(Cell::from_point(to_tiles(camera_.ground_position)),
                                           static_cast<int>(FIRST_PERSON_VIEW_DISTANCE / TILE) + 1);
}

bool FirstPersonRenderer::is_potentially_visible(Vec2 position) const {
    const auto is_in_view = [&](Cell step) { return tile_renderer_.is_in_view(Cell::from_point(position) + step); };
    return std::ranges::any_of(NEIGHBOURS, is_in_view);
}

SceneRenderer::ScreenProjection FirstPersonRenderer::project_point(sf::Vector2f ground_position, float height) const {
    sf::Vector2f view_position = camera_.to_view_space(ground_position);
    if (camera_.get_distance(ground_position) < TILE / 2) {
        // Points at the local player's position are projected just below the crosshair.
        return {camera_.get_crosshair_position() + sf::Vector2f(0, (70 - height) * camera_.window_size.y / 300)};
    }
    if (!camera_.is_in_frustum(ground_position)) {
        view_position *= camera_.window_size.x * 10 / std::hypot(view_position.x, view_position.y);
        return {camera_.window_size / 2.F + sf::Vector2f(view_position.x, std::max(0.F, -view_position.y)), true};
    }
    const sf::Vector2f screen_position =
        camera_.get_crosshair_position() + sf::Vector2f(view_position.x, camera_.height - height * BILLBOARD_SCALE) *
                                               (camera_.get_focal_length() / view_position.y);
    return {
        {screen_position.x, std::clamp(screen_position.y, camera_.window_size.y * 0.15F, camera_.window_size.y * 0.8F)},
        !terrain_.has_line_of_sight(to_tiles(camera_.ground_position), to_tiles(ground_position))};
}

void FirstPersonRenderer::draw_terrain(const Terrain& terrain, const LightField& light) {
    light_ = &light;
    tile_renderer_.draw_tiles(batch_3d_, terrain, light, camera_);
}

sf::Color FirstPersonRenderer::get_light_colour(sf::Vector2f ground_position) const {
    return apply_distance_fade(light_->sample_floor(ground_position), camera_.get_distance(ground_position))
        .to_surface_colour();
}

void FirstPersonRenderer::draw_horizontal_sprite(const SpriteInstance& instance, float height, Pass pass) {
    std::array<Corner, 4> corners;
    std::ranges::transform(get_frame_corners(*instance.frame, instance.style), corners.begin(),
                           [&](sf::Vector2f offset) {
                               const sf::Vector2f ground_position = instance.ground_position + offset;
                               return Corner{ground_position, height,
                                             is_using_light_shading(instance.style) ? get_light_colour(ground_position)
                                                                                    : instance.style.colour};
                           });
    batch_3d_.add_quad(pass, corners, instance.frame->area, instance.style.shading, instance.style.shell);
}

void FirstPersonRenderer::draw_decal(const std::array<sf::Vector2f, 4>& corners, sf::Color colour) {
    batch_3d_.add_quad(
        Pass::Ground,
        {{{corners[0], 0, colour}, {corners[1], 0, colour}, {corners[2], 0, colour}, {corners[3], 0, colour}}},
        particle_frame_.area, Shading::Solid);
}

void FirstPersonRenderer::draw_wall_prop(const SpriteInstance& instance, const PropDef& kind) {
    // In the top-down view only south-facing walls have faces, so the prop goes on the nearest such wall.
    Cell below = Cell::from_point(to_tiles(instance.ground_position));
    for (int attempt_count = 0; !terrain_.is_floor(below); ++below.y) {
        if (++attempt_count > 2) {
            return;
        }
    }
    const float wall_y = static_cast<float>(below.y) * TILE;
    if (terrain_.is_floor(below + Cell{0, -1})) {
        draw_standing_sprite(instance);
        return;
    }
    const Frame& frame = kind.face_sprite ? batch_3d_.get_atlas()[*kind.face_sprite].get_frame() : *instance.frame;
    const sf::Vector2f size(frame.area.width, frame.area.height);
    // Wider props are placed in front of narrower ones, to avoid z-fighting.
    const sf::Vector2f left(instance.ground_position.x + (kind.face_sprite ? -size.x / 2 : frame.offset.x),
                            wall_y + 0.1F + size.x / 200);
    const sf::Vector2f right = left + sf::Vector2f(size.x, 0);
    const bool is_on_floor = wall_y - instance.ground_position.y - frame.offset.y - size.y < 1;
    const float top = kind.face_sprite ? WALL_HEIGHT
                                       : std::min(WALL_HEIGHT, wall_y - instance.ground_position.y - frame.offset.y +
                                                                   (is_on_floor ? 0 : WALL_PROP_RAISE));
    if (camera_.ground_position.y > wall_y) {
        batch_3d_.add_quad(Pass::Walls,
                           {{{left, top, get_light_colour(left)},
                             {right, top, get_light_colour(right)},
                             {right, top - size.y, get_light_colour(right)},
                             {left, top - size.y, get_light_colour(left)}}},
                           frame.area, Shading::Scenery);
    }
}

void FirstPersonRenderer::draw_door(const SpriteInstance& instance, const PropDef& kind, bool is_locked,
                                    float open_fraction) {
    const sf::Vector2f extent = to_pixels(kind.shape.get_extent());
    const sf::Vector2f half_span = extent.x >= extent.y ? sf::Vector2f(extent.x, 0) : sf::Vector2f(0, extent.y);
    const sf::Vector2f light_offset =
        extent.x >= extent.y
            ? sf::Vector2f(0, std::copysign(TILE, camera_.ground_position.y - instance.ground_position.y))
            : sf::Vector2f(std::copysign(TILE, camera_.ground_position.x - instance.ground_position.x), 0);
    // The door slides up into the ceiling, and its bottom edge stays visible.
    const float raised_fraction = open_fraction * 0.82F;
    sf::FloatRect texture_rect = batch_3d_.get_atlas()[kind.face_sprite.value_or(*kind.sprite)]
                                     .get_frame(is_locked ? Pose::Locked : Pose::Idle)
                                     .area;
    texture_rect.top += texture_rect.height * raised_fraction;
    texture_rect.height *= 1 - raised_fraction;
    const sf::Color light = get_light_colour(instance.ground_position + light_offset);
    const sf::Vector2f left = instance.ground_position - half_span;
    const sf::Vector2f right = instance.ground_position + half_span;
    const float bottom = WALL_HEIGHT * raised_fraction;
    batch_3d_.add_quad(
        Pass::Walls,
        {{{left, WALL_HEIGHT, light}, {right, WALL_HEIGHT, light}, {right, bottom, light}, {left, bottom, light}}},
        texture_rect, Shading::Scenery);
}

void FirstPersonRenderer::queue_sprite(SpriteInstance instance, bool is_horizontal) {
    const float distance = camera_.get_distance(instance.ground_position);
    const float depth = camera_.to_view_space(instance.ground_position).y;
    if (is_using_light_shading(instance.style)) {
        instance.style.colour = get_light_colour(instance.ground_position);
    } else {
        // Fade out sprites that are near enough to fill the view, or near the draw distance.
        const float near_fade = is_horizontal ? 0.7F : (depth + instance.creature_height / 10 - 6) / 5;
        instance.style.colour = apply_opacity(
            instance.style.colour, std::min(near_fade, (FIRST_PERSON_VIEW_DISTANCE - distance) / (4 * TILE)));
    }
    if ((is_horizontal || depth > 3) && instance.style.colour.a > 0) {
        queued_sprites_.push_back({instance, depth, is_horizontal});
    }
}

void FirstPersonRenderer::draw_standing_sprite(const SpriteInstance& instance) {
    SpriteInstance scaled_instance = instance;
    scaled_instance.style.scale *= BILLBOARD_SCALE;
    // A top-down sprite extends south of its anchor. Here its bottom edge must be on the floor.
    const float below_anchor = std::clamp(instance.frame->offset.y + instance.frame->area.height, 0.F, TILE / 2);
    scaled_instance.height = (instance.height + below_anchor) * BILLBOARD_SCALE;
    queue_sprite(scaled_instance);
}

void FirstPersonRenderer::draw_airborne_sprite(const SpriteInstance& instance, const Sprite& sprite) {
    SpriteInstance effect = instance;
    if (sprite.is_flat) {
        effect.height = HAND_HEIGHT;
        queue_sprite(effect, true);
        return;
    }
    // A directional sprite is foreshortened as it turns towards the camera.
    const float sideways = std::sin(instance.style.degrees * DEGREE - camera_.yaw);
    effect.style.scale.x *= instance.style.degrees == 0 && !instance.is_directional
                                ? 1
                                : std::copysign(std::max(std::abs(sideways), 0.7F), sideways);
    effect.style.degrees = 0;
    if (sprite.anchor.y > sprite.size.y * 0.62F) {
        effect.height = 0; // The effect rises from the floor.
        draw_standing_sprite(effect);
        return;
    }
    // Nearby effects are scaled down, or they would hide the fight.
    effect.style.scale *=
        EFFECT_SCALE * std::min(1.F, camera_.get_distance(instance.ground_position) / (5 * TILE) + 0.1F);
    effect.height = convert_to_first_person_height(instance.height);
    queue_sprite(effect);
}

void FirstPersonRenderer::draw_particle(sf::Vector2f ground_position, float height, float size, sf::Color colour) {
    queue_sprite({&particle_frame_,
                  ground_position,
                  {.colour = colour,
                   .shading = Shading::Solid,
                   .scale = sf::Vector2f(size, size) * (camera_.get_distance(ground_position) / 200)},
                  convert_to_first_person_height(height)});
}

void FirstPersonRenderer::draw_billboard(const QueuedSprite& queued_sprite) {
    const SpriteInstance& instance = queued_sprite.instance;
    const float depth_scale =
        std::max(queued_sprite.depth - BILLBOARD_DEPTH_BIAS, queued_sprite.depth / 2) / queued_sprite.depth;
    const float min_depth =
        instance.creature_height * BILLBOARD_SCALE * camera_.get_focal_length() / camera_.window_size.y * 1.25F;
    const float size_scale =
        queued_sprite.depth / std::sqrt(std::hypot(queued_sprite.depth * queued_sprite.depth, min_depth * min_depth));
    const sf::Vector2f right = camera_.get_right_vector() * size_scale;
    std::array<Corner, 4> corners;
    std::ranges::transform(
        get_frame_corners(*instance.frame, instance.style), corners.begin(), [&](sf::Vector2f offset) {
            return Corner{camera_.ground_position +
                              (instance.ground_position + right * offset.x - camera_.ground_position) * depth_scale,
                          camera_.height + (instance.height - offset.y - camera_.height) * size_scale * depth_scale,
                          instance.style.colour};
        });
    batch_3d_.add_quad(Pass::Sprites, corners, instance.frame->area, instance.style.shading, instance.style.shell);
}

void FirstPersonRenderer::finish_frame(sf::RenderTarget& target, float brightness) {
    std::ranges::sort(queued_sprites_, {}, [](const QueuedSprite& queued_sprite) {
        return std::tuple(queued_sprite.instance.is_hostile, -queued_sprite.depth, queued_sprite.instance.sort_offset,
                          queued_sprite.instance.style.shading);
    });
    for (const QueuedSprite& queued_sprite : queued_sprites_) {
        queued_sprite.is_horizontal
            ? draw_horizontal_sprite(queued_sprite.instance, queued_sprite.instance.height, Pass::Sprites)
            : draw_billboard(queued_sprite);
    }
    sf::RenderTarget& layer = batch_3d_.flush_batch(camera_, brightness);
    const sf::Vector2f size(layer.getSize());
    const float scale = std::max(1.F, std::round(size.y / VIEW_MODEL_CANVAS_HEIGHT));
    for (SpriteInstance& view_model : view_models_) {
        view_model.style.scale = {scale, scale};
        const sf::Vector2f anchor = sf::Vector2f(size.x / 2, size.y) + view_model.ground_position * scale;
        batch_2d_.draw_sprite(*view_model.frame, {std::round(anchor.x), std::round(anchor.y)}, view_model.style);
    }
    if (!view_models_.empty()) {
        layer.setView(sf::View(sf::FloatRect({}, size)));
        batch_2d_.flush_batch(layer, brightness);
    }
    batch_3d_.composite_layer(target);
    batch_2d_.draw_call_count += static_cast<int>(Pass::Count) + 1;
}

} // namespace bk

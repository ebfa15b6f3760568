#include "client/render/entity_renderer.hpp"

#include "client/render/held_weapon.hpp"
#include "common/sim/interaction.hpp"

#include <cmath>
#include <limits>

namespace bk {
namespace {

constexpr float HIT_STOP_SECONDS = 0.05F;
constexpr float HIT_FLASH_SECONDS = 0.09F;

constexpr float CORPSE_FADE_START = 2.2F;

void draw_shadow(const EntityRenderer::DrawContext& context, sf::Vector2f position, float width, float opacity = 1) {
    const float scale = width / TILE;
    context.renderer.draw_decal({&context.atlas.get_sprite("shadow").get_frame(),
                                 position + sf::Vector2f(0, 1),
                                 {.colour = apply_opacity(sf::Color::White, opacity), .scale = {scale, scale}}});
}

void draw_auras(const EntityRenderer::DrawContext& context, const CreatureView& view, const SpriteInstance& body,
                float time) {
    constexpr float AURA_CREATURE_HEIGHT = 30; // The height that auras are drawn for.
    const float scale = std::clamp(std::round(body.creature_height / AURA_CREATURE_HEIGHT * 2) / 2, 0.5F, 2.F);
    for (float sort_offset = 0.1F; const std::optional<SpriteId> sprite : view.auras) {
        if (sprite) {
            const Sprite& aura = context.atlas[*sprite];
            context.renderer.draw_standing_sprite(
                {.frame = &aura.get_frame(Pose::Idle, std::fmod(time, aura.get_duration(Pose::Idle))),
                 .ground_position = body.ground_position,
                 .style = {.scale = {scale, scale}},
                 .sort_offset = sort_offset += 0.01F,
                 .creature_height = body.creature_height});
        }
    }
}

} // namespace

void EntityRenderer::AnimationState::set_pose(Pose next_pose, std::uint8_t next_use_count) {
    const bool is_repeated = next_use_count != use_count && next_pose != Pose::Idle && next_pose != Pose::Walk;
    if (pose == Pose::Count) {
        age = next_pose == Pose::Open || next_pose == Pose::Death ? CORPSE_FADE_START : 0;
    } else if (next_pose != pose || is_repeated) {
        age = 0;
    }
    pose = next_pose;
    use_count = next_use_count;
    seconds_since_drawn = 0;
}

void EntityRenderer::handle_event(const Event& event, PlayerSlot local_slot) {
    if ((event.kind == Event::Kind::MonsterHit || event.kind == Event::Kind::PlayerHit) &&
        event.style != Event::Style::Periodic) {
        const bool is_monster = event.kind == Event::Kind::MonsterHit;
        AnimationState& animation =
            animations_[{is_monster ? EntityId::Kind::Monster : EntityId::Kind::Player, event.subject}];
        animation.seconds_since_hit = 0;
        // A party hits so often that full flashes would turn a crowd white.
        animation.flash_strength = is_monster && event.instigator != local_slot ? 0.25F : 1;
    }
}

void EntityRenderer::skip_pickup_animations(const Scene& scene) {
    for (const Pickup& pickup : scene.floor.pickups) {
        animations_[{EntityId::Kind::Pickup, pickup.serial}] = {.pose = Pose::Idle, .age = 1};
    }
}

void EntityRenderer::update_animations(float seconds) {
    time_ = std::fmod(time_ + seconds, 3600.F);
    slide_decay_ = std::exp(-seconds * 18);
    for (auto& [id, animation] : animations_) {
        animation.age += animation.seconds_since_hit < HIT_STOP_SECONDS ? 0 : seconds;
        animation.seconds_since_hit += seconds;
        animation.seconds_since_drawn += seconds;
        animation.seconds_until_dust -= seconds;
    }
    std::erase_if(animations_, [](const auto& entry) { return entry.second.seconds_since_drawn > 1; });
}

SpriteInstance EntityRenderer::make_prop_instance(const DrawContext& context, std::size_t fixture_index) {
    const PropDef& kind = context.terrain.get_prop(fixture_index);
    const Sprite& sprite = context.atlas[kind.sprite.value_or(SpriteId{})];
    sf::Vector2f position = to_pixels(context.terrain.get_fixture_body(fixture_index).centre);
    Pose pose = is_locked(context.terrain, context.scene.floor, fixture_index) ? Pose::Locked : Pose::Idle;
    float age = time_ + static_cast<float>(fixture_index) * 0.37F; // Desynchronizes flame animations.
    if (kind.trap_area) {
        const Ticks ticks_since_impact =
            get_trap_phase(kind, context.terrain.get_layout().fixtures[fixture_index], context.scene.tick) -
            context.terrain.get_content()[*kind.trap_area].telegraph_duration;
        pose = ticks_since_impact < 0                                                         ? Pose::Windup
               : ticks_since_impact < context.terrain.get_content()[*kind.trap_area].duration ? Pose::Attack
                                                                                              : Pose::Idle;
        age = static_cast<float>(std::abs(ticks_since_impact)) / TICKS_PER_SECOND;
    } else if (!kind.is_scenery()) {
        AnimationState& animation = animations_[{EntityId::Kind::Fixture, static_cast<std::uint32_t>(fixture_index)}];
        pose = context.scene.floor.fixtures[fixture_index].is_open ? Pose::Open : pose;
        animation.set_pose(pose);
        age = animation.age;
        // A crate moves a whole tile at once, and is drawn sliding there.
        const sf::Vector2f slide_offset = animation.drawn_position.value_or(position) - position;
        position +=
            std::hypot(slide_offset.x, slide_offset.y) < TILE * 1.5F ? slide_offset * slide_decay_ : sf::Vector2f();
        animation.drawn_position = position;
    }
    const bool is_on_wall = kind.layer == PropDef::Layer::Wall;
    const LightField::Sample light = is_on_wall ? context.light.sample_floor(position + sf::Vector2f(0, TILE))
                                                : context.light.sample_floor(position);
    return {&sprite.get_frame(pose, age),
            {std::round(position.x), std::round(position.y)},
            {.colour = light.to_surface_colour(is_on_wall ? 0.85F : 1),
             .shading = kind.layer == PropDef::Layer::Floor && kind.use == PropDef::InteractionKind::None
                            ? Shading::Decal
                            : Shading::Scenery}};
}

void EntityRenderer::add_prop(const DrawContext& context, std::size_t fixture_index) {
    const PropDef& kind = context.terrain.get_prop(fixture_index);
    SpriteInstance instance = make_prop_instance(context, fixture_index);
    if (context.terrain.is_broken(fixture_index)) {
        if (kind.debris_sprite) {
            instance.frame = &context.atlas[*kind.debris_sprite].get_frame();
            context.renderer.draw_decal(instance);
        }
    } else if (kind.layer == PropDef::Layer::Floor) {
        context.renderer.draw_decal(instance);
    } else if (kind.layer == PropDef::Layer::Wall) {
        context.renderer.draw_wall_prop(instance, kind);
    } else if (kind.use == PropDef::InteractionKind::Door) {
        std::optional<float>& open_fraction =
            animations_[{EntityId::Kind::Fixture, static_cast<std::uint32_t>(fixture_index)}].open_fraction;
        const float target_fraction = context.scene.floor.fixtures[fixture_index].is_open ? 1 : 0;
        open_fraction = target_fraction + (open_fraction.value_or(target_fraction) - target_fraction) * slide_decay_;
        context.renderer.draw_door(instance, kind, is_locked(context.terrain, context.scene.floor, fixture_index),
                                   *open_fraction);
    } else {
        if (kind.is_solid || kind.use == PropDef::InteractionKind::Crate) {
            draw_shadow(context, instance.ground_position + sf::Vector2f(0, 2),
                        kind.shape.get_extent().x.to_float() * 2 * TILE + 5);
        }
        context.renderer.draw_standing_sprite(instance);
    }
}

void EntityRenderer::draw_props(const DrawContext& context) {
    const auto draw_layer = [&](PropDef::Layer layer, std::optional<bool> is_scenery = {}) {
        for (std::size_t fixture_index = 0; fixture_index < context.scene.floor.fixtures.size(); ++fixture_index) {
            const PropDef& kind = context.terrain.get_prop(fixture_index);
            if (kind.layer == layer && kind.sprite && is_scenery.value_or(kind.is_scenery()) == kind.is_scenery() &&
                context.renderer.is_potentially_visible(context.terrain.get_fixture_body(fixture_index).centre)) {
                add_prop(context, fixture_index);
            }
        }
    };
    // A surface covers a rug, but must not hide a trap or a plate.
    draw_layer(PropDef::Layer::Floor, true);
    draw_surfaces(context);
    draw_layer(PropDef::Layer::Floor, false);
    draw_layer(PropDef::Layer::Wall);
    draw_layer(PropDef::Layer::Standing);
}

void EntityRenderer::draw_surfaces(const DrawContext& context) const {
    for (const auto& [cell, tile_id] : context.scene.floor.tiles) {
        const TileDef& tile = context.terrain.get_content()[tile_id];
        if (!tile.is_surface() || !context.renderer.is_potentially_visible(cell.get_centre())) {
            continue;
        }
        const sf::Vector2f position = to_pixels(cell.get_centre());
        const LightField::Sample light = context.light.sample_floor(position);
        // Adjacent cells overlap, and have no seams if they show the same frame.
        context.renderer.draw_decal({&context.atlas[tile.sprite].get_frame(Pose::Idle, time_),
                                     position,
                                     {light.to_surface_colour(), Shading::Scenery}});
        // A sprite on every cell would form a grid and hide the fight, which only an opaque surface is meant to do.
        Random cell_random{static_cast<std::uint64_t>(cell.x * 1024 + cell.y)};
        if (tile.top_sprite != tile.sprite && (tile.absorption == TileDef::OPAQUE || (cell.x + 2 * cell.y) % 3 == 0)) {
            const auto sample_offset = [&] { return static_cast<float>(cell_random.generate_integer_in_range(-3, 3)); };
            const sf::Vector2f offset{sample_offset(), sample_offset() + 3};
            context.renderer.draw_standing_sprite(
                {&context.atlas[tile.top_sprite].get_frame(Pose::Idle, time_ + sample_offset() * 0.13F + 1),
                 position + offset,
                 {apply_opacity(light.to_creature_colour(0.7F), 0.8F)}});
        }
    }
}

void EntityRenderer::add_pickup(const DrawContext& context, const Pickup& pickup) {
    const Sprite& sprite = context.atlas[context.terrain.get_content()[pickup.item].sprite];
    const sf::Vector2f position = to_pixels(pickup.position);
    const LightField::Sample light = context.light.sample_floor(position);
    AnimationState& animation = animations_[{EntityId::Kind::Pickup, pickup.serial}];
    animation.set_pose(Pose::Idle);
    const float phase = time_ + static_cast<float>(pickup.serial % 64) * 0.61F;
    const float bounce_height = std::max(0.F, animation.age * (0.35F - animation.age)) * 300;
    const float visibility = std::clamp(light.visibility * 4 - 1, 0.F, 1.F);
    draw_shadow(context, position, 9, visibility);
    const float size = context.renderer.is_first_person() ? 0.65F : 1;
    context.renderer.draw_standing_sprite(
        {&sprite.get_frame(Pose::Idle, phase),
         position,
         {.colour = apply_opacity(light.to_creature_colour(0.3F), visibility), .scale = {size, size}},
         bounce_height + 1 + std::sin(phase * 3)});
}

SpriteInstance EntityRenderer::add_creature(const DrawContext& context, const VisibleCreature& creature, float opacity,
                                            VisualEffects& effects) {
    const CreatureDef& kind = context.terrain.get_content()[creature.view.kind];
    const Sprite& sprite = context.atlas[kind.sprite];
    const sf::Vector2f position = to_pixels(creature.position);
    AnimationState& animation = animations_[creature.id];
    animation.set_pose(creature.view.pose, creature.view.use_count);
    if (kind.is_disguised && !creature.view.is_awake && !creature.is_down()) {
        draw_shadow(context, position + sf::Vector2f(0, 2), kind.shape.get_extent().x.to_float() * 2 * TILE + 5);
        const SpriteInstance disguise{&sprite.get_frame(Pose::Idle, time_),
                                      position,
                                      {context.light.sample_floor(position).to_surface_colour(), Shading::Scenery}};
        context.renderer.draw_standing_sprite(disguise);
        return disguise;
    }
    if (const Fixed screen_direction_x =
            to_unit_vector(creature.view.get_aim() - context.renderer.get_screen_right_angle()).x;
        !creature.is_down() && abs(screen_direction_x) > 0.12_fx) {
        animation.faces_left = screen_direction_x < 0_fx;
    }
    const bool is_idle_or_walking = animation.pose == Pose::Idle || animation.pose == Pose::Walk;
    const bool is_flinching =
        is_idle_or_walking && animation.seconds_since_hit < FLINCH_SECONDS && sprite.has_pose(Pose::Hurt);
    const Frame& frame = is_flinching ? sprite.get_frame(Pose::Hurt, animation.seconds_since_hit)
                                      : sprite.get_frame(animation.pose, animation.age);
    if (creature.is_down() && !creature.is_player()) {
        opacity = kind.is_final_boss             ? 1
                  : sprite.has_pose(Pose::Death) ? (CORPSE_FADE_START - animation.age) * 2 + 1
                                                 : 1 - animation.age * 3;
    }
    if ((animation.pose == Pose::Roll || animation.pose == Pose::Dash) && animation.seconds_until_dust <= 0) {
        effects.play_effect(context.atlas.get_sprite("dust"), position);
        animation.seconds_until_dust = 0.09F;
    }
    // Players have a minimum brightness in the dark, and so does a monster about to attack.
    const float min_brightness = creature.is_player()
                                     ? (creature.view.is_shuttered ? 0.5F : 1)
                                     : (kind.is_boss || !(is_idle_or_walking || creature.is_down()) ? 0.6F : 0);
    const sf::Color colour = context.light.sample_floor(position).to_creature_colour(min_brightness);
    draw_shadow(context, position, kind.shape.get_extent().x.to_float() * 2 * TILE + 6, opacity);
    const SpriteInstance instance{
        .frame = &frame,
        .ground_position = position,
        .style = {.colour = apply_opacity(colour, opacity),
                  .shell = creature.is_player() ? context.scene.get_player_colour(creature.id.key) : 0,
                  .scale = {animation.faces_left ? -1.F : 1.F, 1}},
        .sort_offset = creature.is_down() ? -6.F : 0.F,
        .creature_height = sprite.get_height()};
    context.renderer.draw_standing_sprite(instance);
    if (const ItemDef* weapon =
            find_held_weapon(context.terrain.get_content(), creature.view, is_flinching ? Pose::Hurt : animation.pose);
        weapon != nullptr && weapon->held_sprite) {
        SpriteInstance weapon_instance = instance;
        weapon_instance.frame = &context.atlas[*weapon->held_sprite].get_frame(animation.pose, animation.age);
        weapon_instance.sort_offset += 0.05F;
        context.renderer.draw_standing_sprite(weapon_instance);
    }
    draw_auras(context, creature.view, instance, time_);
    if (animation.seconds_since_hit < HIT_FLASH_SECONDS) {
        // A boss is hit so often that a full flash would hide its windup, and in first person a full flash is too
        // bright.
        SpriteInstance flash_instance = instance;
        flash_instance.style.shading = Shading::Solid;
        flash_instance.style.colour =
            apply_opacity(sf::Color::White, context.flash_intensity * animation.flash_strength *
                                                (kind.is_boss || context.renderer.is_first_person() ? 0.35F : 0.85F));
        context.renderer.draw_standing_sprite(flash_instance);
    }
    return instance;
}

void EntityRenderer::draw_pickups_and_creatures(const DrawContext& context, const Actor& local_player,
                                                const CreatureView& local_view, VisualEffects& effects) {
    const Content& content = context.terrain.get_content();
    for (const Pickup& pickup : context.scene.floor.pickups) {
        if (context.renderer.is_potentially_visible(pickup.position)) {
            add_pickup(context, pickup);
        }
    }
    for (const VisibleCreature& creature : context.scene.creatures) {
        if (context.renderer.is_potentially_visible(creature.position)) {
            add_creature(context, creature, 1, effects);
        }
    }
    if (context.renderer.is_first_person()) {
        return;
    }
    const bool is_blinking = local_player.immunity_ticks > 0 &&
                             local_player.immunity_ticks <= content.rules.hit_immunity &&
                             local_player.immunity_ticks / 5 % 2 == 0;
    SpriteInstance player_overlay =
        add_creature(context, {{EntityId::Kind::Player, context.scene.slot}, local_view, local_player.position},
                     is_blinking ? 0.6F : 1, effects);

    // A translucent copy on top keeps the local player visible behind a boss.
    const auto is_nearby_boss = [&](const VisibleCreature& other) {
        return content[other.view.kind].is_boss && is_within_distance(other.position, local_player.position, 4_fx);
    };
    if (std::ranges::any_of(context.scene.creatures, is_nearby_boss)) {
        player_overlay.sort_offset = 8 * TILE;
        player_overlay.style.colour = apply_opacity(player_overlay.style.colour, 0.45F);
        context.renderer.draw_standing_sprite(player_overlay);
    }
}

} // namespace bk

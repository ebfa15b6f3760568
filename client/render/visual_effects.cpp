#include "client/render/visual_effects.hpp"

#include "client/render/palette.hpp"

#include <cmath>
#include <fmt/core.h>

namespace bk {
namespace {

constexpr std::size_t MAX_EFFECTS_PER_KIND = 2000;

} // namespace

void VisualEffects::play_effect(const Sprite& sprite, sf::Vector2f ground_position, float height, float degrees,
                                float scale) {
    if (active_effects_.size() < MAX_EFFECTS_PER_KIND) {
        active_effects_.push_back({&sprite, ground_position, height, degrees, scale});
    }
}

void VisualEffects::add_floating_text(std::string text, sf::Vector2f ground_position, sf::Color colour,
                                      float lifetime) {
    // Texts added at about the same time are stacked so that they do not overlap.
    float height = 26;
    for (const FloatingText& other : floating_texts_) {
        const float y_offset = ground_position.y - other.ground_position.y;
        if (other.age < 0.25F && std::abs(other.ground_position.x - ground_position.x) < 14 &&
            std::abs(other.height + y_offset - height) < 6) {
            height = other.height + y_offset + 7;
        }
    }
    if (floating_texts_.size() < MAX_EFFECTS_PER_KIND) {
        floating_texts_.push_back({std::move(text), ground_position, height, colour, 0, lifetime});
    }
}

void VisualEffects::emit_sparks(const Event& event, sf::Color colour, int spark_count) {
    const sf::Vector2f base_velocity = to_pixels(to_unit_vector(event.angle)) * 4.F;
    for (int spark = 0; spark < spark_count && sparks_.size() < MAX_EFFECTS_PER_KIND; ++spark) {
        const sf::Vector2f position = to_pixels(event.position);
        sparks_.push_back(
            {{position.x, position.y, 10},
             {base_velocity.x + sample_jitter(70), base_velocity.y + sample_jitter(45), 40 + sample_jitter(40)},
             colour,
             0.3F + sample_jitter(0.12F)});
    }
}

void VisualEffects::play_event_sprite(const Event& event, const Sprite& sprite, PlayerSlot local_slot) {
    constexpr int MAX_REPEAT_COUNT = 16;
    // Teammates' effects are translucent, so that a crowded fight stays readable.
    const float opacity = event.instigator.value_or(local_slot) == local_slot ? 1 : 0.6F;
    const int repeat_count =
        event.kind == Event::Kind::VisualEffect ? std::clamp(event.amount, 0, MAX_REPEAT_COUNT) : 0;
    for (int index = 0; index <= repeat_count && active_effects_.size() < MAX_EFFECTS_PER_KIND; ++index) {
        active_effects_.push_back({&sprite, to_pixels(event.position + to_unit_vector(event.angle) * index),
                                   HAND_HEIGHT, to_degrees(event.angle), 1 + static_cast<float>(event.extra_scale) / 10,
                                   0, opacity, !event.instigator});
    }
}

void VisualEffects::show_monster_hit(const Event& event, const Atlas& atlas, bool is_by_local_player) {
    const sf::Vector2f position = to_pixels(event.position);
    const bool is_critical = event.style == Event::Style::Critical;
    if (event.style != Event::Style::Periodic) {
        play_effect(atlas.get_sprite("hit_spark"), position, 11);
        emit_sparks(event, is_critical ? palette::GOLD : palette::BONE, is_by_local_player ? 6 : 2);
        shake_amplitude_ =
            std::max(shake_amplitude_, !is_by_local_player ? 0.F
                                       : is_critical       ? 2.F
                                                           : std::min(static_cast<float>(event.amount) / 12, 1.F));
    }
    if (is_by_local_player) {
        add_floating_text(fmt::format("{}{}", event.amount, is_critical ? "!" : ""),
                          position + sf::Vector2f(sample_jitter(5), 0),
                          is_critical                             ? palette::GOLD
                          : event.style == Event::Style::Periodic ? palette::MUTED
                                                                  : palette::BONE,
                          is_critical ? 0.8F : 0.5F);
    }
}

void VisualEffects::show_reaction(const Event& event, const ReactionDef& reaction, const Scene& scene) {
    const bool is_team_reaction = event.style == Event::Style::Team;
    const std::string text = (is_team_reaction ? "Team " : "") + reaction.title;
    // A reaction can spread through a crowd, and is named once.
    if (std::ranges::none_of(floating_texts_,
                             [&](const FloatingText& other) { return other.text == text && other.age < 0.5F; })) {
        add_floating_text(text, to_pixels(event.position), is_team_reaction ? palette::GOLD : sf::Color(0x7ff0e0ff), 1);
    }
    if (is_team_reaction) {
        for (const std::uint32_t slot : {event.subject, std::uint32_t{event.instigator.value_or(0)}}) {
            emit_sparks(event, get_shell_colour(scene.get_player_colour(slot)), 10);
        }
    }
}

void VisualEffects::handle_event(const Event& event, const Atlas& atlas, const Content& content, const Scene& scene) {
    using Kind = Event::Kind;
    const sf::Vector2f position = to_pixels(event.position);

    const bool is_by_local_player = event.instigator == scene.slot;
    const std::string item_title = event.item ? content[*event.item].title : "";
    if (event.sprite) {
        play_event_sprite(event, atlas[*event.sprite], scene.slot);
    }
    switch (event.kind) {
    case Kind::MonsterHit: show_monster_hit(event, atlas, is_by_local_player); break;
    case Kind::Reaction:
        if (event.reaction) {
            show_reaction(event, content[*event.reaction], scene);
        }
        break;
    case Kind::Deflected:
        emit_sparks(event, palette::GOLD, 5);
        add_floating_text(is_by_local_player ? "Blocked" : "", position, palette::MUTED, 0.5F);
        break;
    case Kind::Healed:
        play_effect(atlas.get_sprite("heal_motes"), position);
        add_floating_text(fmt::format("+{}", event.amount), position, palette::STAMINA, 0.9F);
        break;
    case Kind::Triggered: shake_amplitude_ = std::max(shake_amplitude_, 1.5F); break;
    case Kind::PlayerHit:
    case Kind::Blocked:
        emit_sparks(event, event.kind == Kind::Blocked ? palette::GOLD : palette::HEALTH,
                    event.style == Event::Style::Periodic ? 0 : 9);
        add_floating_text(fmt::format("-{}", event.amount), position,
                          event.kind == Kind::Blocked ? palette::GOLD : palette::HEALTH, 0.8F);
        if (is_by_local_player && event.style != Event::Style::Periodic) {
            shake_amplitude_ = event.kind == Kind::Blocked ? 1.5F : 3;
            flash_opacity_ = event.kind == Kind::Blocked ? 0 : 0.22F;
            flash_colour_ = palette::HEALTH;
        }
        break;
    case Kind::ItemTaken:
        play_effect(atlas.get_sprite("sparkle"), position, 5);
        if (event.item && is_by_local_player) {
            const int score = content[*event.item].score;
            add_floating_text(score > 0 ? fmt::format("+{}", score) : item_title, position, palette::GOLD,
                              score > 0 ? 0.6F : 1.3F);
        }
        break;
    case Kind::InventoryFull:
        add_floating_text(is_by_local_player ? "Your pack is full" : "", position, palette::BONE, 1.3F);
        break;
    case Kind::Locked: shake_amplitude_ = std::max(shake_amplitude_, is_by_local_player ? 0.8F : 0.F); break;
    case Kind::Unlocked: emit_sparks(event, palette::GOLD, 10); break;
    case Kind::Opened:
    case Kind::Closed: play_effect(atlas.get_sprite("dust"), position + sf::Vector2f(0, 4)); break;
    case Kind::Checkpoint:
    case Kind::Revived: play_effect(atlas.get_sprite("heal_motes"), position); break;
    case Kind::Wipe:
    case Kind::VisualEffect:
    case Kind::Count: break;
    }
}

void VisualEffects::reset_effects_and_fade_in() {
    *this = {};
    flash_opacity_ = 1.6F;
    flash_colour_ = palette::NIGHT;
}

void VisualEffects::update_effects(float seconds) {
    std::erase_if(active_effects_, [&](ActiveEffect& effect) {
        return (effect.age += seconds) > effect.sprite->get_duration(Pose::Idle);
    });
    std::erase_if(sparks_, [&](Spark& spark) {
        spark.velocity.z -= 260 * seconds;
        spark.position += spark.velocity * seconds;
        return (spark.remaining_seconds -= seconds) < 0;
    });
    std::erase_if(floating_texts_, [&](FloatingText& floating_text) {
        floating_text.height += 30 * std::exp(-floating_text.age * 4) * seconds;
        return (floating_text.age += seconds) > floating_text.lifetime;
    });
    shake_amplitude_ = std::max(0.F, shake_amplitude_ - seconds * 12);
    shake_offset_ = {sample_jitter(shake_amplitude_), sample_jitter(shake_amplitude_)};
    flash_opacity_ = std::max(0.F, flash_opacity_ - seconds * 1.1F);
}

void VisualEffects::draw_effects(SceneRenderer& renderer) const {
    for (const ActiveEffect& effect : active_effects_) {
        renderer.draw_airborne_sprite({.frame = &effect.sprite->get_frame(Pose::Idle, effect.age),
                                       .ground_position = effect.ground_position,
                                       .style = {.colour = apply_opacity(sf::Color::White, effect.opacity),
                                                 .scale = {effect.scale, effect.scale},
                                                 .degrees = effect.degrees},
                                       .height = effect.height,
                                       .is_hostile = effect.is_hostile},
                                      *effect.sprite);
    }
    for (const Spark& spark : sparks_) {
        renderer.draw_particle({spark.position.x, spark.position.y}, spark.position.z,
                               spark.remaining_seconds > 0.2F ? 2 : 1, spark.colour);
    }
}

} // namespace bk

#pragma once

#include "client/render/light_field.hpp"
#include "client/render/scene_renderer.hpp"
#include "client/render/sprite_batch.hpp"
#include "common/core/random.hpp"
#include "common/sim/event.hpp"

#include <SFML/System/Vector3.hpp>

namespace bk {

/// Transient effects that do not affect gameplay: slashes, sparks, floating numbers, screen shake and screen flash.
class VisualEffects {
public:
    struct FloatingText {
        std::string text;
        sf::Vector2f ground_position;
        float height = 0;
        sf::Color colour;
        float age = 0;
        float lifetime = 0;
    };

    void handle_event(const Event& event, const Atlas& atlas, const Content& content, const Scene& scene);
    void play_effect(const Sprite& sprite, sf::Vector2f ground_position, float height = 0, float degrees = 0,
                     float scale = 1);
    /// Removes all effects, and fades in from black.
    void reset_effects_and_fade_in();
    void update_effects(float seconds);
    void draw_effects(SceneRenderer& renderer) const;

    const std::vector<FloatingText>& get_floating_texts() const { return floating_texts_; }
    sf::Vector2f get_shake_offset() const { return shake_offset_; }
    /// Returns the colour to draw over the whole screen.
    sf::Color get_flash_colour() const { return apply_opacity(flash_colour_, flash_opacity_); }

private:
    struct ActiveEffect {
        const Sprite* sprite;
        sf::Vector2f ground_position;
        float height = 0;
        float degrees = 0;
        float scale = 1;
        float age = 0;
        float opacity = 1;
        bool is_hostile = false;
    };
    struct Spark {
        sf::Vector3f position; ///< z is the height.
        sf::Vector3f velocity;
        sf::Color colour;
        float remaining_seconds = 0;
    };

    void play_event_sprite(const Event& event, const Sprite& sprite, PlayerSlot local_slot);
    void show_monster_hit(const Event& event, const Atlas& atlas, bool is_by_local_player);
    void show_reaction(const Event& event, const ReactionDef& reaction, const Scene& scene);
    void emit_sparks(const Event& event, sf::Color colour, int spark_count);
    void add_floating_text(std::string text, sf::Vector2f ground_position, sf::Color colour, float lifetime);
    float sample_jitter(float max_magnitude) {
        return static_cast<float>(random_.generate_integer_in_range(-1000, 1000)) / 1000 * max_magnitude;
    }

    Random random_;
    std::vector<ActiveEffect> active_effects_;
    std::vector<Spark> sparks_;
    std::vector<FloatingText> floating_texts_;
    float shake_amplitude_ = 0;
    sf::Vector2f shake_offset_;
    float flash_opacity_ = 0;
    sf::Color flash_colour_;
};

} // namespace bk

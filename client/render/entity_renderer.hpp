#pragma once

#include "client/render/scene_renderer.hpp"
#include "client/render/visual_effects.hpp"

#include <map>

namespace bk {

/// Draws props, pickups and creatures, each in its current pose.
class EntityRenderer {
public:
    /// The inputs for drawing one frame.
    struct DrawContext {
        SceneRenderer& renderer;
        const Atlas& atlas;
        const Terrain& terrain;
        const Scene& scene;
        const LightField& light;

        float flash_intensity; ///< Intensity of the hit flash, from 0 to 1.
    };

    void handle_event(const Event& event, PlayerSlot local_slot);
    /// Marks the pickups in `scene` as old, so that they do not play the spawn bounce.
    void skip_pickup_animations(const Scene& scene);
    void update_animations(float seconds);
    void draw_props(const DrawContext& context);
    /// `local_player` is the local player's actor as it should be drawn, and `local_view` its pose.
    void draw_pickups_and_creatures(const DrawContext& context, const Actor& local_player,
                                    const CreatureView& local_view, VisualEffects& effects);

private:
    /// Client-side animation state of a creature or prop, which snapshots do not contain.
    struct AnimationState {
        Pose pose = Pose::Count;
        std::uint8_t use_count = 0;
        float age = 0;
        float seconds_since_hit = 100;
        float flash_strength = 1;
        float seconds_since_drawn = 0;
        float seconds_until_dust = 0;
        bool faces_left = false;
        std::optional<sf::Vector2f> drawn_position;
        std::optional<float> open_fraction; ///< Doors only.

        /// The first pose set for an entity is treated as having started long ago.
        void set_pose(Pose next_pose, std::uint8_t next_use_count = 0);
    };
    SpriteInstance make_prop_instance(const DrawContext& context, std::size_t fixture_index);
    void draw_surfaces(const DrawContext& context) const;
    void add_prop(const DrawContext& context, std::size_t fixture_index);
    /// Returns the creature's main sprite instance.
    SpriteInstance add_creature(const DrawContext& context, const VisibleCreature& creature, float opacity,
                                VisualEffects& effects);
    void add_pickup(const DrawContext& context, const Pickup& pickup);

    std::map<EntityId, AnimationState> animations_;

    float time_ = 0;
    float slide_decay_ = 0; ///< The fraction of a crate's slide that remains after this frame.
};

} // namespace bk

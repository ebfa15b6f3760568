#pragma once

#include "client/audio/mixer.hpp"
#include "client/session/client_game_state.hpp"

namespace bk {

/// Returns the pan, from -1 (left) to 1 (right), of a sound at `offset` from the player. If `facing` is nullopt, the
/// top-down view's axes are used.
float compute_pan(Vec2 offset, std::optional<Angle> facing);

/// Plays positional audio for a session. A sound is looked up by the name of its sprite, of a pose (CREATURE_POSE
/// first), or of an event.
class SceneAudio {
public:
    /// Call once after each session update. Returns the music theme for the current state.
    Theme update_audio(const ClientGameState& game_state, Mixer& mixer, std::optional<Angle> facing,
                       float delta_seconds);

private:
    struct CreatureAudioState {
        Pose pose = Pose::Idle;
        std::uint8_t ability_use_count = 0;
        bool is_shuttered = false;
    };

    struct Listener;

    static void play_event_sound(const Event& event, const Content& content, const Scene& scene,
                                 const Listener& listener);
    void play_creature_sounds(const ClientGameState& game_state, const Listener& listener);
    void play_projectile_and_trap_sounds(const ClientGameState& game_state, const Listener& listener);
    Theme select_theme(const Content& content, const Scene& scene, float delta_seconds);

    std::map<EntityId, CreatureAudioState> creatures_;
    std::vector<std::pair<Vec2, Vec2>> projectiles_; ///< Origin and velocity of each, at the last update.
    Ticks last_tick_ = 0;
    float seconds_until_footstep_ = 0;
    float seconds_since_combat_ = 100;
};

} // namespace bk

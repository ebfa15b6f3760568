#include "client/audio/scene_audio.hpp"

#include "common/content/pose_names.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr float MAX_AUDIBLE_DISTANCE = 20; ///< In tiles.
constexpr float FIGHT_THEME_HOLD_SECONDS = 5;

/// In the order of Event::Kind.
constexpr auto EVENT_SOUNDS = std::to_array<std::string_view>(
    {"", "monster_hit", "player_hit", "blocked", "deflected", "healed", "took", "pack_full", "opened", "closed",
     "unlocked", "locked", "triggered", "checkpoint", "revived", "wipe", ""});
static_assert(EVENT_SOUNDS.size() == static_cast<std::size_t>(Event::Kind::Count));

} // namespace

struct SceneAudio::Listener {
    Mixer& mixer;
    Vec2 position;
    std::optional<Angle> facing;

    /// Returns false if there is no sound called `name`.
    bool play_sound_at(std::string_view name, Vec2 source) const {
        const float attenuation = 1 - compute_distance(source, position).to_float() / MAX_AUDIBLE_DISTANCE;
        return attenuation <= 0 ||
               mixer.play_sound(name, std::min(1.F, attenuation * 1.2F), compute_pan(source - position, facing));
    }
};

float compute_pan(Vec2 offset, std::optional<Angle> facing) {
    constexpr float MAX_PAN = 0.8F;
    if (!facing) {
        return std::clamp(offset.x.to_float() / 12, -MAX_PAN, MAX_PAN);
    }
    return MAX_PAN * compute_dot_product(offset, to_unit_vector(*facing + Angle::from_degrees(90))).to_float() /
           std::max(get_length(offset).to_float(), 1.F);
}

void SceneAudio::play_event_sound(const Event& event, const Content& content, const Scene& scene,
                                  const Listener& listener) {
    if (event.style == Event::Style::Periodic) {
        return;
    }
    const bool is_global = event.kind == Event::Kind::Triggered || event.kind == Event::Kind::Checkpoint ||
                           event.kind == Event::Kind::Wipe;
    const std::string_view name =
        event.sprite                            ? std::string_view(content[*event.sprite].name)
        : event.style == Event::Style::Critical ? "critical_star"
        : event.kind == Event::Kind::ItemTaken && event.item && content[*event.item].coin_value > 0
            ? "coin"
            : EVENT_SOUNDS[static_cast<std::size_t>(event.kind)];
    listener.play_sound_at(name, is_global ? scene.local_player.position : event.position);
}

void SceneAudio::play_creature_sounds(const ClientGameState& game_state, const Listener& listener) {
    const Scene& scene = game_state.get_scene();
    std::map<EntityId, CreatureAudioState> current_states;
    const auto play_state_changes = [&](const VisibleCreature& creature) {
        const CreatureView& view = creature.view;
        current_states[creature.id] = {view.pose, view.use_count, view.is_shuttered};
        const auto previous = creatures_.find(creature.id);
        if (previous == creatures_.end()) {
            return;
        }
        // A weapon's attack has its own sound.
        if ((view.pose != previous->second.pose || view.use_count != previous->second.ability_use_count) &&
            !(view.pose == Pose::Cast && view.weapons[1])) {
            const std::string& pose = get_pose_names()[static_cast<std::size_t>(view.pose)];
            if (!listener.play_sound_at(fmt::format("{}_{}", game_state.get_content()[view.kind].name, pose),
                                        creature.position) &&
                !(creature.is_player() && listener.play_sound_at("lobster_" + pose, creature.position))) {
                listener.play_sound_at(pose, creature.position);
            }
        }
        if (view.is_shuttered != previous->second.is_shuttered) {
            listener.play_sound_at("lantern", creature.position);
        }
    };
    play_state_changes({{EntityId::Kind::Player, scene.slot},
                        game_state.get_local_view(scene.local_player),
                        scene.local_player.position});
    std::ranges::for_each(scene.creatures, play_state_changes);
    creatures_ = std::move(current_states);
}

void SceneAudio::play_projectile_and_trap_sounds(const ClientGameState& game_state, const Listener& listener) {
    constexpr Ticks MAX_LAUNCH_SOUND_AGE = 10;
    const Content& content = game_state.get_content();
    const Scene& scene = game_state.get_scene();
    const auto previous = std::exchange(projectiles_, {});
    for (const VisibleProjectile& projectile : scene.projectiles) {
        const std::optional<SpriteId> sprite =
            projectile.trajectory.sprite ? projectile.trajectory.sprite : content[projectile.trajectory.kind].sprite;
        if (projectiles_.emplace_back(projectile.trajectory.origin, projectile.trajectory.velocity);
            sprite && projectile.age < MAX_LAUNCH_SOUND_AGE && std::ranges::count(previous, projectiles_.back()) == 0) {
            listener.play_sound_at(content[*sprite].name, projectile.trajectory.origin);
        }
    }
    for (const WarningView& warning : scene.warnings) {
        const auto trap = std::ranges::find(content.props, warning.area, &PropDef::trap_area);
        if (warning.impact_tick > last_tick_ && warning.impact_tick <= scene.tick && trap != content.props.end() &&
            is_within_distance(warning.origin, scene.local_player.position, 6_fx)) {
            listener.play_sound_at(trap->name, warning.origin);
        }
    }
    last_tick_ = scene.tick;
}

Theme SceneAudio::select_theme(const Content& content, const Scene& scene, float delta_seconds) {
    seconds_since_combat_ += delta_seconds;
    bool is_boss_awake = false;
    for (const VisibleCreature& creature : scene.creatures) {
        if (!creature.is_player() && creature.view.is_awake) {
            is_boss_awake |= content[creature.view.kind].is_boss;
            seconds_since_combat_ =
                is_within_distance(creature.position, scene.local_player.position, 12_fx) ? 0 : seconds_since_combat_;
        }
    }
    return scene.progress.is_over()                           ? (scene.progress.has_won ? Theme::Ending : Theme::Title)
           : is_boss_awake                                    ? Theme::Boss
           : seconds_since_combat_ < FIGHT_THEME_HOLD_SECONDS ? Theme::Fight
                                                              : Theme::Explore;
}

Theme SceneAudio::update_audio(const ClientGameState& game_state, Mixer& mixer, std::optional<Angle> facing,
                               float delta_seconds) {
    const Scene& scene = game_state.get_scene();
    const Listener listener{mixer, scene.local_player.position, facing};
    for (const Event& event : game_state.get_events()) {
        play_event_sound(event, game_state.get_content(), scene, listener);
    }
    play_creature_sounds(game_state, listener);
    play_projectile_and_trap_sounds(game_state, listener);
    seconds_until_footstep_ -= delta_seconds;
    if (seconds_until_footstep_ <= 0 && delta_seconds > 0 &&
        game_state.get_local_view(scene.local_player).pose == Pose::Walk) {
        seconds_until_footstep_ = 0.2F;
        mixer.play_sound("step");
    }
    if (!game_state.get_chat_messages().empty()) {
        mixer.play_sound("chat");
    }
    if (!game_state.get_pings().empty()) {
        mixer.play_sound("ping");
    }
    return select_theme(game_state.get_content(), scene, delta_seconds);
}

} // namespace bk

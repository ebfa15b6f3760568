#pragma once

#include "common/content/traits_def.hpp"
#include "common/core/shape.hpp"

namespace bk {

constexpr int MAX_ABILITIES = 16;
constexpr int MAX_STACKS = 16;
constexpr int MAX_RELICS = 48;

struct AttackChoice {
    int slot = 0; ///< Index into the creature's abilities.
    int weight = 1;
    Fixed min_range;
    Fixed max_range;
};

struct PhaseDef {
    Fixed health_threshold = 1_fx;   ///< The health fraction at which the phase begins.
    bool requires_dead_twin = false; ///< The phase begins only after the twin has died.
    std::optional<int> opening_slot; ///< The ability to use on entering the phase.
    Ticks attack_interval = 0;
    std::vector<AttackChoice> attacks;
};

struct AiDef {
    enum class Movement : std::uint8_t { Chase, KeepAway, Stand };
    enum class LightResponse : std::uint8_t { Acts, Freezes, Flees };

    Movement movement = Movement::Chase;
    Fixed aggro_radius;
    Fixed preferred_distance;  ///< From the target.
    Ticks pursuit_timeout = 0; ///< Applies while the target is not visible.
    int turn_rate = 0;         ///< Angle steps per tick.
    bool sees_in_dark = false;
    bool seeks_braziers = false;
    LightResponse light_response = LightResponse::Acts;
    int light_threshold = 0;            ///< The brightness at which the creature counts as lit.
    Fixed lit_damage_multiplier = 1_fx; ///< Scales the damage taken while lit.
};

struct CreatureDef {
    std::string name;
    std::string title;
    std::string description;
    SpriteId sprite;
    Shape shape;
    bool is_solid = true;
    bool is_boss = false;
    bool is_immortal = false;
    bool is_disguised = false;  ///< Drawn as scenery while asleep.
    bool is_final_boss = false; ///< Its death wins the run.
    std::optional<CreatureId> twin;
    int shield_half_arc = 0; ///< In angle steps: hits within this angle of the front are blocked.
    Fixed mass;
    Fixed speed;
    Fixed friction; ///< The fraction of velocity lost per tick.
    Fixed health;
    Fixed stamina;
    Fixed mana;
    Fixed stamina_rate;
    Fixed mana_rate;
    Ticks stamina_delay = 0; ///< From spending stamina until regeneration starts.
    int inventory_size = 0;
    int score = 0;
    LightDef light;
    int shuttered_brightness = 0;
    std::vector<AbilityId> abilities;
    std::vector<int> slots_by_priority;
    AiDef ai;
    std::vector<PhaseDef> phases; ///< Never empty.
    std::vector<Loot> loot;
    std::vector<Loot> starting_items; ///< For a player.
    Traits passive;
    bool is_shell = false;
    std::optional<SpriteId> view_sprite; ///< Its claws in first person, if not the default ones.
};

} // namespace bk

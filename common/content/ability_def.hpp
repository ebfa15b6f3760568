#pragma once

#include "common/content/sprite_def.hpp"
#include "common/content/tags.hpp"
#include "common/core/angle.hpp"
#include "common/core/time.hpp"

#include <variant>

namespace bk {

// Lengths are in tiles, speeds in tiles per tick and rates in points per tick.

/// What a hit carries besides its damage and knockback.
struct HitPayload {
    Tags tags = 0; ///< If 0, the hit has the tags of `status`.
    std::optional<StatusId> status;
};

struct Loot {
    ItemId item;
    int count = 1;
    Fixed chance = 1_fx;
};

/// Damage dealt to every enemy in a sector or along a line.
struct AreaDef {
    enum class ShapeKind : std::uint8_t { Sector, Line };

    ShapeKind form = ShapeKind::Sector;
    Fixed reach;            ///< A sector's radius or a line's length.
    int half_arc = 0;       ///< In angle steps; half a turn makes a circle.
    Fixed width;            ///< Used only by a line.
    Fixed offset;           ///< From the attacker to the area's origin, along the aim.
    bool at_target = false; ///< A monster's area starts at its target instead.
    Fixed damage;
    Fixed knockback;
    Ticks telegraph_duration = 0; ///< If nonzero the area is stationary; otherwise it follows the attacker.
    Ticks duration = 1;
    bool is_stationary = false; ///< Stationary even without a telegraph.
    Fixed heal_amount;          ///< Heals its owner, and the owner's allies.
    bool breaks_walls = false;
    bool ignites = false;      ///< Lights braziers.
    bool extinguishes = false; ///< Puts out braziers and shutters the lantern of each victim.
    std::optional<SpriteId> sprite;
    HitPayload payload;
    std::optional<StatusId> ally_status; ///< For its owner, and the owner's allies.
    std::optional<TileId> surface;       ///< Covers the floor.
    bool taunts = false;                 ///< Each monster that it hits targets its owner.

    /// An area that hits nothing is a floor marker, or only affects allies and the floor.
    bool can_hit() const { return damage > 0_fx || knockback != 0_fx || payload.status || taunts; }
};

struct ProjectileDef {
    Fixed speed;
    Fixed radius;
    Ticks lifetime = 0;
    int count = 1;
    int spread = 0;                    ///< Angle steps between adjacent projectiles.
    Fixed inherited_velocity_fraction; ///< Of the attacker's velocity.
    Fixed damage;                      ///< Dealt on a direct hit.
    Fixed knockback;
    std::optional<AreaId> blast; ///< Created at the projectile's final position.
    LightDef light;
    std::optional<SpriteId> sprite;
    std::optional<SpriteId> end_sprite;
    HitPayload payload;
    int pierce_count = 0;
    std::optional<ProjectileId> return_projectile; ///< Flies from its final position back to its owner.
    /// Fired at the nearest monster once in each `shot_interval`. A projectile that has this hits nothing itself.
    std::optional<ProjectileId> shot;
    Ticks shot_interval = 1;

    bool can_hit() const { return damage > 0_fx || knockback != 0_fx || payload.status; }
};

struct Impulse {
    Fixed strength; ///< Along the aim.
};

struct Heal {
    Fixed amount;
};

struct Summon {
    CreatureId creature;
    int count = 1;
    Fixed distance;
    int max_alive_count = 0; ///< Of summoned creatures at one time.
};

struct Blink {
    enum class Destination : std::uint8_t { Mark, Away };

    Destination destination = Destination::Mark; ///< The last floor marker, or `distance` from the target.
    Fixed distance;
    std::optional<SpriteId> sprite;
};

struct SelfDestruct {};

struct ToggleLantern {};

/// Restores its owner's resources, and shortens its cooldowns.
struct Restore {
    Fixed mana;
    Fixed stamina;
    Ticks cooldown_ticks = 0;
};

/// Hits the target of a trigger or a reaction.
struct DirectHit {
    Fixed damage;
    Fixed knockback;
    HitPayload payload;
    std::optional<SpriteId> sprite;
};

/// Hits the nearest enemies other than the target, each within `reach` of one that was hit before.
struct Chain {
    Fixed damage;
    Fixed reach;
    int count = 1;
    std::optional<StatusId> required_status;
    HitPayload payload;
    std::optional<SpriteId> sprite; ///< Repeated along each link.
};

using Effect = std::variant<AreaId, ProjectileId, StatusId, Impulse, Heal, Summon, Blink, SelfDestruct, ToggleLantern,
                            Restore, DirectHit, Chain, Loot>;

struct StageDef {
    enum class HoldMode : std::uint8_t {
        None,
        Throughout,   ///< Releasing the button cancels the ability.
        UntilRelease, ///< Releasing the button ends the stage.
        UntilPress    ///< Pressing the button ends the stage. Otherwise the ability ends with the stage.
    };
    enum class MovementMode : std::uint8_t { None, Aim, Move };

    Ticks duration = 0;
    HoldMode hold = HoldMode::None;
    Fixed speed_multiplier = 1_fx; ///< Scales walking speed.
    MovementMode travel = MovementMode::None;
    Fixed travel_speed;
    std::optional<Pose> pose;
    bool is_immune = false;
    bool is_interruptible = false; ///< By an ability of higher priority.
    bool locks_aim = false;
    bool blocks_projectiles = false; ///< Protects allies.
    bool is_exposed = false;         ///< The creature's own shield is disabled.
    Fixed damage_taken_multiplier = 1_fx;
    Fixed stamina_regen_multiplier = 1_fx;
    Fixed stamina_drain;
    Fixed stamina_per_damage; ///< Cost per damage point; the stage ends when stamina runs out.
    std::vector<Effect> effects;
    Ticks repeat_interval = 0; ///< Of `effects`; 0 applies them only on entry.
    int aim_rotation_rate = 0; ///< Of `effects`, in angle steps per second.
};

struct AbilityDef {
    enum class Trigger : std::uint8_t { Press, HoldMode };
    enum class Precondition : std::uint8_t { None, Hurt, Drained, Moving };

    std::string name;
    std::optional<Button> button;
    Trigger trigger = Trigger::Press;
    Precondition precondition = Precondition::None;
    int priority = 0;
    bool is_background = false; ///< Runs concurrently with other abilities.
    Fixed stamina;
    Fixed mana;
    std::optional<ItemId> item; ///< Consumed on use.
    Ticks cooldown = 0;
    Fixed min_range; ///< The target distances at which monsters and bots use it.
    Fixed max_range;
    std::optional<SpriteId> icon;
    std::vector<StageDef> stages;
    Tags tags = 0;            ///< Its button's, and any that it declares. Its hits inherit them.
    Tags selector_tags = 0;   ///< Those, and the tags of its effects. Modifiers select it by these.
    int main_stage_index = 0; ///< The first stage that has an area or a projectile, or else the first.
    std::string description;  ///< Generated, for an ability that has a button.
};

} // namespace bk

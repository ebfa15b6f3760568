#pragma once

#include "common/sim/floor_state.hpp"
#include "common/sim/trajectory.hpp"

// The replicated state of each entity other than the client's own lobster.

namespace bk {

constexpr Ticks TICKS_PER_SNAPSHOT = 2;

/// The radius in tiles within which entities are sent to a client. It covers the widest zoom and the camera offset.
constexpr Fixed INTEREST_RADIUS = 26_fx;

/// Returns whether `point` is on the largest map, or close enough that arithmetic on it cannot overflow.
constexpr bool is_in_world_bounds(Vec2 point) {
    return CellRect::make_rect_around_cell({}, Grid<TileId>::MAX_SIDE_LENGTH * 2).contains(Cell::from_point(point));
}

/// Returns whether `tick` is in range. The limit is over a year of play, and leaves room to add ticks without overflow.
constexpr bool is_valid_tick(Ticks tick) {
    return tick >= 0 && tick < 2'000'000'000;
}

/// A position quantized to a quarter of a pixel.
struct WirePoint {
    static constexpr int STEP = Fixed::ONE / 64;

    std::int32_t x = 0;
    std::int32_t y = 0;

    static constexpr WirePoint from_vec2(Vec2 point) {
        return {(point.x.raw + STEP / 2) / STEP, (point.y.raw + STEP / 2) / STEP};
    }
    constexpr Vec2 to_vec2() const { return {Fixed{x * STEP}, Fixed{y * STEP}}; }

    constexpr void serialize(auto& archive) {
        archive(x, y);
        archive.require_valid(CellRect::make_rect_around_cell({}, Grid<TileId>::MAX_SIDE_LENGTH * 64).contains({x, y}),
                              "a quantized position is outside the world bounds");
    }
};

struct CreatureView {
    static constexpr int FULL_FRACTION = 255; ///< The scale of `health` and `revival_progress`, which are fractions.
    static constexpr int AIM_STEP = 64;
    // Indices into the flattened fields.
    static constexpr int POSITION_DELTA_FIELD = 1;
    static constexpr int POSITION_FIELD = 3;

    CreatureId kind;
    WirePoint position;
    WirePoint position_delta; ///< The displacement since the previous snapshot.
    std::uint8_t facing = 0;
    Pose pose = Pose::Idle;
    std::uint8_t use_count = 0;
    std::uint8_t health = 0; ///< 0 only when the creature is down.
    bool is_awake = false;
    bool is_shuttered = false;
    bool is_companion = false;
    std::uint8_t revival_progress = 0;
    std::uint16_t respawn_seconds = 0;
    std::array<std::optional<SpriteId>, 2>
        auras; ///< The sprites of two statuses: any that emits light, then the newest.
    std::array<std::optional<ItemId>, WEAPON_BUTTONS.size()> weapons;
    std::uint8_t light_tenths = 10; ///< The Light stat.

    static CreatureView from_actor(const Content& content, const Actor& actor);
    Angle get_aim() const { return Angle::from_steps(facing * AIM_STEP); }

    constexpr void serialize(auto& archive) {
        // EntityFields has no room for a field each, so the values that seldom change share two.
        auto flags = static_cast<std::uint16_t>((is_awake ? 1 : 0) | (is_shuttered ? 2 : 0) | (is_companion ? 4 : 0) |
                                                (light_tenths ^ 10) << 3);
        auto downed_state = static_cast<std::uint32_t>(revival_progress | respawn_seconds << 8);
        archive(facing, position_delta, position, pose, use_count, health, kind, flags, auras, downed_state, weapons);
        is_awake = (flags & 1) != 0;
        is_shuttered = (flags & 2) != 0;
        is_companion = (flags & 4) != 0;
        light_tenths = static_cast<std::uint8_t>((flags >> 3 & 63) ^ 10);
        revival_progress = static_cast<std::uint8_t>(downed_state);
        respawn_seconds = static_cast<std::uint16_t>(downed_state >> 8);
    }
};

/// Calls `add_light` with the creature's own light, and with that of a status that it has.
void visit_creature_lights(const Content& content, const CreatureView& view, auto add_light) {
    add_light(get_creature_light(content[view.kind], view.is_shuttered, Fixed::from_ratio(view.light_tenths, 10)));
    if (const auto status = view.auras[0] ? std::ranges::find(content.statuses, view.auras[0], &StatusDef::sprite)
                                          : content.statuses.end();
        status != content.statuses.end()) {
        add_light(status->light);
    }
}

struct PickupView {
    ItemId item;
    Vec2 position;
    bool is_personal = false; ///< Rolled for this player, and not sent to other clients.

    constexpr void serialize(auto& archive) {
        archive(item, position, is_personal);
        archive.require_valid(is_in_world_bounds(position), "a pickup position is outside the world bounds");
    }
};

struct ProjectileView {
    // Values of `source`.
    static constexpr std::uint8_t HOSTILE = 0;
    static constexpr std::uint8_t UNPREDICTED = 1; ///< A player's, which that player's client does not predict.
    static constexpr std::uint8_t get_player_source(PlayerSlot slot) { return static_cast<std::uint8_t>(slot + 2); }
    static constexpr int LIFETIME_FIELD = 1;

    Ticks spawn_tick = 0;
    Ticks lifetime = 0; ///< 0 while in flight, then the age at which it burst plus 1.
    Trajectory trajectory;
    std::uint8_t source = HOSTILE;
    std::uint8_t enlargement = 0; ///< Applies to the burst.

    bool is_hostile() const { return source == HOSTILE; }
    /// Returns nullopt if it is hostile, and `default_slot` if its owner is not known.
    std::optional<PlayerSlot> get_owner_slot(PlayerSlot default_slot) const {
        const int slot = source - get_player_source(0);
        return is_hostile()
                   ? std::nullopt
                   : std::optional(slot >= 0 && slot < MAX_PLAYER_SLOTS ? static_cast<PlayerSlot>(slot) : default_slot);
    }

    constexpr void serialize(auto& archive) {
        Cell origin{trajectory.origin.x.raw / Trajectory::ORIGIN_STEP,
                    trajectory.origin.y.raw / Trajectory::ORIGIN_STEP};
        Cell velocity{trajectory.velocity.x.raw / Trajectory::VELOCITY_STEP,
                      trajectory.velocity.y.raw / Trajectory::VELOCITY_STEP};
        archive(spawn_tick, lifetime, origin, velocity, source, trajectory.kind, trajectory.sprite, enlargement);
        archive.require_valid(
            CellRect::make_rect_around_cell({},
                                            Grid<TileId>::MAX_SIDE_LENGTH * 2 * (Fixed::ONE / Trajectory::ORIGIN_STEP))
                    .contains(origin) &&
                CellRect::make_rect_around_cell({}, 8 * Fixed::ONE / Trajectory::VELOCITY_STEP).contains(velocity) &&
                is_valid_tick(spawn_tick) && is_valid_tick(lifetime),
            "a projectile's origin, velocity, spawn tick or lifetime is out of range");
        trajectory.origin = Vec2{Fixed{origin.x}, Fixed{origin.y}} * Trajectory::ORIGIN_STEP;
        trajectory.velocity = Vec2{Fixed{velocity.x}, Fixed{velocity.y}} * Trajectory::VELOCITY_STEP;
    }
};

/// The floor marker that telegraphs a monster's area attack.
struct WarningView {
    AreaId area;
    Vec2 origin;
    Angle aim;
    Ticks impact_tick = 0;

    constexpr void serialize(auto& archive) {
        archive(impact_tick, area, origin, aim);
        archive.require_valid(is_in_world_bounds(origin) && is_valid_tick(impact_tick),
                              "a warning's origin or impact tick is out of range");
    }
};

} // namespace bk

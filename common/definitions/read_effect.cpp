#include "common/definitions/resolver.hpp"

#include <cmath>
#include <fmt/core.h>

namespace bk {
namespace {

constexpr double MAX_DAMAGE = 5000;
constexpr double MAX_SPEED = 120;

constexpr Ticks RETURN_TICKS = TICKS_PER_SECOND * 3 / 10;

HitPayload read_payload(const ReferenceResolver& resolver, const TomlFields& fields) {
    return {resolver.read_tags(fields), resolver.resolve_status(fields, "inflicts")};
}

/// A projectile's shot, for which `can_shoot` is false, has no shot of its own.
ProjectileId read_projectile(const ReferenceResolver& resolver, const TomlFields& fields, bool can_shoot = true) {
    ProjectileDef projectile{
        .speed = fields.read_rate("speed", {0, MAX_SPEED}),
        .radius = fields.read_fixed("radius", {0.01, 4, 0.2}),
        .lifetime = fields.read_duration("seconds", {0.02, 10}),
        .count = fields.read_integer("count", {1, 64, 1}),
        .spread = to_angle_steps(fields.read_number("spread", {0, 360, 0})),
        .inherited_velocity_fraction = fields.read_fixed("inherit", {0, 1, 0}),
        .damage = fields.read_fixed("damage", {0, MAX_DAMAGE, 0}),
        .knockback = fields.read_rate("knockback", {-MAX_SPEED, MAX_SPEED, 0}),
        .blast = fields.has_key("blast") ? std::optional(read_area(resolver, fields.get_table("blast"))) : std::nullopt,
        .light = read_light(fields),
        .sprite = resolver.resolve_sprite(fields.read_required_string("art")),
        .end_sprite = resolver.resolve_sprite(fields.read_string("end_art")),
        .payload = read_payload(resolver, fields),
        .pierce_count = fields.read_integer("pierce", {0, 16, 0})};
    if (fields.read_bool("returns", false)) {
        ProjectileDef return_projectile = projectile;
        return_projectile.lifetime = RETURN_TICKS;
        projectile.return_projectile = ReferenceResolver::add_inline_definition<ProjectileId>(
            fields, resolver.content.projectiles, return_projectile);
    }
    if (can_shoot && fields.has_key("shoots")) {
        projectile.shot = read_projectile(resolver, fields.get_table("shoots"), false);
        projectile.shot_interval = fields.read_duration("every", {0.1, 10});
    }
    return ReferenceResolver::add_inline_definition<ProjectileId>(fields, resolver.content.projectiles, projectile);
}

/// Returns why `effect` would do nothing in `use`, or null.
const char* find_effect_error(const Content& content, const Effect& effect, EffectUse use) {
    const auto* projectile = std::get_if<ProjectileId>(&effect);
    const auto* area = projectile != nullptr && content[*projectile].blast ? &*content[*projectile].blast
                                                                           : std::get_if<AreaId>(&effect);
    if (use.may_be_player &&
        (std::holds_alternative<Summon>(effect) || std::holds_alternative<Blink>(effect) ||
         std::holds_alternative<SelfDestruct>(effect) || (area != nullptr && content[*area].at_target))) {
        return "summon, blink, perish and at_target are for monsters";
    }
    if (use.may_be_monster &&
        ((area != nullptr && content[*area].taunts) ||
         (projectile != nullptr && (content[*projectile].pierce_count > 0 || content[*projectile].shot ||
                                    content[*projectile].return_projectile)))) {
        return "taunts, pierce, returns and shoots are for players";
    }
    return !use.has_target && std::holds_alternative<DirectHit>(effect)
               ? "a hit effect needs a target, so it is for reactions, and for triggers on a hit"
               : nullptr;
}

std::optional<Effect> read_effect(const ReferenceResolver& resolver, const TomlFields& fields) {
    enum class EffectType : std::uint8_t {
        Area,
        Projectile,
        Status,
        Impulse,
        Heal,
        Summon,
        Blink,
        SelfDestruct,
        Lantern,
        Restore,
        Hit,
        Chain,
        Drop
    };
    const std::optional<std::size_t> type =
        fields.resolve_index(fields.read_required_string("type"), "effect type",
                             {"area", "projectile", "status", "impulse", "heal", "summon", "blink", "perish", "lantern",
                              "restore", "hit", "chain", "drop"});
    if (!type) {
        fields.mark_all_keys_requested();
        return std::nullopt;
    }
    switch (static_cast<EffectType>(*type)) {
    case EffectType::Area: return read_area(resolver, fields);
    case EffectType::Projectile: return read_projectile(resolver, fields);
    case EffectType::Status: return resolver.read_status(fields);
    case EffectType::Impulse: return Impulse{fields.read_rate("strength", {-MAX_SPEED, MAX_SPEED})};
    case EffectType::Heal: return Heal{fields.read_fixed("amount", {0, 10'000})};
    case EffectType::Summon:
        return Summon{resolver.resolve_id<CreatureId>(fields, fields.read_required_string("creature"), "creature")
                          .value_or(CreatureId{}),
                      fields.read_integer("count", {1, 16, 1}), fields.read_fixed("distance", {0, 16, 2}),
                      fields.read_integer("limit", {1, 64, 6})};
    case EffectType::Blink:
        return Blink{fields.read_enum<Blink::Destination>("to", {"mark", "away"}).value_or(Blink::Destination::Mark),
                     fields.read_fixed("distance", {0, 32, 6}), resolver.resolve_sprite(fields.read_string("art"))};
    case EffectType::SelfDestruct: return SelfDestruct{};
    case EffectType::Lantern: return ToggleLantern{};
    case EffectType::Restore:
        return Restore{fields.read_fixed("mana", {0, 10'000, 0}), fields.read_fixed("stamina", {0, 10'000, 0}),
                       fields.read_duration("cooldown", {0, 600, 0})};
    case EffectType::Hit:
        return DirectHit{fields.read_fixed("damage", {0, MAX_DAMAGE, 0}),
                         fields.read_rate("knockback", {-MAX_SPEED, MAX_SPEED, 0}), read_payload(resolver, fields),
                         resolver.resolve_sprite(fields.read_string("art"))};
    case EffectType::Chain:
        return Chain{fields.read_fixed("damage", {0, MAX_DAMAGE, 0}),
                     fields.read_fixed("reach", {0.5, 12, 4}),
                     fields.read_integer("count", {1, 16, 3}),
                     resolver.resolve_status(fields, "target_status"),
                     read_payload(resolver, fields),
                     resolver.resolve_sprite(fields.read_string("art"))};
    case EffectType::Drop: return resolver.read_loot_entry(fields);
    }
    return std::nullopt;
}

} // namespace

int to_angle_steps(double degrees) {
    return static_cast<int>(std::lround(degrees * Angle::STEPS_PER_TURN / 360));
}

AreaId read_area(const ReferenceResolver& resolver, const TomlFields& fields) {
    AreaDef area{
        .form = fields.read_enum<AreaDef::ShapeKind>("form", {"sector", "line"}).value_or(AreaDef::ShapeKind::Sector),
        .reach = fields.read_fixed("reach", {0.05, 32}),
        .offset = fields.read_fixed("offset", {-32, 32, 0}),
        .at_target = fields.read_bool("at_target", false),
        .damage = fields.read_fixed("damage", {0, MAX_DAMAGE, 0}),
        .knockback = fields.read_rate("knockback", {-MAX_SPEED, MAX_SPEED, 0}),
        .telegraph_duration = fields.read_duration("warning", {0, 10, 0}),
        .duration = std::max(1, fields.read_duration("seconds", {0, 10, 0})),
        .is_stationary = fields.read_bool("stays", false),
        .heal_amount = fields.read_fixed("heal", {0, MAX_DAMAGE, 0}),
        .breaks_walls = fields.read_bool("breaks_walls", false),
        .ignites = fields.read_bool("ignites", false),
        .extinguishes = fields.read_bool("snuffs", false),
        .sprite = resolver.resolve_sprite(fields.read_string("art")),
        .payload = read_payload(resolver, fields),
        .ally_status = resolver.resolve_status(fields, "grants"),
        .surface = resolver.resolve_id<TileId>(fields, fields.read_string("spills"), "tile"),
        .taunts = fields.read_bool("taunts", false)};
    if (area.surface &&
        !resolver.registry.get_definition("tile", resolver.registry.get_names("tile")[area.surface->index])
             .has_key("lasts")) {
        fields.report_error("spills", "'spills' must name a tile that has 'lasts'");
    }
    if (area.form == AreaDef::ShapeKind::Line) {
        area.width = fields.read_fixed("width", {0.05, 32});
    } else {
        area.half_arc = to_angle_steps(fields.read_number("arc", {1, 360, 360}) / 2);
    }
    return ReferenceResolver::add_inline_definition<AreaId>(fields, resolver.content.areas, area);
}

void check_effects(const Content& content, const TomlFields& fields, std::span<const Effect> effects, EffectUse use) {
    for (const Effect& effect : effects) {
        if (const char* error = find_effect_error(content, effect, use)) {
            fields.report_error("effects", error);
        }
    }
}

std::vector<Effect> read_effects(const ReferenceResolver& resolver, const TomlFields& parent) {
    std::vector<Effect> effects;
    for (const TomlFields& entry : parent.get_tables("effects")) {
        if (const std::optional<Effect> effect = read_effect(resolver, entry)) {
            effects.push_back(*effect);
        }
    }
    return effects;
}

} // namespace bk

#include "common/protocol/views.hpp"

namespace bk {

CreatureView CreatureView::from_actor(const Content& content, const Actor& actor) {
    const std::int64_t full_health = std::max(get_stat(content, actor, Stat::Health), actor.health).raw;
    std::array<std::optional<SpriteId>, 2> auras;
    bool is_first_aura_lit = false;
    for (const ActiveStatus& active : actor.statuses) {
        if (const StatusDef& status = content[active.status]; status.sprite && status.sprite != auras[0]) {
            auras = is_first_aura_lit ? std::array{auras[0], status.sprite} : std::array{status.sprite, auras[0]};
            is_first_aura_lit |= status.light.brightness > 0;
        }
    }
    return {.kind = actor.kind,
            .position = WirePoint::from_vec2(actor.position),
            .facing = static_cast<std::uint8_t>((actor.aim + Angle::from_steps(AIM_STEP / 2)).steps / AIM_STEP),
            .pose = compute_active_modifiers(content, actor).pose,
            .use_count = actor.ability_use_count,
            .health = static_cast<std::uint8_t>((std::int64_t{actor.health.raw} * FULL_FRACTION + full_health - 1) /
                                                full_health),
            .is_awake = true,
            .is_shuttered = actor.is_shuttered,
            .auras = auras,
            .weapons = {actor.weapons[0].item, actor.weapons[1].item},
            .light_tenths = static_cast<std::uint8_t>((get_stat(content, actor, Stat::Light) * 10).round_to_int())};
}

} // namespace bk

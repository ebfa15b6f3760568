#include "common/content/level.hpp"

#include "common/core/bytes.hpp"

#include <fmt/format.h>

namespace bk {

TileDef TileOverride::apply_to_tile(TileDef tile) const {
    tile.is_solid = solid.value_or(tile.is_solid);
    tile.absorption = std::clamp(absorption.value_or(tile.absorption), 10, TileDef::OPAQUE);
    tile.light.brightness = std::clamp(light.value_or(tile.light.brightness), 0, 2000);
    tile.speed = std::clamp(speed.value_or(tile.speed), 0.05_fx, 3_fx);
    tile.friction = std::clamp(friction.value_or(tile.friction), 0.01_fx, 10_fx);
    tile.damage = std::clamp(damage.value_or(tile.damage), 0_fx, 5000_fx);
    return tile;
}

std::uint64_t compute_level_hash(const Content& content, const Level& level) {
    std::string text;
    const auto append_values = [&](const auto&... parts) {
        (fmt::format_to(std::back_inserter(text), "{}\n", parts), ...);
    };
    const auto append_loot = [&](const std::vector<Loot>& loot) {
        for (const Loot& entry : loot) {
            append_values(content[entry.item].name, entry.count, entry.chance.raw);
        }
    };
    const Layout& layout = level.layout;
    append_values(layout.title, layout.tiles.get_width(), layout.tiles.get_height(), level.stat_multiplier.raw);
    for (const Cell cell : layout.tiles.get_bounds()) {
        append_values(content[layout.tiles[cell]].name);
    }
    for (std::size_t index = 0; index < layout.fixtures.size(); ++index) {
        const Fixture& fixture = layout.fixtures[index];
        const Vec2 destination = fixture.destination.value_or(Vec2{});
        append_values("prop", content[fixture.prop].name, fixture.position.x.raw, fixture.position.y.raw,
                      fixture.key ? content[*fixture.key].name : "", fixture.text, destination.x.raw, destination.y.raw,
                      fixture.delay);
        for (const Trigger& trigger : fixture.opened_by) {
            append_values(trigger.is_monster, trigger.index);
        }
        append_loot(level.fixture_loot[index]);
    }
    for (const PlacedMonster& monster : level.monsters) {
        append_values("monster", content[monster.kind].name, monster.position.x.raw, monster.position.y.raw);
        append_loot(monster.loot);
    }
    for (const PlacedItem& item : level.items) {
        append_values("item", content[item.item].name, item.position.x.raw, item.position.y.raw);
    }
    for (const TileOverride& tile_override : layout.tile_overrides) {
        const Fixed unset = -1_fx;
        append_values("tile", tile_override.cell.x, tile_override.cell.y, tile_override.solid == true,
                      tile_override.solid == false, tile_override.absorption.value_or(-1),
                      tile_override.light.value_or(-1), tile_override.speed.value_or(unset).raw,
                      tile_override.friction.value_or(unset).raw, tile_override.damage.value_or(unset).raw);
    }
    if (level.boss_stat_multiplier != 1_fx) {
        append_values("boss_might", level.boss_stat_multiplier.raw);
    }
    return compute_fnv_hash(to_byte_view(text));
}

} // namespace bk

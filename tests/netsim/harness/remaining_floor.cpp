#include "tests/netsim/harness/remaining_floor.hpp"

namespace bk {
namespace {

/// Returns a creature that drops no key and triggers no win, to replace a monster that has already dropped its loot.
CreatureId get_placeholder_creature(const Content& content) {
    return content.rules.shells.front();
}

/// Returns a prop that is not solid, to replace a broken one.
PropId get_placeholder_prop(const Content& content) {
    const auto prop = std::ranges::find(content.props, PropDef::InteractionKind::Start, &PropDef::use);
    return {static_cast<std::uint16_t>(prop - content.props.begin())};
}

} // namespace

Level build_remaining_level(const World& world, Vec2 start_position) {
    const WorldState& state = world.state;
    Level level = world.get_level();
    level.start = start_position;
    for (const TileChange& change : state.floor.tiles) {
        if (!world.content[change.tile].is_surface()) {
            level.layout.tiles[change.cell] = change.tile;
        }
    }
    for (std::size_t index = 0; index < level.monsters.size(); ++index) {
        if (state.looted_flags[index] != 0) {
            level.monsters[index] = {get_placeholder_creature(world.content), level.monsters[index].position};
        }
    }
    const auto is_permanently_triggered = [&](const Trigger& trigger) {
        return trigger.is_monster
                   ? state.killed_flags[trigger.index] != 0
                   : state.floor.fixtures[trigger.index].is_open &&
                         world.get_terrain().get_prop(trigger.index).use == PropDef::InteractionKind::Lever;
    };
    for (std::size_t index = 0; index < level.layout.fixtures.size(); ++index) {
        Fixture& fixture = level.layout.fixtures[index];
        const FixtureState& fixture_state = state.floor.fixtures[index];
        fixture.key = fixture_state.is_unlocked ? std::nullopt : fixture.key;
        std::erase_if(fixture.opened_by, [&](const Trigger& trigger) {
            return fixture_state.is_open || is_permanently_triggered(trigger);
        });
        if (world.get_terrain().is_broken(index)) {
            fixture.prop = get_placeholder_prop(world.content);
        }
        if (fixture_state.is_open) {
            fixture.destination.reset();
            level.fixture_loot[index].clear();
        }
    }
    level.items.clear();
    for (const Pickup& pickup : state.floor.pickups) {
        level.items.push_back({pickup.item, pickup.position});
    }
    for (const ItemStack& stack : state.party_inventory.keys.stacks) {
        level.items.insert(level.items.end(), stack.count, {stack.item, start_position});
    }
    return level;
}

} // namespace bk

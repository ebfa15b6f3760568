#include "common/bot/bot_tasks.hpp"

#include "common/bot/item_scoring.hpp"
#include "common/sim/interaction.hpp"
#include "common/solver/crates.hpp"
#include "common/solver/reachability_solver.hpp"

namespace bk {
namespace {

using Kind = BotTask::Kind;
using InteractionKind = PropDef::InteractionKind;

constexpr Fixed SAME_ROOM_DISTANCE = 12_fx;

bool has_player_on_plate(const Terrain& terrain, const Scene& scene, std::size_t plate) {
    return std::ranges::any_of(scene.creatures, [&](const VisibleCreature& other) {
        return other.is_player() && are_overlapping(terrain.get_fixture_body(plate),
                                                    {other.position, terrain.get_content()[other.view.kind].shape});
    });
}

/// Two bots would push one crate back and forth, so only the bot with the lowest slot pushes.
bool has_lowest_nearby_slot(const Scene& scene, Vec2 puzzle_position) {
    return std::ranges::none_of(scene.creatures, [&](const VisibleCreature& other) {
        return other.is_player() && !other.is_down() && !other.view.is_companion && other.id.key < scene.slot &&
               is_within_distance(other.position, puzzle_position, SAME_ROOM_DISTANCE);
    });
}

std::optional<BotTask> find_next_push(const Terrain& terrain, std::span<const std::size_t> plates,
                                      const std::function<bool(Cell)>& is_walkable) {
    std::optional<BotTask> best;
    std::size_t min_push_count = SIZE_MAX;
    for (const std::size_t crate : terrain.get_fixtures(InteractionKind::Crate)) {
        const Body body = terrain.get_fixture_body(crate);
        if (std::ranges::any_of(terrain.get_fixtures(InteractionKind::Plate), [&](std::size_t plate) {
                return are_overlapping(terrain.get_fixture_body(plate), body);
            })) {
            continue;
        }
        for (const std::size_t plate : plates) {
            const Vec2 goal = terrain.get_fixture_body(plate).centre;
            const auto pushes = is_within_distance(goal, body.centre, SAME_ROOM_DISTANCE * 2)
                                    ? find_push_sequence(terrain, crate, Cell::from_point(goal), is_walkable)
                                    : std::nullopt;
            if (pushes && !pushes->empty() && pushes->size() < min_push_count) {
                min_push_count = pushes->size();
                best = BotTask{Kind::Push, body.centre - pushes->front().get_corner(), crate};
            }
        }
    }
    return best;
}

} // namespace

bool BotTaskFinder::can_open_fixture(std::size_t fixture) const {
    const Fixture& definition = terrain.get_layout().fixtures[fixture];
    const FixtureState& state = scene.floor.fixtures[fixture];
    return state.is_open ||
           (definition.opened_by.empty() &&
            (!definition.key || state.is_unlocked || scene.party_inventory.keys.count_item(*definition.key) > 0));
}

BotTaskList BotTaskFinder::find_revive_tasks() const {
    BotTaskList tasks;
    for (const VisibleCreature& other : scene.creatures) {
        if (other.is_player() && other.is_down()) {
            tasks.push_back({Kind::Revive, other.position});
        }
    }
    return tasks;
}

BotTaskList BotTaskFinder::find_monster_tasks(
    const std::function<bool(const VisibleCreature&, const CreatureDef&)>& predicate) const {
    BotTaskList tasks;
    for (const VisibleCreature& other : scene.creatures) {
        const CreatureDef& kind = terrain.get_content()[other.view.kind];
        if (!other.is_player() && !other.is_down() && !kind.is_immortal && predicate(other, kind)) {
            tasks.push_back({Kind::Visit, other.position});
        }
    }
    return tasks;
}

BotTaskList BotTaskFinder::find_pickup_tasks(std::span<const Pickup> known_pickups) const {
    const Content& content = terrain.get_content();
    BotTaskList tasks;
    for (const Pickup& pickup : known_pickups) {
        if (can_take_item(content, scene.local_player, scene.party_inventory, pickup.item) &&
            score_item(content, scene.local_player, pickup.item) > 0) {
            tasks.push_back({content[pickup.item].is_collected_on_touch ? Kind::Visit : Kind::Take, pickup.position});
        }
    }
    return tasks;
}

BotTaskList BotTaskFinder::find_fixture_tasks() const {
    const Content& content = terrain.get_content();
    BotTaskList tasks;
    const bool needs_healing = scene.local_player.health < get_stat(content, scene.local_player, Stat::Health) * 0.6_fx;
    for (const InteractionKind use :
         {InteractionKind::Chest, InteractionKind::Lever, InteractionKind::Brazier, InteractionKind::Fountain}) {
        for (const std::size_t fixture : terrain.get_fixtures(use)) {
            const Vec2 position = terrain.get_fixture_body(fixture).centre;
            if (!scene.floor.fixtures[fixture].is_open && has_seen(position) && can_open_fixture(fixture) &&
                (use != InteractionKind::Fountain || needs_healing)) {
                tasks.push_back({use == InteractionKind::Brazier ? Kind::Shoot : Kind::Use, position, fixture});
            }
        }
    }
    if (can_break_walls(content, scene.local_player.kind,
                        [&](ItemId item) { return std::ranges::count(scene.local_player.relics, item) > 0; })) {
        for (const Cell cell : terrain.get_bounds()) {
            if (terrain.get_tile(cell).breaks_into && has_seen(cell.get_centre())) {
                tasks.push_back({Kind::Shoot, cell.get_centre()});
            }
        }
    }
    return tasks;
}

BotTaskList BotTaskFinder::find_plate_tasks(const std::function<bool(Cell)>& is_walkable, bool is_assist_only) const {
    BotTaskList tasks;
    for (const std::size_t door : terrain.get_fixtures(InteractionKind::Door)) {
        std::vector<std::size_t> unpressed_plates;
        bool has_ally_on_plate = false;
        bool are_other_triggers_active = !scene.floor.fixtures[door].is_open;
        for (const Trigger& trigger : terrain.get_layout().fixtures[door].opened_by) {
            if (trigger.is_monster) {
                continue;
            }
            const Vec2 position = terrain.get_fixture_body(trigger.index).centre;
            if (terrain.get_prop(trigger.index).use != InteractionKind::Plate) {
                are_other_triggers_active &= scene.floor.fixtures[trigger.index].is_open;
            } else if (has_player_on_plate(terrain, scene, trigger.index)) {
                has_ally_on_plate = true;
            } else if (!terrain.has_crate(Cell::from_point(position))) {
                unpressed_plates.push_back(trigger.index);
            }
        }
        if (!are_other_triggers_active || unpressed_plates.empty() || (is_assist_only && !has_ally_on_plate)) {
            continue;
        }
        const Vec2 plate_position = terrain.get_fixture_body(unpressed_plates.front()).centre;
        if (unpressed_plates.size() == 1 && (has_ally_on_plate || has_seen(plate_position))) {
            tasks.push_back({Kind::Visit, plate_position});
        } else if (!is_assist_only && has_seen(plate_position) && has_lowest_nearby_slot(scene, plate_position)) {
            if (const std::optional<BotTask> push = find_next_push(terrain, unpressed_plates, is_walkable)) {
                tasks.push_back(*push);
            }
        }
    }
    return tasks;
}

BotTaskList BotTaskFinder::find_exit_tasks() const {
    BotTaskList tasks;
    for (const std::size_t exit : terrain.get_fixtures(InteractionKind::Exit)) {
        if (has_seen(terrain.get_fixture_body(exit).centre)) {
            tasks.push_back({Kind::Visit, terrain.get_fixture_body(exit).centre});
        }
    }
    for (const std::size_t index : terrain.get_fixtures(InteractionKind::Door)) {
        const Fixture& door = terrain.get_layout().fixtures[index];
        const Vec2 approach_position =
            door.position - get_push_direction(door.position, door.destination.value_or(door.position)).get_corner();
        if (door.destination && !scene.floor.fixtures[index].is_open && has_seen(approach_position)) {
            tasks.push_back({Kind::Visit, approach_position});
        }
    }
    return tasks;
}

} // namespace bk

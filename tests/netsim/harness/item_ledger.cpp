#include "tests/netsim/harness/item_ledger.hpp"

#include "server/world/triggers.hpp"

#include <fmt/core.h>

namespace bk {

using Owner = ItemDef::Owner;

/// The minimum and maximum allowed change in each item's count.
struct ItemLedger::DeltaBounds {
    const World& world;
    const TickState& before;
    std::vector<int> min_delta = std::vector<int>(world.content.items.size());
    std::vector<int> max_delta = min_delta;

    void add_loot(std::span<const Loot> table) {
        const auto player_count = static_cast<int>(std::ranges::count_if(world.state.players, &Player::is_present));
        for (const Loot& entry : table) {
            const ItemDef& item = world.content[entry.item];
            const int count = entry.count * (item.owner == Owner::Party ? 1 : player_count);
            // The Descent omits a key that has no lock.
            const bool is_certain = entry.chance == 1_fx && !item.roll &&
                                    !(item.owner == Owner::Party && world.state.run_config.is_generated());
            min_delta[entry.item.index] += is_certain ? count : 0;
            for (std::size_t index = 0; index < max_delta.size(); ++index) {
                max_delta[index] +=
                    (item.roll ? world.content.items[index].owner == item.roll->owner : index == entry.item.index)
                        ? count
                        : 0;
            }
        }
    }

    /// The triggers that fired are not recorded, so each one that drops items may have used the whole budget.
    void add_trigger_drops(const Actor& actor) {
        visit_traits(world.content, actor, [&](const Traits& traits) {
            for (const TriggerDef& trigger : traits.triggers) {
                for (const Effect& effect : trigger.effects) {
                    if (const auto* loot = std::get_if<Loot>(&effect)) {
                        max_delta[loot->item.index] += loot->count * static_cast<int>(MAX_QUEUED_EFFECTS_PER_TICK);
                    }
                }
            }
        });
    }

    void add_floor_changes() {
        const Level& level = world.get_level();
        for (std::size_t index = 0; index < before.looted.size(); ++index) {
            if (world.state.looted_flags[index] > before.looted[index]) {
                add_loot(level.monsters[index].loot);
                add_loot(world.content[level.monsters[index].kind].loot);
            }
        }
        for (std::size_t index = 0; index < before.fixtures.size(); ++index) {
            const FixtureState& current = world.state.floor.fixtures[index];
            if (current.is_open && !before.fixtures[index].is_open) {
                add_loot(level.fixture_loot[index]);
                add_loot(world.get_terrain().get_prop(index).loot);
            }
            if (const std::optional<ItemId> key = level.layout.fixtures[index].key;
                current.is_unlocked && !before.fixtures[index].is_unlocked && world.content[*key].is_consumable_key) {
                --min_delta[key->index];
                --max_delta[key->index];
            }
        }
    }

    void add_player_changes(const TickRecord& record) {
        const Content& content = world.content;
        for (const PlayerItemCommand& command : record.commands) {
            const auto [kind, item] = command.command;
            max_delta[item.index] += kind == ItemCommand::Kind::PickRelic || kind == ItemCommand::Kind::Buy ? 1 : 0;
            min_delta[item.index] -= kind == ItemCommand::Kind::RemoveCurse ? 1 : 0;
        }
        for (std::size_t player_slot = 0; player_slot < before.actors.size(); ++player_slot) {
            const Actor& previous = before.actors[player_slot];
            const Actor& current = world.state.players[player_slot].actor;
            add_trigger_drops(previous);
            add_trigger_drops(current);
            // With several input steps in one tick, an ability can both start and be interrupted.
            const bool was_downed = current.is_down() && !previous.is_down();
            for (int ability_slot = 0; ability_slot < std::ssize(content[current.kind].abilities); ++ability_slot) {
                const auto is_ability_active = [&](const Actor& actor) {
                    return std::ranges::count(actor.active, ability_slot, &ActiveAbility::slot) > 0;
                };
                if (const std::optional<ItemId> cost = get_slot_ability(content, current, ability_slot).item;
                    cost && (is_ability_active(previous) || is_ability_active(current) ||
                             previous.ability_use_count != current.ability_use_count || was_downed)) {
                    --min_delta[cost->index];
                }
            }
        }
        for (const Event& event : world.events) {
            // Treasure is converted to score on pickup.
            if (event.tick == world.state.tick && event.kind == Event::Kind::ItemTaken &&
                content[*event.item].owner == Owner::None) {
                --min_delta[event.item->index];
                --max_delta[event.item->index];
            }
        }
    }
};

std::vector<int> count_items(const Content& content, const WorldState& state) {
    std::vector<int> item_counts(content.items.size());
    const auto add_inventory = [&](const Inventory& inventory) {
        for (const ItemStack& stack : inventory.stacks) {
            item_counts[stack.item.index] += stack.count;
        }
    };
    add_inventory(state.party_inventory.keys);
    for (const Pickup& pickup : state.floor.pickups) {
        ++item_counts[pickup.item.index];
    }
    for (const Player& player : state.players) {
        add_inventory(player.actor.inventory);
        for (const ItemId relic : player.actor.relics) {
            item_counts[relic.index] += content[relic].owner == Owner::Relics ? 1 : 0;
        }
        for (const WeaponSlot& weapon : player.actor.weapons) {
            if (weapon.item) {
                ++item_counts[weapon.item->index];
            }
        }
    }
    return item_counts;
}

std::optional<std::string> ItemLedger::audit_tick(const World& world, const TickRecord& record) {
    const WorldState& state = world.state;
    TickState current_state{state.tick, state.floor_instance_id, count_items(world.content, state), state.looted_flags,
                            state.floor.fixtures};
    std::ranges::transform(state.players, std::back_inserter(current_state.actors), &Player::actor);
    const std::optional<TickState> before = std::exchange(last_state_, std::move(current_state));
    if (!before || before->floor_instance_id != state.floor_instance_id || before->tick + 1 != state.tick) {
        return std::nullopt;
    }
    DeltaBounds bounds{world, *before};
    bounds.add_floor_changes();
    bounds.add_player_changes(record);
    // A joining player's starting loadout replaces the slot's previous inventory.
    const bool has_new_player =
        std::ranges::count(record.presence_events, PresenceEvent::Kind::Join, &PresenceEvent::kind) > 0;
    for (std::size_t item_index = 0; item_index < before->item_counts.size(); ++item_index) {
        const int delta = last_state_->item_counts[item_index] - before->item_counts[item_index];
        if ((delta < bounds.min_delta[item_index] || delta > bounds.max_delta[item_index]) &&
            (!has_new_player || world.content.items[item_index].owner == Owner::Party)) {
            return fmt::format("the count of '{}' changed by {} with no matching event",
                               world.content.items[item_index].name, delta);
        }
    }
    return std::nullopt;
}

} // namespace bk

#include "common/core/log.hpp"
#include "common/sim/collision.hpp"
#include "common/sim/interaction.hpp"
#include "server/procgen/descent.hpp"
#include "server/save/floor_selection.hpp"
#include "server/save/run_format.hpp"
#include "server/world/floors.hpp"
#include "server/world/run_end.hpp"

#include <nlohmann/json.hpp>

namespace bk {

namespace {

using nlohmann::json;

constexpr int STACK_LIMIT = 1 << 16;
constexpr std::size_t MAX_SAVED_PICKUPS = 100'000;

void require_valid_save(bool condition, const char* message) {
    if (!condition) {
        throw std::runtime_error(message);
    }
}

/// A save's numbers are all integers, and its nesting is shallow.
json parse_save_json(const std::string& text) {
    return json::parse(text, [](int depth, json::parse_event_t, const json& value) {
        require_valid_save(depth < 16 && !value.is_number_float(), "the JSON is nested too deeply or contains a float");
        return true;
    });
}

/// The default limit leaves headroom for counters that keep increasing.
template <class Number>
Number read_count(const json& saved, std::uint64_t limit = std::numeric_limits<Number>::max() / 4) {
    require_valid_save(saved.is_number_unsigned() && saved.get<std::uint64_t>() < limit, "a count is out of range");
    return saved.get<Number>();
}

PlayerStats read_stats(const json& saved) {
    const auto read_stat = [&](const char* key) { return read_count<std::int64_t>(saved.at(key)); };
    return {read_stat("score"), read_stat("slain"), read_stat("dealt"), read_stat("taken"), read_stat("revivals")};
}

/// The last floor's stats are only displayed, so a negative value is clamped to 0 instead of rejecting the run.
PlayerStats read_floor_stats(json saved) {
    for (json& value : saved) {
        value = value.is_number() ? std::max<json>(value, 0U) : value;
    }
    return read_stats(saved);
}

/// Applies a save to a world that has just entered the same floor.
struct RunDecoder {
    World& world;
    const Content& content;
    std::vector<UnresolvedItem>& unresolved_items;
    UnresolvedNames& unresolved_names;
    std::size_t slot_count;

    std::optional<PlayerSlot> read_owner(const json& saved) const {
        const json& owner = saved.at("owner");
        return owner.is_null() ? std::nullopt : std::optional(read_count<PlayerSlot>(owner, slot_count));
    }

    Cell read_cell(const json& pair) const {
        const Cell position{pair.at(0), pair.at(1)};
        require_valid_save(world.get_terrain().get_bounds().contains(position), "a cell is out of bounds");
        return position;
    }

    static Vec2 read_point(const json& pair) {
        const Vec2 position{Fixed{pair.at(0)}, Fixed{pair.at(1)}};
        require_valid_save(is_in_world_bounds(position), "a position is out of bounds");
        return position;
    }

    std::optional<ItemId> find_item(const json& name) const {
        return find_id_by_name<ItemId>(content.items, name.get<std::string>());
    }

    /// Unlike loot dropped during play, this never evicts an existing pickup.
    void add_pickup(ItemId item_id, Vec2 position, std::optional<PlayerSlot> owner) const {
        std::vector<Pickup>& pickups = world.state.floor.pickups;
        require_valid_save(pickups.size() < MAX_SAVED_PICKUPS, "the floor has too many pickups");
        pickups.push_back({world.allocate_serial(), item_id, position, owner});
    }

    /// Stores items as their current definition requires, which may differ from the save. Returns the count that could
    /// not be stored.
    int store_items(const std::string& name, int count, Actor& actor, PartyInventory& party_inventory) const {
        const std::optional<ItemId> item_id = find_id_by_name<ItemId>(content.items, name);
        while (count > 0 && item_id && content[*item_id].owner != ItemDef::Owner::None &&
               try_store_item(content, actor, party_inventory, *item_id)) {
            --count;
        }
        return count;
    }

    /// Items that cannot be stored are appended to `overflow_items`, unless it is null.
    void read_stacks(const json& stacks, std::optional<PlayerSlot> owner, Actor& actor, PartyInventory& party_inventory,
                     std::vector<UnresolvedItem>* overflow_items) const {
        for (const json& stack : stacks) {
            const std::string name = stack.is_string() ? stack : stack.at("item");
            const int remaining_count = store_items(
                name, stack.is_string() ? 1 : read_count<int>(stack.at("count"), STACK_LIMIT), actor, party_inventory);
            if (remaining_count > 0 && overflow_items != nullptr) {
                overflow_items->push_back({owner, name, remaining_count});
            }
        }
    }

    Loadout read_loadout(const json& saved, const Player& player, PartyInventory& party_inventory,
                         std::vector<UnresolvedItem>* overflow_items) const {
        Actor holder{.kind = player.actor.kind};
        read_stacks(saved.at("pack"), player.slot, holder, party_inventory, overflow_items);
        read_stacks(saved.at("relics"), player.slot, holder, party_inventory, overflow_items);
        read_stacks(saved.value("weapons", json::array()), player.slot, holder, party_inventory, overflow_items);
        for (std::size_t index = 0; index < holder.weapons.size() && saved.contains("weapon_levels"); ++index) {
            holder.weapons[index].level =
                read_count<std::uint8_t>(saved["weapon_levels"].at(index), MAX_WEAPON_LEVEL + 1);
        }
        return {holder.inventory,
                holder.relics,
                read_count<std::uint32_t>(saved.at("coins"), 1ULL << 32),
                read_count<std::uint32_t>(saved.at("relics_picked")),
                read_stats(saved.at("feats")),
                holder.weapons};
    }

    PartyInventory read_party_inventory(const json& saved, std::vector<UnresolvedItem>* overflow_items) const {
        PartyInventory party_inventory{.score = read_count<std::int64_t>(saved.at("score"))};
        Actor placeholder_actor{.kind = content.rules.shells.front()};
        read_stacks(saved.at("keys"), std::nullopt, placeholder_actor, party_inventory, overflow_items);
        return party_inventory;
    }

    void add_player(const json& saved, bool is_same_floor) const {
        WorldState& state = world.state;
        require_valid_save(state.players.size() < MAX_PLAYER_SLOTS, "the party is too large");
        const std::string shell_name = saved.at("shell");
        const CreatureId shell = find_shell(content, shell_name).value_or(content.rules.shells.front());
        Player& player = state.players.emplace_back(Player{.slot = static_cast<PlayerSlot>(state.players.size()),
                                                           .actor = make_actor(content, shell, state.checkpoint)});
        if (!find_shell(content, shell_name)) {
            unresolved_names.shells[player.slot] = shell_name;
        }
        player.entry_loadout = read_loadout(saved.at("carried_in"), player, state.entry_inventory, nullptr);
        player.last_floor_stats = read_floor_stats(saved.at("last_floor"));
        const Loadout loadout = read_loadout(saved.at(is_same_floor ? "kit" : "carried_in"), player,
                                             state.party_inventory, &unresolved_items);
        Actor& actor = player.actor;
        std::tie(actor.inventory, actor.relics, actor.coins, player.picked_relic_count, player.stats, actor.weapons) =
            std::tie(loadout.inventory, loadout.relics, loadout.coins, loadout.picked_relic_count, loadout.stats,
                     loadout.weapons);
        actor.invalidate_stats();
        fill_resources(content, actor);
        if (!is_same_floor) {
            return;
        }
        actor.position = read_point(saved.at("position"));
        actor.health = std::clamp(Fixed{saved.at("health")}, 0_fx, actor.health);
        actor.mana = std::clamp(Fixed{saved.at("mana")}, 0_fx, actor.mana);
        player.respawn_timer = std::clamp<Ticks>(saved.at("respawn_in"), 0, content.rules.respawn_time);
        player.camp.for_sale = find_item(saved.at("for_sale"));
        player.camp.weapon_for_sale = find_item(saved.value("weapon_for_sale", ""));
        player.camp.reroll_count = read_count<std::uint8_t>(saved.value("rerolls", json(0U)), UINT8_MAX + 1);
        player.shop_floor_instance_id = saved.at("shop_stocked").get<bool>() ? state.floor_instance_id : 0;
        for (const json& name : saved.at("offer")) {
            if (const std::optional<ItemId> relic = find_item(name); relic && !player.camp.offer.is_full()) {
                player.camp.offer.push_back(*relic);
            }
        }
    }

    void restore_floor_state(const json& saved) const {
        FloorState& floor = world.state.floor;
        require_valid_save(saved.at("fixtures").size() == floor.fixtures.size(),
                           "the fixture count does not match the floor");
        for (std::size_t index = 0; index < floor.fixtures.size(); ++index) {
            const json& fixture = saved["fixtures"][index];
            floor.fixtures[index] = {fixture.at(0), fixture.at(1), {fixture.at(2), fixture.at(3)}};
            require_valid_save(floor.fixtures[index].is_valid(), "a crate is out of bounds");
        }
        for (const json& change : saved.at("tiles")) {
            const std::optional<TileId> tile = find_id_by_name<TileId>(content.tiles, change.at(2).get<std::string>());
            if (const std::optional<TileId> current_tile =
                    tile ? tile : world.get_terrain().get_tile(read_cell(change)).breaks_into) {
                floor.tiles.push_back({read_cell(change), *current_tile});
            }
        }
        world.caches->terrain.sync_floor_state(floor);
        floor.pickups.clear();
        for (const json& pickup : saved.at("pickups")) {
            if (const std::optional<ItemId> item_id = find_item(pickup.at("item"))) {
                add_pickup(*item_id, read_point(pickup.at("position")), read_owner(pickup));
            } else {
                unresolved_items.push_back({read_owner(pickup), pickup.at("item"), 1});
            }
        }
        world.state.checkpoint = read_point(saved.at("checkpoint"));
        for (const json& footprint : saved.at("footprints")) {
            world.state.visited_cells.push_back(read_cell(footprint));
        }
    }

    void restore_monsters(const json& saved) const {
        WorldState& state = world.state;
        require_valid_save(saved.at("slain").size() == state.killed_flags.size() &&
                               saved.at("looted").size() == state.killed_flags.size(),
                           "the monster count does not match the floor");
        saved["slain"].get_to(state.killed_flags);
        saved["looted"].get_to(state.looted_flags);
        for (const json& saved_monster : saved.at("monsters")) {
            Monster& monster = state.monsters.get_slot_item(
                read_count<std::uint32_t>(saved_monster.at("placed"), state.killed_flags.size()));
            const CreatureDef& kind = content[monster.actor.kind];
            const Vec2 position = read_point(saved_monster.at("position"));
            monster.actor.position =
                kind.is_solid ? find_nearest_free_position(world.get_terrain(), {position, kind.shape}) : position;
            const Fixed max_health = get_stat(content, monster.actor, Stat::Health);
            monster.actor.health =
                std::max(max_health - std::clamp(Fixed{saved_monster.at("wounds")}, 0_fx, max_health), Fixed{1});
            monster.position_history = HistoryBuffer(monster.actor.position);
        }
        for (const Monster& monster : state.monsters) {
            if (state.killed_flags[*monster.placement_index] != 0) {
                state.monsters.remove_item(monster.handle);
            }
        }
    }

    /// Items that are defined again become pickups at their owner's position.
    void restore_unresolved_items(const json& saved) const {
        const std::vector<Player>& players = world.state.players;
        for (const json& entry : saved) {
            const UnresolvedItem unresolved_item{read_owner(entry), entry.at("item"),
                                                 read_count<int>(entry.at("count"), STACK_LIMIT)};
            const Vec2 position =
                players.empty() ? world.state.checkpoint : players[unresolved_item.owner.value_or(0)].actor.position;
            const std::optional<ItemId> item_id = find_item(entry["item"]);
            for (int count = 0; item_id && count < unresolved_item.count; ++count) {
                add_pickup(*item_id, position, unresolved_item.owner);
            }
            if (!item_id) {
                unresolved_items.push_back(unresolved_item);
            }
        }
    }
};

void log_unresolved_names(const SavedRun& run) {
    const auto log_unresolved_name = [&](const char* kind, const std::string& name) {
        log::warning("Run {:016x} has the {} '{}', which cannot be used with the present definitions; it is kept",
                     run.metadata.id, kind, name);
    };
    for (const UnresolvedItem& unresolved_item : run.unresolved_items) {
        log_unresolved_name("item", unresolved_item.item);
    }
    for (const auto& [slot, shell] : run.unresolved_names.shells) {
        log_unresolved_name("shell", shell);
    }
    if (!run.unresolved_names.difficulty.empty()) {
        log_unresolved_name("difficulty", run.unresolved_names.difficulty);
    }
}

} // namespace

RunMetadata read_run_metadata(const std::string& text) {
    const json saved = parse_save_json(text);
    RunMetadata metadata{.name = saved.at("name"),
                         .code = saved.at("code"),
                         .is_open = saved.at("open"),
                         .companion_count = read_count<int>(saved.at("companions"), MAX_PLAYER_SLOTS),
                         .floor = read_count<std::uint32_t>(saved.at("floor")),
                         .floor_title = saved.at("floor_title"),
                         .score = read_count<std::int64_t>(saved.at("score")),
                         .saved_at = read_count<std::int64_t>(saved.at("saved_at")),
                         .run_config = {RunConfig::parse_mode(saved.at("mode").get<std::string>()), saved.at("seed"),
                                        saved.at("seed_repeats")},
                         .is_finished = saved.value("finished", false),
                         .is_spectating_allowed = saved.value("spectating_allowed", true)};
    for (const json& member : saved.at("members")) {
        metadata.members.push_back(
            {parse_hex_key(member.at("key").get<std::string>()), member.at("name"), member.at("colour")});
        require_valid_save(metadata.members.back().colour < SHELL_COLOUR_COUNT &&
                               metadata.members.size() <= MAX_PLAYER_SLOTS,
                           "the member count or a member's colour is out of range");
    }
    return metadata;
}

SavedRun read_run(RunMetadata metadata, const std::string& text, const GameData& data, FloorPolicy policy) {
    json document = parse_save_json(text);
    const json& saved = document;
    const std::string difficulty = saved.at("difficulty");
    require_valid_save(metadata.floor < MAX_DEPTH, "the floor index is out of range");
    const auto [floor_index, generated_floor, is_same_floor] = select_floor(document, metadata, data, policy);
    World world(data, saved.at("random"),
                find_difficulty(data.content, difficulty).value_or(data.content.rules.default_difficulty),
                metadata.run_config, generated_floor);
    WorldState& state = world.state;
    state.tick = saved.at("tick");
    require_valid_save(is_valid_tick(state.tick) && saved.at("players").is_array() &&
                           saved["players"].size() <= metadata.members.size(),
                       "the tick or the player list is invalid");
    enter_floor(world, floor_index);
    state.progress.wipe_count = read_count<int>(saved.at("wipes"));
    state.run_start_tick = std::clamp<Ticks>(saved.at("run_began"), 0, state.tick);
    state.floor_start_tick = std::clamp<Ticks>(saved.at("floor_began"), 0, state.tick);
    state.last_floor_duration = std::clamp<Ticks>(saved.at("last_floor_took"), 0, state.tick);

    SavedRun run{.metadata = std::move(metadata), .generated_floor = generated_floor, .text = saved.dump()};
    run.unresolved_names.difficulty = find_difficulty(data.content, difficulty) ? "" : difficulty;
    const RunDecoder decoder{world, data.content, run.unresolved_items, run.unresolved_names, saved["players"].size()};
    if (is_same_floor) {
        decoder.restore_floor_state(saved.at("floor"));
        decoder.restore_monsters(saved["floor"]);
    }
    state.entry_inventory = decoder.read_party_inventory(saved.at("carried_in"), nullptr);
    state.party_inventory =
        decoder.read_party_inventory(saved.at(is_same_floor ? "goods" : "carried_in"), &run.unresolved_items);
    for (const json& player : saved["players"]) {
        decoder.add_player(player, is_same_floor);
    }
    decoder.restore_unresolved_items(saved.at("shelf"));
    if (saved.contains("outcome")) {
        end_run(world, saved["outcome"] == "won");
    }
    log_unresolved_names(run);
    run.state = std::move(state);
    return run;
}

} // namespace bk

#include "server/save/run_format.hpp"

#include "server/save/level_format.hpp"

#include <nlohmann/json.hpp>

namespace bk {

namespace {

using nlohmann::json;

struct RunEncoder {
    const Content& content;

    static json encode_point(Vec2 position) { return {position.x.raw, position.y.raw}; }

    static json encode_stats(const PlayerStats& stats) {
        return {{"score", stats.score},
                {"slain", stats.kill_count},
                {"dealt", stats.damage_dealt},
                {"taken", stats.damage_taken},
                {"revivals", stats.revive_count}};
    }

    json encode_item_names(const auto& items) const {
        json list = json::array();
        for (const ItemId item : items) {
            list.push_back(content[item].name);
        }
        return list;
    }

    json encode_stacks(const Inventory& inventory) const {
        json list = json::array();
        for (const ItemStack& stack : inventory.stacks) {
            list.push_back({{"item", content[stack.item].name}, {"count", stack.count}});
        }
        return list;
    }

    json encode_loadout(Loadout loadout) const {
        // Party-owned spellbooks are redistributed automatically, so they are not saved per player.
        loadout.relics.erase_if([&](ItemId item) { return content[item].owner == ItemDef::Owner::Party; });
        json weapons = json::array();
        json weapon_levels = json::array();
        for (const auto& [item, level] : loadout.weapons) {
            if (item) {
                weapons.push_back(content[*item].name);
            }
            weapon_levels.push_back(level);
        }
        return {{"pack", encode_stacks(loadout.inventory)},
                {"weapons", weapons},
                {"weapon_levels", weapon_levels},
                {"relics", encode_item_names(loadout.relics)},
                {"coins", loadout.coins},
                {"relics_picked", loadout.picked_relic_count},
                {"feats", encode_stats(loadout.stats)}};
    }

    json encode_party_inventory(const PartyInventory& party_inventory) const {
        return {{"keys", encode_stacks(party_inventory.keys)}, {"score", party_inventory.score}};
    }

    json encode_player(const Player& player, std::uint32_t floor_instance_id) const {
        const Actor& actor = player.actor;
        return {{"shell", content[actor.kind].name},
                {"position", encode_point(actor.position)},
                {"health", actor.health.raw},
                {"mana", actor.mana.raw},
                {"respawn_in", player.respawn_timer},
                {"kit", encode_loadout(player.get_loadout())},
                {"carried_in", encode_loadout(player.entry_loadout)},
                {"last_floor", encode_stats(player.last_floor_stats)},
                {"offer", encode_item_names(player.camp.offer)},
                {"for_sale", player.camp.for_sale ? content[*player.camp.for_sale].name : ""},
                {"weapon_for_sale", player.camp.weapon_for_sale ? content[*player.camp.weapon_for_sale].name : ""},
                {"rerolls", player.camp.reroll_count},
                {"shop_stocked", player.shop_floor_instance_id == floor_instance_id}};
    }

    json encode_floor(const WorldState& state) const {
        json saved{{"checkpoint", encode_point(state.checkpoint)},
                   {"slain", state.killed_flags},
                   {"looted", state.looted_flags}};
        for (const char* list : {"fixtures", "tiles", "pickups", "monsters", "footprints"}) {
            saved[list] = json::array();
        }
        for (const FixtureState& fixture : state.floor.fixtures) {
            saved["fixtures"].push_back({fixture.is_open, fixture.is_unlocked, fixture.offset.x, fixture.offset.y});
        }
        for (const TileChange& change : state.floor.tiles) {
            if (std::ranges::count(state.surface_expiries, change.cell, &SurfaceExpiry::cell) == 0) {
                saved["tiles"].push_back({change.cell.x, change.cell.y, content[change.tile].name});
            }
        }
        for (const Pickup& pickup : state.floor.pickups) {
            saved["pickups"].push_back({{"item", content[pickup.item].name},
                                        {"position", encode_point(pickup.position)},
                                        {"owner", pickup.owner ? json(*pickup.owner) : json()}});
        }
        for (const Monster& monster : state.monsters) {
            if (monster.placement_index && !monster.actor.is_down()) {
                saved["monsters"].push_back(
                    {{"placed", *monster.placement_index},
                     {"position", encode_point(monster.actor.position)},
                     {"wounds", (get_stat(content, monster.actor, Stat::Health) - monster.actor.health).raw}});
            }
        }
        for (const Cell cell : state.visited_cells) {
            saved["footprints"].push_back({cell.x, cell.y});
        }
        return saved;
    }
};

} // namespace

std::string write_run_metadata(const RunMetadata& metadata) {
    json members = json::array();
    for (const RunMetadata::Member& member : metadata.members) {
        members.push_back(
            {{"key", member.key ? to_hex(*member.key) : ""}, {"name", member.name}, {"colour", member.colour}});
    }
    return json{{"name", metadata.name},
                {"code", metadata.code},
                {"open", metadata.is_open},
                {"companions", metadata.companion_count},
                {"members", members},
                {"mode", metadata.run_config.get_mode_name()},
                {"seed", metadata.run_config.seed},
                {"seed_repeats", metadata.run_config.reuses_seed},
                {"floor", metadata.floor},
                {"floor_title", metadata.floor_title},
                {"score", metadata.score},
                {"saved_at", metadata.saved_at},
                {"finished", metadata.is_finished},
                {"spectating_allowed", metadata.is_spectating_allowed}}
        .dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string write_run(const SavedRun& run, const GameData& data) {
    const WorldState& state = run.state;
    const RunEncoder encoder{data.content};
    const Level& level = run.generated_floor ? *run.generated_floor : data.floors[state.floor_index];
    json saved{{"tick", state.tick},
               {"random", state.random.state},
               {"difficulty", data.content.rules.difficulties[state.difficulty].name},
               {"floor_file", std::filesystem::path(level.file).filename().string()},
               {"floor_hash", compute_level_hash(data.content, level)},
               {"level", write_saved_level(level, data.content)},
               {"wipes", state.progress.wipe_count},
               {"run_began", state.run_start_tick},
               {"floor_began", state.floor_start_tick},
               {"last_floor_took", state.last_floor_duration},
               {"goods", encoder.encode_party_inventory(state.party_inventory)},
               {"carried_in", encoder.encode_party_inventory(state.entry_inventory)},
               {"floor", encoder.encode_floor(state)},
               {"players", json::array()},
               {"shelf", json::array()}};
    for (const Player& player : state.players) {
        saved["players"].push_back(encoder.encode_player(player, state.floor_instance_id));
    }
    for (const auto& [slot, shell] : run.unresolved_names.shells) {
        saved["players"].at(slot)["shell"] = shell;
    }
    if (!run.unresolved_names.difficulty.empty()) {
        saved["difficulty"] = run.unresolved_names.difficulty;
    }
    if (state.progress.is_over()) {
        saved["outcome"] = state.progress.has_won ? "won" : "lost";
    }
    for (const UnresolvedItem& unresolved_item : run.unresolved_items) {
        saved["shelf"].push_back({{"owner", unresolved_item.owner ? json(*unresolved_item.owner) : json()},
                                  {"item", unresolved_item.item},
                                  {"count", unresolved_item.count}});
    }
    return saved.dump(-1, ' ', false, json::error_handler_t::replace);
}

} // namespace bk

#include "server/ops/state_report.hpp"

#include "server/save/run_id.hpp"

namespace bk {

namespace {

nlohmann::json build_player_reports(const Party& party) {
    nlohmann::json reports = nlohmann::json::array();
    const std::vector<Member>& members = party.get_slot_table().members;
    for (std::size_t slot = 0; slot < members.size(); ++slot) {
        if (!members[slot].is_present()) {
            continue;
        }
        nlohmann::json& report = reports.emplace_back(
            nlohmann::json{{"name", members[slot].name}, {"companion", members[slot].companion != nullptr}});
        if (const Player* player =
                party.is_in_lobby() ? nullptr : party.get_world().find_present_player(static_cast<PlayerSlot>(slot))) {
            report.update({{"x", player->actor.position.x.to_float()},
                           {"y", player->actor.position.y.to_float()},
                           {"health", player->actor.health.to_float()},
                           {"coins", player->actor.coins}});
        }
    }
    return reports;
}

nlohmann::json build_open_prop_reports(const World& world) {
    nlohmann::json reports = nlohmann::json::array();
    const std::vector<Fixture>& fixtures = world.get_level().layout.fixtures;
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        if (world.state.floor.fixtures[index].is_open) {
            const Cell cell = Cell::from_point(fixtures[index].position);
            reports.push_back({{"name", world.content[fixtures[index].prop].name}, {"x", cell.x}, {"y", cell.y}});
        }
    }
    return reports;
}

nlohmann::json build_party_report(const Party& party) {
    nlohmann::json report{{"id", format_run_id(party.get_id())},
                          {"in_lobby", party.is_in_lobby()},
                          {"players", build_player_reports(party)},
                          {"spectators", party.get_spectator_table().get_names()}};
    if (!party.is_in_lobby()) {
        const WorldState& state = party.get_world().state;
        report.update({{"mode", state.run_config.get_mode_name()},
                       {"tick", state.tick},
                       {"floor", state.floor_index + 1},
                       {"score", state.party_inventory.score},
                       {"won", state.progress.has_won},
                       {"lost", state.progress.has_lost},
                       {"open_props", build_open_prop_reports(party.get_world())}});
    }
    return report;
}

} // namespace

nlohmann::json build_state_report(const Server& server, const StartupValues& startup_values) {
    nlohmann::json parties = nlohmann::json::array();
    std::ranges::transform(server.get_parties(), std::back_inserter(parties), build_party_report);
    return {{"address", startup_values.address.to_string()},
            {"metrics_address",
             startup_values.metrics_address ? nlohmann::json(startup_values.metrics_address->to_string()) : nullptr},
            {"fingerprint", compute_key_fingerprint(server.get_public_key())},
            {"seed", startup_values.seed},
            {"draining", server.is_draining()},
            {"runs", server.get_run_count()},
            {"parties", std::move(parties)}};
}

} // namespace bk

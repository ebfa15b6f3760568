#include "server/party/spectator_table.hpp"

namespace bk {
namespace {

/// Returns the first present player at or after `slot`, wrapping around, or null if no player is present.
const Player* find_next_present_player(const WorldState& state, std::size_t slot) {
    for (std::size_t offset = 0; offset < state.players.size(); ++offset) {
        if (const Player& player = state.players[(slot + offset) % state.players.size()]; player.is_present) {
            return &player;
        }
    }
    return nullptr;
}

} // namespace

std::vector<std::string> SpectatorTable::get_names() const {
    std::vector<std::string> names;
    names.reserve(spectators.size());
    for (const auto& [peer, spectator] : spectators) {
        names.push_back(spectator.name);
    }
    return names;
}

Ticks SpectatorTable::get_oldest_needed_tick(Ticks tick) const {
    for (const auto& [peer, spectator] : spectators) {
        tick = std::min(tick, spectator.replication.deltas.get_oldest_needed_tick());
    }
    return tick;
}

void SpectatorTable::send_snapshots(const World& world, Replicator& replicator) {
    for (auto& [peer, spectator] : spectators) {
        if (const Player* player = find_next_present_player(world.state, spectator.requested_slot)) {
            replicator.send_snapshot(world, *player, peer, {}, spectator.replication);
        }
    }
}

} // namespace bk

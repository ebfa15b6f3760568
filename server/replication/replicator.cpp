#include "server/replication/replicator.hpp"

#include "server/replication/scoreboard.hpp"

namespace bk {

void ClientReplicationState::acknowledge_snapshot(Ticks tick) {
    deltas.acknowledge_snapshot(tick);
    if (tick > acknowledged_tick) {
        acknowledged_tick = tick;
        unacknowledged_snapshot_count = 0;
    }
}

bool Replicator::poll_snapshot_due(const World& world) {
    // Uses the party's own tick counter, so that parties do not all send in the same update.
    return std::exchange(last_snapshot_tick_, world.state.tick) / TICKS_PER_SNAPSHOT !=
           world.state.tick / TICKS_PER_SNAPSHOT;
}

void Replicator::capture_world(const World& world, Ticks oldest_baseline_tick) {
    (snapshot_builder_ ? *snapshot_builder_ : snapshot_builder_.emplace()).capture_world(world, oldest_baseline_tick);
}

void Replicator::send_progress_updates(const World& world, PeerId peer, ClientReplicationState& client) {
    const WorldState& state = world.state;
    const auto send_message = [&](const ServerMessage& message) {
        transport_.send_message(peer, Channel::Control, encode_message(message));
    };
    if (std::exchange(client.floor_instance_id, state.floor_instance_id) != state.floor_instance_id) {
        client.deltas = {};
        send_message(
            NewFloor{state.floor_instance_id, state.floor_index, world.get_level().layout, state.visited_cells});
        send_message(make_scoreboard(state));
    }
    if (const bool is_over = state.progress.is_over(); !std::exchange(client.is_result_sent, is_over) && is_over) {
        Scoreboard scoreboard = make_scoreboard(state);
        std::ranges::copy_if(
            high_scores_, std::back_inserter(scoreboard.high_scores), [&](const HighScore& high_score) {
                return high_score.run_config.get_leaderboard_key() == state.run_config.get_leaderboard_key();
            });
        send_message(scoreboard);
    }
}

void Replicator::send_snapshot(const World& world, const Player& player, PeerId peer, const QueueReport& queue,
                               ClientReplicationState& client) {
    send_progress_updates(world, peer, client);
    write_snapshot(writer_, snapshot_builder_->build_snapshot_parts(world, player, client.recipient),
                   {queue, world.state.party_inventory, world.state.progress, player.camp, player.actor, player.slot},
                   client.deltas);
    transport_.send_message(peer, Channel::Snapshots, writer_.get_written_bytes());
    ++client.unacknowledged_snapshot_count;
}

} // namespace bk

#pragma once

#include "server/party/floor_prefetcher.hpp"
#include "server/party/lobby.hpp"
#include "server/party/spectator_table.hpp"
#include "server/replay/replay_writer.hpp"
#include "server/replication/replicator.hpp"
#include "server/save/save_store.hpp"
#include "server/world/world.hpp"

namespace bk {

/// One dungeon and its players. It builds each tick's record, and has a Lobby for the settings, a Replicator for the
/// clients and a ReplayWriter for the replay.
class Party {
public:
    /// Creates a new party in its lobby.
    Party(const PartyContext& context, RunMetadata metadata, std::uint64_t seed, std::uint8_t difficulty);
    /// Resumes a saved run, with every member absent.
    Party(const PartyContext& context, SavedRun run);

    RunId get_id() const { return lobby_.get_metadata().id; }
    bool is_in_lobby() const { return !world_; }
    bool is_over() const { return world_ && world_->state.progress.is_over(); }
    /// The party must have left its lobby. While the party is paused, the world has no caches.
    const World& get_world() const { return *world_; }
    const PlayerSlotTable& get_slot_table() const { return slot_table_; }
    const SpectatorTable& get_spectator_table() const { return spectator_table_; }
    bool is_spectating_allowed() const { return lobby_.get_metadata().is_spectating_allowed; }
    /// Returns the history as of the last snapshot, or null if no snapshot was sent since the last pause.
    const SnapshotHistory* get_history() const { return replicator_.get_history(); }
    std::uint8_t get_difficulty() const { return lobby_.get_difficulty(); }
    RunMetadata get_metadata() const;
    /// Returns false if admitting a new member would erase an absent member's progress.
    bool can_add_member() const { return slot_table_.can_add_member(get_players()); }

    /// Returns the existing slot of `key`, with its lobster, or else a new slot. The player must not be connected
    /// already.
    PlayerSlot admit_player(PeerId peer, std::uint32_t host, const PublicKey& key, const std::string& name,
                            CreatureId shell);
    /// Disconnects the player. If they had entered the game, their slot stays reserved until `reserved_until`.
    void release_player(PlayerSlot slot, Time now, Time reserved_until);
    void release_reserved_slot(const PublicKey& key);
    void receive_inputs(PlayerSlot slot, const InputPacket& packet);
    void receive_message(PlayerSlot slot, const ClientMessage& message, Time now);

    /// Returns the spectator's name, which is made unique in the party.
    const std::string& admit_spectator(PeerId peer, const std::string& name);
    void release_spectator(PeerId peer);
    /// Uses only the packet's acknowledgement.
    void receive_spectator_inputs(PeerId peer, const InputPacket& packet);
    /// A spectator may only chat and choose a player to follow.
    void receive_spectator_message(PeerId peer, const ClientMessage& message, Time now);

    /// Sends `message` to the players and the spectators.
    void broadcast_message(const ServerMessage& message);
    /// Leaves the lobby as soon as the first floor is available.
    void start_run();

    /// Runs one tick and returns its record. Returns null, without ticking, if the party is empty or no player is
    /// sending inputs.
    const TickRecord* advance_tick();
    /// Sends each client any new floor, roster or run result, and a snapshot if one is due.
    void replicate_state();
    /// Sends any buffered ticks to the replay sink.
    void flush_replay(ChunkPosition chunk_position);

    /// Returns nullopt in the lobby, or if a player has joined or left since the last tick.
    std::optional<SavedRun> make_saved_run() const;
    /// Changes on every event that must be saved immediately, such as a checkpoint, a new floor or a new member.
    std::uint64_t get_save_revision() const;
    HighScore get_result() const;

private:
    std::span<const Player> get_players() const { return world_ ? world_->state.players : std::span<const Player>{}; }
    bool try_consume_message_token(PeerId peer, RateLimiter& limiter, const ClientMessage& message, Time now);
    void apply_lobby_command(PlayerSlot slot, const LobbyCommand& lobby_command);
    PlayerSlot add_member(Member member);
    void queue_player_entry(PlayerSlot slot);
    void try_leave_lobby();
    void begin_replay_segment(SegmentHeader header);
    std::shared_ptr<const Level> poll_generated_floor(std::uint64_t seed, std::uint32_t index);
    void update_companions();
    void pause_world();
    bool try_skip_inactive_tick();
    void withdraw_unresponsive_players();
    void send_roster();
    void send_snapshots();

    const PartyContext& context_;
    Lobby lobby_;
    PlayerSlotTable slot_table_;
    SpectatorTable spectator_table_;
    std::optional<World> world_;
    FloorPrefetcher floor_prefetcher_;
    std::vector<UnresolvedItem> unresolved_items_;
    UnresolvedNames unresolved_names_;
    std::vector<PresenceEvent> presence_events_; ///< For the next tick.
    std::vector<PlayerItemCommand> commands_;
    TickRecord record_;
    Replicator replicator_{context_.transport, context_.high_scores};
    std::optional<ReplayWriter> replay_writer_;
    bool is_roster_dirty_ = false;
    bool is_spectator_list_dirty_ = false; ///< Separate, so that a spectator adds nothing to the replay.
    std::uint32_t membership_revision_ = 0;
    int checkpoint_count_ = 0; ///< Reached as of the last tick.
};

} // namespace bk

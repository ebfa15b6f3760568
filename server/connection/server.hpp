#pragma once

#include "common/net/fragment_sender.hpp"
#include "common/net/secure_transport.hpp"
#include "server/connection/admission_control.hpp"
#include "server/connection/asset_server.hpp"
#include "server/party/party_manager.hpp"

namespace bk {

/// Manages connections and admits them to parties. The transport and the time are injected, so the server also runs on
/// a virtual network.
class Server {
public:
    struct ConnectedPlayer {
        PublicKey key{};
        std::string name;
        std::uint32_t host = 0;
        RunId run = 0;
        bool is_spectator = false;
    };

    /// `transport`, `data` and the save store must outlive this object.
    Server(Transport& transport, const GameData& data, SaveStore& save_store, const ServerSettings& settings)
        : Server(transport, data, save_store, settings, save_store.get_persistent_state()) {}

    /// Handles received messages, runs every due tick, performs due saves and sends snapshots.
    void update_state(Time now);
    /// Returns when `update_state` should next be called, or nullopt if only a datagram can create work.
    std::optional<Time> get_next_tick_time() const;
    /// Disconnects every client with `refusal`, and submits every run to the save store.
    void shut_down_server(const Refusal& refusal);

    const PublicKey& get_public_key() const { return key_pair_.public_key; }
    const std::list<Party>& get_parties() const { return party_manager_.get_live_parties(); }
    /// Includes spectators, after the players of their party.
    std::vector<ConnectedPlayer> get_connected_players() const;
    int count_spectators() const;
    ServerStatus get_status() const;
    const SecureTransport::MessageCounts& get_transport_counts() const {
        return secure_transport_.get_message_counts();
    }
    std::size_t get_run_count() const { return party_manager_.get_run_count(); }

    void broadcast_chat(const std::string& text);
    void kick_player(const PublicKey& player, const std::string& reason);
    void set_ban_state(const PublicKey& player, bool is_banned);
    /// Submits every run to the save store immediately.
    void save_runs();
    /// From now on, admits only players who have a reserved slot.
    void start_drain() { is_draining_ = true; }
    bool is_draining() const { return is_draining_; }
    bool is_drained() const { return is_draining_ && count_occupied_slots({}) == 0; }

    /// Called after each tick of each party, if it is set.
    std::function<void(const Party&, const TickRecord&)> on_tick;

private:
    struct Connection {
        Time last_received_at{};
        std::uint32_t host = 0;
        PublicKey key{};
        std::optional<Hello> hello;                       ///< Set while the run is being queried, then loaded.
        std::future<std::vector<RunMetadata>> saved_runs; ///< Valid during the query.
        Party* party = nullptr;
        std::optional<PlayerSlot> slot; ///< Unset for a spectator.
        RateLimiter message_limiter;
    };

    Server(Transport& transport, const GameData& data, SaveStore& save_store, const ServerSettings& settings,
           const SaveStore::PersistentState& persistent_state);

    void handle_event(const NetEvent& event);
    void run_client_handler(PeerId peer, const std::function<void()>& handler);
    void receive_message(PeerId peer, Connection& connection, const NetEvent& message);
    void handle_hello(PeerId peer, Connection& connection, Hello hello);
    bool is_admitted(PeerId peer, const Connection& connection) const;
    void drop_duplicate_connection(PeerId peer, const PublicKey& key);
    void continue_join(PeerId peer, Connection& connection);
    void select_party(PeerId peer, Connection& connection, std::vector<RunMetadata> saved_runs);
    void admit_to_party(PeerId peer, Connection& connection);
    void admit_spectator(PeerId peer, Connection& connection, Party& party);
    void send_welcome(PeerId peer, Connection& connection, Party& party, const std::string& name);
    void require_spectator_capacity() const;
    void disconnect_spectators(const Party& party);
    void require_capacity(const PublicKey& player) const;
    int count_occupied_slots(const PublicKey& excluded_key) const;
    void refuse_client(PeerId peer, const Refusal& refusal);
    void disconnect_client(PeerId peer, bool should_reserve_slot);
    void drop_timed_out_clients();
    void erase_connection(PeerId peer, bool should_reserve_slot);
    void advance_party(Party& party, int tick_count) const;
    void update_pending_connections();

    const GameData& data_;
    SaveStore& save_store_;
    ServerSettings settings_;
    KeyPair key_pair_;
    SecureTransport secure_transport_;
    FragmentSender transport_{secure_transport_};
    AdmissionControl admission_;
    PartyContext context_;
    PartyManager party_manager_;
    AssetServer asset_server_;
    std::uint64_t definitions_hash_;
    std::unordered_map<PeerId, Connection> connections_;
    std::set<PeerId> pending_peers_; ///< Connections not yet in a party.
    bool is_draining_ = false;
    Time now_{};
    Time epoch_{};
    Time next_cleanup_{};
    std::int64_t tick_count_ = 0; ///< Since the epoch.
};

} // namespace bk

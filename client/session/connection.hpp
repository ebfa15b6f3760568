#pragma once

#include "common/net/fragment_receiver.hpp"
#include "common/net/secure_transport.hpp"
#include "common/protocol/control_messages.hpp"

#include <functional>
#include <memory>

namespace bk {

/// The identity, join request and credentials for a connection.
struct ConnectParams {
    Secret identity{}; ///< The seed of the player's key pair.
    JoinRequest join_request;
    std::string password;
    std::string fingerprint;                 ///< Expected server key; empty trusts the first to respond.
    std::optional<std::uint64_t> asset_hash; ///< Sent in the Hello.
};

/// Returns a new transport that has started to connect to the server.
using TransportFactory = std::function<std::shared_ptr<Transport>(DatagramSize)>;

/// A connection to one server. Verifies the server's key, sends Hello and, once the player is in a party, reconnects
/// automatically whenever the connection is lost.
class Connection {
public:
    enum class Stage : std::uint8_t { Connecting, Handshake, HelloSent, Ended };

    struct DisconnectInfo {
        enum class RecoveryAction : std::uint8_t { None, Password, TrustNewKey };

        std::string reason; ///< Text for the player.
        RecoveryAction recovery_action = RecoveryAction::None;
    };

    /// The timeout for the server's response to Hello, and between two fragments of a large message.
    static constexpr Time LOADING_TIMEOUT = std::chrono::seconds(8);

    Connection(TransportFactory transport_factory, ConnectParams connect_params, std::uint64_t definitions_hash,
               Time now);

    /// Call first in each update. Drops the connection after `timeout` without progress (`CONNECT_TIMEOUT` before Hello
    /// is sent).
    void advance_time(Time now, Time timeout);
    /// Returns the next message from the server, if any.
    std::optional<NetEvent> poll_message();
    void send_message(Channel channel, ByteView bytes);
    void flush_messages();

    void record_progress() { stall_duration_ = {}; }
    /// Makes later reconnections rejoin the party in `roster`.
    void set_rejoin_party(const Roster& roster);
    /// Call once the lobby or the first snapshot has arrived. A later connection loss then gets the full retry period.
    void mark_connection_established() { is_established_ = true; }
    void set_missing_run_policy(JoinRequest::MissingPartyAction policy) {
        connect_params_.join_request.missing_party_action = policy;
    }
    std::uint64_t get_definitions_hash() const { return definitions_hash_; }
    void set_definitions_hash(std::uint64_t hash) { definitions_hash_ = hash; }
    /// Sends Hello again once the files of the manifest with `asset_hash` are available.
    void resend_hello(std::uint64_t asset_hash);
    void handle_refusal(const Refusal& refusal);
    void close_connection(DisconnectInfo disconnect_info);

    Stage get_stage() const { return stage_; }
    /// Returns the progress of the fragmented message being received, if any.
    std::optional<TransferProgress> get_transfer_progress() const { return fragments_.get_progress(); }
    /// Returns the fingerprint of the last server that proved its key.
    const std::string& get_server_fingerprint() const { return fingerprint_; }
    /// Returns why the connection ended or, while reconnecting, why it was lost.
    const DisconnectInfo& get_disconnect_info() const { return disconnect_info_; }

private:
    void open_transport();
    void handle_server_key(const PublicKey& server_key);
    void send_hello();
    bool reassemble_message(NetEvent& event);
    void handle_loss(const std::string& reason);
    void schedule_retry(const std::string& final_reason);

    TransportFactory transport_factory_;
    ConnectParams connect_params_;
    KeyPair key_pair_;
    std::uint64_t definitions_hash_;
    std::shared_ptr<Transport> transport_; ///< Null between attempts, as is the next field.
    std::unique_ptr<SecureTransport> secure_transport_;
    std::optional<PeerId> server_peer_;
    Stage stage_ = Stage::Connecting;
    std::string fingerprint_;
    Secret password_proof_{};
    DisconnectInfo disconnect_info_;
    FragmentReceiver fragments_;
    DatagramSize datagram_size_ = DatagramSize::Normal;
    bool is_established_ = false; ///< On this attempt.
    bool was_established_ = false;
    bool has_joined_party_ = false;
    int retry_count_ = 0;             ///< Since last established, as are the next two fields.
    int handshake_failure_count_ = 0; ///< Attempts that were lost between the server's first answer and the Hello.
    int loading_failure_count_ = 0;   ///< Attempts that were lost after the Hello.
    Time now_;
    Time stall_duration_{};
    Time next_attempt_time_{};
    Time retry_deadline_;
};

} // namespace bk

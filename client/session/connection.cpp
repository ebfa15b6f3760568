#include "client/session/connection.hpp"

#include "common/core/text.hpp"

namespace bk {

namespace {

using namespace std::chrono_literals;

constexpr Time CONNECT_TIMEOUT = 4500ms;
constexpr Time RETRY_DELAY = 500ms;
/// Long enough that the maximum number of refused players at one address stays within the server's handshake rate
/// limit.
constexpr Time BACKED_OFF_RETRY_DELAY = 2s;
constexpr int RETRIES_BEFORE_BACKOFF = 4;
constexpr Time LOADING_RETRY_PERIOD = 30s;
constexpr int MAX_LOADING_FAILURES = 3;
constexpr int MAX_HANDSHAKE_FAILURES = 4;
constexpr Time MAX_FRAME_DURATION = 250ms; ///< A longer local stall does not count towards the timeout.

} // namespace

Connection::Connection(TransportFactory transport_factory, ConnectParams connect_params, std::uint64_t definitions_hash,
                       Time now)
    : transport_factory_(std::move(transport_factory)), connect_params_(std::move(connect_params)),
      key_pair_(connect_params_.identity), definitions_hash_(definitions_hash), now_(now),
      retry_deadline_(now + CONNECT_TIMEOUT) {
    open_transport();
}

void Connection::open_transport() {
    transport_ = transport_factory_(datagram_size_);
    secure_transport_ = std::make_unique<SecureTransport>(*transport_, Cipher::Side::Client, key_pair_);
    stall_duration_ = {};
}

void Connection::advance_time(Time now, Time timeout) {
    stall_duration_ += std::min(now - std::exchange(now_, now), MAX_FRAME_DURATION);
    if (stage_ == Stage::Ended) {
        return;
    }
    if (!transport_ && now >= next_attempt_time_) {
        open_transport();
    } else if (transport_ && stall_duration_ > (stage_ == Stage::HelloSent ? timeout : CONNECT_TIMEOUT)) {
        handle_loss(server_peer_ ? "The server stopped answering."
                                 : "No server answered. Check the address, and that its UDP port is open.");
    }
}

std::optional<NetEvent> Connection::poll_message() {
    while (secure_transport_ && stage_ != Stage::Ended) {
        std::optional<NetEvent> event = secure_transport_->poll_event();
        if (!event ||
            (event->kind == NetEvent::Kind::Received && event->peer == server_peer_ && reassemble_message(*event))) {
            return event;
        }
        if (event->kind == NetEvent::Kind::Connected && !server_peer_) {
            server_peer_ = event->peer;
            stage_ = Stage::Handshake;
            record_progress();
        } else if (event->kind == NetEvent::Kind::Verified && event->peer == server_peer_) {
            handle_server_key(event->key);
        } else if (event->kind == NetEvent::Kind::Disconnected) {
            handle_loss("The connection to the server was lost.");
        }
    }
    return std::nullopt;
}

/// Returns false unless `event` now contains a complete message.
bool Connection::reassemble_message(NetEvent& event) {
    const FragmentReceiver::Result result = fragments_.receive_message(event);
    if (result == FragmentReceiver::Result::Incomplete) {
        record_progress();
    } else if (result == FragmentReceiver::Result::Invalid) {
        close_connection({"The server sent a message that could not be read: its fragments are invalid."});
    }
    return result == FragmentReceiver::Result::Complete;
}

void Connection::handle_server_key(const PublicKey& server_key) {
    fingerprint_ = compute_key_fingerprint(server_key);
    if (!connect_params_.fingerprint.empty() && connect_params_.fingerprint != fingerprint_) {
        close_connection(
            {"The server's key is not the one that was expected. Its host may have reinstalled it, or someone may be "
             "impersonating it.",
             DisconnectInfo::RecoveryAction::TrustNewKey});
        return;
    }
    connect_params_.fingerprint = fingerprint_;
    stage_ = Stage::HelloSent;
    record_progress();
    // The server's key is now pinned, so the expensive password proof is valid for every retry.
    if (!connect_params_.password.empty() && password_proof_ == Secret{}) {
        password_proof_ =
            compute_password_proof(stretch_password(connect_params_.password, server_key), key_pair_.public_key);
    }
    send_hello();
}

void Connection::send_hello() {
    send_message(Channel::Control, encode_message(Hello{PROTOCOL_VERSION, definitions_hash_, password_proof_,
                                                        connect_params_.join_request, connect_params_.asset_hash}));
}

void Connection::resend_hello(std::uint64_t asset_hash) {
    connect_params_.asset_hash = asset_hash;
    send_hello();
}

void Connection::send_message(Channel channel, ByteView bytes) {
    if (stage_ == Stage::HelloSent) {
        secure_transport_->send_message(*server_peer_, channel, bytes);
    }
}

void Connection::flush_messages() {
    if (const std::optional<Bytes> acknowledgement = fragments_.take_acknowledgement()) {
        send_message(Channel::Control, *acknowledgement);
    }
    if (secure_transport_) {
        secure_transport_->flush_messages();
    }
}

void Connection::set_rejoin_party(const Roster& roster) {
    if (connect_params_.join_request.intent == JoinRequest::Intent::Start) {
        connect_params_.join_request.intent = JoinRequest::Intent::Join;
    }
    connect_params_.join_request.run = roster.run;
    connect_params_.join_request.invite_code = roster.invite_code;
    if (!std::exchange(has_joined_party_, true)) {
        retry_deadline_ = now_ + SLOT_RESERVATION_TIME;
    }
}

void Connection::handle_refusal(const Refusal& refusal) {
    constexpr std::size_t MAX_REASON_LENGTH = 500;
    const std::string reason = escape_unprintable(refusal.reason.substr(0, MAX_REASON_LENGTH));
    if (refusal.recovery_action == Refusal::RecoveryAction::Reconnect && has_joined_party_) {
        disconnect_info_ = {reason};
        schedule_retry(reason);
    } else {
        close_connection({reason, refusal.recovery_action == Refusal::RecoveryAction::Password
                                      ? DisconnectInfo::RecoveryAction::Password
                                      : DisconnectInfo::RecoveryAction::None});
    }
}

void Connection::handle_loss(const std::string& reason) {
    if (is_established_) {
        disconnect_info_ = {reason};
    } else if (stage_ == Stage::HelloSent) {
        // The handshake's small datagrams got through, so a stall suggests a path that drops large ones.
        const bool has_stalled = stall_duration_ > LOADING_TIMEOUT / 2;
        datagram_size_ = has_stalled ? DatagramSize::Small : datagram_size_;
        disconnect_info_ = {
            has_stalled ? "The server answers, but the game's data stalls. The network may be dropping large UDP "
                          "datagrams: check the MTU of any VPN or router."
                        : reason};
        if (++loading_failure_count_ < MAX_LOADING_FAILURES) {
            retry_deadline_ = std::max(retry_deadline_, now_ + LOADING_RETRY_PERIOD);
        } else if (!was_established_ && has_stalled) {
            retry_deadline_ = now_;
        }
        schedule_retry(disconnect_info_.reason);
        return;
    } else if (stage_ == Stage::Handshake && ++handshake_failure_count_ < MAX_HANDSHAKE_FAILURES) {
        // The server has answered, so the cause is probably packet loss.
        retry_deadline_ = std::max(retry_deadline_, now_ + CONNECT_TIMEOUT);
    }
    schedule_retry(was_established_ ? disconnect_info_.reason + " It did not come back." : reason);
}

/// Schedules a reconnection, or closes the connection with `final_reason` if `retry_deadline_` has passed.
void Connection::schedule_retry(const std::string& final_reason) {
    if (std::exchange(is_established_, false)) {
        was_established_ = true;
        retry_deadline_ = now_ + SLOT_RESERVATION_TIME;
        retry_count_ = handshake_failure_count_ = loading_failure_count_ = 0;
    }
    if (now_ >= retry_deadline_) {
        close_connection({final_reason});
        return;
    }
    secure_transport_.reset();
    transport_.reset();
    server_peer_.reset();
    fragments_ = {};
    stage_ = Stage::Connecting;
    next_attempt_time_ = now_ + (++retry_count_ <= RETRIES_BEFORE_BACKOFF ? RETRY_DELAY : BACKED_OFF_RETRY_DELAY);
}

void Connection::close_connection(DisconnectInfo disconnect_info) {
    if (std::exchange(stage_, Stage::Ended) != Stage::Ended) {
        disconnect_info_ = std::move(disconnect_info);
        if (server_peer_) {
            secure_transport_->disconnect_peer(*server_peer_);
        }
    }
}

} // namespace bk

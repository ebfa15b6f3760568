#include "common/net/secure_transport.hpp"

#include <algorithm>
#include <utility>

namespace bk {

namespace {

constexpr std::size_t PUBLIC_KEY_BYTES = sizeof(PublicKey);
constexpr std::size_t ENCRYPTED_KEY_BYTES = PUBLIC_KEY_BYTES + 16;
constexpr int MAX_INVALID_MESSAGES = 200;

PublicKey read_public_key(ByteView bytes) {
    PublicKey key;
    std::ranges::copy(bytes.first(PUBLIC_KEY_BYTES), key.begin());
    return key;
}

} // namespace

std::optional<NetEvent> SecureTransport::poll_event() {
    if (pending_event_) {
        return std::exchange(pending_event_, std::nullopt);
    }
    while (std::optional<NetEvent> event = inner_.poll_event()) {
        if (event->kind == NetEvent::Kind::Connected) {
            Peer& peer = peers_.insert_or_assign(event->peer, Peer{Cipher(side_)}).first->second;
            if (side_ == Cipher::Side::Client) {
                inner_.send_message(event->peer, Channel::Control,
                                    peer.ephemeral_keys.emplace(generate_random_secret()).public_key);
            }
            return event;
        }
        if (event->kind == NetEvent::Kind::Disconnected) {
            peers_.erase(event->peer);
            return event;
        }
        if (const auto peer = peers_.find(event->peer); peer != peers_.end()) {
            if (std::optional<NetEvent> result = receive_message(peer->second, std::move(*event))) {
                return result;
            }
        }
    }
    return std::nullopt;
}

std::optional<NetEvent> SecureTransport::receive_message(Peer& peer, NetEvent event) {
    using Stage = Peer::Stage;
    const bool is_server = side_ == Cipher::Side::Server;
    if (peer.stage == Stage::BothVerified) {
        const std::uint64_t previous_counter = peer.cipher.get_receive_counter(event.channel);
        if (std::optional<Bytes> plaintext = peer.cipher.decrypt_message(event.channel, event.bytes)) {
            counts_.received_count += is_reliable(event.channel) ? 0 : 1;
            counts_.lost_count += peer.cipher.get_receive_counter(event.channel) - previous_counter - 1;
            peer.invalid_count = std::max(0, peer.invalid_count - 1);
            event.bytes = std::move(*plaintext);
            return event;
        }
    } else if (event.channel == Channel::Control && is_server && peer.stage == Stage::Unverified) {
        if (respond_to_handshake(peer, event)) {
            peer.stage = Stage::ServerVerified;
            return std::nullopt;
        }
    } else if (event.channel == Channel::Control && (is_server || peer.stage == Stage::Unverified)) {
        if (const auto key = is_server ? verify_client(peer, event) : verify_server(peer, event.bytes)) {
            peer.stage = is_server ? Stage::BothVerified : Stage::ServerVerified;
            return NetEvent{.kind = NetEvent::Kind::Verified, .peer = event.peer, .key = *key};
        }
    }
    ++counts_.rejected_count;
    if (!is_reliable(event.channel) && ++peer.invalid_count <= MAX_INVALID_MESSAGES) {
        return std::nullopt;
    }
    disconnect_peer(event.peer);
    return NetEvent{NetEvent::Kind::Disconnected, event.peer};
}

bool SecureTransport::respond_to_handshake(Peer& peer, const NetEvent& initiation) {
    if (initiation.bytes.size() != PUBLIC_KEY_BYTES) {
        return false;
    }
    const KeyPair& ephemeral_keys = peer.ephemeral_keys.emplace(generate_random_secret());
    if (!peer.cipher.mix_key_exchange(ephemeral_keys, read_public_key(initiation.bytes)) ||
        !peer.cipher.mix_key_exchange(static_keys_, read_public_key(initiation.bytes))) {
        return false;
    }
    Bytes response(ephemeral_keys.public_key.begin(), ephemeral_keys.public_key.end());
    std::ranges::copy(static_keys_.public_key, std::back_inserter(response));
    peer.cipher.encrypt_message(Channel::Control, {}, response);
    inner_.send_message(initiation.peer, Channel::Control, response);
    return true;
}

std::optional<PublicKey> SecureTransport::verify_server(Peer& peer, ByteView response) {
    if (response.size() < 2 * PUBLIC_KEY_BYTES) {
        return std::nullopt;
    }
    peer.remote_ephemeral_key = read_public_key(response);
    const PublicKey server_key = read_public_key(response.subspan(PUBLIC_KEY_BYTES));
    const KeyPair ephemeral_keys = *std::exchange(peer.ephemeral_keys, std::nullopt);
    const bool is_verified = peer.cipher.mix_key_exchange(ephemeral_keys, peer.remote_ephemeral_key) &&
                             peer.cipher.mix_key_exchange(ephemeral_keys, server_key) &&
                             peer.cipher.decrypt_message(Channel::Control, response.subspan(2 * PUBLIC_KEY_BYTES));
    return is_verified ? std::optional(server_key) : std::nullopt;
}

std::optional<PublicKey> SecureTransport::verify_client(Peer& peer, const NetEvent& first_message) {
    const ByteView bytes = first_message.bytes;
    const auto key = bytes.size() < ENCRYPTED_KEY_BYTES
                         ? std::nullopt
                         : peer.cipher.decrypt_message(Channel::Control, bytes.first(ENCRYPTED_KEY_BYTES));
    if (!key ||
        !peer.cipher.mix_key_exchange(*std::exchange(peer.ephemeral_keys, std::nullopt), read_public_key(*key))) {
        return std::nullopt;
    }
    std::optional<Bytes> message = peer.cipher.decrypt_message(Channel::Control, bytes.subspan(ENCRYPTED_KEY_BYTES));
    if (!message) {
        return std::nullopt;
    }
    pending_event_ = NetEvent{NetEvent::Kind::Received, first_message.peer, Channel::Control, std::move(*message)};
    return read_public_key(*key);
}

void SecureTransport::send_message(PeerId peer, Channel channel, ByteView bytes) {
    const auto found = peers_.find(peer);
    if (found == peers_.end()) {
        return;
    }
    Peer& recipient = found->second;
    ciphertext_.clear();
    if (side_ == Cipher::Side::Client && recipient.stage == Peer::Stage::ServerVerified) {
        recipient.cipher.encrypt_message(Channel::Control, static_keys_.public_key, ciphertext_);
        recipient.cipher.mix_key_exchange(static_keys_, recipient.remote_ephemeral_key);
        recipient.stage = Peer::Stage::BothVerified;
    }
    if (recipient.stage == Peer::Stage::BothVerified) {
        recipient.cipher.encrypt_message(channel, bytes, ciphertext_);
        inner_.send_message(peer, channel, ciphertext_);
    }
}

void SecureTransport::disconnect_peer(PeerId peer) {
    if (pending_event_ && pending_event_->peer == peer) {
        pending_event_.reset();
    }
    peers_.erase(peer);
    inner_.disconnect_peer(peer);
}

} // namespace bk

#pragma once

#include "common/net/cipher.hpp"

#include <unordered_map>

namespace bk {

/// Encrypts and authenticates everything over another transport. docs/security.md specifies the handshake.
///
/// Each peer is reported as Connected, and then as Verified once it has proved its key. A client sends its own key only
/// with its first message, which must be on Control, so it can first decide whether to trust the server's key. An
/// unreliable message that fails to decrypt is ignored; a reliable one, or a flood, closes the connection.
class SecureTransport final : public Transport {
public:
    struct MessageCounts {
        std::uint64_t received_count = 0; ///< Unreliable messages only, as is the lost count.
        std::uint64_t lost_count = 0;
        std::uint64_t rejected_count = 0; ///< Altered, replayed or unexpected.
    };

    /// `inner` must outlive this object.
    SecureTransport(Transport& inner, Cipher::Side side, const KeyPair& static_keys)
        : inner_(inner), side_(side), static_keys_(static_keys) {}

    std::optional<NetEvent> poll_event() override;
    /// Does nothing if `peer` is not verified.
    void send_message(PeerId peer, Channel channel, ByteView bytes) override;
    void disconnect_peer(PeerId peer) override;
    void flush_messages() override { inner_.flush_messages(); }

    const MessageCounts& get_message_counts() const { return counts_; }

private:
    struct Peer {
        enum class Stage : std::uint8_t { Unverified, ServerVerified, BothVerified };

        Cipher cipher;
        std::optional<KeyPair> ephemeral_keys; ///< The local key pair for this handshake only.
        PublicKey remote_ephemeral_key{};
        Stage stage = Stage::Unverified;
        int invalid_count = 0; ///< Messages that failed to decrypt, less those that succeeded.
    };

    std::optional<NetEvent> receive_message(Peer& peer, NetEvent event);
    bool respond_to_handshake(Peer& peer, const NetEvent& initiation);
    std::optional<PublicKey> verify_server(Peer& peer, ByteView response);
    std::optional<PublicKey> verify_client(Peer& peer, const NetEvent& first_message);

    Transport& inner_;
    Cipher::Side side_;
    KeyPair static_keys_;
    std::unordered_map<PeerId, Peer> peers_;
    std::optional<NetEvent> pending_event_; ///< A client's first message, which is reported after its key.
    Bytes ciphertext_;
    MessageCounts counts_;
};

} // namespace bk

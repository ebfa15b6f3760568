#pragma once

#include "common/net/keys.hpp"
#include "common/net/transport.hpp"

namespace bk {

/// One peer's keys and counters for a connection. A message decrypts only if it is unaltered, arrives on the channel
/// that it was encrypted for, and is newer than every message already decrypted on that channel.
class Cipher {
public:
    enum class Side : std::uint8_t { Client, Server };

    /// The maximum number of bytes that encryption adds to a message.
    static constexpr std::size_t MAX_OVERHEAD_BYTES = 18;

    explicit Cipher(Side side) : side_(side) {}

    /// Mixes another key exchange into the session keys. Returns false if `remote_key` is an invalid public key.
    bool mix_key_exchange(const KeyPair& local_keys, const PublicKey& remote_key);

    /// Appends the encrypted message to `ciphertext`.
    void encrypt_message(Channel channel, ByteView plaintext, Bytes& ciphertext);
    std::optional<Bytes> decrypt_message(Channel channel, ByteView ciphertext);

    /// Returns how many messages the remote peer had encrypted for `channel`, as of the last message decrypted.
    std::uint64_t get_receive_counter(Channel channel) const {
        return receive_counters_[static_cast<std::size_t>(channel)];
    }

private:
    using Counters = std::array<std::uint64_t, static_cast<std::size_t>(Channel::Count)>;

    Side side_;
    Secret send_key_{};
    Secret receive_key_{};
    Counters send_counters_{};
    Counters receive_counters_{};
};

} // namespace bk

#include "common/net/cipher.hpp"

#include <sodium.h>

namespace bk {

namespace {

constexpr std::size_t AUTH_TAG_BYTES = crypto_aead_chacha20poly1305_ietf_ABYTES;
constexpr std::size_t COUNTER_BYTES = 2;
static_assert(Cipher::MAX_OVERHEAD_BYTES == COUNTER_BYTES + AUTH_TAG_BYTES);

/// A reliable channel loses no messages, so both peers know its counter. Other channels send the counter's low 16 bits.
std::size_t get_counter_size(Channel channel) {
    return is_reliable(channel) ? 0 : COUNTER_BYTES;
}

auto make_nonce(Channel channel, std::uint64_t counter) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{static_cast<std::uint8_t>(channel)};
    for (std::size_t byte = 0; byte < sizeof counter; ++byte) {
        nonce[1 + byte] = static_cast<std::uint8_t>(counter >> (8 * byte));
    }
    return nonce;
}

} // namespace

bool Cipher::mix_key_exchange(const KeyPair& local_keys, const PublicKey& remote_key) {
    const auto derive_session_keys =
        side_ == Side::Client ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
    Secret receive_key;
    Secret send_key;
    if (derive_session_keys(receive_key.data(), send_key.data(), local_keys.public_key.data(),
                            local_keys.secret_key.data(), remote_key.data()) != 0) {
        return false;
    }
    receive_key_ = compute_digest(receive_key, receive_key_);
    send_key_ = compute_digest(send_key, send_key_);
    return true;
}

void Cipher::encrypt_message(Channel channel, ByteView plaintext, Bytes& ciphertext) {
    const auto nonce = make_nonce(channel, send_counters_[static_cast<std::size_t>(channel)]++);
    ciphertext.insert(ciphertext.end(), &nonce[1], &nonce[1 + get_counter_size(channel)]);
    const std::size_t start = ciphertext.size();
    ciphertext.resize(start + plaintext.size() + AUTH_TAG_BYTES);
    crypto_aead_chacha20poly1305_ietf_encrypt(&ciphertext[start], nullptr, plaintext.data(), plaintext.size(), nullptr,
                                              0, nullptr, nonce.data(), send_key_.data());
}

std::optional<Bytes> Cipher::decrypt_message(Channel channel, ByteView ciphertext) {
    const std::size_t start = get_counter_size(channel);
    if (ciphertext.size() < start + AUTH_TAG_BYTES) {
        return std::nullopt;
    }
    // The counter is always decoded as increasing, so an old message gets the wrong nonce and fails authentication.
    std::uint64_t& next_counter = receive_counters_[static_cast<std::size_t>(channel)];
    const std::uint64_t counter =
        next_counter +
        (start == 0 ? 0 : static_cast<std::uint16_t>((ciphertext[0] | ciphertext[1] << 8) - next_counter));
    Bytes plaintext(ciphertext.size() - start - AUTH_TAG_BYTES);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plaintext.data(), nullptr, nullptr, &ciphertext[start],
                                                  ciphertext.size() - start, nullptr, 0,
                                                  make_nonce(channel, counter).data(), receive_key_.data()) != 0) {
        return std::nullopt;
    }
    next_counter = counter + 1;
    return plaintext;
}

} // namespace bk

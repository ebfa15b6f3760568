#include "common/net/keys.hpp"

#include "common/core/text.hpp"

#include <sodium.h>
#include <stdexcept>

namespace bk {

namespace {

void initialize_sodium() {
    static const bool is_initialized = sodium_init() >= 0;
    if (!is_initialized) {
        throw std::runtime_error("The system has no source of random numbers.");
    }
}

} // namespace

Secret generate_random_secret() {
    initialize_sodium();
    Secret secret;
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

std::uint64_t generate_random_uint64() {
    return compute_fnv_hash(generate_random_secret());
}

KeyPair::KeyPair(const Secret& seed) {
    initialize_sodium();
    crypto_kx_seed_keypair(public_key.data(), secret_key.data(), seed.data());
}

Secret compute_digest(ByteView bytes, ByteView key) {
    initialize_sodium();
    Secret hash;
    crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), key.data(), key.size());
    return hash;
}

std::string to_hex(ByteView bytes) {
    std::string digits(bytes.size() * 2, '\0');
    sodium_bin2hex(digits.data(), digits.size() + 1, bytes.data(), bytes.size());
    return digits;
}

std::optional<Secret> parse_hex_key(std::string_view digits) {
    Secret key;
    const bool is_valid =
        digits.size() == key.size() * 2 &&
        sodium_hex2bin(key.data(), key.size(), digits.data(), digits.size(), nullptr, nullptr, nullptr) == 0;
    return is_valid ? std::optional(key) : std::nullopt;
}

std::string compute_key_fingerprint(const PublicKey& key) {
    return to_hex(compute_digest(key)).substr(0, FINGERPRINT_DIGITS);
}

Secret stretch_password(std::string_view password, const PublicKey& server_key) {
    // OWASP's minimum for Argon2id is 2 passes over 19 MiB.
    constexpr int PASS_COUNT = 2;
    constexpr std::size_t MEMORY_BYTES = std::size_t{19} << 20;
    const std::string text = normalize_to_nfc(trim_whitespace(password));
    const Secret salt = compute_digest(server_key);
    Secret stretched_password;
    if (crypto_pwhash(stretched_password.data(), stretched_password.size(), text.data(), text.size(), salt.data(),
                      PASS_COUNT, MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::bad_alloc();
    }
    return stretched_password;
}

bool are_secrets_equal(const Secret& a, const Secret& b) {
    return sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

} // namespace bk

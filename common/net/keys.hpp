#pragma once

#include "common/core/bytes.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace bk {

using Secret = std::array<std::uint8_t, 32>;
/// Identifies a player or a server.
using PublicKey = std::array<std::uint8_t, 32>;

Secret generate_random_secret();
std::uint64_t generate_random_uint64();

struct KeyPair {
    /// The same `seed` always produces the same key pair.
    explicit KeyPair(const Secret& seed);

    PublicKey public_key{};
    Secret secret_key{};
};

/// Returns the BLAKE2b hash of `bytes`. With a `key`, it is a MAC that cannot be computed without that key.
Secret compute_digest(ByteView bytes, ByteView key = {});

std::string to_hex(ByteView bytes);
/// Returns nullopt unless `digits` is exactly 64 hexadecimal digits.
std::optional<Secret> parse_hex_key(std::string_view digits);

constexpr std::size_t FINGERPRINT_DIGITS = 32;
/// Returns a hash of a server's `key` that is short enough for an invite.
std::string compute_key_fingerprint(const PublicKey& key);

/// Deliberately slow, and salted with `server_key`, so that a server cannot cheaply brute-force the password from a
/// proof.
Secret stretch_password(std::string_view password, const PublicKey& server_key);
/// Returns the proof that a player sends instead of the password. It is valid only with `player_key`.
inline Secret compute_password_proof(const Secret& stretched_password, const PublicKey& player_key) {
    return compute_digest(player_key, stretched_password);
}
/// Compares in constant time.
bool are_secrets_equal(const Secret& a, const Secret& b);

} // namespace bk

#pragma once

#include "common/core/rate_limiter.hpp"
#include "server/party/join_refused_error.hpp"
#include "server/party/server_settings.hpp"

#include <set>
#include <unordered_map>

namespace bk {

/// Admission control: bans, the password, and per-address connection and rate limits.
class AdmissionControl {
public:
    AdmissionControl(const ServerSettings& settings, const PublicKey& server_key, std::set<PublicKey> banned_keys);

    /// Counts a new connection from `host`. Returns false, without counting it, if it must be dropped before the
    /// handshake.
    bool try_accept_connection(std::uint32_t host, Time now);
    void record_disconnect(std::uint32_t host);

    // These throw JoinRefusedError.
    void check_ban(const PublicKey& key) const;
    /// `admitted_count` is the number of other connections from the address that have passed these checks.
    void check_address_limit(int admitted_count) const;
    void check_password(std::uint32_t host, const PublicKey& key, const Secret& proof, Time now);
    /// Checks a party's invite code. A mismatch counts as a failed authentication attempt.
    void check_invite_code(std::uint32_t host, std::uint64_t provided_code, std::uint64_t expected_code, Time now);
    void consume_party_token(std::uint32_t host, Time now);

    /// Evicts addresses that have no connections and whose rate limiters are full.
    void evict_idle_addresses(Time now);

    std::set<PublicKey> bans;

private:
    struct AddressState {
        int connection_count = 0;
        RateLimiter handshake_limiter;
        RateLimiter failed_auth_limiter;
        RateLimiter party_limiter;
    };

    void check_auth_attempt(std::uint32_t host, bool is_correct, const JoinRefusedError& mismatch_error, Time now);

    int max_per_address_;
    std::optional<Secret> password_;
    std::unordered_map<std::uint32_t, AddressState> address_states_;
};

} // namespace bk

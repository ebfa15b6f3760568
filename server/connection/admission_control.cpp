#include "server/connection/admission_control.hpp"

#include "common/core/log.hpp"
#include "common/net/address.hpp"

namespace bk {

namespace {

using namespace std::chrono_literals;

constexpr Rate FAILED_AUTH_RATE{10s, 8};
constexpr int EXTRA_HANDSHAKE_COUNT = 4; ///< Connections over the limit that still get a refusal reason.

} // namespace

AdmissionControl::AdmissionControl(const ServerSettings& settings, const PublicKey& server_key,
                                   std::set<PublicKey> banned_keys)
    : bans(std::move(banned_keys)), max_per_address_(settings.max_per_address) {
    if (!settings.password.empty()) {
        password_ = stretch_password(settings.password, server_key);
    }
}

bool AdmissionControl::try_accept_connection(std::uint32_t host, Time now) {
    AddressState& address_state = address_states_[host];
    const Rate handshake_rate{Time{2s} / max_per_address_, 4 * max_per_address_ + 16};
    // Each player may be replacing a dead connection, which is detected only after the handshake.
    if (address_state.connection_count >= 2 * max_per_address_ + EXTRA_HANDSHAKE_COUNT ||
        !address_state.handshake_limiter.try_consume_token(handshake_rate, now)) {
        return false;
    }
    ++address_state.connection_count;
    return true;
}

void AdmissionControl::record_disconnect(std::uint32_t host) {
    --address_states_[host].connection_count;
}

void AdmissionControl::check_ban(const PublicKey& key) const {
    if (bans.contains(key)) {
        throw JoinRefusedError("You are banned from this server.");
    }
}

void AdmissionControl::check_address_limit(int admitted_count) const {
    if (admitted_count >= max_per_address_) {
        throw JoinRefusedError(
            fmt::format("This server takes at most {} connections from one address. Its host can raise "
                        "--max-per-address.",
                        max_per_address_),
            Refusal::RecoveryAction::Reconnect);
    }
}

/// Once `FAILED_AUTH_RATE` is exceeded, a correct attempt gets the same response as an incorrect one.
void AdmissionControl::check_auth_attempt(std::uint32_t host, bool is_correct, const JoinRefusedError& mismatch_error,
                                          Time now) {
    RateLimiter& limiter = address_states_[host].failed_auth_limiter;
    if (!limiter.has_token(FAILED_AUTH_RATE, now)) {
        throw JoinRefusedError("There were too many failed attempts from your address. Retry in 10 seconds.",
                               Refusal::RecoveryAction::Reconnect);
    }
    if (!is_correct) {
        limiter.try_consume_token(FAILED_AUTH_RATE, now);
        log::warning("A wrong password or party code came from {}", Address{host}.format_host());
        throw JoinRefusedError(mismatch_error);
    }
}

void AdmissionControl::check_password(std::uint32_t host, const PublicKey& key, const Secret& proof, Time now) {
    if (!password_) {
        return;
    }
    if (proof == Secret{}) {
        throw JoinRefusedError("This server needs a password.", Refusal::RecoveryAction::Password);
    }
    check_auth_attempt(host, are_secrets_equal(proof, compute_password_proof(*password_, key)),
                       JoinRefusedError("That password is wrong.", Refusal::RecoveryAction::Password), now);
}

void AdmissionControl::check_invite_code(std::uint32_t host, std::uint64_t provided_code, std::uint64_t expected_code,
                                         Time now) {
    if (provided_code == 0) {
        throw JoinRefusedError("That party is private. Ask one of its players for an invite.");
    }
    check_auth_attempt(host, provided_code == expected_code,
                       JoinRefusedError("The code in that invite is wrong. Ask for it again."), now);
}

void AdmissionControl::consume_party_token(std::uint32_t host, Time now) {
    if (!address_states_[host].party_limiter.try_consume_token({Time{160s} / max_per_address_, max_per_address_ + 8},
                                                               now)) {
        throw JoinRefusedError("Your address has started too many parties. Wait a minute, or continue one of them.",
                               Refusal::RecoveryAction::Reconnect);
    }
}

void AdmissionControl::evict_idle_addresses(Time now) {
    std::erase_if(address_states_, [&](const auto& entry) {
        const AddressState& address_state = entry.second;
        return address_state.connection_count == 0 && address_state.handshake_limiter.is_bucket_full(now) &&
               address_state.failed_auth_limiter.is_bucket_full(now) && address_state.party_limiter.is_bucket_full(now);
    });
}

} // namespace bk

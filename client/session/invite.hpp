#pragma once

#include "common/net/address.hpp"
#include "common/protocol/lobby_messages.hpp"

namespace bk {

/// A server endpoint and, if parsed from a player's invite, the server's fingerprint and that player's party.
struct Invite {
    Endpoint server;
    std::string fingerprint;
    RunId run_id = 0;
    std::uint64_t code = 0;

    /// Parses HOST, HOST:PORT or an invite, which may be surrounded by other text. Throws std::invalid_argument.
    static Invite parse_text(std::string_view text);
    /// Returns brinekeep://HOST:PORT/FINGERPRINT/PARTY/CODE.
    std::string to_string() const;
};

/// Returns a message for the player who has copied an invite: who can reach the server at `address`.
std::string describe_invite_reachability(Address address, bool is_host);

} // namespace bk

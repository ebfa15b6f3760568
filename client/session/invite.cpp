#include "client/session/invite.hpp"

#include "common/core/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <stdexcept>

namespace bk {

namespace {

constexpr std::string_view SCHEME = "brinekeep://";

std::string consume_hex_digits(std::string_view& remaining_text, std::size_t digit_count) {
    if (!remaining_text.starts_with('/') ||
        std::min(remaining_text.find_first_not_of("0123456789abcdef", 1), remaining_text.size()) != digit_count + 1) {
        throw std::invalid_argument("the invite is truncated or altered; ask for it again");
    }
    std::string digits(remaining_text.substr(1, digit_count));
    remaining_text.remove_prefix(digit_count + 1);
    return digits;
}

} // namespace

Invite Invite::parse_text(std::string_view text) {
    const std::string visible_text = strip_invisible_characters(text);
    const std::string lowercase_text = to_lowercase(visible_text);
    const std::size_t scheme_index =
        lowercase_text.rfind(SCHEME); // The last occurrence, in case it follows an older invite.
    if (scheme_index == std::string::npos) {
        return {Endpoint::parse_text(visible_text)};
    }
    std::string_view remaining_text = std::string_view(lowercase_text).substr(scheme_index + SCHEME.size());
    const std::size_t slash_index = std::min(remaining_text.find('/'), remaining_text.size());
    Invite invite{Endpoint::parse_text(remaining_text.substr(0, slash_index))};
    remaining_text.remove_prefix(slash_index);
    invite.fingerprint = consume_hex_digits(remaining_text, FINGERPRINT_DIGITS);
    invite.run_id = std::stoull(consume_hex_digits(remaining_text, 16), nullptr, 16);
    invite.code = std::stoull(consume_hex_digits(remaining_text, 16), nullptr, 16);
    return invite;
}

std::string Invite::to_string() const {
    return fmt::format("{}{}/{}/{:016x}/{:016x}", SCHEME, server.to_string(), fingerprint, run_id, code);
}

std::string describe_invite_reachability(Address address, bool is_host) {
    if (address.is_loopback()) {
        return fmt::format("Copied, but its address, {}, works only on this computer. {}", address.format_host(),
                           is_host ? "Connect to a network, and restart the game without --bind."
                                   : "Rejoin by the address that your friends will use, and copy it again.");
    }
    if (address.is_private()) {
        return fmt::format("Copied, with the address {}, which works on your own network. For friends elsewhere, {}",
                           address.format_host(),
                           is_host ? "open the router's port first." : "replace it with the server's public address.");
    }
    return "Copied. Anyone who has it can join your party.";
}

} // namespace bk

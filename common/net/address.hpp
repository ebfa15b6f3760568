#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bk {

constexpr std::uint16_t DEFAULT_PORT = 7440;

/// An IPv4 address and a UDP port.
struct Address {
    std::uint32_t host = 0; ///< In network byte order.
    std::uint16_t port = 0;

    static Address make_loopback(std::uint16_t port = 0);

    bool operator==(const Address&) const = default;
    bool is_loopback() const;
    /// Returns whether `host` is in a range that the internet does not route: RFC 1918, carrier-grade NAT or
    /// link-local.
    bool is_private() const;
    std::string format_host() const;
    std::string to_string() const { return format_host() + ":" + std::to_string(port); }
};

/// A host name or IP address, and a port, as entered by the user.
struct Endpoint {
    std::string host;
    std::uint16_t port = DEFAULT_PORT;

    /// Parses HOST or HOST:PORT. Throws std::invalid_argument, with the reason, if `text` is invalid.
    static Endpoint parse_text(std::string_view text);
    /// May block on DNS. Throws std::runtime_error if `host` cannot be resolved.
    Address resolve_address() const;
    /// Returns the canonical form, HOST:PORT in lower case.
    std::string to_string() const;
};

} // namespace bk

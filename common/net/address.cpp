#include "common/net/address.hpp"

#include "common/core/text.hpp"

#include <array>
#include <enet/enet.h>
#include <fmt/core.h>
#include <stdexcept>

namespace bk {

Address Address::make_loopback(std::uint16_t port) {
    return {ENET_HOST_TO_NET_32(INADDR_LOOPBACK), port};
}

bool Address::is_loopback() const {
    return ENET_NET_TO_HOST_32(host) >> 24 == 127;
}

bool Address::is_private() const {
    const std::uint32_t value = ENET_NET_TO_HOST_32(host);
    const auto is_in_subnet = [&](std::uint32_t first, std::uint32_t second, int prefix_length) {
        return (value ^ (first << 24 | second << 16)) >> (32 - prefix_length) == 0;
    };
    return is_in_subnet(10, 0, 8) || is_in_subnet(172, 16, 12) || is_in_subnet(192, 168, 16) ||
           is_in_subnet(100, 64, 10) || is_in_subnet(169, 254, 16);
}

std::string Address::format_host() const {
    const ENetAddress address{host, port};
    std::array<char, 16> digits{};
    enet_address_get_host_ip(&address, digits.data(), digits.size());
    return digits.data();
}

Endpoint Endpoint::parse_text(std::string_view text) {
    text = trim_whitespace(text);
    const std::size_t colon = text.find(':');
    if (colon != text.rfind(':')) {
        throw std::invalid_argument(fmt::format("'{}' is not HOST or HOST:PORT; IPv6 is not supported", text));
    }
    Endpoint endpoint{std::string(trim_whitespace(text.substr(0, colon)))};
    if (endpoint.host.empty()) {
        throw std::invalid_argument("an address needs a host, as in example.org or 192.0.2.1:7440");
    }
    if (colon != std::string_view::npos) {
        const std::string_view digits = text.substr(colon + 1);
        endpoint.port = parse_number<std::uint16_t>(digits).value_or(0);
        if (endpoint.port == 0) {
            throw std::invalid_argument(fmt::format("the port '{}' is not a number from 1 to 65535", digits));
        }
    }
    return endpoint;
}

Address Endpoint::resolve_address() const {
    ENetAddress address{};
    if (enet_address_set_host(&address, host.c_str()) != 0) {
        throw std::runtime_error(fmt::format("Cannot resolve the host '{}'.", host));
    }
    return {address.host, port};
}

std::string Endpoint::to_string() const {
    return fmt::format("{}:{}", to_lowercase(host), port);
}

} // namespace bk

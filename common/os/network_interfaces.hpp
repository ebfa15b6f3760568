#pragma once

#include <cstdint>
#include <vector>

namespace bk {

/// This machine's addresses on one IPv4 network. Both fields are in network byte order.
struct NetworkInterface {
    std::uint32_t address = 0;
    std::uint32_t broadcast = 0;
};

/// Returns the interfaces that are running and support broadcast, which excludes loopback.
std::vector<NetworkInterface> list_network_interfaces();

} // namespace bk

#include "common/os/network_interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

namespace bk {

std::vector<NetworkInterface> list_network_interfaces() {
    constexpr unsigned REQUIRED_FLAGS = IFF_RUNNING | IFF_BROADCAST;
    const auto get_ipv4_address = [](const sockaddr* address) {
        return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    };
    std::vector<NetworkInterface> interfaces;
    ifaddrs* address_list = nullptr;
    getifaddrs(&address_list);
    for (const ifaddrs* entry = address_list; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & REQUIRED_FLAGS) == REQUIRED_FLAGS) {
            interfaces.push_back({get_ipv4_address(entry->ifa_addr),
                                  get_ipv4_address(entry->ifa_addr) | ~get_ipv4_address(entry->ifa_netmask)});
        }
    }
    freeifaddrs(address_list);
    return interfaces;
}

} // namespace bk

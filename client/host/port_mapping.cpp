#include "client/host/port_mapping.hpp"

#include "common/core/log.hpp"

#include <array>
#include <condition_variable>
#include <fmt/format.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

namespace bk {

struct PortMapping::Router {
    std::uint16_t port;
    std::string lease_seconds;
    std::string port_text = std::to_string(port);
    UPNPUrls urls{};
    IGDdatas data{};
    std::array<char, 64> local_address{};
    bool is_forwarding = false;

    [[noreturn]] void throw_mapping_error(std::string_view reason) const {
        throw std::runtime_error(fmt::format("{} Forward UDP port {} in the router's own settings, play over a VPN, or "
                                             "use a dedicated server.",
                                             reason, port));
    }

    void discover_gateway() {
        constexpr int DISCOVERY_TIMEOUT_MS = 2000;
        constexpr int MULTICAST_TTL = 2;
        int error_code = 0;
        UPNPDev* devices =
            upnpDiscover(DISCOVERY_TIMEOUT_MS, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0, MULTICAST_TTL, &error_code);
#if MINIUPNPC_API_VERSION >= 18
        const int gateway_status =
            UPNP_GetValidIGD(devices, &urls, &data, local_address.data(), local_address.size(), nullptr, 0);
#else
        const int gateway_status = UPNP_GetValidIGD(devices, &urls, &data, local_address.data(), local_address.size());
#endif
        freeUPNPDevlist(devices);
        // Any other UPnP device, such as a television, may respond instead of a router.
        if (gateway_status <= 0 ||
            std::string_view(data.CIF.servicetype).find("WANCommonInterfaceConfig") == std::string::npos) {
            throw_mapping_error("No router answered; UPnP may be switched off in it.");
        }
        if (gateway_status != 1) {
            throw std::runtime_error("The router has no internet address of its own, so opening its port would not "
                                     "help. Let a friend host, play over a VPN, or use a dedicated server.");
        }
    }

    int add_mapping() const {
        return UPNP_AddPortMapping(urls.controlURL, data.first.servicetype, port_text.c_str(), port_text.c_str(),
                                   local_address.data(), "Brinekeep", "UDP", nullptr, lease_seconds.c_str());
    }

    Endpoint open_mapping() {
        constexpr int ONLY_PERMANENT_LEASES = 725;
        constexpr int MAPPING_CONFLICT = 718;
        discover_gateway();
        std::array<char, 40> external_address{};
        int result = UPNP_GetExternalIPAddress(urls.controlURL, data.first.servicetype, external_address.data());
        // The lease expires the mapping if the game crashes before deleting it.
        result = result == UPNPCOMMAND_SUCCESS ? add_mapping() : result;
        if (result == ONLY_PERMANENT_LEASES) {
            lease_seconds = "0";
            result = add_mapping();
        }
        if (result != UPNPCOMMAND_SUCCESS) {
            const char* error_text = strupnperror(result);
            throw_mapping_error(result == MAPPING_CONFLICT
                                    ? "The router already forwards that port to another machine."
                                    : fmt::format("The router refused ({}, {}).", result,
                                                  error_text != nullptr ? error_text : "unknown"));
        }
        is_forwarding = true;
        return {external_address.data(), port};
    }

    void renew_lease_until_stopped(std::chrono::milliseconds interval, const std::stop_token& stop) const {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any timer;
        while (is_forwarding && !timer.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            if (const int result = add_mapping(); result != UPNPCOMMAND_SUCCESS) {
                log::warning("The router did not renew the forwarding of UDP port {} (error {})", port, result);
            }
        }
    }

    void close_mapping() {
        if (is_forwarding) {
            UPNP_DeletePortMapping(urls.controlURL, data.first.servicetype, port_text.c_str(), "UDP", nullptr);
        }
        FreeUPNPUrls(&urls);
    }
};

PortMapping::PortMapping(std::uint16_t port, std::chrono::seconds lease) {
    std::packaged_task<Endpoint(Router&)> open_task(&Router::open_mapping);
    external_endpoint = open_task.get_future();
    thread_ = std::jthread([port, lease, task = std::move(open_task)](const std::stop_token& stop) mutable {
        Router router{port, std::to_string(lease.count())};
        task(router);
        // Renewal is frequent because a router may shorten the lease, or lose it on restart.
        router.renew_lease_until_stopped(std::chrono::milliseconds(lease) / 48, stop);
        router.close_mapping();
    });
}

} // namespace bk

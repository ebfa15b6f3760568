#pragma once

#include "common/net/address.hpp"
#include "server/connection/server.hpp"

#include <nlohmann/json.hpp>

namespace bk {

/// The values that a server resolves at start-up when an option is 0 or omitted.
struct StartupValues {
    Address address;
    std::optional<Address> metrics_address;
    std::uint64_t seed = 0;
};

/// Returns the reply to `admin state`. Call on the server's thread.
nlohmann::json build_state_report(const Server& server, const StartupValues& startup_values);

} // namespace bk

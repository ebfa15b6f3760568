#pragma once

#include "client/host/pausable_clock.hpp"
#include "common/net/enet_transport.hpp"
#include "server/connection/server.hpp"
#include "server/procgen/async_floor_generator.hpp"
#include "server/replay/replay_store.hpp"

#include <thread>

namespace bk {

/// The real server on a thread of this process, for solo play and hosting. Saves and stops when destroyed.
class LocalServer {
public:
    /// Throws std::runtime_error if `address` cannot be bound. `data` must outlive this object.
    LocalServer(const GameData& data, std::unique_ptr<SaveStore> save_store, std::unique_ptr<ReplayStore> replay_store,
                Address address, const ServerSettings& settings);

    /// Returns the bound address.
    Address get_address() const { return address_; }
    std::string get_server_fingerprint() const { return compute_key_fingerprint(server_.get_public_key()); }
    bool is_solo() const { return is_solo_; }
    PausableClock& get_clock() { return clock_; }

private:
    std::unique_ptr<UdpTransport> transport_;
    std::unique_ptr<SaveStore> save_store_;
    std::unique_ptr<ReplayStore> replay_store_; ///< Null disables recording.
    AsyncFloorGenerator floor_generator_;
    Server server_;
    Address address_;
    bool is_solo_;
    PausableClock clock_;
    std::jthread thread_;
};

} // namespace bk

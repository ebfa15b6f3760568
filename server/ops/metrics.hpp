#pragma once

#include "common/net/enet_transport.hpp"
#include "server/connection/server.hpp"
#include "server/storage/sqlite_save_store.hpp"

namespace bk {

/// Serves a server's metrics to Prometheus over HTTP, on dedicated threads.
class Metrics {
public:
    /// Port 0 selects a free port, which is logged. Throws std::runtime_error if it cannot listen on `address`.
    explicit Metrics(Address address);
    Metrics(const Metrics&) = delete;
    Metrics& operator=(const Metrics&) = delete;
    ~Metrics();

    /// Returns the listening address, with the port that was selected.
    Address get_address() const { return address_; }
    /// Call on the server's thread after each update. `elapsed` is the update's duration.
    void record_update(Time elapsed, const Server& server, const UdpTransport& transport, const SqliteSaveStore& store);

private:
    struct Collectors;
    std::unique_ptr<Collectors> collectors_;
    Address address_;
};

} // namespace bk

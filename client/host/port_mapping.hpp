#pragma once

#include "common/core/worker.hpp"
#include "common/net/address.hpp"

namespace bk {

/// A UDP port mapping from the router to this machine, requested by UPnP and deleted when this object is destroyed.
class PortMapping {
public:
    /// The lease is renewed for as long as this object exists.
    explicit PortMapping(std::uint16_t port, std::chrono::seconds lease = std::chrono::hours(12));

    /// The public endpoint of the port. On failure, get() throws std::runtime_error with the reason and alternatives.
    std::future<Endpoint> external_endpoint;

private:
    struct Router;

    std::jthread thread_;
};

} // namespace bk

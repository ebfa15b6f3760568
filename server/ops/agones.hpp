#pragma once

#include "common/core/worker.hpp"
#include "server/connection/server.hpp"

#include <atomic>

namespace bk {

/// Reports the server's status to an Agones sidecar, through its REST SDK on localhost, on a worker thread.
class Agones {
public:
    /// A server that has been allocated and then stays empty for `idle_timeout` is drained.
    Agones(int port, Time idle_timeout);
    Agones(const Agones&) = delete;
    Agones& operator=(const Agones&) = delete;
    ~Agones();

    /// Call on the server's thread after each update. Health is reported only while these calls continue.
    void update_status(Server& server, Time now);
    /// Requests that Agones delete this server, and blocks until the request succeeds or times out.
    void request_shutdown();

private:
    struct Sidecar;

    std::unique_ptr<Sidecar> sidecar_; ///< Accessed only by the worker thread.
    Time idle_timeout_;
    Time next_report_{};
    Time last_active_at_{};
    std::atomic<bool> is_allocated_ = false;
    std::future<void> pending_report_;
    Worker worker_;
};

} // namespace bk

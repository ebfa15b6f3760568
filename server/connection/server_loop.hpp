#pragma once

#include "common/net/enet_transport.hpp"
#include "server/connection/server.hpp"

namespace bk {

/// Runs `server` in real time, waking once per tick, and answers status queries. After each update, calls
/// `should_continue` with the update's duration, and stops if it returns false.
void run_server_loop(UdpTransport& transport, Server& server, const std::function<bool(Time)>& should_continue,
                     const std::function<Time()>& get_time = get_steady_time);

} // namespace bk

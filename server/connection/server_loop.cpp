#include "server/connection/server_loop.hpp"

#include "common/core/log.hpp"

#include <thread>

namespace bk {

void run_server_loop(UdpTransport& transport, Server& server, const std::function<bool(Time)>& should_continue,
                     const std::function<Time()>& get_time) {
    using namespace std::chrono_literals;
    transport.query_handler = [&] { return encode_message(server.get_status()); };
    log::info("Listening on {} (UDP), with the fingerprint {}", transport.get_address().to_string(),
              compute_key_fingerprint(server.get_public_key()));
    for (;;) {
        const Time start_time = get_steady_time();
        server.update_state(get_time());
        if (!should_continue(get_steady_time() - start_time)) {
            break;
        }
        if (const std::optional<Time> next_tick_time = server.get_next_tick_time()) {
            std::this_thread::sleep_for(*next_tick_time - get_time());
        } else {
            transport.wait_for_datagram(200ms);
        }
    }
    transport.query_handler = nullptr;
}

} // namespace bk

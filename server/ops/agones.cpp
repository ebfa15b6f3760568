#include "server/ops/agones.hpp"

#include "common/core/log.hpp"

#include <httplib.h>
#include <nlohmann/json.hpp>

namespace bk {

using namespace std::chrono_literals;

struct Agones::Sidecar {
    httplib::Client http;
    bool has_reported_ready = false;
    bool has_logged_warning = false;
    std::optional<int> reported_player_count;

    explicit Sidecar(int port) : http("127.0.0.1", port) {
        http.set_connection_timeout(250ms);
        http.set_read_timeout(250ms);
        http.set_write_timeout(250ms);
    }

    static bool is_success(const httplib::Result& result) { return result && result->status == 200; }
    bool post_request(const char* path) { return is_success(http.Post(path, "{}", "application/json")); }

    bool query_allocation() {
        const httplib::Result result = http.Get("/gameserver");
        const auto game_server = nlohmann::json::parse(is_success(result) ? result->body : "", nullptr, false);
        const nlohmann::json::json_pointer state("/status/state");
        return game_server.contains(state) && game_server[state] == "Allocated";
    }

    /// A failed request is retried by the next call. Returns whether the server is allocated.
    bool report_status(int player_count, bool is_allocated) {
        if (!post_request("/health")) {
            if (!std::exchange(has_logged_warning, true)) {
                log::warning("The Agones sidecar does not answer yet; trying again");
            }
            return is_allocated;
        }
        // After a restart of this container alone, posting /ready would make a server that is in use allocatable again.
        is_allocated = is_allocated || query_allocation() || (player_count > 0 && post_request("/allocate"));
        if (!has_reported_ready && (is_allocated || post_request("/ready"))) {
            has_reported_ready = true;
            log::info("Reported Ready to Agones");
        }
        if (reported_player_count != player_count &&
            is_success(http.Patch("/v1beta1/counters/players",
                                  nlohmann::json{{"count", std::to_string(player_count)}}.dump(),
                                  "application/json"))) {
            reported_player_count = player_count;
        }
        return is_allocated;
    }
};

Agones::Agones(int port, Time idle_timeout) : sidecar_(std::make_unique<Sidecar>(port)), idle_timeout_(idle_timeout) {}

Agones::~Agones() = default;

void Agones::update_status(Server& server, Time now) {
    if (now < next_report_ || (pending_report_.valid() && !is_ready(pending_report_))) {
        return;
    }
    next_report_ = now + 1s;
    const int player_count = server.get_status().player_count;
    if (player_count > 0 || !is_allocated_) {
        last_active_at_ = now;
    } else if (now - last_active_at_ > idle_timeout_ && !server.is_draining()) {
        log::info("Draining, since the server is allocated but nobody is using it");
        server.start_drain();
    }
    pending_report_ = worker_.post_job(
        [this, player_count] { is_allocated_ = sidecar_->report_status(player_count, is_allocated_); });
}

void Agones::request_shutdown() {
    const auto post_shutdown = [this] {
        return sidecar_->post_request("/shutdown") || sidecar_->post_request("/shutdown");
    };
    if (!worker_.post_job(post_shutdown).get()) {
        log::warning("The shutdown request to Agones failed");
    }
}

} // namespace bk

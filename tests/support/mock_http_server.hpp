#pragma once

#include <httplib.h>
#include <mutex>
#include <thread>

namespace bk {

/// A mock HTTP server on a free port.
class MockHttpServer {
public:
    explicit MockHttpServer(const std::string& host) : port_(http_.bind_to_any_port(host)) {
        const auto handler = [this](const httplib::Request& request, httplib::Response& response) {
            const std::scoped_lock lock(mutex_);
            handle_request(request, response);
        };
        http_.Get(".*", handler).Post(".*", handler).Patch(".*", handler);
        thread_ = std::jthread([this] { http_.listen_after_bind(); });
        while (!http_.is_running()) {
            std::this_thread::yield();
        }
    }
    MockHttpServer(const MockHttpServer&) = delete;
    MockHttpServer& operator=(const MockHttpServer&) = delete;
    /// Every client of this server must have stopped first.
    virtual ~MockHttpServer() { http_.stop(); }

    int get_port() const { return port_; }
    /// Calls `action` under the mutex that serializes request handling, and returns its result.
    auto run_under_lock(const auto& action) {
        const std::scoped_lock lock(mutex_);
        return action();
    }

private:
    virtual void handle_request(const httplib::Request& request, httplib::Response& response) = 0;

    std::mutex mutex_;
    httplib::Server http_;
    int port_;
    std::jthread thread_;
};

} // namespace bk

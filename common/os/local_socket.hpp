#pragma once

#include "common/os/file_descriptor.hpp"

#include <filesystem>
#include <functional>
#include <string>

namespace bk {

/// A Unix socket that only its owner can open. Each client sends one request and receives one reply.
class LocalSocket {
public:
    /// Replaces any stale socket file at `path`. Throws std::system_error.
    explicit LocalSocket(std::filesystem::path path);
    LocalSocket(const LocalSocket&) = delete;
    LocalSocket& operator=(const LocalSocket&) = delete;
    ~LocalSocket();

    /// Passes requests to `handler`, one at a time, until another thread calls `stop_serving`.
    void serve_requests(const std::function<std::string(const std::string&)>& handler) const;
    void stop_serving() const;

    /// Returns the reply to `request`. Throws std::system_error if no server is listening at `path`.
    static std::string send_request(const std::filesystem::path& path, const std::string& request);

private:
    std::filesystem::path path_;
    FileDescriptor socket_;
};

} // namespace bk

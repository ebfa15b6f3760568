#pragma once

#include "tests/support/process.hpp"

#include <nlohmann/json.hpp>

namespace bk {

/// Returns the value of the environment variable LOOPBACK_SEED, or 1. It seeds every server and link of a test.
std::uint64_t get_loopback_seed();

/// brinekeep-server on 127.0.0.1. By default it uses a free port and a private state directory.
class ServerProcess : public Process {
public:
    /// Waits until the server accepts clients, and throws std::runtime_error with its log if it never does. If
    /// `launcher` is not empty, it is run instead, with the server's command line as further arguments.
    explicit ServerProcess(const std::vector<std::string>& options = {},
                           const std::vector<std::string>& environment = {},
                           const std::vector<std::string>& launcher = {});

    /// Returns the address as HOST:PORT.
    const std::string& get_address() const { return address_; }

    /// Starts `brinekeep-server admin` with `arguments`, for this server.
    Process start_admin_command(const std::vector<std::string>& arguments) const;
    /// Returns the reply to `admin --json state`, or null if the server does not answer.
    nlohmann::json query_state() const;
    /// Waits until a player called `name` is connected. Returns the ID of their party, or nothing on timeout.
    std::optional<std::string> wait_for_player(const std::string& name) const;

private:
    std::vector<std::string> options_;
    std::vector<std::string> environment_;
    std::string address_;
};

} // namespace bk

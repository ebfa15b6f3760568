#pragma once

#include "tests/support/loopback/live_client.hpp"
#include "tests/support/loopback/relay.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/testing.hpp"

#include <list>

namespace bk {

/// A client with its own link to the server.
class LinkedClient : public LiveClient {
public:
    LinkedClient(std::unique_ptr<Relay> relay, const std::string& name, const std::string& password)
        : LiveClient(relay->get_address(), name, password), relay_(std::move(relay)) {}

    Relay& get_link() { return *relay_; }

private:
    std::unique_ptr<Relay> relay_;
};

/// The fixture for integration tests: a real server on a free port, and clients on links with delay and loss. A failed
/// test prints the seed, the state of the server and of each client, and the logs. See docs/loopback-tests.md.
class LoopbackTest : public testing::Test {
public:
    /// Stops any previous server, starts one with the given arguments, and waits until it accepts clients.
    void start_server(const std::vector<std::string>& options = {}, const std::vector<std::string>& environment = {});
    /// Writes `ascii_map`, whose symbols `parse_ascii_level` lists, as a Tiled map. Returns the path for --level.
    std::string write_level(std::string_view ascii_map) const;

    /// Starts to connect a client, which lives until the end of the test. Its identity is derived from `name`.
    LinkedClient& connect_client(const std::string& name, const LinkQuality& link_quality = {},
                                 const std::string& password = {});
    /// Updates every client until `predicate` returns true. Fails after `timeout`, which only ends a failed test.
    testing::AssertionResult wait_until(const std::function<bool()>& predicate,
                                        std::chrono::seconds timeout = std::chrono::seconds(60));

    /// Runs an admin command while updating every client, and checks its exit status. Returns its stdout and stderr.
    std::string run_admin_command(const std::vector<std::string>& arguments, int expected_status = 0);
    /// Returns the seed and the current state of the server and of each client.
    std::string format_state() const;

    TemporaryDirectory directory; ///< For the test's files.
    std::optional<ServerProcess> server;

protected:
    void TearDown() override;

private:
    void update_clients();

    std::list<LinkedClient> clients_;
};

} // namespace bk

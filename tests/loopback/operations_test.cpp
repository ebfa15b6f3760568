#include "common/os/file_descriptor.hpp"
#include "tests/support/loopback/loopback_test.hpp"
#include "tests/support/mock_http_server.hpp"

#include <nlohmann/json.hpp>

namespace bk {

namespace {

using Phase = ClientSession::Phase;

using MetricsTest = LoopbackTest;

TEST_F(MetricsTest, AreServedOnLoopbackAndContainNoNames) {
    start_server({"--metrics-port", "0"});
    const std::string address = server->query_state().at("metrics_address");
    EXPECT_TRUE(address.starts_with("127.0.0.1:"));
    LiveClient& client = connect_client("Bartholomew\"}");
    ASSERT_TRUE(client.play_until([](const Scene& scene) { return scene.tick > 20; }));
    const std::string page = httplib::Client("http://" + address).Get("/metrics").value().body;
    for (const char* line : {"\nbrinekeep_players 1", "\nbrinekeep_parties 1", "\nbrinekeep_save_failures_total 0",
                             "\nbrinekeep_tick_seconds_bucket", "\nbrinekeep_input_packets_lost_total"}) {
        EXPECT_TRUE(has_text(page, line));
    }
    EXPECT_EQ(page.find("\nbrinekeep_sent_bytes_total 0"), std::string::npos);
    EXPECT_EQ(page.find("Bartholomew"), std::string::npos);
}

TEST_F(MetricsTest, AnIdleConnectionDoesNotBlockAScrape) {
    start_server({"--metrics-port", "0"});
    const int port = Endpoint::parse_text(server->query_state().at("metrics_address").get<std::string>()).port;
    const FileDescriptor idle_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    ASSERT_EQ(connect(idle_socket.get_number(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    httplib::Client scraper("127.0.0.1", port);
    scraper.set_read_timeout(20);
    EXPECT_TRUE(has_text(scraper.Get("/metrics").value().body, "brinekeep_players"));
}

/// The sidecar's REST SDK, as Agones documents it.
struct MockAgonesSidecar : MockHttpServer {
    std::string state = "Scheduled";
    std::string player_count;
    int health_ping_count = 0;
    int refused_request_count = 0;
    bool is_available = true;

    MockAgonesSidecar() : MockHttpServer("127.0.0.1") {}

    void handle_request(const httplib::Request& request, httplib::Response& response) override {
        const std::map<std::string, std::string> states{
            {"/ready", "Ready"}, {"/allocate", "Allocated"}, {"/shutdown", "Shutdown"}};
        const bool is_empty_post = request.method == "POST" && request.body == "{}";
        response.set_content("{}", "application/json");
        if (!is_available) {
            ++refused_request_count;
            response.status = 503;
        } else if (is_empty_post && request.path == "/health") {
            ++health_ping_count;
        } else if (is_empty_post && states.contains(request.path)) {
            state = states.at(request.path);
        } else if (request.method == "GET" && request.path == "/gameserver") {
            response.set_content(nlohmann::json{{"status", {{"state", state}}}}.dump(), "application/json");
        } else if (request.method == "PATCH" && request.path == "/v1beta1/counters/players") {
            player_count = nlohmann::json::parse(request.body).at("count");
        } else {
            ADD_FAILURE() << request.method << " " << request.path;
        }
    }

    std::string get_port_variable() const { return "AGONES_SDK_HTTP_PORT=" + std::to_string(get_port()); }
};

using AgonesTest = LoopbackTest;

TEST_F(AgonesTest, ReceivesReadinessHealthAllocationPlayerCountAndShutdown) {
    MockAgonesSidecar sidecar;
    sidecar.run_under_lock([&] { sidecar.is_available = false; });
    start_server({}, {sidecar.get_port_variable()});
    ASSERT_TRUE(wait_until([&] { return sidecar.run_under_lock([&] { return sidecar.refused_request_count > 0; }); }));
    sidecar.run_under_lock([&] { sidecar.is_available = true; });
    EXPECT_TRUE(wait_until([&] {
        return sidecar.run_under_lock([&] { return sidecar.state == "Ready" && sidecar.player_count == "0"; });
    }));

    LiveClient& client = connect_client("Ada");
    EXPECT_TRUE(client.play_until([&](const Scene&) {
        return sidecar.run_under_lock([&] {
            return sidecar.state == "Allocated" && sidecar.player_count == "1" && sidecar.health_ping_count >= 3;
        });
    }));
    run_admin_command({"drain"});
    EXPECT_TRUE(sidecar.run_under_lock([&] { return sidecar.state == "Allocated"; }));
    client.session.leave_party();
    EXPECT_EQ(server->wait_for_exit(), 0);
    EXPECT_TRUE(sidecar.run_under_lock([&] { return sidecar.state == "Shutdown"; }));
}

TEST_F(AgonesTest, AServerThatIsAllocatedButUnusedShutsDownAndIsNeverOfferedAgain) {
    MockAgonesSidecar sidecar;
    sidecar.run_under_lock([&] { sidecar.state = "Allocated"; });
    Process idle_server({"brinekeep-server", "--bind", "127.0.0.1", "--port", "0", "--idle-seconds", "1"},
                        {sidecar.get_port_variable()});
    EXPECT_EQ(idle_server.wait_for_exit(), 0);
    EXPECT_TRUE(sidecar.run_under_lock([&] { return sidecar.state == "Shutdown"; }));
}

} // namespace

} // namespace bk

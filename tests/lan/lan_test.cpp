#include "client/host/port_mapping.hpp"
#include "common/os/file_descriptor.hpp"
#include "common/os/network_interfaces.hpp"
#include "tests/support/loopback/live_client.hpp"
#include "tests/support/mock_http_server.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/virtual_desktop.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fstream>
#include <sched.h>
#include <sys/socket.h>
#include <unistd.h>

namespace bk {

namespace {

constexpr const char* LOCAL_ADDRESS = "10.77.0.2";
constexpr const char* PUBLIC_ADDRESS = "1.2.3.4"; ///< Unroutable from the namespace; it only has to look public.

/// Moves this process, and therefore its children, into a new network namespace with no external route.
bool enter_network_namespace() {
    const auto user = geteuid();
    const auto group = getegid();
    if (unshare(CLONE_NEWNET | (user == 0 ? 0 : CLONE_NEWUSER)) != 0) {
        return false;
    }
    if (user != 0) {
        std::ofstream("/proc/self/setgroups") << "deny";
        std::ofstream("/proc/self/uid_map") << "0 " + std::to_string(user) + " 1";
        std::ofstream("/proc/self/gid_map") << "0 " + std::to_string(group) + " 1";
    }
    return Process({"sh", "-ec",
                    "PATH=$PATH:/usr/sbin; ip link set lo up; ip link add lan type veth peer name far; "
                    "ip address add 10.77.0.2/24 dev lan; ip link set lan up; ip link set far up; "
                    "ip route add default dev lan"})
                   .wait_for_exit() == 0 &&
           wait_until([] { return !list_network_interfaces().empty(); });
}

/// A mock internet gateway device, as specified by the UPnP Forum.
class MockUpnpRouter : public MockHttpServer {
public:
    std::string mapping; ///< The body of the request that created the mapping.
    int mapping_count = 0;
    int error_code = 0;
    bool is_television = false; ///< If true, answers searches but offers no gateway service.
    std::atomic<int> search_count = 0;

    MockUpnpRouter() : MockHttpServer(LOCAL_ADDRESS) {
        const sockaddr_in local_address{.sin_family = AF_INET, .sin_port = htons(1900)};
        const ip_mreq group{{inet_addr("239.255.255.250")}, {inet_addr(LOCAL_ADDRESS)}};
        const timeval timeout{.tv_usec = 20'000};
        EXPECT_EQ(bind(socket_.get_number(), reinterpret_cast<const sockaddr*>(&local_address), sizeof local_address),
                  0);
        setsockopt(socket_.get_number(), IPPROTO_IP, IP_ADD_MEMBERSHIP, &group, sizeof group);
        setsockopt(socket_.get_number(), SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
        listener_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                handle_ssdp_search();
            }
        });
    }

private:
    void handle_ssdp_search() {
        std::array<char, 1024> search{};
        sockaddr from{};
        socklen_t size = sizeof from;
        if (recvfrom(socket_.get_number(), search.data(), search.size(), 0, &from, &size) > 0) {
            ++search_count;
            const std::string reply =
                fmt::format("HTTP/1.1 200 OK\r\nST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n"
                            "USN: uuid:1\r\nLOCATION: http://{}:{}/root.xml\r\n\r\n",
                            LOCAL_ADDRESS, get_port());
            sendto(socket_.get_number(), reply.data(), reply.size(), 0, &from, size);
        }
    }

    void handle_request(const httplib::Request& request, httplib::Response& response) override {
        const auto is_soap_action = [&](const char* action) {
            return request.get_header_value("SOAPAction").find(action) != std::string::npos;
        };
        std::string body;
        if (request.method == "GET") {
            for (const char* service : {"WANCommonInterfaceConfig", "WANIPConnection"}) {
                body += fmt::format("<service><serviceType>urn:schemas-upnp-org:service:{}:1</serviceType>"
                                    "<controlURL>/control</controlURL></service>",
                                    is_television ? "RenderingControl" : service);
            }
        } else if (is_soap_action("#GetStatusInfo")) {
            body = "<NewConnectionStatus>Connected</NewConnectionStatus>";
        } else if (is_soap_action("#GetExternalIPAddress")) {
            body = fmt::format("<NewExternalIPAddress>{}</NewExternalIPAddress>", PUBLIC_ADDRESS);
        } else if (error_code != 0) {
            response.status = 500;
            body = fmt::format("<errorCode>{}</errorCode>", error_code);
        } else {
            mapping = is_soap_action("#AddPortMapping") ? request.body : "";
            mapping_count += mapping.empty() ? 0 : 1;
        }
        response.set_content("<root>" + body + "</root>", "text/xml");
    }

    FileDescriptor socket_{socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
    std::jthread listener_;
};

struct LanTest : testing::Test {
    std::optional<VirtualDesktop> desktop;

    void SetUp() override {
        static const bool is_isolated = enter_network_namespace();
        if (!is_isolated) {
            GTEST_SKIP()
                << "Cannot create a network namespace on this system, and these tests must not run outside one.";
        }
        desktop.emplace();
    }

    std::unique_ptr<Process> start_at_title_screen(const std::vector<std::string>& options) const {
        auto game = desktop->start_game(options);
        EXPECT_TRUE(desktop->wait_for_pixels(VirtualDesktop::SELECTION_GOLD, 100));
        return game;
    }

    /// Returns a hosting game with the router button focused but not pressed.
    std::unique_ptr<Process> start_hosting() const {
        auto game = start_at_title_screen({"--name", "Ada"});
        desktop->press_keys({"Down", "Return"});
        EXPECT_TRUE(game->wait_for_log("'Ada' joined") && desktop->wait_for_pixels(VirtualDesktop::NAME_RED, 20));
        desktop->press_keys({"Up", "Up"});
        return game;
    }
};

TEST_F(LanTest, SearchingFindsAServerToJoin) {
    const TemporaryDirectory state_directory;
    const Process server({"brinekeep-server", "--state-dir", state_directory.get_path()});
    const auto list_players = [&] {
        Process command({"brinekeep-server", "admin", "--state-dir", state_directory.get_path(), "list"});
        return command.wait_for_exit() == 0 ? command.read_stdout() : "";
    };
    ASSERT_TRUE(wait_until([&] { return !list_players().empty(); }));
    const auto game = start_at_title_screen({"--name", "Ada"});
    desktop->press_keys({"Down", "Down", "Return", "Up", "Up", "Return"});

    ASSERT_TRUE(game->wait_for_log("1 game answered"));
    desktop->press_keys({"Return"});
    EXPECT_TRUE(wait_until([&] { return list_players().find(LOCAL_ADDRESS) != std::string::npos; }));
}

TEST_F(LanTest, RouterPortIsMappedOnlyOnRequestAndUnmappedOnLeaving) {
    MockUpnpRouter router;
    const auto game = start_hosting();
    desktop->press_keys({"Up", "Return"});
    EXPECT_TRUE(desktop->read_clipboard().starts_with(fmt::format("brinekeep://{}:7440/", LOCAL_ADDRESS)));
    EXPECT_TRUE(LiveClient(desktop->read_clipboard(), "Guest").wait_for_phase(ClientSession::Phase::Lobby));
    EXPECT_EQ(router.search_count, 0);

    desktop->press_keys({"Down", "Return"});
    ASSERT_TRUE(game->wait_for_log("The router now forwards"));
    EXPECT_TRUE(router.run_under_lock([&] {
        return has_text(router.mapping, "<NewExternalPort>7440</NewExternalPort><NewProtocol>UDP") &&
               has_text(router.mapping, LOCAL_ADDRESS);
    }));
    desktop->press_keys({"Up", "Return"});
    EXPECT_TRUE(desktop->read_clipboard().starts_with(fmt::format("brinekeep://{}:7440/", PUBLIC_ADDRESS)));
    desktop->press_keys({"Escape"});
    EXPECT_TRUE(wait_until([&] { return router.run_under_lock([&] { return router.mapping.empty(); }); }));
}

TEST_F(LanTest, RouterErrorAndTimeoutAreReported) {
    std::optional<MockUpnpRouter> router(std::in_place);
    router->error_code = 718;
    const auto game = start_hosting();
    desktop->press_keys({"Return"});
    EXPECT_TRUE(game->wait_for_log("already forwards that port to another machine. Forward UDP port 7440"));
    router.reset();
    desktop->press_keys({"Return"});
    EXPECT_TRUE(game->wait_for_log("No router answered"));
}

TEST_F(LanTest, NonGatewayUpnpDeviceIsIgnored) {
    MockUpnpRouter television;
    television.run_under_lock([&] { television.is_television = true; });
    const std::string error = capture_error([] { PortMapping(7440).external_endpoint.get(); });
    EXPECT_GT(television.search_count, 0);
    EXPECT_TRUE(has_text(error, "UPnP may be switched off in it. Forward UDP port 7440"));
}

TEST_F(LanTest, TheRoutersLeaseIsRenewed) {
    MockUpnpRouter router;
    PortMapping port(7440, std::chrono::seconds(2));
    EXPECT_EQ(port.external_endpoint.get().host, PUBLIC_ADDRESS);
    EXPECT_TRUE(wait_until([&] { return router.run_under_lock([&] { return router.mapping_count >= 3; }); }));
}

TEST_F(LanTest, SoloPlayListensOnLoopbackOnly) {
    const auto game = desktop->start_game({"--solo"});
    ASSERT_TRUE(game->wait_for_log("joined"));
    std::istringstream sockets(desktop->run_command({"ss", "--udp", "--tcp", "--all", "--numeric", "--no-header"}));
    int udp_socket_count = 0;
    for (std::string line; std::getline(sockets, line);) {
        udp_socket_count += line.starts_with("udp") ? 1 : 0;
        EXPECT_TRUE(line.find("TIME-WAIT") != std::string::npos || has_text(line, " 127.0.0.1:"));
    }
    EXPECT_EQ(udp_socket_count, 2);
}

} // namespace

} // namespace bk

#include "tests/support/loopback/loopback_test.hpp"
#include "tests/support/tmx_text.hpp"

#include <csignal>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <unistd.h>

namespace bk {

namespace {

using Phase = ClientSession::Phase;
namespace fs = std::filesystem;

/// A server that is restarted on the same port, with a level that is a corridor of coins.
struct HostingTest : LoopbackTest {
    fs::path state_directory = directory.get_path() / std::string(120, 's'); // Exceeds the socket path limit.
    std::string port = "0";

    void start_coin_server() {
        std::string objects = make_tmx_object("start", 1, 1);
        for (int x = 3; x < 59; ++x) {
            objects += make_tmx_object("coin", x, 1);
        }
        start_server({"--state-dir", state_directory, "--port", port, "--level",
                      directory.write_file("level.tmx", make_tmx_map(60, 3, make_tmx_room(60, 3), objects))});
        port = server->get_address().substr(server->get_address().find(':') + 1);
    }

    /// Walks until `client` has at least `min_coin_count` coins, and returns its coin count once it has stopped.
    static std::uint32_t collect_coins(LiveClient& client, std::uint32_t min_coin_count) {
        client.input.strength = Input::FULL_STRENGTH;
        EXPECT_TRUE(client.play_until([&](const Scene& scene) { return scene.local_player.coins >= min_coin_count; }));
        client.input = {};
        const Ticks settle_tick = client.session.get_scene().tick + TICKS_PER_SECOND / 2;
        EXPECT_TRUE(client.play_until([&](const Scene& scene) {
            return scene.tick > settle_tick && scene.local_player_view.pose == Pose::Idle;
        }));
        return client.session.get_scene().local_player.coins;
    }

    static std::uint32_t get_coins_after_reconnect(LiveClient& client) {
        const int initial_reconnect_count = client.session.get_stats().reconnection_count;
        EXPECT_TRUE(client.play_until([&](const Scene&) {
            return client.session.get_stats().reconnection_count > initial_reconnect_count;
        })) << client.session.get_disconnect_reason();
        return client.session.get_scene().local_player.coins;
    }
};

TEST_F(HostingTest, SigtermAndSighupSaveAndPlayersResumeOnTheNextServer) {
    start_coin_server();
    LiveClient& ada = connect_client("Ada");
    std::uint32_t coins = 0;
    for (const int signal : {SIGTERM, SIGHUP}) {
        coins = collect_coins(ada, coins + 3);
        server->send_signal(signal);
        EXPECT_EQ(server->wait_for_exit(), 0);
        start_coin_server();
        EXPECT_EQ(get_coins_after_reconnect(ada), coins);
    }
}

TEST_F(HostingTest, LastValidSaveLoadsAfterAKillDuringSaving) {
    start_coin_server();
    LiveClient& ada = connect_client("Ada");
    const std::uint32_t coins = collect_coins(ada, 2);
    run_admin_command({"save"});
    const Process save_loop({"sh", "-c", R"(while "$0" admin --state-dir "$1" save; do :; done)",
                             get_program_path("brinekeep-server"), state_directory});
    const std::uint32_t later_coins = collect_coins(ada, coins + 2);
    server->send_signal(SIGKILL);
    server->wait_for_exit();
    start_coin_server();
    const std::uint32_t restored_coins = get_coins_after_reconnect(ada);
    EXPECT_TRUE(restored_coins >= coins && restored_coins <= later_coins) << restored_coins;
    EXPECT_EQ(
        ada.session.get_scene().party_inventory.score,
        restored_coins *
            ada.session.get_content()[find_id_by_name<ItemId>(ada.session.get_content().items, "coin").value()].score);
}

TEST_F(HostingTest, ABackupRestoresKeyBansAndRunsOnlyIntoAnEmptyDirectory) {
    start_coin_server();
    LiveClient& ada = connect_client("Ada");
    const std::uint32_t coins = collect_coins(ada, 2);
    run_admin_command({"ban", std::string(64, 'a')});
    const fs::path backup = directory.write_file("backup.db", run_admin_command({"backup", "-"}));
    EXPECT_TRUE(has_text(run_admin_command({"backup", backup}, 1), "exists already"));
    run_admin_command({"stop"});
    EXPECT_EQ(server->wait_for_exit(), 0);
    const auto restore_backup = [&](const fs::path& file) {
        return Process({"brinekeep-server", "restore", "--state-dir", state_directory, file}).wait_for_exit();
    };
    EXPECT_EQ(restore_backup(backup), 1);
    state_directory = directory.get_path() / "fresh";
    EXPECT_EQ(restore_backup(directory.write_file("short.db", read_file_or_empty(backup).substr(0, 9000))), 1);
    EXPECT_EQ(restore_backup(directory.write_file("empty.db", "")), 1);
    EXPECT_EQ(restore_backup(backup), 0);
    start_coin_server();
    EXPECT_EQ(get_coins_after_reconnect(ada), coins) << "the client reconnects only if the server key is unchanged";
    EXPECT_TRUE(has_text(run_admin_command({"players"}), std::string(64, 'a') + "  banned"));
}

TEST_F(HostingTest, FullDiskIsLoggedAndShownAndPlayContinues) {
    start_coin_server();
    LiveClient& ada = connect_client("Ada");
    const std::uint32_t coins = collect_coins(ada, 1);
    run_admin_command({"save"});
    const auto set_file_size_limit = [&](rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        ASSERT_EQ(prlimit(server->get_pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
    };
    set_file_size_limit(8192);
    EXPECT_TRUE(has_text(run_admin_command({"save"}, 1), "Cannot save"));
    EXPECT_TRUE(ada.wait_for_chat("Saving is failing"));
    run_admin_command({"backup", directory.get_path() / "elsewhere.db"});
    EXPECT_TRUE(has_text(run_admin_command({"stop"}, 1), "The server is still running"));
    const std::uint32_t later_coins = collect_coins(ada, coins + 1);
    set_file_size_limit(RLIM_INFINITY);
    run_admin_command({"save"});
    EXPECT_TRUE(ada.wait_for_chat("Saving works again"));
    set_file_size_limit(8192);
    collect_coins(ada, later_coins + 1);
    server->send_signal(SIGTERM);
    EXPECT_EQ(server->wait_for_exit(), 1);
    EXPECT_TRUE(has_text(server->read_stderr(), "error: Cannot save"));
    start_coin_server();
    EXPECT_EQ(get_coins_after_reconnect(ada), later_coins);
}

TEST_F(HostingTest, ItStartsOnAFullDisk) {
    start_coin_server();
    server.emplace(std::vector<std::string>{"--state-dir", state_directory}, std::vector<std::string>{},
                   std::vector<std::string>{"sh", "-c", R"((ulimit -f 0; exec "$0" "$@") 2>&1 | cat >&2)"});
    LiveClient& ada = connect_client("Ada");
    EXPECT_TRUE(ada.wait_for_phase(Phase::Playing));
    run_admin_command({"drain"});
    ada.session.leave_party();
    server->wait_for_exit();
}

TEST_F(HostingTest, AdminListsSaysKicksBansAndDrains) {
    start_coin_server();
    EXPECT_EQ(fs::status(state_directory / "admin.sock").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    const std::string name = "'; -- {} %s \"A\"";
    const std::string key = to_hex(KeyPair(compute_digest(to_byte_view(name))).public_key);
    std::optional<LiveClient> client(std::in_place, server->get_address(), name);
    ASSERT_TRUE(client->wait_for_phase(Phase::Playing));
    EXPECT_TRUE(has_text(run_admin_command({"list"}), key));
    run_admin_command({"say", "Back", "in", "{}"});
    EXPECT_TRUE(client->wait_for_chat("Back in {}"));
    EXPECT_TRUE(has_text(run_admin_command({"kick", "Nobody"}, 1), "There is no player"));
    EXPECT_TRUE(has_text(run_admin_command({"dance"}, 2), "The commands are"));
    run_admin_command({"kick", name});
    EXPECT_TRUE(client->wait_for_disconnect());

    run_admin_command({"ban", key.substr(0, 8)});
    start_coin_server();
    EXPECT_TRUE(client.emplace(server->get_address(), name).wait_for_disconnect());
    EXPECT_EQ(client->session.get_disconnect_reason(), "You are banned from this server.");
    run_admin_command({"unban", name});
    EXPECT_TRUE(
        client.emplace(server->get_address(), name).play_until([](const Scene& scene) { return scene.tick > 30; }));
    run_admin_command({"drain"});
    EXPECT_TRUE(server->is_running());
    client->session.leave_party();
    EXPECT_EQ(server->wait_for_exit(), 0);
    EXPECT_TRUE(has_text(run_admin_command({"health"}, 1), "No server answers"));
}

TEST_F(HostingTest, AdminArgumentsAreLiteralText) {
    start_coin_server();
    LiveClient& observer = connect_client("Observer");
    for (const char* name : {"Bob", "[Bob]", "-x-", "Ada", "\u0410da"}) {
        ASSERT_TRUE(connect_client(name).wait_for_phase(Phase::Playing));
    }
    const auto get_key = [](std::string_view name) {
        return to_hex(KeyPair(compute_digest(to_byte_view(name))).public_key);
    };
    EXPECT_TRUE(has_text(run_admin_command({"ban", "[Bob]"}), get_key("[Bob]")));
    EXPECT_TRUE(has_text(run_admin_command({"kick", "-x-"}), get_key("-x-")));
    EXPECT_TRUE(has_text(run_admin_command({"ban", "\u0410da 2"}), get_key("\u0410da")));
    run_admin_command({"say", "--", "--port", "[a,b]"});
    EXPECT_TRUE(observer.wait_for_chat("--port [a,b]"));
    EXPECT_TRUE(has_text(run_admin_command({"kick", get_key("Nobody")}, 1), "is not connected"));
}

TEST_F(HostingTest, AnotherUsersDirectoryIsRefusedWithAChownCommand) {
    state_directory = geteuid() == 0 ? directory.get_path() / "it's" : "/usr";
    if (geteuid() == 0) {
        fs::create_directory(state_directory);
        ASSERT_EQ(chown(state_directory.c_str(), 4321, 4321), 0);
    }
    Process refused({"brinekeep-server", "--bind", "127.0.0.1", "--port", "0", "--state-dir", state_directory});
    EXPECT_EQ(refused.wait_for_exit(), 1);
    const std::string log = refused.read_stderr();
    ASSERT_TRUE(has_text(log, "run: chown -R " + std::to_string(geteuid())));
    if (geteuid() == 0) {
        EXPECT_EQ(Process({"sh", "-c", log.substr(log.find("chown"), log.find(" (for a") - log.find("chown"))})
                      .wait_for_exit(),
                  0);
        EXPECT_NO_THROW(start_server({"--state-dir", state_directory}));
    }
}

TEST_F(HostingTest, WithStandardInputClosedItRunsAndSleeps) {
    const ServerProcess closed_stdin_server({}, {}, {"sh", "-c", R"(exec "$0" "$@" <&-)"});
    EXPECT_EQ(Process({"brinekeep-server", "status", closed_stdin_server.get_address()}).wait_for_exit(), 0);
    EXPECT_TRUE(wait_until([&] {
        return read_file_or_empty("/proc/" + std::to_string(closed_stdin_server.get_pid()) + "/stat").find(") S ") !=
               std::string::npos;
    }));
    EXPECT_EQ(closed_stdin_server.read_stderr().find("error"), std::string::npos);
}

TEST_F(HostingTest, SigtermDuringStartUpStillExitsCleanly) {
    // Start-up blocks on reading the password from a FIFO that has no writer yet.
    const fs::path pipe = directory.get_path() / "pipe";
    ASSERT_EQ(Process({"mkfifo", pipe}).wait_for_exit(), 0);
    Process starting_server({"brinekeep-server", "--bind", "127.0.0.1", "--port", "0", "--password-file", pipe});
    EXPECT_EQ(Process({"sh", "-c", R"(exec >"$0"; kill -TERM "$1"; echo secret)", pipe,
                       std::to_string(starting_server.get_pid())})
                  .wait_for_exit(),
              0);
    EXPECT_EQ(starting_server.wait_for_exit(), 0);
    EXPECT_TRUE(has_text(starting_server.read_stderr(), "Stopped"));
}

TEST_F(HostingTest, FlagOverridesVariableWhichOverridesConfigFile) {
    directory.write_file("etc/password", "\xef\xbb\xbfsecret\r\n");
    const fs::path config = directory.write_file(
        "etc/server.toml", "\xef\xbb\xbfname = 'File'\r\nmax_players = 5\r\npassword-file = 'password'\r\n");
    const auto get_server_status = [&](std::vector<std::string> flags, const std::vector<std::string>& variables) {
        flags.insert(flags.end(), {"--config", config});
        const ServerProcess configured(flags, variables);
        EXPECT_TRUE(LiveClient(configured.get_address(), "Ada", "secret").wait_for_phase(Phase::Playing));
        Process status({"brinekeep-server", "status", configured.get_address(), "--json"});
        status.wait_for_exit();
        return nlohmann::json::parse(status.read_stdout());
    };
    const auto report = get_server_status({"--name", "Flag \"{}\""}, {"BRINEKEEP_NAME=Variable"});
    EXPECT_EQ(report["name"], "Flag \"{}\"");
    EXPECT_EQ(report["max_players"], 5);
    EXPECT_EQ(report["password"], true);
    EXPECT_EQ(get_server_status({}, {"BRINEKEEP_NAME=Variable"})["name"], "Variable");

    for (const auto& [text, expected_error] :
         {std::pair{"\nmax_player = 5", "bad.toml:2: unknown key 'max_player'; did you mean 'max-players'?"},
          {"party-size = 99", "bad.toml:1: --party-size"},
          {"bind = 127.0.0.1", "strings must be quoted"}}) {
        Process refused({"brinekeep-server", "--config", directory.write_file("bad.toml", text)});
        EXPECT_EQ(refused.wait_for_exit(), 2);
        EXPECT_TRUE(has_text(refused.read_stderr(), expected_error));
    }
}

} // namespace

} // namespace bk

#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback/loopback_test.hpp"
#include "tests/support/tmx_text.hpp"

namespace bk {
namespace {

using Phase = ClientSession::Phase;

void expect_password_required(const ServerProcess& server) {
    LiveClient anonymous_client(server.get_address(), "Eve");
    EXPECT_TRUE(anonymous_client.wait_for_disconnect());
    EXPECT_EQ(anonymous_client.session.get_disconnect_reason(), "This server needs a password.");
    EXPECT_TRUE(LiveClient(server.get_address(), "Ada", "secret").wait_for_phase(Phase::Playing));
}

using ServerOptionsTest = LoopbackTest;

TEST_F(ServerOptionsTest, EveryPasswordSourceProtectsTheServer) {
    const ServerProcess by_variable({}, {"BRINEKEEP_PASSWORD=secret\r"});
    expect_password_required(by_variable);
    EXPECT_EQ(Process({"brinekeep-bot", "--connect", by_variable.get_address(), "--seconds", "1"},
                      {"BRINEKEEP_PASSWORD=secret"})
                  .wait_for_exit(),
              0);

    // Mirrors systemd's credentials directory for the unit, including the placeholders for missing files.
    const TemporaryDirectory credentials;
    const std::string config = credentials.write_file("server.toml", "\n");
    credentials.write_file("password", "secret\n");
    expect_password_required(ServerProcess({"--config", config}));
    credentials.write_file("password", "\n");
    EXPECT_EQ(Process({"brinekeep-server", "--bind", "127.0.0.1", "--port", "0", "--config", config}).wait_for_exit(),
              1);
    EXPECT_TRUE(has_text(read_file_or_empty(get_source_directory() / "deploy/brinekeep-server.service"),
                         "SetCredential=password:\\x01\n"));
    const std::string placeholder_file = credentials.write_file("password", "\x01");
    EXPECT_EQ(Process({"brinekeep-server", "--bind", "127.0.0.1", "--port", "0", "--password-file", placeholder_file})
                  .wait_for_exit(),
              1);
    const ServerProcess open_server({"--config", config});
    EXPECT_TRUE(LiveClient(open_server.get_address(), "Ada").wait_for_phase(Phase::Playing));
}

TEST_F(ServerOptionsTest, AnInvalidOrUnknownVariableStopsStartUpAndIsNamed) {
    const std::string password_file = "BRINEKEEP_PASSWORD_FILE=" + directory.write_file("password", "one").string();
    for (const auto& [variables, expected_error] :
         std::initializer_list<std::pair<std::vector<std::string>, const char*>>{
             {{"BRINEKEEP_PASWORD=x"}, "BRINEKEEP_PASWORD; did you mean BRINEKEEP_PASSWORD?"},
             {{"brinekeep_password=x"}, "did you mean BRINEKEEP_PASSWORD?"},
             {{"BRINEKEEP_PASSWORD="}, "BRINEKEEP_PASSWORD must contain a password"},
             {{"BRINEKEEP_PASSWORD=\"x\""}, "BRINEKEEP_PASSWORD is enclosed in quotes"},
             {{"BRINEKEEP_PASSWORD=two", password_file}, "contain different passwords"},
             {{"BRINEKEEP_PASSWORD_FILE="}, "BRINEKEEP_PASSWORD_FILE: --password-file: the value is empty"},
             {{"BRINEKEEP_MAX_PLAYERS=many"}, "BRINEKEEP_MAX_PLAYERS: --max-players"},
             {{"BRINEKEEP_MODE=decent"}, "BRINEKEEP_MODE: --mode"},
             {{"BRINEKEEP_STATE_DIR=~/state"}, "BRINEKEEP_STATE_DIR: '~'"},
             {{"BRINEKEEP_STATE_DIR=\"/state"}, "BRINEKEEP_STATE_DIR starts with a quote"},
             {{"BRINEKEEP_NAME=" + std::string(25, 'x')}, "BRINEKEEP_NAME: --name: it needs 1 to 24"},
             {{"BRINEKEEP_PORT=udp://10.0.0.1:7440", "BRINEKEEP_SERVICE_HOST=10.0.0.1"},
              "BRINEKEEP_PORT is 'udp://10.0.0.1:7440'. Kubernetes sets"}}) {
        Process refused({"brinekeep-server", "--bind", "127.0.0.1", "--port", "0"}, variables);
        EXPECT_EQ(refused.wait_for_exit(), 2) << variables[0];
        EXPECT_TRUE(has_text(refused.read_stderr(), expected_error));
    }
    EXPECT_TRUE(
        has_text(read_file_or_empty(get_source_directory() / "deploy/agones/fleet.yaml"), "enableServiceLinks: false"));
}

TEST_F(ServerOptionsTest, QuotesAndACarriageReturnFromAnEnvFileChangeNothing) {
    start_server({},
                 {"BRINEKEEP_STATE_DIR=\"" + directory.get_path().string() + "\"\r", "BRINEKEEP_MAX_PLAYERS='5'\r"});
    EXPECT_TRUE(std::filesystem::exists(directory.get_path() / "brinekeep.db"));
    Process status({"brinekeep-server", "status", server->get_address(), "--json"});
    status.wait_for_exit();
    EXPECT_TRUE(has_text(status.read_stdout(), "\"max_players\":5"));
}

TEST_F(ServerOptionsTest, TheServerLogsItsModsAndWarnsOfAnUnsolvableFloor) {
    const std::string objects =
        make_tmx_object("start", 1, 1) + make_tmx_object("locked_door", 3, 1) + make_tmx_object("stairs", 5, 1);
    const std::string mod = directory.write_file(
        "mod.zip", create_zip_archive({{"defs/m.toml", "rules.floors.add = ['levels/locked.tmx']"},
                                       {"levels/locked.tmx", make_tmx_map(7, 3, make_tmx_room(7, 3), objects)}}));
    start_server({"--mod", mod});
    EXPECT_TRUE(has_text(server->read_stderr(), "Loaded the mod " + mod + " (files: 1 in defs/, 1 in levels/)"));
    EXPECT_TRUE(has_text(server->read_stderr(), "warning: " + mod + "/levels/locked.tmx"));
    EXPECT_TRUE(has_text(server->read_stderr(), "iron_key"));
}

} // namespace
} // namespace bk

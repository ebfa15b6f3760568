#include "tests/support/loopback/loopback_test.hpp"

namespace bk {
namespace {

using nlohmann::json;

json run_json_command(std::vector<std::string> command, int expected_status = 0) {
    command.emplace_back("--json");
    Process process(command);
    EXPECT_EQ(process.wait_for_exit(), expected_status);
    return json::parse(process.read_stdout());
}

struct RecordingCommandsTest : LoopbackTest {
    const std::string replay = directory.get_path() / "run.replay";
    const std::string recording = directory.get_path() / "run.recording";

    void export_simulated_run() const {
        ASSERT_EQ(Process({"brinekeep-sim", "--players", "2", "--seconds", "21", "--record", replay}).wait_for_exit(),
                  0);
        ASSERT_EQ(Process({"brinekeep-server", "export", replay, "--out", recording}).wait_for_exit(), 0);
    }
};

TEST_F(RecordingCommandsTest, InspectOfAnExportMatchesVerify) {
    directory.write_file("run.recording", "an earlier file");
    export_simulated_run();
    const json verified = run_json_command({"brinekeep-server", "verify", replay});
    const json inspected = run_json_command({"brinekeep-server", "inspect", recording});
    for (const char* key : {"ticks", "names", "floor", "score", "mode", "won", "cut_short"}) {
        EXPECT_EQ(inspected.at(key), verified.at(key)) << key;
    }
    EXPECT_EQ(read_file_or_empty(recording + ".bak"), "an earlier file");

    const std::string replay_bytes = read_file_or_empty(replay);
    EXPECT_EQ(Process({"brinekeep-server", "export", replay, "--out", replay}).wait_for_exit(), 2);
    EXPECT_EQ(read_file_or_empty(replay), replay_bytes);
}

TEST_F(RecordingCommandsTest, InspectAcceptsTruncationAndReportsDamage) {
    export_simulated_run();
    std::string bytes = read_file_or_empty(recording);
    const int tick_count = run_json_command({"brinekeep-server", "inspect", recording})["ticks"];
    const json truncated = run_json_command(
        {"brinekeep-server", "inspect", directory.write_file("short.recording", bytes.substr(0, bytes.size() - 9))});
    EXPECT_EQ(truncated["cut_short"], true);
    EXPECT_LT(truncated["ticks"], tick_count);

    bytes[bytes.size() - 9] ^= 1;
    EXPECT_EQ(
        run_json_command({"brinekeep-server", "inspect", directory.write_file("bad.recording", bytes)}, 1)["ticks"],
        truncated["ticks"]);
    Process wrong_kind({"brinekeep-server", "inspect", replay});
    EXPECT_EQ(wrong_kind.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(wrong_kind.read_stderr(), "not a Brinekeep recording"));
}

TEST_F(RecordingCommandsTest, ASpectatingBotChatsAndRecordsAFullParty) {
    start_server({"--max-players", "1", "--level", write_level("@....")});
    LinkedClient& player = connect_client("Ada");
    ASSERT_TRUE(player.wait_for_phase(ClientSession::Phase::Playing));
    Process bot({"brinekeep-bot", "--connect", server->get_address(), "--spectate", "--name", "Sam", "--record",
                 recording, "--script", directory.write_file("script", "say Hello\nwait_for_chat Goodbye\n")});
    ASSERT_TRUE(player.wait_for_chat("Hello"));
    EXPECT_EQ(server->query_state()["parties"][0]["spectators"], json::array({"Sam"}));
    EXPECT_TRUE(has_text(run_admin_command({"list"}), "Sam (spectator)"));
    player.session.send_message(Chat{.text = "Goodbye"});
    ASSERT_TRUE(wait_until([&] { return !bot.is_running(); }));
    EXPECT_EQ(bot.wait_for_exit(), 0);
    EXPECT_EQ(run_json_command({"brinekeep-server", "inspect", recording})["names"], json::array({"Ada"}));
}

} // namespace
} // namespace bk

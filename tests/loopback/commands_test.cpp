#include "tests/support/games.hpp"
#include "tests/support/loopback/live_client.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/process.hpp"
#include "tests/support/testing.hpp"

#include <csignal>
#include <nlohmann/json.hpp>

namespace bk {
namespace {

TEST(Commands, SupportHelpAndVersionAndExitWithTwoOnUsageErrors) {
    for (const std::string program : {"brinekeep-server", "brinekeep-bot", "brinekeep-sim"}) {
        Process version({program, "--version"});
        EXPECT_EQ(version.wait_for_exit(), 0);
        EXPECT_TRUE(version.read_stdout().starts_with(program + " 0."));
        EXPECT_EQ(Process({program, "--help"}).wait_for_exit(), 0);
        EXPECT_EQ(Process({program, "--no-such-option"}).wait_for_exit(), 2);
    }
    EXPECT_EQ(Process({"brinekeep-sim", "--seed", "-1"}).wait_for_exit(), 2);
    EXPECT_EQ(Process({"brinekeep-bot", "--connect", "127.0.0.1:port"}).wait_for_exit(), 2);
}

TEST(Commands, VerifyMatchesTheSimulatorsHashAndReportsAContentMismatch) {
    const TemporaryDirectory directory;
    const std::string replay = directory.get_path() / "run.replay";
    Process sim({"brinekeep-sim", "--players", "2", "--seconds", "12", "--record", replay, "--json"});
    ASSERT_EQ(sim.wait_for_exit(), 0);
    Process verify({"brinekeep-server", "verify", replay, "--json"});
    ASSERT_EQ(verify.wait_for_exit(), 0);
    for (const char* key : {"ticks", "state_hash"}) {
        EXPECT_EQ(nlohmann::json::parse(verify.read_stdout())[key], nlohmann::json::parse(sim.read_stdout())[key]);
    }
    Process modded({"brinekeep-server", "verify", replay, "--mod", get_source_directory() / "tests/bench/arena"});
    EXPECT_EQ(modded.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(modded.read_stderr(), "other content"));
}

TEST(Commands, ServerReplayVerifiesAfterAKillAndAfterResuming) {
    const TemporaryDirectory state_directory;
    const TemporaryDirectory profile_directory;
    int tick_count = 0;
    for (const int signal : {SIGKILL, SIGTERM}) {
        ServerProcess server({"--state-dir", state_directory.get_path()});
        const Process bot(
            {"brinekeep-bot", "--connect", server.get_address(), "--profile-dir", profile_directory.get_path()});
        const std::string replay =
            state_directory.get_path() / "replays" / (server.wait_for_player("Bot").value() + ".replay");
        const auto get_verified_ticks = [&] {
            Process verify({"brinekeep-server", "verify", replay, "--json"});
            return verify.wait_for_exit() == 0 ? nlohmann::json::parse(verify.read_stdout())["ticks"].get<int>() : 0;
        };
        ASSERT_TRUE(wait_until([&] { return get_verified_ticks() > tick_count + 100; }));
        server.send_signal(signal);
        server.wait_for_exit();
        EXPECT_GT(get_verified_ticks(), tick_count + 100);
        tick_count = get_verified_ticks();
    }
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(state_directory.get_path() / "replays")), 1);
}

TEST(Commands, CheckPassesTheShippedGame) {
    Process check({"brinekeep-server", "check", "--json", get_source_directory() / "data/levels/cells.tmx"});
    EXPECT_EQ(check.wait_for_exit(), 0);
    const auto report = nlohmann::json::parse(check.read_stdout());
    EXPECT_TRUE(report["errors"].empty());
    EXPECT_EQ(report["counts"]["floors"], 1);
    EXPECT_EQ(report["solvable"], true);
    EXPECT_EQ(report["level_hash"].get<std::string>().size(), 16U);
}

TEST(Commands, CheckReportsEveryModErrorAndTheServerRefusesToStart) {
    const TemporaryDirectory mod;
    mod.write_file("defs/one.toml", "[creature.lobster]\nsped = 9\n");
    mod.write_file("defs/two.toml", "[item.coin]\nscore = -1\n\"\\u001b\" = 1\n");
    Process check({"brinekeep-server", "check", "--mod", mod.get_path(), "--json"});
    EXPECT_EQ(check.wait_for_exit(), 1);
    const auto errors = nlohmann::json::parse(check.read_stdout())["errors"];
    ASSERT_EQ(errors.size(), 3U);
    EXPECT_TRUE(has_text(errors[0].get<std::string>(), "one.toml:2: unknown key 'sped'; did you mean 'speed'?"));
    Process server({"brinekeep-server", "--bind", "127.0.0.1", "--port", "0", "--mod", mod.get_path()});
    EXPECT_EQ(server.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(server.read_stderr(), "two.toml:3: unknown key '\\x1b'"));
}

TEST(Commands, GenerateWritesTheFloorThatAServerWithThatSeedPlays) {
    const TemporaryDirectory directory;
    const std::filesystem::path path = directory.get_path() / "floor.tmx";
    Process generate({"brinekeep-server", "generate", "--seed", "1", "--depth", "1", "--out", path});
    ASSERT_EQ(generate.wait_for_exit(), 0) << generate.read_stderr();
    Process check({"brinekeep-server", "check", "--json", path});
    EXPECT_EQ(check.wait_for_exit(), 0);
    EXPECT_TRUE(
        has_text(generate.read_stdout(), nlohmann::json::parse(check.read_stdout())["level_hash"].get<std::string>()));

    const ServerProcess generated({"--mode", "descent"});
    const ServerProcess written({"--level", path});
    const auto fetch_layout = [](const ServerProcess& server) {
        LiveClient client(server.get_address(), "Ada");
        return client.wait_for_phase(ClientSession::Phase::Playing)
                   ? encode_message(ServerMessage(NewFloor{.layout = client.session.get_terrain().get_layout()}))
                   : Bytes{};
    };
    EXPECT_TRUE(fetch_layout(generated) == fetch_layout(written) && !fetch_layout(written).empty());
    EXPECT_EQ(Process({"brinekeep-server", "--mode", "descent", "--level", path}).wait_for_exit(), 2);
}

TEST(Commands, ExistingOutputFileIsBackedUp) {
    const TemporaryDirectory directory;
    const std::string path = directory.write_file("mine", "edited by hand");
    EXPECT_EQ(Process({"brinekeep-server", "generate", "--seed", "1", "--depth", "1", "--out", path}).wait_for_exit(),
              0);
    const std::string floor = read_file_or_empty(path);
    EXPECT_EQ(Process({"brinekeep-sim", "--seconds", "1", "--record", path}).wait_for_exit(), 0);
    EXPECT_EQ(read_file_or_empty(path + ".bak"), "edited by hand");
    EXPECT_TRUE(read_file_or_empty(path + "-2.bak") == floor);
}

TEST(Commands, SimulatorIsDeterministicPerSeed) {
    const auto run_and_get_hash = [](const char* seed) {
        Process sim({"brinekeep-sim", "--players", "2", "--seed", seed, "--rtt", "100", "--loss", "5", "--seconds",
                     "20", "--json"});
        EXPECT_EQ(sim.wait_for_exit(), 0);
        return nlohmann::json::parse(sim.read_stdout()).at("state_hash");
    };
    EXPECT_EQ(run_and_get_hash("3"), run_and_get_hash("3"));
    EXPECT_NE(run_and_get_hash("3"), run_and_get_hash("4"));
}

} // namespace
} // namespace bk

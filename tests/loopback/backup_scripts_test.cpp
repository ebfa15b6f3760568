#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/process.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

namespace fs = std::filesystem;

/// Mocks `docker compose`: runs the server's subcommands on $STATE, and fails on any destructive command.
constexpr std::string_view MOCK_DOCKER = R"(#!/bin/sh
case "$*" in
"compose exec -T server brinekeep-server "*) shift 5 ;;
"compose run --rm -T server "*) shift 5 ;;
"compose stop" | "compose up -d") exit 0 ;;
*) echo "unexpected command: docker $*" >&2; exit 99 ;;
esac
exec "$SERVER" "$@" --state-dir "$STATE"
)";

/// Runs the shell recipes of docs/hosting.md, with the scratch directory as HOME.
struct BackupScriptTest : testing::Test {
    const TemporaryDirectory home;
    const fs::path state_directory = copy_fixture("state", home.get_path());

    /// Runs the first code block that contains `marker`, and returns its exit status.
    int run_documented_script(std::string_view marker) const {
        const std::string manual = read_file_or_empty(get_source_directory() / "docs/hosting.md");
        const std::size_t start = manual.find('\n', manual.rfind("```sh", manual.find(marker)));
        const std::string script = manual.substr(start, manual.find("```", start) - start);
        fs::permissions(home.write_file("bin/docker", MOCK_DOCKER), fs::perms::owner_all);
        const fs::path server = get_program_path("brinekeep-server");
        return Process({"sh", "-c", R"(PATH="$HOME/bin:$PATH";)" + script},
                       {"HOME=" + home.get_path().string(), "SERVER=" + server.string(),
                        "STATE=" + state_directory.string()})
            .wait_for_exit();
    }

    std::vector<fs::path> list_backups() const {
        std::vector<fs::path> paths;
        std::ranges::copy_if(fs::directory_iterator(home.get_path()), std::back_inserter(paths),
                             [](const fs::path& path) { return path.extension() == ".db"; });
        return paths;
    }
};

TEST_F(BackupScriptTest, AFailedBackupOrRestoreDestroysNothing) {
    std::optional<ServerProcess> server(std::in_place, std::vector<std::string>{"--state-dir", state_directory});
    ASSERT_EQ(run_documented_script("admin backup -"), 0);
    const std::string backup = read_file_or_empty(list_backups().at(0));
    server.reset();
    EXPECT_NE(run_documented_script("admin backup -"), 0);
    ASSERT_EQ(list_backups().size(), 1U);
    EXPECT_TRUE(read_file_or_empty(list_backups()[0]) == backup);

    const std::string database = read_file_or_empty(state_directory / "brinekeep.db");
    home.write_file("BACKUP.db", backup.substr(0, backup.size() - 100));
    run_documented_script("server restore --replace -");
    EXPECT_TRUE(read_file_or_empty(state_directory / "brinekeep.db") == database);

    home.write_file("BACKUP.db", backup);
    EXPECT_EQ(run_documented_script("server restore --replace -"), 0);
    EXPECT_EQ(
        std::ranges::count_if(fs::directory_iterator(state_directory / "backups"),
                              [&](const fs::path& path) { return read_file_or_empty(path).starts_with(database); }),
        1);
    EXPECT_EQ(ServerProcess({"--state-dir", state_directory}).query_state().at("fingerprint"),
              "7413d4287d3289547b00762b773a3254");
}

TEST_F(BackupScriptTest, CheckingABackupReportsItsContentsAndWritesNothing) {
    Process check({"brinekeep-server", "restore", "--check", "--state-dir", home.get_path() / "unused",
                   get_fixture_path("backup.db")});
    EXPECT_EQ(check.wait_for_exit(), 0);
    EXPECT_TRUE(has_text(check.read_stdout(), "runs 3, players 5, bans 1, scores 2"));
    EXPECT_FALSE(fs::exists(home.get_path() / "unused"));
}

} // namespace
} // namespace bk

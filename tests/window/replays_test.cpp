#include "common/os/directories.hpp"
#include "common/recording/recording_reader.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback/live_client.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/virtual_desktop.hpp"

#include <csignal>

namespace bk {
namespace {

struct ViewerTest : testing::Test {
    const VirtualDesktop desktop;
    const std::filesystem::path profile = desktop.get_profile_directory().get_path();

    std::vector<std::filesystem::path> list_recordings() const {
        return list_newest_files(profile / "recordings", ".recording");
    }
    bool wait_for_recording(std::string_view prefix) const {
        return wait_until([&] {
            return std::ranges::any_of(list_recordings(), [&](const std::filesystem::path& path) {
                return path.filename().string().starts_with(prefix);
            });
        });
    }
};

TEST_F(ViewerTest, ASoloRunIsListedPlaysInBothViewsAndCanBeKept) {
    const auto recorded_game = desktop.start_game({"--solo"});
    ASSERT_TRUE(desktop.wait_for_gameplay());
    recorded_game->send_signal(SIGTERM);
    ASSERT_EQ(recorded_game->wait_for_exit(), 0);
    ASSERT_EQ(list_recordings().size(), 1U);

    const auto game = desktop.start_game({});
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::SELECTION_GOLD, 50));
    desktop.press_keys({"Down", "Down", "Down", "Down", "Return"});
    ASSERT_TRUE(game->wait_for_log("Listed 1 replay and 1 recording"));
    desktop.press_keys({"Return"});
    ASSERT_TRUE(desktop.wait_for_gameplay());
    desktop.press_keys({"v", "f"});
    EXPECT_TRUE(desktop.wait_for_pixels(VirtualDesktop::SHELL_RED, 8000)) << "the first-person claws are drawn";
    EXPECT_TRUE(wait_for_recording("kept-"));
    desktop.press_keys({"Escape"});
    EXPECT_TRUE(wait_until([&] { return desktop.count_pixels(VirtualDesktop::MANA_BLUE) < 300; }));
}

TEST_F(ViewerTest, AReplayIsExportedAndARangeIsSavedAsAClip) {
    const std::string replay = profile / "run.replay";
    ASSERT_EQ(Process({"brinekeep-sim", "--seconds", "300", "--record", replay}).wait_for_exit(), 0);
    const auto game = desktop.start_game({"--replay", replay});
    ASSERT_TRUE(desktop.wait_for_gameplay());
    desktop.press_keys({"space", "b", "d", "b"});
    ASSERT_TRUE(wait_for_recording("kept-clip-"));
    EXPECT_NEAR(RecordingReader(list_recordings().front()).get_index().get_length(), 10 * TICKS_PER_SECOND, 2);
}

TEST_F(ViewerTest, TheVersionOneFixtureDrawsItsModsBossWithoutTheMod) {
    constexpr std::uint32_t KELP_KING_COLOUR = 0xc6ff1a;
    const auto game =
        desktop.start_game({"--replay", get_source_directory() / "tests/fixtures/recording-1/modded.recording"});
    EXPECT_TRUE(desktop.wait_for_pixels(KELP_KING_COLOUR, 200));
}

TEST_F(ViewerTest, ASpectatorChangesPlayerAndChats) {
    const ServerProcess server({"--max-players", "2", "--party-size", "2"});
    const Process first_bot({"brinekeep-bot", "--connect", server.get_address(), "--goal", "idle", "--name", "Ada"});
    ASSERT_TRUE(server.wait_for_player("Ada"));
    LiveClient second_player(server.get_address(), "Bo");
    ASSERT_TRUE(second_player.wait_for_phase(ClientSession::Phase::Playing));
    const auto game =
        desktop.start_game({"--connect", server.get_address(), "--spectate", "--view", "first", "--name", "Sam"});
    ASSERT_TRUE(second_player.play_until([&](const Scene&) {
        return desktop.count_pixels(VirtualDesktop::SHELL_RED) > 8000;
    })) << "the first player's claws are drawn";
    desktop.press_keys({"e"});
    EXPECT_TRUE(second_player.play_until([&](const Scene&) {
        return desktop.count_pixels(VirtualDesktop::SHELL_RED) < 4000 &&
               desktop.count_pixels(VirtualDesktop::MANA_BLUE) > 300;
    })) << "the second player's claws are not red";
    desktop.press_keys({"Return", "h", "i", "Return"});
    EXPECT_TRUE(second_player.wait_for_chat("hi"));
    EXPECT_EQ(second_player.session.get_spectator_list().names, std::vector<std::string>{"Sam"});
}

TEST(Replays, NonReplayFileIsRejectedBeforeAWindowOpens) {
    const TemporaryDirectory directory;
    Process game({"brinekeep", "--replay", directory.write_file("notes.replay", "Hello")}, {"DISPLAY="});
    EXPECT_EQ(game.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(game.read_stderr(), "not a Brinekeep replay"));
}

} // namespace

} // namespace bk

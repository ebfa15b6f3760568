#include "tests/support/games.hpp"
#include "tests/support/loopback/live_client.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/virtual_desktop.hpp"

#include <cstring>

namespace bk {
namespace {

/// A real game window connected to a server, and a second client that observes the window's player.
struct DesktopInputTest : testing::Test {
    VirtualDesktop desktop;
    ServerProcess server{{"--mod", get_source_directory() / "tests/bench/arena"}};
    std::unique_ptr<Process> game;
    std::optional<LiveClient> observer;

    void start_game(const std::vector<std::string>& environment = {}) {
        game = desktop.start_game({"--connect", server.get_address(), "--name", "Ada"}, environment);
        ASSERT_TRUE(server.wait_for_player("Ada"));
        ASSERT_TRUE(desktop.wait_for_gameplay());
        observer.emplace(server.get_address(), "Watcher");
        ASSERT_TRUE(observer->play_until([](const Scene& scene) { return find_other_player(scene) != nullptr; }));
    }

    Vec2 get_player_position() const { return find_other_player(observer->session.get_scene())->position; }

    /// Clicks until a ping arrives, and checks that it is at the player's claws. The pointer must be at the window's
    /// centre, where the claws are drawn.
    bool wait_for_ping_under_pointer() {
        const Vec2 expected_position = get_player_position() - Vec2{0_fx, 0.375_fx};
        return observer->play_until([&, next_click_tick = 0](const Scene& scene) mutable {
            if (scene.tick >= next_click_tick) {
                next_click_tick = scene.tick + TICKS_PER_SECOND;
                desktop.run_xdotool({"click", "2"});
            }
            return !observer->session.get_pings().empty() &&
                   is_within_distance(observer->session.get_pings()[0].position, expected_position, 0.1_fx);
        });
    }

    /// Returns true if holding `key` moves the lobster one tile in `move_direction`.
    bool does_key_move_player(const std::string& key, Cell move_direction) {
        const Vec2 start_position = get_player_position();
        desktop.run_xdotool({"keydown", key});
        const bool has_moved = observer->play_until([&](const Scene&) {
            return compute_dot_product(get_player_position() - start_position, move_direction.get_corner()) > 1_fx;
        });
        desktop.run_xdotool({"keyup", key});
        return has_moved;
    }
};

TEST_F(DesktopInputTest, FocusLossReleasesHeldKeys) {
    start_game();
    const Vec2 start_position = get_player_position();
    desktop.run_xdotool({"keydown", "d"});
    ASSERT_TRUE(observer->play_until([&](const Scene&) { return get_player_position().x > start_position.x + 1_fx; }));
    desktop.run_xdotool({"search", "--maxdepth", "0", "", "windowfocus"});
    // A wall would also stop the lobster, but would leave it in the walking pose.
    EXPECT_TRUE(
        observer->play_until([](const Scene& scene) { return find_other_player(scene)->view.pose == Pose::Idle; }));
    EXPECT_FALSE(observer->session.get_terrain().is_solid(Cell::from_point(get_player_position()) + Cell{1, 0}));
    desktop.run_xdotool({"keyup", "d"});
}

TEST_F(DesktopInputTest, ChatTypingDoesNotMoveThePlayerAndIsDelivered) {
    start_game();
    const Vec2 initial_position = get_player_position();
    desktop.run_xdotool({"key", "Return"});
    desktop.run_xdotool({"type", "--delay", "60", "wasd {} dddd"});
    desktop.run_xdotool({"key", "Return"});
    ASSERT_TRUE(observer->play_until([&](const Scene&) { return !observer->session.get_chat_messages().empty(); }));
    EXPECT_EQ(observer->session.get_chat_messages()[0].text, "wasd {} dddd");
    EXPECT_EQ(get_player_position(), initial_position);
}

TEST_F(DesktopInputTest, ChatKeyIsNotTypedIntoTheMessage) {
    desktop.get_profile_directory().write_file("settings.toml", "controls.chat = ['T']");
    start_game();
    desktop.press_keys({"t", "o", "Return"});
    ASSERT_TRUE(observer->play_until([&](const Scene&) { return !observer->session.get_chat_messages().empty(); }));
    EXPECT_EQ(observer->session.get_chat_messages()[0].text, "o");
}

TEST_F(DesktopInputTest, AzertyUsesTheSamePhysicalKeysAndCanTypeAccents) {
    desktop.run_command({"setxkbmap", "fr"});
    start_game();
    EXPECT_TRUE(does_key_move_player("25", {0, -1})); // The keycode of W on QWERTY.
    EXPECT_TRUE(does_key_move_player("38", {-1, 0}));
    desktop.press_keys({"Return", "11", "Return"});
    EXPECT_TRUE(observer->wait_for_chat("é"));
}

TEST_F(DesktopInputTest, DvorakUsesTheSamePhysicalKeys) {
    desktop.run_command({"setxkbmap", "us", "-variant", "dvorak"});
    start_game();
    EXPECT_TRUE(does_key_move_player("25", {0, -1}));
    EXPECT_TRUE(does_key_move_player("40", {1, 0}));
}

TEST_F(DesktopInputTest, PingMatchesThePointerAfterResizeAndZoom) {
    start_game();
    desktop.run_xdotool({"search", "--name", "Brinekeep", "windowsize", "--sync", "800", "600"});
    desktop.run_xdotool({"mousemove", "400", "300", "click", "4"});
    EXPECT_TRUE(wait_for_ping_under_pointer());
}

TEST_F(DesktopInputTest, PingMatchesThePointerInFullscreen) {
    start_game();
    desktop.run_xdotool({"search", "--name", "Brinekeep", "windowsize", "--sync", "800", "600"});
    desktop.press_keys({"Escape", "Down", "Return", "Down", "Down", "Down", "Down", "Down", "Return"});
    ASSERT_TRUE(wait_until([&] {
        return desktop.run_command({"sh", "-c", "xdotool search --name Brinekeep getwindowgeometry; true"})
                   .find("1280x720") != std::string::npos;
    }));
    desktop.run_xdotool({"search", "--sync", "--onlyvisible", "--name", "Brinekeep", "windowfocus", "--sync"});
    desktop.press_keys({"Escape", "Escape"});
    desktop.run_xdotool({"mousemove", "640", "360"});
    EXPECT_TRUE(wait_for_ping_under_pointer());
}

TEST_F(DesktopInputTest, StartsAndReportsAMissingSoundDeviceAndCorruptSettings) {
    desktop.get_profile_directory().write_file("settings.toml", "volume = = \xff");
    start_game({"ALSOFT_DRIVERS=nonesuch"});
    EXPECT_TRUE(has_text(game->read_stderr(), "There is no sound device"));
    EXPECT_TRUE(has_text(game->read_stderr(), "settings.toml:1: "));
}

/// Captures music alone, then effects alone, each at full volume among several casting bots.
struct AudioCaptureTest : DesktopInputTest, testing::WithParamInterface<const char*> {};

TEST_P(AudioCaptureTest, IsAudibleAndLeavesHeadroomForMixing) {
    const std::filesystem::path capture_path = desktop.get_profile_directory().get_path() / "out.wav";
    desktop.get_profile_directory().write_file("settings.toml", std::string("volume = 100\n") + GetParam());
    const auto config = desktop.get_profile_directory().write_file(
        "openal.conf", "[general]\ndrivers=wave\nsample-type=float32\nchannels=stereo\n"
                       "output-limiter=false\n[wave]\nfile=" +
                           capture_path.string());
    start_game({"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + config.string()});
    const Process bots({"brinekeep-bot", "--connect", server.get_address(), "--count", "6", "--goal", "brawl"});
    const Ticks end_tick = observer->session.get_scene().tick + 5 * TICKS_PER_SECOND;
    ASSERT_TRUE(observer->play_until([&](const Scene& scene) { return scene.tick > end_tick; }));
    const std::string bytes = read_file_or_empty(capture_path);
    float peak = 0;
    for (std::size_t offset = bytes.find("data") + 8; offset + sizeof(float) <= bytes.size(); offset += sizeof(float)) {
        float sample = 0;
        std::memcpy(&sample, &bytes[offset], sizeof sample);
        peak = std::max(peak, std::abs(sample));
    }
    EXPECT_GT(peak, 0.02);
    EXPECT_LT(peak, 0.5);
}

INSTANTIATE_TEST_SUITE_P(MusicOrEffects, AudioCaptureTest,
                         testing::Values("music = 100\neffects = 0", "music = 0\neffects = 100"));

} // namespace
} // namespace bk

#include "client/host/pausable_clock.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback/live_client.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tmx_text.hpp"
#include "tests/support/virtual_desktop.hpp"

#include <csignal>

namespace bk {
namespace {

struct WindowTest : testing::Test {
    VirtualDesktop desktop;
};

TEST_F(WindowTest, KeyboardAndMouseInputIsReplicatedToAnotherClient) {
    const ServerProcess server({"--mod", get_source_directory() / "tests/bench/arena"});
    const auto game = desktop.start_game({"--connect", server.get_address(), "--name", "Ada"});
    ASSERT_TRUE(server.wait_for_player("Ada"));
    ASSERT_TRUE(desktop.wait_for_gameplay()) << "the lobster is drawn";
    LiveClient observer(server.get_address(), "Watcher");
    ASSERT_TRUE(observer.play_until([](const Scene& scene) { return find_other_player(scene) != nullptr; }));
    const Vec2 start_position = find_other_player(observer.session.get_scene())->position;

    desktop.run_xdotool({"keydown", "d"});
    EXPECT_TRUE(observer.play_until(
        [&](const Scene& scene) { return find_other_player(scene)->position.x > start_position.x + 2_fx; }));
    desktop.run_xdotool({"keyup", "d"});
    desktop.run_xdotool({"mousemove", "5", "360", "mousedown", "3"});
    EXPECT_TRUE(observer.play_until([](const Scene& scene) {
        return !scene.projectiles.empty() && scene.projectiles[0].trajectory.velocity.x < -0.15_fx;
    }));
}

TEST_F(WindowTest, SpawnOptionRendersASinglePngMonster) {
    const TemporaryDirectory mod_directory;
    mod_directory.write_file("art/slime.png", read_file_or_empty(get_source_directory() / "tests/window/green.png"));
    mod_directory.write_file("defs/slime.toml",
                             "[creature.slime]\nart = 'slime'\nmind.distance = 3\nlight.brightness = 300");
    const auto game = desktop.start_game({"--mod", mod_directory.get_path(), "--spawn", "slime"});
    EXPECT_TRUE(desktop.wait_for_pixels(0x00ff00, 16 * 16 * 8));
}

TEST_F(WindowTest, UnmoddedClientRendersTheExampleModsBoss) {
    constexpr std::uint32_t KELP_KING_COLOUR = 0xc6ff1a;
    const TemporaryDirectory directory;
    const std::string objects = make_tmx_object("start", 3, 6) + make_tmx_object("kelp_king", 8, 6);
    const ServerProcess server(
        {"--mod", get_source_directory() / "examples/kelp_garden", "--level",
         directory.write_file("level.tmx", make_tmx_map(14, 12, make_tmx_room(14, 12), objects))});
    const auto game = desktop.start_game({"--connect", server.get_address()});
    EXPECT_TRUE(desktop.wait_for_pixels(KELP_KING_COLOUR, 200));
    EXPECT_FALSE(std::filesystem::is_empty(desktop.get_profile_directory().get_path() / "downloads"));
}

TEST_F(WindowTest, SoloPlayHotReloadsFilesAndSurvivesErrors) {
    const TemporaryDirectory mod_directory;
    const auto game = desktop.start_game(
        {"--mod", get_source_directory() / "tests/bench/arena", "--mod", mod_directory.get_path(), "--solo"});
    const std::string party_id = game->wait_for_log_value("joined party ");
    ASSERT_TRUE(desktop.wait_for_gameplay());
    ASSERT_TRUE(wait_until([&] { return desktop.count_pixels(VirtualDesktop::SELECTION_GOLD) < 1000; }))
        << "the floor's name fades";
    mod_directory.write_file("defs/green.toml", "creature.lobster.art = 'gren'");
    EXPECT_TRUE(game->wait_for_log("green.toml:1: unknown art 'gren'"));
    EXPECT_TRUE(desktop.wait_for_pixels(VirtualDesktop::SELECTION_GOLD, 1500));

    mod_directory.write_file("art/gren.png", read_file_or_empty(get_source_directory() / "tests/window/green.png"));
    EXPECT_TRUE(desktop.wait_for_pixels(0x00ff00, 16 * 16 * 8));
    const std::string log = game->read_stderr();
    EXPECT_TRUE(has_text(log.substr(log.find("Reloading")), "joined party " + party_id));
}

TEST(PausableClock, StopsWhilePausedAndResumesWithoutAJump) {
    PausableClock clock;
    clock.set_pause_state(true);
    const Time paused_at = clock.get_time();
    const Time real_start_time = get_steady_time();
    wait_until([&] { return get_steady_time() > real_start_time + get_tick_start_time(3); });
    EXPECT_EQ(clock.get_time(), paused_at);
    clock.set_pause_state(false);
    const Time resumed_at = clock.get_time();
    EXPECT_GE(resumed_at, paused_at);
    EXPECT_GE(get_steady_time() - resumed_at, get_tick_start_time(3));
}

TEST(NoDisplay, ExitsWithAnErrorMessage) {
    Process game({"brinekeep", "--solo"}, {"DISPLAY="});
    EXPECT_EQ(game.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(game.read_stderr(), "There is no display"));
}

} // namespace
} // namespace bk

#include "client/audio/scene_audio.hpp"
#include "client/ui/damage_indicators.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tmx_text.hpp"
#include "tests/support/virtual_desktop.hpp"

#include <SFML/Graphics/Image.hpp>
#include <csignal>

namespace bk {
namespace {

constexpr std::uint32_t GREEN = 0x00ff00;
constexpr std::uint32_t PINK = 0xff00ff;
constexpr Cell CROSSHAIR{640, 324};

/// A lobster at the west end of a room, facing east, with creatures of a single emissive colour.
struct FirstPersonViewTest : testing::Test {
    VirtualDesktop desktop;
    TemporaryDirectory mod_directory;
    std::optional<ServerProcess> server;
    std::unique_ptr<Process> game;

    void write_sprite(const std::string& name, std::uint32_t colour, unsigned side_pixels, unsigned hole_pixels) const {
        sf::Image image;
        image.create(side_pixels, side_pixels, sf::Color(colour << 8 | 254));
        for (unsigned pixel = 0; pixel < hole_pixels * hole_pixels; ++pixel) {
            image.setPixel((side_pixels - hole_pixels) / 2 + pixel % hole_pixels,
                           (side_pixels - hole_pixels) / 2 + pixel / hole_pixels, sf::Color::Transparent);
        }
        ASSERT_TRUE(image.saveToFile(mod_directory.write_file("art/" + name + ".png", "")));
    }

    void start_game(const std::string& objects, const std::string& tiles = make_tmx_room(20, 5),
                    const std::string& view = "first") {
        write_sprite("green", GREEN, 16, 0);
        write_sprite("ring", PINK, 32, 26);
        write_sprite("slab", PINK, 32, 0);
        mod_directory.write_file("defs/test.toml", R"(
sprite.green.anchor = [8, 8]
creature.green = { art = "green", light.brightness = 300, mind = { movement = "stand", aggro = 0 } }
creature.ring = { extends = "green", art = "ring" }
creature.slab = { extends = "green", art = "slab" }
[[ability.fireball.stages]]
seconds = 0.1
pose = "cast"
effects = [{ type = "projectile", speed = 2, seconds = 5, radius = 0.2, art = "green" }])");
        server.emplace(std::vector<std::string>{
            "--mod", mod_directory.get_path(), "--level",
            mod_directory.write_file("hall.tmx",
                                     make_tmx_map(20, 5, tiles, make_tmx_object("start", 1, 2) + objects))});
        game = desktop.start_game({"--connect", server->get_address(), "--view", view});
        ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::MANA_BLUE, 300));
    }

    /// Waits until the centre of the green pixels' bounding box satisfies `predicate`.
    bool wait_for_green_centre(const std::function<bool(Cell)>& predicate) const {
        return wait_until([&] {
            const CellRect area = desktop.get_colour_bounds(GREEN);
            return !area.empty() && predicate({(area.first.x + area.last.x) / 2, (area.first.y + area.last.y) / 2});
        });
    }

    bool wait_for_pointer(const std::string& position) const {
        return wait_until([&] { return desktop.run_command({"xdotool", "getmouselocation"}).starts_with(position); });
    }
};

TEST_F(FirstPersonViewTest, SpriteIsVisibleThroughTransparentPixels) {
    start_game(make_tmx_object("ring", 4, 2) + make_tmx_object("green", 7, 2));
    ASSERT_TRUE(desktop.wait_for_pixels(PINK, 1000));
    ASSERT_TRUE(desktop.wait_for_pixels(GREEN, 1000));
    const CellRect ring_bounds = desktop.get_colour_bounds(PINK);
    EXPECT_EQ(desktop.get_colour_bounds(GREEN).get_intersection(ring_bounds), desktop.get_colour_bounds(GREEN));
}

TEST_F(FirstPersonViewTest, SpriteIsOccludedByOpaquePixels) {
    start_game(make_tmx_object("green", 7, 2) + make_tmx_object("slab", 4, 2));
    ASSERT_TRUE(desktop.wait_for_pixels(PINK, 1000));
    EXPECT_EQ(desktop.count_pixels(GREEN), 0);
}

TEST_F(FirstPersonViewTest, SpriteBehindAWallIsOccludedButVisibleTopDown) {
    std::string tiles = make_tmx_room(20, 5);
    tiles[tiles.find('>') + 1 + std::size_t{2} * (2 * 20 + 5)] = '1'; // A pillar, with the creature right behind it.
    start_game(make_tmx_object("green", 6, 2) + make_tmx_object("ring", 6, 1), tiles, "top");
    ASSERT_TRUE(desktop.wait_for_pixels(GREEN, 1000));
    desktop.run_xdotool({"mousemove", "1279", "352", "sleep", "0.5", "key", "v"});
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::SHELL_RED, 8000)) << "the first-person claws are drawn";
    EXPECT_GT(desktop.count_pixels(PINK), 0) << "the creature beside the pillar is visible";
    EXPECT_EQ(desktop.count_pixels(GREEN), 0);
}

TEST_F(FirstPersonViewTest, AFireballFliesToTheCrosshair) {
    start_game("");
    desktop.run_xdotool({"mousemove_relative", "30", "0", "sleep", "0.3", "click", "3"});
    EXPECT_TRUE(wait_until([&] {
        const CellRect projectile_bounds = desktop.get_colour_bounds(GREEN);
        return !projectile_bounds.empty() && projectile_bounds.size().x < 60 && projectile_bounds.contains(CROSSHAIR);
    }));
}

TEST_F(FirstPersonViewTest, TurningDoesNotWaitForTheServer) {
    start_game(make_tmx_object("green", 7, 2));
    ASSERT_TRUE(wait_for_green_centre([](Cell centre) { return std::abs(centre.x - CROSSHAIR.x) < 4; }));
    server->send_signal(SIGSTOP);
    desktop.run_xdotool({"mousemove_relative", "200", "0"}); // Half a radian.
    EXPECT_TRUE(wait_for_green_centre([](Cell centre) { return std::abs(centre.x - (CROSSHAIR.x - 350)) < 6; }));
}

TEST_F(FirstPersonViewTest, PointerIsCapturedInPlayAndReleasedInMenusAndOnFocusLoss) {
    start_game("");
    desktop.run_xdotool({"mousemove", "100", "100"});
    EXPECT_TRUE(wait_for_pointer("x:640 y:360"));
    const auto wait_for_pointer_release = [&] {
        return wait_until([&] {
            desktop.run_xdotool({"mousemove", "100", "100", "sleep", "0.5"});
            return desktop.run_command({"xdotool", "getmouselocation"}).starts_with("x:100 y:100");
        });
    };
    desktop.press_keys({"Escape"});
    EXPECT_TRUE(wait_for_pointer_release());
    desktop.press_keys({"Escape"});
    EXPECT_TRUE(wait_for_pointer("x:640 y:360"));
    desktop.run_xdotool({"search", "--maxdepth", "0", "--name", "", "windowfocus"}); // The root window.
    EXPECT_TRUE(wait_for_pointer_release());
}

TEST(FirstPersonCues, SoundIsPannedByFacing) {
    const Vec2 south{0_fx, 5_fx};
    EXPECT_FLOAT_EQ(compute_pan(south, std::nullopt), 0);
    EXPECT_FLOAT_EQ(compute_pan(south, Angle::from_degrees(0)), 0.8F);
    EXPECT_FLOAT_EQ(compute_pan(south, Angle::from_degrees(180)), -0.8F);
    EXPECT_FLOAT_EQ(compute_pan(south, Angle::from_degrees(90)), 0);
}

TEST(FirstPersonCues, OnlyOffscreenProjectilesOnACollisionCourseAreIndicated) {
    const GameData data = load_frozen_game("@");
    Scene scene{.local_player = make_actor(data.content, data.content.rules.shells.front(), {10_fx, 10_fx})};
    const auto add_projectile = [&](Vec2 from, Vec2 velocity) {
        scene.projectiles.push_back({{{}, from, velocity}, 0, from, true});
    };
    add_projectile({6_fx, 10_fx}, {0.2_fx, 0_fx});
    add_projectile({6_fx, 12_fx}, {0.2_fx, 0_fx});
    add_projectile({14_fx, 10_fx}, {-0.2_fx, 0_fx});
    EXPECT_EQ(find_unseen_threats(data.content, scene, {.ground_position = to_pixels(scene.local_player.position)}),
              (std::vector<Vec2>{{6_fx, 10_fx}}));
}

} // namespace

} // namespace bk

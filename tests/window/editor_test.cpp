#include "tests/support/loopback/live_client.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/virtual_desktop.hpp"

#include <csignal>
#include <nlohmann/json.hpp>

namespace bk {
namespace {

/// The editor's window on a new level, whose room spans cells 2, 7 to 8, 13.
struct EditorWindowTest : testing::Test {
    VirtualDesktop desktop;
    const std::filesystem::path level_path = desktop.get_profile_directory().get_path() / "vault.tmx";
    const std::unique_ptr<Process> editor =
        desktop.start_program("brinekeep-editor", {level_path, "--bind", "127.0.0.1", "--port", "0"});

    void SetUp() override { ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::SHELL_RED, 50)); }

    void move_pointer(int x, int y) const {
        desktop.run_xdotool({"mousemove", std::to_string(x), std::to_string(y), "sleep", "0.1"});
    }
    void move_pointer_to_cell(Cell cell) const { move_pointer(256 + cell.x * 32, 56 + cell.y * 32); }
    void click_mouse() const { desktop.run_xdotool({"click", "1", "sleep", "0.2"}); }

    void select_palette_entry(const std::string& name) const {
        move_pointer(120, 156);
        click_mouse();
        desktop.press_keys({"ctrl+a"});
        desktop.run_xdotool({"type", "--delay", "50", name});
        move_pointer(120, 186);
        click_mouse();
    }

    void drag_mouse(Cell from, Cell to) const {
        move_pointer_to_cell(from);
        desktop.run_xdotool({"mousedown", "1"});
        move_pointer_to_cell(to);
        desktop.run_xdotool({"mouseup", "1"});
    }

    void place_object(const std::string& name, Cell cell) const {
        select_palette_entry(name);
        move_pointer_to_cell(cell);
        click_mouse();
    }

    static nlohmann::json run_json_command(const std::vector<std::string>& command) {
        Process program(command);
        EXPECT_EQ(program.wait_for_exit(), 0) << program.read_stdout();
        return nlohmann::json::parse(program.read_stdout());
    }
};

TEST_F(EditorWindowTest, LockedDoorLevelDrawnByMousePassesCheckAndABotWinsIt) {
    constexpr std::uint32_t ERROR_RED = 0xff4638;
    select_palette_entry("cobbles");
    move_pointer(60, 72); // Rectangle.
    click_mouse();
    drag_mouse({13, 6}, {20, 14});
    drag_mouse({9, 9}, {12, 10});
    place_object("locked_door_side", {10, 9});
    place_object("stairs", {18, 10});
    EXPECT_TRUE(desktop.wait_for_pixels(ERROR_RED, 50)) << "the door is marked, since it has no key";
    place_object("iron_key", {3, 8});
    EXPECT_TRUE(wait_until([&] { return desktop.count_pixels(ERROR_RED) == 0; }));
    desktop.press_keys({"ctrl+s"});
    ASSERT_TRUE(editor->wait_for_log("Saved"));

    EXPECT_EQ(run_json_command({"brinekeep-server", "check", "--json", level_path})["solvable"], true);
    EXPECT_EQ(run_json_command({"brinekeep-sim", "--level", level_path, "--seconds", "60", "--json"})["outcome"],
              "won");
    desktop.press_keys({"ctrl+z", "ctrl+s"});
    EXPECT_TRUE(wait_until([&] { return Process({"brinekeep-server", "check", level_path}).wait_for_exit() == 1; }))
        << "the level is unsolvable without the key";
}

TEST_F(EditorWindowTest, F5PlaysFromThePointerAfterZoomAndResizeAndAGuestCanJoin) {
    desktop.run_xdotool({"search", "--name", "Brinekeep", "windowsize", "--sync", "1100", "600"});
    // The view stays centred on the same point, so each cell moves 90 pixels left and 60 pixels up.
    move_pointer(256 + 7 * 32 - 90, 56 + 8 * 32 - 60);
    desktop.run_xdotool({"click", "4", "sleep", "0.3", "key", "F5"});
    ASSERT_TRUE(editor->wait_for_log("joined") && desktop.wait_for_pixels(VirtualDesktop::MANA_BLUE, 100));
    desktop.run_xdotool({"search", "--name", "^Brinekeep$", "windowfocus", "--sync"});
    desktop.press_keys({"Escape", "Down", "Down", "Down", "Down", "Down", "Return"});
    LiveClient guest(desktop.read_clipboard(), "Guest");
    ASSERT_TRUE(guest.play_until([](const Scene& scene) { return find_other_player(scene) != nullptr; }));
    EXPECT_TRUE(
        is_within_distance(find_other_player(guest.session.get_scene())->position, Cell{7, 8}.get_centre(), 0.1_fx));
}

TEST_F(EditorWindowTest, UnsavedChangesPromptOnQuitAndAreSavedOnSigterm) {
    place_object("coin", {3, 8});
    desktop.press_keys({"ctrl+q", "Escape"});
    place_object("coin", {4, 8});
    desktop.press_keys({"ctrl+n", "Return"});
    ASSERT_TRUE(editor->wait_for_log("Saved"));
    desktop.press_keys({"Escape"});
    const std::string saved_text = read_file_or_empty(level_path);
    place_object("coin", {5, 8});
    editor->send_signal(SIGTERM);
    EXPECT_EQ(editor->wait_for_exit(), 0);
    EXPECT_EQ(read_file_or_empty(level_path), saved_text);
    EXPECT_GT(read_file_or_empty(desktop.get_profile_directory().get_path() / "vault.unsaved.tmx").size(),
              saved_text.size());
}

} // namespace

} // namespace bk

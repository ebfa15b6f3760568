#include "client/profile/known_servers.hpp"
#include "client/session/invite.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback/live_client.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/virtual_desktop.hpp"

namespace bk {

namespace {

using Phase = ClientSession::Phase;

struct ScreensTest : testing::Test {
    VirtualDesktop desktop;
    std::unique_ptr<Process> game;

    void start_game(std::vector<std::string> options = {}) {
        options.insert(options.end(), {"--bind", "127.0.0.1", "--port", "0", "--name", "Ada", "--mod",
                                       get_source_directory() / "tests/bench/arena"});
        game = desktop.start_game(options);
        ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::SELECTION_GOLD, 100));
    }

    /// Clicks the entry at `entry_index` in a menu whose first entry is centred at pixel `x`, `y`.
    void click_entry(int x, int y, int entry_index) const {
        desktop.run_xdotool({"mousemove", std::to_string(x), std::to_string(y + 50 * entry_index), "sleep", "0.1",
                             "click", "1", "sleep", "0.2"});
    }
    void click_title_entry(int entry_index) const { click_entry(640, 230, entry_index); }
    void click_menu_entry(int entry_index) const { click_entry(640, 88, entry_index); }
    void click_lobby_entry(int entry_index) const { click_entry(600, 88, entry_index); }
};

TEST_F(ScreensTest, HostInvitePlayRebindAndQuitFromTheTitleScreen) {
    start_game();
    click_title_entry(1);
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::NAME_RED, 20));
    LiveClient uninvited_client(game->wait_for_log_value("Listening on "), "Stranger");
    EXPECT_TRUE(uninvited_client.wait_for_disconnect());
    EXPECT_TRUE(has_text(uninvited_client.session.get_disconnect_reason(), "private"));

    click_lobby_entry(8);
    EXPECT_TRUE(game->wait_for_log("works only on this computer"));
    LiveClient guest(desktop.read_clipboard(), "Guest");
    ASSERT_TRUE(guest.wait_for_phase(Phase::Lobby));
    for (const int setting_index : {1, 2, 2, 3}) {
        click_lobby_entry(setting_index);
    }
    click_lobby_entry(0);
    ASSERT_TRUE(guest.play_until([](const Scene& scene) { return find_other_player(scene) != nullptr; }));
    const Roster& roster = guest.session.get_roster();
    EXPECT_EQ(guest.session.get_content()[roster.entries.at(0).shell].name, "bulwark");
    EXPECT_EQ(roster.entries[0].colour, 2);
    EXPECT_EQ(guest.session.get_content().rules.difficulties[roster.difficulty].name, "hard");

    const auto moves_up_on_key = [&](const std::string& key) {
        const Vec2 start_position = find_other_player(guest.session.get_scene())->position;
        desktop.run_xdotool({"keydown", key});
        const bool has_moved = guest.play_until(
            [&](const Scene& scene) { return find_other_player(scene)->position.y < start_position.y - 1_fx; });
        desktop.run_xdotool({"keyup", key});
        return has_moved &&
               guest.play_until([](const Scene& scene) { return find_other_player(scene)->view.pose == Pose::Idle; });
    };
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::MANA_BLUE, 100));
    EXPECT_TRUE(moves_up_on_key("w"));
    desktop.press_keys({"Escape"});
    for (const int entry_index : {1, 0, 0}) { // Settings, Controls, Move up.
        click_menu_entry(entry_index);
    }
    desktop.press_keys({"i", "Escape", "Escape", "Escape"});
    EXPECT_TRUE(moves_up_on_key("i"));

    desktop.press_keys({"Escape"});
    click_menu_entry(8);
    EXPECT_TRUE(guest.wait_for_disconnect());
    EXPECT_EQ(guest.session.get_disconnect_reason(), "The host closed the game.");
    EXPECT_EQ(game->wait_for_exit(), 0);
    EXPECT_TRUE(has_text(read_file_or_empty(desktop.get_profile_directory().get_path() / "settings.toml"),
                         "up = [ 'I', 'Up', 'Stick up' ]"));
}

TEST_F(ScreensTest, PastedInviteAndTypedPasswordJoinAPrivateParty) {
    const ServerProcess server({"--password-file", desktop.get_profile_directory().write_file("password", "secret")});
    LiveClient host(server.get_address(), "Host", "secret");
    ASSERT_TRUE(host.wait_for_phase(Phase::Playing));
    host.session.send_message(LobbyCommand{LobbyCommand::Kind::Open, 0});
    ASSERT_TRUE(host.play_until([&](const Scene&) { return !host.session.get_roster().is_open; }));
    const Invite invite{Endpoint::parse_text(server.get_address()),
                        host.session.get_connection().get_server_fingerprint(), host.session.get_roster().run,
                        host.session.get_roster().invite_code};
    const auto clipboard = desktop.set_clipboard("Join me! \u200e" + invite.to_string() + "\nadd me as a friend");
    start_game();
    desktop.press_keys({"Down", "Down", "Return", "ctrl+v", "Return"});
    ASSERT_TRUE(game->wait_for_log("needs a password"));
    desktop.run_xdotool({"type", "secret"});
    desktop.press_keys({"Return"});
    EXPECT_TRUE(host.play_until([](const Scene& scene) { return find_other_player(scene) != nullptr; }));
}

TEST_F(ScreensTest, ShiftInsertPastesAndContinueAsksForThePasswordBeforeListingRuns) {
    const ServerProcess server({}, {"BRINEKEEP_PASSWORD=secret"});
    const auto type_password = [&] {
        desktop.run_xdotool({"type", "secret"});
        desktop.press_keys({"Return"});
    };
    const auto clipboard = desktop.set_clipboard(server.get_address() + "\u200b\n");
    start_game();
    desktop.press_keys({"Down", "Down", "Return", "shift+Insert", "Return"});
    ASSERT_TRUE(game->wait_for_log("needs a password"));
    type_password();
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::MANA_BLUE, 100));
    game.reset();

    start_game();
    click_title_entry(3);
    ASSERT_TRUE(game->wait_for_log("gave no list of runs: This server needs a password"));
    click_menu_entry(0);
    type_password();
    EXPECT_TRUE(game->wait_for_log("1 saved run on"));
}

TEST_F(ScreensTest, ChangedServerKeyBlocksJoiningUntilTrusted) {
    const ServerProcess server;
    const KnownServers known_servers(desktop.get_profile_directory().get_path());
    known_servers.store_fingerprint(Endpoint::parse_text(server.get_address()), std::string(32, '0'));
    start_game({"--connect", server.get_address()});
    ASSERT_TRUE(game->wait_for_log("not the one that was expected"));
    EXPECT_EQ(server.read_stderr().find("Ada"), std::string::npos);
    desktop.press_keys({"Down", "Return"});
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::MANA_BLUE, 100));
    EXPECT_EQ(known_servers.read_entries().at(0).fingerprint,
              server.query_state().at("fingerprint").get<std::string>());
}

TEST_F(ScreensTest, ContinueResumesSoloAndServerRuns) {
    const ServerProcess server;
    start_game({"--connect", server.get_address()});
    const std::string remote_party_id = server.wait_for_player("Ada").value();
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::MANA_BLUE, 100));
    game.reset();
    start_game({"--solo"});
    const std::string local_party_id = game->wait_for_log_value("'Ada' joined party ");
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::MANA_BLUE, 100));
    game.reset();

    start_game();
    click_title_entry(3);
    click_menu_entry(0);
    EXPECT_EQ(game->wait_for_log_value("'Ada' joined party "), local_party_id);
    game.reset();
    start_game();
    click_title_entry(3);
    ASSERT_TRUE(game->wait_for_log("1 saved run on"));
    click_menu_entry(1);
    ASSERT_TRUE(desktop.wait_for_pixels(VirtualDesktop::MANA_BLUE, 100));
    EXPECT_EQ(server.wait_for_player("Ada"), remote_party_id);
}

} // namespace

} // namespace bk

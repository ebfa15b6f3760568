#include "tests/support/games.hpp"
#include "tests/support/loopback/loopback_test.hpp"

namespace bk {

namespace {

using namespace std::chrono_literals;

TEST_F(LoopbackTest, TwoPlayersOpenADoorOverALossyLink) {
    start_server({"--level", write_level(R"(
        ########
        #P.@..P#
        ###|.###
        #..>...#
        ########)")});
    const LinkQuality lossy_link{.round_trip = 150ms, .jitter = 20ms, .loss_percent = 10};
    LinkedClient& ada = connect_client("Ada", lossy_link);
    LinkedClient& bob = connect_client("Bob", lossy_link);
    ada.run_script("move_to 1 1");
    ASSERT_TRUE(wait_until([&] { return ada.has_finished_script(); }));
    EXPECT_FALSE(ada.is_prop_open_in_scene({3, 2})) << "the door needs both plates";
    bob.run_script("move_to 6 1");
    EXPECT_TRUE(wait_until([&] { return ada.is_prop_open_in_scene({3, 2}) && bob.is_prop_open_in_scene({3, 2}); }));
}

TEST_F(LoopbackTest, TheManualShowsTheDoorTest) {
    const std::string source = read_file_or_empty(get_source_directory() / "tests/loopback/kit_test.cpp");
    const std::size_t start = source.find("TEST_F(");
    EXPECT_TRUE(has_text(read_file_or_empty(get_source_directory() / "docs/loopback-tests.md"),
                         source.substr(start, source.find("\n}\n", start) - start)));
}

TEST_F(LoopbackTest, ALinkChangesForOneClientOnly) {
    start_server({"--level", write_level("####### #@...># #######")});
    LinkedClient& ada = connect_client("Ada");
    LinkedClient& bob = connect_client("Bob");
    ASSERT_TRUE(ada.wait_for_phase(ClientSession::Phase::Playing) && bob.wait_for_phase(ClientSession::Phase::Playing));
    ada.get_link().set_quality({.loss_percent = 100});
    ada.run_script("wait 0.1");
    ASSERT_TRUE(wait_until([&] { return ada.get_link().get_dropped_count() > 60; }));
    EXPECT_FALSE(ada.has_finished_script()) << "the server has confirmed none of its inputs";
    EXPECT_EQ(bob.get_link().get_dropped_count(), 0);
    ada.get_link().set_quality({});
    ada.run_script("say Back again");
    ASSERT_TRUE(bob.wait_for_chat("Back again"));
    bob.run_script("wait_for_chat again");
    ASSERT_TRUE(wait_until([&] { return bob.has_finished_script(); }));
    bob.input.buttons.press_button(Button::Cast);
    EXPECT_TRUE(ada.play_until([](const Scene& scene) { return !scene.projectiles.empty(); }));
}

TEST_F(LoopbackTest, TheFailureReportHasTheSeedAndEveryState) {
    start_server({"--level", write_level("####### #@.+.># #######")});
    LinkedClient& ada = connect_client("Ada");
    ada.run_script("move_to 2 1\nwait_for_players 2");
    ASSERT_TRUE(wait_until([&] { return ada.format_state().ends_with("script:2"); }));
    EXPECT_FALSE(wait_until([] { return false; }, 0s));
    const std::string report = format_state();
    EXPECT_TRUE(has_text(report, "LOOPBACK_SEED=" + std::to_string(get_loopback_seed())));
    EXPECT_TRUE(has_text(report, R"("name": "Ada")"));
    EXPECT_TRUE(has_text(report, "Client Ada: playing, tick "));
    EXPECT_TRUE(has_text(report, "floor 1, position 2."));
}

TEST_F(LoopbackTest, AServerThatCannotStartThrowsWithItsLog) {
    EXPECT_TRUE(has_text(capture_error([&] { start_server({"--level", "missing.tmx"}); }), "missing.tmx"));
}

TEST_F(LoopbackTest, ScriptedBotsRunEveryCommandAndAdminReportsTheResult) {
    start_server({"--level", write_level("########### #@$.l.|.>.# ###########")});
    Process bot({"brinekeep-bot", "--connect", server->get_address(), "--name", "A \"{}\"", "--json", "--script",
                 directory.write_file("open.txt", "move east 0.1\nmove_to 3 1\naim east\nhold guard 0.1\nwait 0.5\n"
                                                  "press interact\nwait_for_open 6 1\nwait_for_floor 1\n"
                                                  "wait_for_players 2\nsay Opened #1\nwait_for_chat Leave")});
    ASSERT_TRUE(wait_until([&] { return !server->query_state()["parties"][0]["open_props"].empty(); }));
    ASSERT_TRUE(connect_client("Bob").wait_for_chat("Opened #1"));

    const nlohmann::json state = server->query_state();
    EXPECT_EQ(state["address"], server->get_address());
    EXPECT_EQ(state["seed"], get_loopback_seed());
    const nlohmann::json& party = state["parties"].at(0);
    EXPECT_EQ(party["floor"], 1);
    EXPECT_EQ(party["open_props"], R"([{"name":"lever","x":4,"y":1},{"name":"door","x":7,"y":1}])"_json);
    EXPECT_EQ(party["players"].at(0)["name"], "A \"{}\"");
    EXPECT_EQ(party["players"].at(0)["coins"], 1);

    EXPECT_TRUE(bot.is_running());
    run_admin_command({"say", "Leave now"});
    ASSERT_TRUE(wait_until([&] { return !bot.is_running(); }));
    EXPECT_EQ(bot.wait_for_exit(), 0);
    EXPECT_EQ(nlohmann::json::parse(bot.read_stdout())["outcome"], "finished");
}

TEST_F(LoopbackTest, AScriptThatDoesNotFinishFailsWithItsLine) {
    start_server({"--level", write_level("####### #@.+.># #######")});
    for (const auto& [script, expected_status, expected_error] :
         {std::tuple{"# Nobody opens it.\nwait_for_open 3 1", 1, "script.txt:2: the bot stopped before"},
          {"wait_for_open 2 1", 1, "script.txt:1: there is no prop at 2 1"},
          {"move_to 7 1", 1, "script.txt:1: 7 1 is outside the floor"},
          {"\njump", 2, "script.txt:2: expected a command"}}) {
        Process bot({"brinekeep-bot", "--connect", server->get_address(), "--seconds", "2", "--script",
                     directory.write_file("script.txt", script)});
        EXPECT_EQ(bot.wait_for_exit(), expected_status) << script;
        EXPECT_TRUE(has_text(bot.read_stderr(), expected_error));
    }
}

TEST_F(LoopbackTest, EveryAdminCommandPrintsOneJsonObject) {
    start_server();
    ASSERT_TRUE(connect_client("Ada").wait_for_phase(ClientSession::Phase::Playing));
    const auto query_json = [&](const std::vector<std::string>& command) {
        return nlohmann::json::parse(run_admin_command(concatenate_arguments({"--json"}, command)));
    };
    const nlohmann::json player = query_json({"list"})["players"].at(0);
    EXPECT_EQ(player["name"], "Ada");
    EXPECT_EQ(player["address"], "127.0.0.1");
    EXPECT_EQ(player["party"], query_json({"state"})["parties"].at(0)["id"]);
    for (const std::vector<std::string>& command : {std::vector<std::string>{"health"}, {"save"}, {"say", "Hello"}}) {
        EXPECT_EQ(query_json(command), nlohmann::json::object());
    }
    EXPECT_EQ(query_json({"scores"})["scores"], nlohmann::json::array());
    EXPECT_TRUE(std::filesystem::exists(query_json({"backup"})["path"].get<std::string>()));
    EXPECT_TRUE(has_text(run_admin_command({"--json", "backup", "-"}, 2), "--json cannot be used"));
    EXPECT_EQ(query_json({"ban", "Ada"})["key"], player["key"]);
    EXPECT_EQ(query_json({"players"})["players"].at(0)["banned"], true);
    EXPECT_TRUE(has_text(run_admin_command({"--json", "kick", "Nobody"}, 1), "There is no player"));
    EXPECT_EQ(query_json({"stop"}), nlohmann::json::object());
}

} // namespace

} // namespace bk

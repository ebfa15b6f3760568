#include "tests/support/games.hpp"
#include "tests/support/loopback/loopback_test.hpp"
#include "tests/support/tmx_text.hpp"

#include <csignal>
#include <nlohmann/json.hpp>

namespace bk {
namespace {

using namespace std::chrono_literals;

bool accept_any_scene(const Scene& /*scene*/) {
    return true;
}

using PlayTest = LoopbackTest;

TEST_F(PlayTest, BotsFightFetchAKeyAndWinThroughALossyRelay) {
    const std::string objects =
        make_tmx_object("start", 2, 1) + make_tmx_object("skeleton", 9, 2) + make_tmx_object("iron_key", 11, 1) +
        R"(<object type="locked_door_side" x="232" y="32"/>)" + make_tmx_object("stairs", 18, 2);
    start_server({"--level", directory.write_file("level.tmx", make_tmx_map(21, 4, make_tmx_room(21, 4), objects))});
    const Relay relay(server->get_address(), {150ms, 10ms, 5});
    Process bots({"brinekeep-bot", "--connect", relay.get_address(), "--count", "3", "--seconds", "100", "--json"});
    ASSERT_EQ(bots.wait_for_exit(), 0) << bots.read_stderr();
    const auto report = nlohmann::json::parse(bots.read_stdout());
    EXPECT_EQ(report["outcome"], "won");
    EXPECT_EQ(report["joined"], 3);
    EXPECT_GE(report["score"], 10);
    EXPECT_GT(relay.get_dropped_count(), 0);
}

TEST_F(PlayTest, ManyProjectilesKeepDatagramsUnder1200Bytes) {
    const TemporaryDirectory mod_directory;
    mod_directory.write_file(
        "defs/volleys.toml",
        "[[ability.fireball.stages]]\nseconds = 0.4\n"
        "effects = [{ type = 'projectile', art = 'fireball', speed = 9, seconds = 1, count = 64, spread = 5 }]");
    start_server({"--mod", get_source_directory() / "tests/bench/arena", "--mod", mod_directory.get_path()});
    const Relay relay(server->get_address(), {100ms, 0ms, 2});
    Process bots({"brinekeep-bot", "--connect", relay.get_address(), "--count", "3", "--goal", "brawl", "--seconds",
                  "5", "--json"});
    ASSERT_EQ(bots.wait_for_exit(), 0) << bots.read_stderr();
    const auto report = nlohmann::json::parse(bots.read_stdout());
    EXPECT_EQ(report["joined"], 3);
    EXPECT_GT(report["projectiles_per_snapshot"], 1);
    EXPECT_GT(relay.get_max_datagram_size(), 1000U);
    EXPECT_LT(relay.get_max_datagram_size(), 1200U);
}

TEST_F(PlayTest, BotsSplitIntoPartiesThatDoNotSeeEachOther) {
    start_server({"--mod", get_source_directory() / "tests/bench/arena"});
    Process bots({"brinekeep-bot", "--connect", server->get_address(), "--count", "4", "--party-size", "1", "--goal",
                  "idle", "--seconds", "1", "--json"});
    ASSERT_EQ(bots.wait_for_exit(), 0) << bots.read_stderr();
    EXPECT_EQ(nlohmann::json::parse(bots.read_stdout())["actors_per_snapshot"], 1);
}

TEST_F(PlayTest, TwoClientsSeeEachOtherMoveAndLeave) {
    start_server({"--mod", get_source_directory() / "tests/bench/arena"});
    LiveClient& observer = connect_client("Watcher");
    ASSERT_TRUE(observer.play_until(accept_any_scene));
    const Vec2 start = observer.session.get_scene().local_player.position;
    Process bot({"brinekeep-bot", "--connect", server->get_address(), "--goal", "brawl", "--name", "{} %s \x1b[31m"});
    EXPECT_TRUE(observer.play_until([&](const Scene& scene) {
        return find_other_player(scene) != nullptr &&
               !is_within_distance(find_other_player(scene)->position, start, 3_fx) && !scene.projectiles.empty();
    }));
    bot.send_signal(SIGINT);
    EXPECT_TRUE(observer.play_until([](const Scene& scene) { return find_other_player(scene) == nullptr; }));
    run_admin_command({"stop"});
    ASSERT_EQ(server->wait_for_exit(), 0);
    EXPECT_TRUE(has_text(server->read_stderr(), "'{} %s [31m' left"));
}

TEST_F(PlayTest, MalformedMessageOrDatagramAffectsOnlyItsSender) {
    start_server();
    LiveClient& other_client = connect_client("Bystander");
    ASSERT_TRUE(other_client.play_until(accept_any_scene));
    LiveClient& sender = connect_client("Sender");
    ASSERT_TRUE(sender.play_until(accept_any_scene));
    for (const std::size_t size : {0, 1, 100, 4097}) {
        send_datagrams(server->get_address(), {Bytes(size, 0xff)});
    }
    sender.session.get_connection().send_message(Channel::Control, Bytes(64, 0xff));
    EXPECT_TRUE(sender.wait_for_disconnect());
    EXPECT_TRUE(has_text(sender.session.get_disconnect_reason(), "could not read a message"));
    const Ticks tick = other_client.session.get_scene().tick;
    EXPECT_TRUE(other_client.play_until([&](const Scene& scene) { return scene.tick > tick + TICKS_PER_SECOND; }));
    EXPECT_TRUE(server->is_running());
}

TEST_F(PlayTest, ARefusedBotExitsWithTheServersReason) {
    start_server({}, {"BRINEKEEP_MAX_PLAYERS=1"});
    Process bots({"brinekeep-bot", "--connect", server->get_address(), "--count", "2", "--goal", "idle"});
    EXPECT_EQ(bots.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(bots.read_stderr(), "The server is full."));
}

TEST_F(PlayTest, BotReportsAnUnreachableServer) {
    start_server();
    const Relay dropping_relay(server->get_address(), {.loss_percent = 100});
    Process bot({"brinekeep-bot", "--connect", dropping_relay.get_address()});
    EXPECT_EQ(bot.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(bot.read_stderr(), "No server answered"));
}

TEST_F(PlayTest, AClientJoinsAModdedServerOverASlowLinkThatDropsLargeDatagrams) {
    start_server({"--mod", get_source_directory() / "examples/kelp_garden"});
    LinkedClient& client =
        connect_client("Ada", {.round_trip = 100ms, .bits_per_second = 128'000, .max_datagram_bytes = 600});
    EXPECT_TRUE(client.play_until(accept_any_scene));
    EXPECT_GT(client.get_link().get_dropped_count(), 0);
}

TEST_F(PlayTest, BotThatCannotLoadStopsAtItsTimeLimitWithAReason) {
    start_server();
    const Relay relay(server->get_address(), {.max_datagram_bytes = 300});
    Process bot({"brinekeep-bot", "--connect", relay.get_address(), "--seconds", "1"});
    EXPECT_EQ(bot.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(bot.read_stderr(), "when --seconds ran out"));
    EXPECT_TRUE(has_text(bot.read_stderr(), "large UDP datagrams"));
}

TEST_F(PlayTest, OnSigtermTheServerNotifiesPlayersAndExitsCleanly) {
    start_server();
    LiveClient& client = connect_client("Ada");
    ASSERT_TRUE(client.play_until(accept_any_scene));
    server->send_signal(SIGTERM);
    EXPECT_TRUE(client.wait_for_phase(ClientSession::Phase::Reconnecting));
    EXPECT_EQ(client.session.get_disconnect_reason(), "The server is shutting down.");
    EXPECT_EQ(server->wait_for_exit(), 0);
}

TEST_F(PlayTest, PortInUseErrorNamesTheAddress) {
    const ServerProcess first;
    Process second({"brinekeep-server", "--bind", "127.0.0.1", "--port",
                    std::to_string(Endpoint::parse_text(first.get_address()).port)});
    EXPECT_EQ(second.wait_for_exit(), 1);
    EXPECT_TRUE(has_text(second.read_stderr(), "Cannot listen on " + first.get_address() + ": Address already in use"));
}

} // namespace
} // namespace bk

#include "common/solver/solvable.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

using Phase = ClientSession::Phase;

TEST(ExampleMod, IsSolvableAndABotWinsBothBossPhases) {
    const GameData data = load_shipped_game({"examples/kelp_garden"});
    Diagnostics diagnostics;
    EXPECT_TRUE(prove_floor_solvable(data.content, data.floors.at(0), diagnostics));
    Simulation simulation(data, 1);
    std::set<int> phases;
    simulation.on_tick = [&](const Party& party, const TickRecord&) {
        for (const Monster& monster : party.get_world().state.monsters) {
            phases.insert(data.content[monster.actor.kind].name == "kelp_king" ? monster.ai.phase : 0);
        }
    };
    simulation.add_bot_party(1, {}, {}, POOR_LINK, Bot::Goal::Win);
    EXPECT_TRUE(simulation.run_until([&] { return simulation.has_won(); }, 10min));
    EXPECT_EQ(phases, (std::set{0, 1}));
}

/// A server with 3 MB of music and a limit of two players.
struct AssetDownloadTest : testing::Test {
    const TemporaryDirectory directory;
    const GameData data = add_music_assets(load_frozen_game("@...."));
    Simulation simulation{data, 1, {.max_players = 2}};

    static GameData add_music_assets(GameData data) {
        data.assets = {{"music/boss.ogg", "OggS" + std::string(3 << 20, 'x')}, {"sounds/roar.ogg", "OggS roar"}};
        return data;
    }

    Simulation::Client& join_graphical_client(int player_number, const LinkQuality& link = PERFECT_LINK) {
        simulation.local_content.asset_directories =
            AssetDirectories{DataFiles({}), directory.get_path() / std::to_string(player_number)};
        return simulation.add_client(Simulation::make_connect_params(player_number), link);
    }

    /// Runs until `session` is playing, and returns the elapsed time.
    Time measure_join_time(const ClientSession& session) {
        const Time start_time = simulation.get_time();
        EXPECT_TRUE(simulation.run_until([&] { return session.get_phase() == Phase::Playing; }, 1min))
            << session.get_disconnect_reason();
        return simulation.get_time() - start_time;
    }
};

TEST_F(AssetDownloadTest, ClientDownloadsMissingAssetsOnceAndBotsDownloadNone) {
    const ClientSession& bot = simulation.add_client(Simulation::make_connect_params(9), POOR_LINK).session;
    EXPECT_LT(measure_join_time(bot), 2s);
    ClientSession& first = join_graphical_client(1, POOR_LINK).session;
    measure_join_time(first);
    EXPECT_EQ(read_file_or_empty(first.get_downloaded_files().at("sounds/roar.ogg")), "OggS roar");
    first.leave_party();

    const ClientSession& rejoined = join_graphical_client(1, POOR_LINK).session;
    measure_join_time(rejoined);
    EXPECT_EQ(rejoined.get_downloaded_files().size(), 2U);
    EXPECT_LT(rejoined.get_stats().received_bytes, 10'000);
}

TEST_F(AssetDownloadTest, SnapshotsContinueWhileDownloadsShareOneMegabytePerSecond) {
    const ClientSession& playing = simulation.add_client(Simulation::make_connect_params(9), PERFECT_LINK).session;
    measure_join_time(playing);
    const int initial_snapshot_count = playing.get_stats().snapshot_count;
    const ClientSession& first_download = join_graphical_client(1).session;
    const ClientSession& second_download = join_graphical_client(2).session;
    simulation.run_for_duration(4s);
    EXPECT_NEAR(playing.get_stats().snapshot_count - initial_snapshot_count, 120, 1);
    EXPECT_NEAR(first_download.get_download().value().get_received_bytes(), 2 << 20, 200'000);
    EXPECT_NEAR(second_download.get_download().value().get_received_bytes(), 2 << 20, 200'000);
}

TEST_F(AssetDownloadTest, AbortedDownloadReservesNoSlot) {
    for (const int player_number : {1, 2}) {
        Simulation::Client& aborting_client = join_graphical_client(player_number);
        simulation.run_for_duration(500ms);
        ASSERT_GT(aborting_client.session.get_download().value().get_received_bytes(), 0U);
        aborting_client.is_frozen = true;
    }
    measure_join_time(join_graphical_client(3).session);
    measure_join_time(join_graphical_client(4).session);
    simulation.run_for_duration(20s);

    EXPECT_EQ(simulation.server->get_status().player_count, 2);
}

TEST_F(AssetDownloadTest, RefusedClientReceivesNoAssets) {
    Simulation password_simulation(data, 1, {.password = "secret"});
    password_simulation.local_content.asset_directories =
        AssetDirectories{DataFiles({}), directory.get_path() / "cache"};
    const ClientSession& session =
        password_simulation.add_client(Simulation::make_connect_params(1), PERFECT_LINK).session;
    password_simulation.run_for_duration(2s);
    EXPECT_EQ(session.get_disconnect_reason(), "This server needs a password.");
    EXPECT_LT(session.get_stats().received_bytes, 100);
}

} // namespace

} // namespace bk

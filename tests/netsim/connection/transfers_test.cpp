#include "common/net/fragment.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

using Phase = ClientSession::Phase;

constexpr LinkQuality SLOW_LINK{.round_trip = 100ms, .bits_per_second = 128'000};

/// Returns a game whose floor is `side` tiles square, of random ground that compresses poorly.
GameData make_noisy_game(int side) {
    Random random{1};
    std::string ascii_map;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            ascii_map += std::string_view(".~_:#=")[random.generate_integer_below(6)];
        }
        ascii_map += '\n';
    }
    ascii_map[0] = '@';
    return load_frozen_game(ascii_map);
}

/// Runs until the session plays or ends, and returns each distinct progress fraction that it showed.
std::set<float> record_progress(Simulation& simulation, const ClientSession& session) {
    std::set<float> fractions;
    simulation.run_until(
        [&] {
            if (const std::optional<TransferProgress> progress = session.get_connection().get_transfer_progress()) {
                fractions.insert(progress->get_fraction());
            }
            return session.get_phase() == Phase::Playing || session.get_phase() == Phase::Ended;
        },
        3min);
    return fractions;
}

TEST(Transfers, AModdedServersDefinitionsArriveCompressedOverASlowLink) {
    const GameData data = load_shipped_game({"examples/kelp_garden"});
    Simulation simulation(data, 1);
    simulation.local_content.hash = 0;
    const ClientSession& session = simulation.add_client(Simulation::make_connect_params(1), SLOW_LINK).session;
    EXPECT_GT(record_progress(simulation, session).size(), 5U);
    EXPECT_EQ(session.get_phase(), Phase::Playing) << session.get_disconnect_reason();
    EXPECT_LT(simulation.get_time(), 4s);
}

TEST(Transfers, TransferLongerThanEveryTimeoutCompletesWhileItProgresses) {
    const GameData data = make_noisy_game(512);
    Simulation simulation(data, 1);
    const ClientSession& session =
        simulation.add_client(Simulation::make_connect_params(1), {100ms, 0ms, 2, 32'000}).session;
    EXPECT_GT(record_progress(simulation, session).size(), 50U);
    EXPECT_GT(simulation.get_time(), 20s);
    EXPECT_EQ(session.get_phase(), Phase::Playing) << session.get_disconnect_reason();
    EXPECT_EQ(session.get_stats().reconnection_count, 0);
    EXPECT_TRUE(session.get_terrain().get_layout().tiles == data.floors[0].layout.tiles);
}

TEST(Transfers, PathThatDropsLargeDatagramsFallsBackToSmallOnes) {
    const GameData data = make_noisy_game(64);
    Simulation simulation(data, 1);
    const ClientSession& session =
        simulation.add_client(Simulation::make_connect_params(1), {.max_datagram_bytes = 600}).session;
    record_progress(simulation, session);
    EXPECT_EQ(session.get_phase(), Phase::Playing) << session.get_disconnect_reason();
}

TEST(Transfers, PathThatAlsoDropsSmallDatagramsIsReported) {
    const GameData data = make_noisy_game(64);
    Simulation simulation(data, 1);
    const ClientSession& session =
        simulation.add_client(Simulation::make_connect_params(1), {.max_datagram_bytes = 300}).session;
    record_progress(simulation, session);
    EXPECT_EQ(session.get_phase(), Phase::Ended);
    EXPECT_TRUE(has_text(session.get_disconnect_reason(), "dropping large UDP datagrams"));
}

TEST(Transfers, AFragmentThatIsOversizedOutOfOrderOrNotCompressedIsInvalid) {
    for (const Bytes& fragment :
         {Bytes{FRAGMENT_MARKER, 0, 0, 0, 1, 0, 0, 0, 0, 7}, Bytes{FRAGMENT_MARKER, 9, 0, 0, 0, 4, 0, 0, 0, 7},
          Bytes{FRAGMENT_MARKER, 1, 0, 0, 0, 0, 0, 0, 0, 7}, Bytes{FRAGMENT_MARKER}}) {
        NetEvent event{.channel = Channel::Control, .bytes = fragment};
        EXPECT_EQ(FragmentReceiver().receive_message(event), FragmentReceiver::Result::Invalid);
    }
}

} // namespace
} // namespace bk

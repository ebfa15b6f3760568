#include "server/replay/state_codec.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

using Phase = ClientSession::Phase;

/// The players stand beside a skeleton, which attacks them.
struct UnresponsiveClientTest : testing::Test {
    const GameData data = load_frozen_game("..... .@.s. .....", "creature.lobster.health = 1000");
    Simulation simulation{data, 1};

    const Player& get_first_player() { return simulation.get_world().state.players.at(0); }

    Simulation::Client& join_and_take_damage() {
        Simulation::Client& client = simulation.add_client(Simulation::make_connect_params(1), POOR_LINK);
        simulation.run_for_duration(1s);
        EXPECT_TRUE(simulation.run_until([&] { return get_first_player().actor.health < 1000_fx; }, 20s));
        return client;
    }
};

TEST_F(UnresponsiveClientTest, SoloWorldPausesWhileTheLinkIsDown) {
    const ClientSession& session = join_and_take_damage().session;
    simulation.network.stall_links(simulation.get_time() + 16s, true);
    simulation.run_for_duration(1500ms);
    const Ticks tick = simulation.get_world().state.tick;
    const Fixed health = get_first_player().actor.health;
    simulation.run_for_duration(14s);
    EXPECT_LE(simulation.get_world().state.tick - tick, 1) << "one tick records that the player has left";
    EXPECT_EQ(get_first_player().actor.health, health);
    ASSERT_TRUE(simulation.run_until([&] { return session.get_phase() == Phase::Playing; }, 20s));
    EXPECT_EQ(session.get_scene().local_player.health, health);
}

TEST_F(UnresponsiveClientTest, ShortStallLeavesASoloWorldUnchanged) {
    Simulation::Client& client = join_and_take_damage();
    client.is_frozen = true;
    simulation.run_for_duration(1500ms);
    const std::uint64_t hash = compute_state_hash(simulation.get_world().state);
    simulation.run_for_duration(3s);
    EXPECT_EQ(compute_state_hash(simulation.get_world().state), hash);
    client.is_frozen = false;
    const Fixed health = get_first_player().actor.health;
    EXPECT_TRUE(simulation.run_until([&] { return get_first_player().actor.health < health; }, 5s));
    EXPECT_EQ(client.session.get_stats().reconnection_count, 0);
}

TEST_F(UnresponsiveClientTest, UnresponsivePartyMemberLeavesAndReturnsWithUnchangedHealth) {
    Simulation::Client& client = join_and_take_damage();
    simulation.add_client(Simulation::make_connect_params(2), POOR_LINK);
    simulation.run_for_duration(1s);
    client.is_frozen = true;
    simulation.run_for_duration(1500ms);
    EXPECT_FALSE(get_first_player().is_present);
    const Actor before = get_first_player().actor;
    const Ticks tick = simulation.get_world().state.tick;
    simulation.run_for_duration(3s);
    EXPECT_GT(simulation.get_world().state.tick, tick + 2 * TICKS_PER_SECOND);
    client.is_frozen = false;
    ASSERT_TRUE(simulation.run_until([&] { return get_first_player().is_present; }, 2s));
    EXPECT_EQ(get_first_player().actor.health, before.health);
    EXPECT_EQ(get_first_player().actor.mana, before.mana);
}

TEST_F(UnresponsiveClientTest, PlayerWhoReceivesNoSnapshotsTakesNoDamage) {
    join_and_take_damage();
    simulation.network.packet_filter = [](Channel channel, const Bytes& bytes) {
        return channel == Channel::Snapshots ? std::vector<Bytes>{} : std::vector<Bytes>{bytes};
    };
    simulation.run_for_duration(1500ms);
    const Fixed health = get_first_player().actor.health;
    simulation.run_for_duration(3s);
    EXPECT_EQ(get_first_player().actor.health, health);
}

} // namespace
} // namespace bk

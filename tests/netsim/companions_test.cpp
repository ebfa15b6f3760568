#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

/// One human player who has requested companions.
struct CompanionTest {
    GameData data;
    Simulation simulation;
    Simulation::Client& client;

    explicit CompanionTest(std::string_view ascii_map, std::uint8_t companion_count = 1, std::string_view patch = {})
        : data(load_frozen_game(ascii_map, patch)), simulation(data, 1, {.party_size = 3}),
          client(simulation.add_client(Simulation::make_connect_params(1), POOR_LINK)) {
        simulation.run_for_duration(2s);
        client.session.send_message(LobbyCommand{LobbyCommand::Kind::Companions, companion_count});
        simulation.run_for_duration(2s);
    }

    Vec2 get_companion_position() const { return simulation.get_world().state.players.at(1).actor.position; }
    auto count_companions() const {
        return std::ranges::count(client.session.get_roster().entries, true, &Roster::Entry::is_companion);
    }
};

TEST(Companions, FillOnlyFreePlayerSlots) {
    CompanionTest fixture("@....", 7);
    EXPECT_EQ(fixture.count_companions(), 2);
    const ClientSession& guest = fixture.simulation.add_client(Simulation::make_connect_params(2), POOR_LINK).session;
    fixture.simulation.run_for_duration(2s);
    EXPECT_EQ(guest.get_phase(), ClientSession::Phase::Playing);
    EXPECT_EQ(fixture.count_companions(), 1);
    fixture.client.session.send_message(LobbyCommand{LobbyCommand::Kind::Companions, 0});
    fixture.simulation.run_for_duration(2s);
    EXPECT_EQ(guest.get_scene().creatures.size(), 1U);
}

TEST(Companions, WaitForThePlayerAndThenFollow) {
    CompanionTest fixture("s#@..p..........$....");
    fixture.simulation.run_for_duration(10s);
    EXPECT_LT(fixture.get_companion_position().x, 6_fx);
    EXPECT_EQ(fixture.simulation.get_world().state.floor.pickups.size(), 2U)
        << "companions leave shared pickups for human players";
    fixture.client.controls = make_constant_controls(make_walk_input(0));
    fixture.simulation.run_for_duration(6s);
    EXPECT_GT(fixture.get_companion_position().x, 16_fx);
}

TEST(Companions, AttackMonstersThatWake) {
    CompanionTest fixture("......... ..@...s.. .........");
    EXPECT_TRUE(
        fixture.simulation.run_until([&] { return fixture.simulation.get_world().state.killed_flags[0] != 0; }, 30s));
}

TEST(Companions, CannotBeAddedDuringABossFight) {
    const CompanionTest fixture("@..T", 1, "creature.dummy.boss = true");
    EXPECT_EQ(fixture.count_companions(), 0);
}

TEST(Companions, StandOnTheSecondPlate) {
    CompanionTest fixture("P@.......P.|");
    fixture.client.controls = make_constant_controls(make_walk_input(180));
    EXPECT_TRUE(fixture.simulation.run_until(
        [&] { return !fixture.simulation.get_world().get_terrain().is_solid({11, 0}); }, 10s));
}

TEST(Companions, FollowThroughPortalsAndDoNotDelayOrTriggerTheExit) {
    CompanionTest fixture("@1#2......>", 2);
    fixture.client.controls = [bot = Bot(Bot::Goal::Win, 1)](const ClientSession& session) mutable {
        return bot.compute_input(session.get_terrain(), session.get_scene());
    };
    EXPECT_TRUE(fixture.simulation.run_until(
        [&] { return fixture.simulation.has_won() && fixture.get_companion_position().x > 3_fx; }, 15s));

    CompanionTest idle_fixture("@>");
    idle_fixture.simulation.run_for_duration(30s);
    EXPECT_FALSE(idle_fixture.simulation.has_won());
}

} // namespace
} // namespace bk

#include "tests/netsim/harness/simulation.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"

#include <gtest/gtest.h>

namespace bk {
namespace {

TEST(Cheating, DoubleSpeedClientClockGainsNoSpeed) {
    const GameData data = load_frozen_game("@" + std::string(200, '.'));
    Simulation simulation(data, 1);
    simulation.add_client(Simulation::make_connect_params(1), PERFECT_LINK, make_constant_controls(make_walk_input(0)));
    Simulation::Client& cheater = simulation.add_client(Simulation::make_connect_params(2), PERFECT_LINK);
    cheater.is_frozen = true; // The test updates this session directly.
    const auto get_gap = [&] {
        const std::vector<Player>& players = simulation.get_world().state.players;
        return (players.at(1).actor.position.x - players.at(0).actor.position.x).to_float();
    };
    const auto run_fast_client = [&](Time duration) {
        simulation.run_until(
            [&] {
                cheater.session.update_session(simulation.get_time() * 2, [] { return make_walk_input(0); });
                return false;
            },
            duration);
    };
    run_fast_client(2s);
    const float initial_gap = get_gap();
    run_fast_client(20s);
    EXPECT_GT(simulation.get_world().state.players[0].actor.position.x, 90_fx);
    EXPECT_LT(std::abs(get_gap() - initial_gap), 0.2);
}

} // namespace

} // namespace bk

#include "client/session/aiming.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"

#include <gtest/gtest.h>

namespace bk {
namespace {

TEST(FirstPersonControls, TurningWhileMovingAndCastingCausesNoCorrectionsOnAVeryPoorLink) {
    const GameData data = load_frozen_game(make_ascii_room(30, 30));
    Simulation simulation(data, 1);
    Random random{1};
    Angle facing;
    Input input;
    const auto& client =
        simulation.add_client(Simulation::make_connect_params(1), VERY_POOR_LINK, [&](const ClientSession& session) {
            facing = facing + Angle::from_steps(random.generate_integer_in_range(-20, 60));
            if (random.generate_integer_below(30) == 0) {
                input =
                    make_walk_input(45 * random.generate_integer_below(8),
                                    Buttons::from_button(std::array{Button::Cast, Button::Roll,
                                                                    Button::Sprint}[random.generate_integer_below(3)]));
            }
            return make_input_relative_to_facing(facing, input, session.get_content(),
                                                 session.get_scene().local_player);
        });
    simulation.run_for_duration(60s);
    EXPECT_GT(client.session.get_stats().cast_count, 5);
    EXPECT_EQ(client.session.get_stats().correction_count, 0);
}

TEST(FirstPersonControls, UpMovesForwardAndAFireballCastWhileStrafingFliesForward) {
    const GameData data = load_frozen_game(make_ascii_room(40, 40));
    Simulation simulation(data, 1);
    const Angle facing = Angle::from_degrees(30);
    Input input = make_walk_input(270);
    const auto& client =
        simulation.add_client(Simulation::make_connect_params(1), PERFECT_LINK, [&](const ClientSession& session) {
            return make_input_relative_to_facing(facing, input, session.get_content(),
                                                 session.get_scene().local_player);
        });
    const Scene& scene = client.session.get_scene();
    simulation.run_for_duration(1s);
    EXPECT_NEAR(get_angle_difference(facing, get_vector_angle(scene.local_player.velocity)), 0, 2);
    input = make_walk_input(0);
    simulation.run_for_duration(1s);
    EXPECT_NEAR(get_angle_difference(facing, get_vector_angle(scene.local_player.velocity)),
                Angle::from_degrees(90).steps, 2);
    input.buttons.press_button(Button::Cast);
    ASSERT_TRUE(simulation.run_until([&] { return !scene.projectiles.empty(); }, 1s));
    EXPECT_NEAR(get_angle_difference(facing, get_vector_angle(scene.projectiles[0].trajectory.velocity)), 0,
                Angle::from_degrees(1).steps);
}

} // namespace

} // namespace bk

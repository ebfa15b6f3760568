#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

// Lag compensation: outcomes must match what the client displayed. Each case runs 1,000 times through the real client
// and server.

namespace bk {
namespace {

constexpr int TRIAL_COUNT = 1000;

int count_current_events(const World& world, Event::Kind kind) {
    return static_cast<int>(std::ranges::count_if(
        world.events, [&](const Event& event) { return event.kind == kind && event.tick == world.state.tick; }));
}

/// Returns how many of `attack_count` area attacks hit a player who rolls `lead_ticks` before each one lands on the
/// client. The player cannot roll out of range.
int count_hits_taken(const LinkQuality& link, Ticks lead_ticks, int attack_count) {
    const GameData data = load_frozen_game(".... .@X. ....", R"(
        creature.lobster = { immortal = true, stamina_return = 100 }
        creature.subject = { extends = "dummy", abilities = ["quake"], mind.rest = 0.2 }
        ability.quake.stages = [{ seconds = 0.6, effects = [{ type = "area", reach = 9, warning = 0.5, damage = 1 }] }])");
    Simulation simulation(data, 1);
    simulation.add_client(Simulation::make_connect_params(1), link,
                          [lead_ticks, last_dodged_tick = 0](const ClientSession& session) mutable {
                              Input input;
                              for (const WarningView& warning : session.get_scene().warnings) {
                                  if (warning.impact_tick - session.get_scene().tick <= lead_ticks &&
                                      std::exchange(last_dodged_tick, warning.impact_tick) != warning.impact_tick) {
                                      input.buttons.press_button(Button::Roll);
                                  }
                              }
                              return input;
                          });
    simulation.run_for_duration(3s);
    int hit_count = 0;
    int resolved_count = 0;
    simulation.on_tick = [&](const Party& party, const TickRecord&) {
        const WorldState& state = party.get_world().state;
        hit_count += count_current_events(party.get_world(), Event::Kind::PlayerHit);
        resolved_count += static_cast<int>(
            std::ranges::count(state.area_attacks, state.tick - MAX_REWIND, &MonsterAreaAttack::impact_tick));
    };
    EXPECT_TRUE(simulation.run_until([&] { return resolved_count == attack_count; }, 1h));
    return hit_count;
}

struct AttackResults {
    int miss_count = 0;
    int stale_target_count = 0; ///< Attacks on a position that the server's monster had already left.
};

/// A monster chases one player up and down a hall, while a second player across the hall hits it with a very narrow
/// line attack.
AttackResults attack_moving_target(const LinkQuality& link) {
    const GameData data = load_frozen_game(R"(..............X.@.............
                                         ..............................
                                         ..............................
                                         ..............................
                                         ..............................
                                         ..............................
                                         ..............................
                                         ..............................
                                         ..............................)",
                                           R"(
        creature.subject = { extends = "dummy", immortal = true, speed = 4.4, mind = { movement = "chase", aggro = 3.5, memory = 60 } }
        ability.spin = { stamina = 0, cooldown = 0, stages = [{ effects = [{ type = "area", form = "line", reach = 30, width = 0.05, damage = 1 }] }] })");
    Simulation simulation(data, 1);
    auto& chased_client = simulation.add_client(Simulation::make_connect_params(1), PERFECT_LINK);
    simulation.run_for_duration(1s);
    auto& attacker =
        simulation.add_client(Simulation::make_connect_params(2), link, make_constant_controls(make_walk_input(90)));
    simulation.run_for_duration(6s);
    chased_client.controls = [heading = 0](const ClientSession& session) mutable {
        const Fixed x = session.get_scene().local_player.position.x;
        return make_walk_input(heading = x > 26_fx ? 180 : x < 6_fx ? 0 : heading);
    };
    simulation.run_for_duration(2s);

    int attack_count = 0;
    int hit_count = 0;
    AttackResults results;
    simulation.on_tick = [&](const Party& party, const TickRecord&) {
        hit_count += count_current_events(party.get_world(), Event::Kind::MonsterHit);
    };
    attacker.controls = [&, step_count = 0](const ClientSession& session) mutable {
        const Scene& scene = session.get_scene();
        const auto monster = std::ranges::find(scene.creatures, false, &VisibleCreature::is_player);
        if (++step_count % 13 != 0 || attack_count == TRIAL_COUNT || monster == scene.creatures.end() ||
            monster->view.pose != Pose::Walk) {
            return Input{};
        }
        ++attack_count;
        results.stale_target_count +=
            is_within_distance(monster->position, (*simulation.get_world().state.monsters.begin()).actor.position,
                               0.45_fx)
                ? 0
                : 1;
        return Input{.aim = get_vector_angle(monster->position - scene.local_player.position),
                     .buttons = Buttons::from_button(Button::Spin)};
    };
    EXPECT_TRUE(simulation.run_until([&] { return attack_count == TRIAL_COUNT; }, 1h));
    simulation.run_for_duration(2s);
    results.miss_count = TRIAL_COUNT - hit_count;
    return results;
}

struct LagCompensationTest : testing::TestWithParam<std::tuple<int, int>> {
    const LinkQuality link{std::chrono::milliseconds(std::get<0>(GetParam())), 0ms, std::get<1>(GetParam())};
    const int max_failure_count = link.loss_percent == 0 ? 0 : 5;
};

TEST_P(LagCompensationTest, RollStarted100msBeforeTheDisplayedImpactAvoidsIt) {
    const int hit_count = count_hits_taken(link, to_tick_count(100ms), TRIAL_COUNT);
    RecordProperty("hits", hit_count);
    EXPECT_LE(hit_count, max_failure_count);
    EXPECT_GE(count_hits_taken(link, to_tick_count(400ms), 20), 19) << "a roll that is too early is hit";
}

TEST_P(LagCompensationTest, AttackAtTheDisplayedPositionHitsAMovingMonster) {
    const AttackResults results = attack_moving_target(link);
    RecordProperty("missed", results.miss_count);
    EXPECT_LE(results.miss_count, max_failure_count);
    EXPECT_GE(results.miss_count, 0);
    if (link.round_trip > 0ms) {
        EXPECT_GT(results.stale_target_count, TRIAL_COUNT / 2);
    }
}

INSTANTIATE_TEST_SUITE_P(RoundTripAndLoss, LagCompensationTest,
                         testing::Combine(testing::Values(0, 100, 200), testing::Values(0, 5)));

} // namespace
} // namespace bk

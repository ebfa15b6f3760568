#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

/// Returns controls that walk, sprint, roll, dash and cast at random.
auto make_random_controls(std::uint64_t seed) {
    return [random = Random{seed}, input = Input{}, remaining_steps = 0](const ClientSession&) mutable {
        if (--remaining_steps <= 0) {
            remaining_steps = random.generate_integer_in_range(2, 60);
            input = make_walk_input(45 * random.generate_integer_below(8));
            input.strength = random.generate_integer_below(6) == 0 ? 0 : input.strength;
            input.buttons =
                Buttons::from_button(std::array{Button::Sprint, Button::Roll, Button::Attack, Button::Cast,
                                                Button::Lantern, Button::Signature}[random.generate_integer_below(6)]);
        }
        input.aim = input.aim + Angle::from_steps(23);
        return input;
    };
}

TEST(Prediction, SoloPlayHasNoCorrectionsOnAVeryPoorLink) {
    const GameData data = load_shipped_game({"tests/bench/arena"});
    for (const std::uint64_t seed : {1, 2, 3}) {
        Simulation simulation(data, seed);
        std::set<Pose> poses;
        simulation.on_tick = [&](const Party& party, const TickRecord&) {
            poses.insert(compute_active_modifiers(data.content, party.get_world().state.players[0].actor).pose);
        };
        const auto& client =
            simulation.add_client(Simulation::make_connect_params(1), VERY_POOR_LINK, make_random_controls(seed));
        simulation.run_for_duration(2min);
        EXPECT_EQ(client.session.get_stats().correction_count, 0);
        EXPECT_GT(client.session.get_stats().snapshot_count, 2500);
        for (const Pose pose : {Pose::Walk, Pose::Roll, Pose::Dash, Pose::Cast}) {
            EXPECT_TRUE(poses.contains(pose));
        }
    }
}

TEST(Prediction, EveryShellAndWeaponHasNoCorrectionsOnAVeryPoorLink) {
    const GameData shipped_data = load_shipped_game({"tests/bench/arena"});
    const auto expect_no_corrections = [&](const std::string& shell, const std::vector<std::string>& items) {
        GameData data = shipped_data;
        add_starting_items(data.content, items);
        Simulation simulation(data, 1);
        std::set<std::optional<Button>> used_buttons;
        simulation.on_tick = [&](const Party& party, const TickRecord&) {
            const Actor& actor = party.get_world().state.players[0].actor;
            for (const ActiveAbility& active : actor.active) {
                used_buttons.insert(get_slot_ability(data.content, actor, active.slot).button);
            }
        };
        ConnectParams connect_params = Simulation::make_connect_params(1);
        connect_params.join_request.shell = shell;
        const auto& client = simulation.add_client(connect_params, VERY_POOR_LINK, make_random_controls(1));
        simulation.run_for_duration(40s);
        EXPECT_EQ(client.session.get_stats().correction_count, 0) << shell << testing::PrintToString(items);
        EXPECT_TRUE(used_buttons.contains(Button::Attack) && used_buttons.contains(Button::Cast) &&
                    used_buttons.contains(Button::Signature));
    };
    for (const std::string& shell : get_shell_names(shipped_data.content)) {
        expect_no_corrections(shell, {});
    }
    for (const ItemDef& item : shipped_data.content.items) {
        if (item.ability) {
            expect_no_corrections("lobster", {item.name});
        }
    }
}

TEST(Prediction, InputTakesEffectOnTheNextFrameAtAnyFrameRate) {
    const GameData data = load_shipped_game({"tests/bench/arena"});
    for (const Time frame_time : {33'333us, 16'667us, 6944us, 4167us}) {
        Simulation simulation(data, 1);
        auto& client = simulation.add_client(Simulation::make_connect_params(1), VERY_POOR_LINK);
        client.frame_time = frame_time;
        simulation.run_for_duration(3s);
        const Vec2 before = client.session.predict_drawn_actor({}).position;
        client.controls = make_constant_controls(make_walk_input(0));
        const Time next_frame_time = client.next_frame_time;
        simulation.run_until([&] { return simulation.get_time() >= next_frame_time; }, 1s);
        const Actor drawn = client.session.predict_drawn_actor(make_walk_input(0));
        EXPECT_GT(drawn.position.x, before.x);
        EXPECT_EQ(compute_active_modifiers(data.content, drawn).pose, Pose::Walk);
    }
}

TEST(Prediction, LocalDoorsPickupsAndProjectilesAppearImmediatelyAndOnce) {
    const GameData data = load_frozen_game("@$k.L..........");
    Simulation simulation(data, 1);
    auto& client = simulation.add_client(Simulation::make_connect_params(1), VERY_POOR_LINK);
    simulation.run_for_duration(3s);
    std::map<Event::Kind, int> event_counts;
    client.controls = [&](const ClientSession& session) {
        const bool is_at_door =
            session.get_scene().local_player.position.x > 3_fx && session.get_terrain().is_solid({4, 0});
        return make_walk_input(0, is_at_door ? Buttons::from_button(Button::Interact) : Buttons{});
    };
    const auto run_and_count_events = [&](const std::function<bool()>& predicate, Time timeout) {
        return simulation.run_until(
            [&, last_frame_time = Time{}]() mutable {
                if (std::exchange(last_frame_time, client.next_frame_time) != client.next_frame_time) {
                    for (const Event& event : client.session.get_events()) {
                        ++event_counts[event.kind];
                    }
                }
                return predicate();
            },
            timeout);
    };
    ASSERT_TRUE(run_and_count_events([&] { return !client.session.get_terrain().is_solid({4, 0}); }, 2s));
    EXPECT_TRUE(simulation.get_world().get_terrain().is_solid({4, 0})) << "the server has not received the input yet";
    simulation.run_until([&, frame = client.next_frame_time] { return simulation.get_time() >= frame; }, 1s);
    run_and_count_events([] { return false; }, 2s);
    EXPECT_EQ(event_counts, (std::map<Event::Kind, int>{
                                {Event::Kind::ItemTaken, 2}, {Event::Kind::Opened, 1}, {Event::Kind::Unlocked, 1}}));
    EXPECT_EQ(client.session.get_stats().correction_count, 0);

    client.controls = make_constant_controls(make_walk_input(180, Buttons::from_button(Button::Cast)));
    simulation.run_for_duration(40ms);
    EXPECT_EQ(client.session.get_scene().projectiles.size(), 1U);
    EXPECT_TRUE(simulation.get_world().state.players[0].projectiles.empty());
}

TEST(Prediction, AKnockbackIsACorrectionAndIsBlendedOut) {
    const GameData data = load_frozen_game(".........@s");
    Simulation simulation(data, 1);
    const auto& client = simulation.add_client(Simulation::make_connect_params(1), {200ms});
    ASSERT_TRUE(simulation.run_until([&] { return client.session.get_stats().correction_count > 0; }, 10s));
    EXPECT_LT(client.session.get_scene().local_player.position.x, 9.2_fx);
    EXPECT_GT(client.session.predict_drawn_actor({}).position.x, 9.35_fx);
    simulation.run_for_duration(500ms);
    EXPECT_NEAR(client.session.predict_drawn_actor({}).position.x.to_float(),
                client.session.get_scene().local_player.position.x.to_float(), 0.01);
}

enum class StallKind : std::uint8_t { PacketsLost, PacketsDelayed, ClientFrozen, ServerFrozen };

/// Returns the mean delay, in ticks, from creating an input to the server applying it, measured over 500 ms.
double measure_input_delay(Simulation& simulation) {
    double total = 0;
    int sample_count = 0;
    simulation.on_tick = [&](const Party& party, const TickRecord&) {
        total += simulation.clients.front().session.get_next_sequence() -
                 party.get_slot_table().members[0].link->inputs.get_report().processed_count;
        ++sample_count;
    };
    simulation.run_for_duration(500ms);
    simulation.on_tick = {};
    return total / sample_count;
}

TEST(ClockSync, AfterAOneSecondStallInputDelayIsBackToNormalWithinTwoSeconds) {
    const GameData data = load_shipped_game({"tests/bench/arena"});
    for (const StallKind stall :
         {StallKind::PacketsLost, StallKind::PacketsDelayed, StallKind::ClientFrozen, StallKind::ServerFrozen}) {
        for (const LinkQuality& link : {PERFECT_LINK, POOR_LINK, VERY_POOR_LINK}) {
            SCOPED_TRACE(testing::Message()
                         << "stall " << static_cast<int>(stall) << " at " << link.round_trip.count());
            Simulation simulation(data, 1);
            auto& client = simulation.add_client(Simulation::make_connect_params(1), link, make_random_controls(1));
            simulation.run_for_duration(10s);
            const double baseline_delay = measure_input_delay(simulation);
            if (stall == StallKind::PacketsLost || stall == StallKind::PacketsDelayed) {
                simulation.network.stall_links(simulation.get_time() + 1s, stall == StallKind::PacketsLost);
            }
            client.is_frozen = stall == StallKind::ClientFrozen;
            simulation.is_server_frozen = stall == StallKind::ServerFrozen;
            simulation.run_for_duration(1s);
            client.is_frozen = simulation.is_server_frozen = false;
            simulation.run_for_duration(1500ms);
            const int correction_count = client.session.get_stats().correction_count;
            EXPECT_NEAR(measure_input_delay(simulation), baseline_delay, 1.5);
            simulation.run_for_duration(3s);
            EXPECT_EQ(client.session.get_stats().correction_count, correction_count);
            EXPECT_LT(simulation.get_world().state.tick - client.session.get_scene().tick,
                      to_tick_count(link.round_trip / 2) + 10);
        }
    }
}

TEST(ClockSync, RecoversFromStallsBeyondTheCatchUpLimit) {
    const GameData data = load_shipped_game({"tests/bench/arena"});
    for (const bool is_server_stall : {false, true}) {
        Simulation simulation(data, 1);
        auto& client = simulation.add_client(Simulation::make_connect_params(1), POOR_LINK, make_random_controls(1));
        simulation.run_for_duration(5s);
        const double baseline_delay = measure_input_delay(simulation);
        (is_server_stall ? simulation.is_server_frozen : client.is_frozen) = true;
        simulation.run_for_duration(7s);
        client.is_frozen = simulation.is_server_frozen = false;
        simulation.run_for_duration(10s);
        EXPECT_NEAR(measure_input_delay(simulation), baseline_delay, 1.5) << is_server_stall;
        EXPECT_NEAR(simulation.get_world().state.tick - client.session.get_scene().tick, 10, 4) << is_server_stall;
    }
}

/// Returns how many of 3,000 frames move the only other creature by under 0.5 or over 1.5 times `expected_step`.
int count_uneven_frames(Simulation& simulation, const Simulation::Client& observer, Fixed expected_step) {
    simulation.run_for_duration(5s);
    int uneven_count = 0;
    Fixed previous_x = observer.session.get_scene().creatures.at(0).position.x;
    for (int frame = 0; frame < 3000; ++frame) {
        simulation.run_until([&, next = observer.next_frame_time] { return simulation.get_time() >= next; }, 1s);
        const Fixed delta_x = observer.session.get_scene().creatures.at(0).position.x - previous_x;
        uneven_count += delta_x < expected_step / 2 || delta_x > expected_step * 3 / 2 ? 1 : 0;
        previous_x += delta_x;
    }
    testing::Test::RecordProperty("rough_frames", uneven_count);
    return uneven_count;
}

constexpr LinkQuality JITTERY_LINK{100ms, 30ms, 5};

TEST(Interpolation, RemotePlayerMovesSmoothlyUnderJitterAndLoss) {
    const GameData data = load_frozen_game("@" + std::string(300, '.'));
    Simulation simulation(data, 1);
    simulation.add_client(Simulation::make_connect_params(1), PERFECT_LINK, make_constant_controls(make_walk_input(0)));
    EXPECT_LT(count_uneven_frames(simulation,
                                  simulation.add_client(Simulation::make_connect_params(2), JITTERY_LINK,
                                                        make_constant_controls(make_walk_input(0))),
                                  0.075_fx),
              30);
}

TEST(Interpolation, MonsterMovesSmoothlyUnderJitterAndLoss) {
    const GameData data =
        load_frozen_game("s.....@" + std::string(300, '.'), "creature.skeleton = { speed = 4.5, mind.aggro = 30 }");
    Simulation simulation(data, 1);
    EXPECT_LT(count_uneven_frames(simulation,
                                  simulation.add_client(Simulation::make_connect_params(1), JITTERY_LINK,
                                                        make_constant_controls(make_walk_input(0))),
                                  0.075_fx),
              30);
}

TEST(ProjectileImpacts, RemoteProjectileImpactIsShownOnceAtItsFinalPosition) {
    const GameData data = load_frozen_game("@.....#");
    Simulation simulation(data, 1);
    const auto& observer = simulation.add_client(Simulation::make_connect_params(1), POOR_LINK);
    auto& caster = simulation.add_client(Simulation::make_connect_params(2), POOR_LINK);
    simulation.run_for_duration(2s);
    caster.controls = make_constant_controls({.buttons = Buttons::from_button(Button::Cast)});
    simulation.run_for_duration(40ms);
    caster.controls = make_constant_controls({});
    std::vector<Vec2> impact_positions;
    simulation.run_until(
        [&, last_frame_time = observer.next_frame_time]() mutable {
            if (std::exchange(last_frame_time, observer.next_frame_time) != observer.next_frame_time) {
                std::ranges::transform(observer.session.get_events(), std::back_inserter(impact_positions),
                                       &Event::position);
            }
            return false;
        },
        2s);
    ASSERT_EQ(impact_positions.size(), 1U);
    EXPECT_NEAR(impact_positions[0].x.to_float(), 5.8, 0.15);
}

} // namespace
} // namespace bk

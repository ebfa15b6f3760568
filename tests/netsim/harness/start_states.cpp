#include "tests/netsim/harness/start_states.hpp"

#include "server/procgen/descent.hpp"
#include "server/world/floors.hpp"
#include "tests/netsim/harness/simulation.hpp"

namespace bk {
namespace {

constexpr std::size_t GENERATED_DEPTH_COUNT = 9;

/// Returns the fixture index of an inactive checkpoint that a player can see.
std::optional<std::size_t> find_visible_checkpoint(const World& world) {
    for (const std::size_t index : world.get_terrain().get_fixtures(PropDef::InteractionKind::Checkpoint)) {
        const auto can_see_checkpoint = [&](const Player& player) {
            return world.get_terrain().has_unobstructed_line(player.actor.position,
                                                             world.get_terrain().get_fixture_body(index).centre);
        };
        if (!world.state.floor.fixtures[index].is_open &&
            std::ranges::any_of(world.state.players, can_see_checkpoint)) {
            return index;
        }
    }
    return std::nullopt;
}

/// Activates `checkpoint` and moves the players to it. Used when the bots see a checkpoint but walk past it.
void teleport_to_checkpoint(std::size_t checkpoint, const World& world, WorldState& state) {
    state.floor.fixtures[checkpoint].is_open = true;
    state.checkpoint = world.get_terrain().get_fixture_body(checkpoint).centre;
    for (Player& player : state.players) {
        player.actor.position = state.checkpoint;
    }
}

} // namespace

StartStates::StartStates(const GameData& data) : data_(data) {
    for (std::uint32_t floor_index = 0; floor_index < data.floors.size(); ++floor_index) {
        start_points_.push_back({floor_index});
        for (const Fixture& fixture : data.floors[floor_index].layout.fixtures) {
            if (data.content[fixture.prop].use == PropDef::InteractionKind::Checkpoint) {
                start_points_.push_back({floor_index, start_points_.back().checkpoint_count + 1});
            }
        }
    }
}

SavedRun StartStates::make_floor_start(std::uint32_t floor_index, const RunConfig& run_config) const {
    const auto generated_level =
        run_config.is_generated() ? generate_descent_level(data_, run_config.seed, floor_index) : nullptr;
    World world(data_, run_config.seed, data_.content.rules.default_difficulty, run_config, generated_level);
    enter_floor(world, floor_index);
    return {.metadata = {.id = 1, .code = 1, .floor = floor_index, .run_config = run_config},
            .state = world.state,
            .generated_floor = generated_level};
}

SavedRun StartStates::play_to_start_point(const StartPoint& start_point) const {
    SavedRun start = make_floor_start(start_point.floor_index, {});
    Simulation simulation(data_, 1);
    simulation.save_store.save_run(start);
    simulation.restart_server(false);
    for (const int player_number : {1, 2}) {
        ConnectParams connect_params = Simulation::make_connect_params(player_number);
        connect_params.join_request.run = start.metadata.id;
        simulation.add_bot(connect_params, {}, Bot::Goal::Win);
    }

    int reached_count = 0;
    std::optional<SavedRun> fallback_run;
    simulation.run_until(
        [&] {
            if (!simulation.has_started()) {
                return false;
            }
            const World& world = simulation.get_world();
            if (world.state.floor_index != start_point.floor_index || world.state.progress.is_over()) {
                return true;
            }
            if (const auto run = count_reached_checkpoints(world) > reached_count
                                     ? simulation.server->get_parties().front().make_saved_run()
                                     : std::nullopt) {
                reached_count = count_reached_checkpoints(world);
                start = *run;
            }
            if (const std::optional<std::size_t> visible_checkpoint =
                    fallback_run ? std::nullopt : find_visible_checkpoint(world);
                visible_checkpoint && reached_count + 1 == start_point.checkpoint_count) {
                fallback_run = simulation.server->get_parties().front().make_saved_run();
                if (fallback_run) {
                    teleport_to_checkpoint(*visible_checkpoint, world, fallback_run->state);
                }
            }
            return reached_count >= start_point.checkpoint_count;
        },
        std::chrono::minutes(15));
    return reached_count < start_point.checkpoint_count ? fallback_run.value_or(start) : start;
}

SavedRun StartStates::select_start_state(std::uint64_t seed) {
    const std::size_t start_index = seed % (start_points_.size() + (data_.has_descent() ? GENERATED_DEPTH_COUNT : 0));
    if (start_index >= start_points_.size()) {
        ++generated_count_;
        return make_floor_start(static_cast<std::uint32_t>(start_index - start_points_.size()),
                                {RunConfig::Mode::Descent, seed});
    }
    StartPoint& start_point = start_points_[start_index];
    if (!start_point.run) {
        start_point.run = play_to_start_point(start_point);
    }
    return *start_point.run;
}

std::map<std::string, std::size_t> StartStates::get_usage_counts() const {
    std::set<std::tuple<std::uint32_t, Fixed, Fixed>> distinct;
    for (const StartPoint& start_point : start_points_) {
        if (start_point.run) {
            distinct.emplace(start_point.floor_index, start_point.run->state.checkpoint.x,
                             start_point.run->state.checkpoint.y);
        }
    }
    return {{"checkpoints_and_floor_starts", distinct.size()},
            {"of", start_points_.size()},
            {"generated_floors", generated_count_}};
}

} // namespace bk

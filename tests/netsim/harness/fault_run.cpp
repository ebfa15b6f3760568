#include "tests/netsim/harness/fault_run.hpp"

#include "tests/netsim/harness/simulation.hpp"

namespace bk {

std::vector<TrialFloorResult> BalanceTrial::run_trial(const GameData& data, std::uint64_t seed) const {
    using namespace std::chrono_literals;
    Simulation simulation(data, seed);
    simulation.add_bot_party(player_count, shell, difficulty, link, Bot::Goal::Win, skill);
    std::vector<TrialFloorResult> results(data.floors.size());
    bool is_finished = false;
    simulation.on_tick = [&](const Party& party, const TickRecord&) {
        const WorldState& state = party.get_world().state;
        TrialFloorResult& result = results[state.floor_index];
        result.seconds += 1.0 / TICKS_PER_SECOND;
        for (const Event& event : party.get_world().events) {
            if (event.tick == state.tick) {
                const bool is_damage_event = event.kind == Event::Kind::PlayerHit || event.kind == Event::Kind::Blocked;
                result.damage += is_damage_event ? static_cast<double>(event.amount) / player_count : 0;
                result.wipe_count += event.kind == Event::Kind::Wipe ? 1 : 0;
            }
        }
        results[std::max(state.floor_index, 1U) - 1].completion_rate = state.floor_index > 0 ? 1 : 0;
        result.completion_rate =
            state.progress.has_won || (is_single_fight && std::ranges::count(state.killed_flags, 0) == 0) ? 1 : 0;
        is_finished = result.completion_rate > 0 || (is_single_fight && result.wipe_count > 0);
    };
    simulation.run_until([&] { return is_finished; }, 60min);
    return results;
}

} // namespace bk

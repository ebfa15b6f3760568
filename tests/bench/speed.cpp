#include "tests/bench/speed.hpp"

#include "tests/netsim/harness/simulation.hpp"
#include "tests/support/games.hpp"

#include <benchmark/benchmark.h>

namespace bk {
namespace {

using namespace std::chrono_literals;

void benchmark_simulation(benchmark::State& state, const GameData& data, Bot::Goal goal, Time timeout) {
    double game_seconds = 0;
    std::uint64_t seed = 0;
    while (state.KeepRunning()) {
        Simulation simulation(data, ++seed);
        simulation.add_bot_party(static_cast<int>(state.range()), {}, {}, {150ms, 0ms, 5}, goal);
        simulation.run_until([&] { return simulation.has_won(); }, timeout);
        game_seconds += std::chrono::duration<double>(simulation.get_time()).count();
    }
    state.counters["game_seconds"] = {game_seconds, benchmark::Counter::kIsRate};
}

} // namespace

void run_speed_benchmarks() {
    benchmark::RegisterBenchmark(
        "campaign/bots",
        [](benchmark::State& state) { benchmark_simulation(state, load_shipped_game(), Bot::Goal::Win, 60min); })
        ->Arg(1)
        ->Arg(4)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("arena/bots",
                                 [](benchmark::State& state) {
                                     benchmark_simulation(state, load_shipped_game({"tests/bench/arena"}),
                                                          Bot::Goal::Brawl, 20s);
                                 })
        ->Arg(16)
        ->Arg(64)
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}

} // namespace bk

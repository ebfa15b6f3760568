#include "tests/bench/generating.hpp"

#include "common/solver/solvable.hpp"
#include "server/procgen/descent.hpp"
#include "tests/support/games.hpp"

#include <ctime>
#include <fmt/format.h>

namespace bk {

bool measure_floor_generation(int floor_count) {
    constexpr int DEPTH_COUNT = 20;
    const GameData data = load_shipped_game();
    std::vector<double> milliseconds;
    int solvable_count = 0;
    int attempt_count = 0;
    for (int index = 0; index < floor_count; ++index) {
        const std::clock_t start_time = std::clock();
        const GeneratedFloor floor = generate_descent_floor(data, index / DEPTH_COUNT + 1, index % DEPTH_COUNT + 1);
        milliseconds.push_back(static_cast<double>(std::clock() - start_time) * 1000 / CLOCKS_PER_SEC);
        Diagnostics diagnostics;
        solvable_count += prove_floor_solvable(data.content, floor.level, diagnostics) ? 1 : 0;
        attempt_count += floor.attempt_count;
    }
    std::ranges::sort(milliseconds);
    fmt::print("\nThe Descent: {} of {} floors are solvable, after {} attempts. CPU per floor: median {:.1f} ms, max "
               "{:.1f} ms.\n",
               solvable_count, floor_count, attempt_count, milliseconds[floor_count / 2], milliseconds.back());
    return solvable_count == floor_count;
}

} // namespace bk

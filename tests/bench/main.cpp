#include "common/cli/command_line.hpp"
#include "common/core/log.hpp"
#include "tests/bench/balance.hpp"
#include "tests/bench/generating.hpp"
#include "tests/bench/replaying.hpp"
#include "tests/bench/speed.hpp"

int main(int argc, char** argv) {
    using namespace bk;
    std::string table_name;
    int seed_count = 2;
    CommandLine command_line("brinekeep-bench", "Measures Brinekeep's speed and balance.");
    command_line.add_choice_option(
        "--only", table_name,
        {"speed", "replay", "descent", "bosses", "lag", "shells", "loadouts", "combinations", "floors"},
        "Just this table");
    command_line.add_option("--seeds", "N", seed_count, {1, 1000},
                            "For each row of floors; shells take three times as many, combinations five, bosses and "
                            "loadouts ten, and lag 25");
    return command_line.run_program(argc, argv, [&] {
        log::set_threshold(log::Level::Error);
        if (table_name.empty() || table_name == "speed") {
            run_speed_benchmarks();
        }
        if (table_name.empty() || table_name == "replay") {
            measure_replay();
        }
        const bool is_solvable = (!table_name.empty() && table_name != "descent") || measure_floor_generation(10'000);
        print_balance_tables(table_name, seed_count);
        return is_solvable;
    });
}

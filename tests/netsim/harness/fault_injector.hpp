#pragma once

#include "tests/netsim/harness/invariant_checker.hpp"
#include "tests/netsim/harness/simulation.hpp"

namespace bk {

/// Injects a seeded sequence of faults into a simulation, and checks every invariant while the simulation runs.
class FaultInjector {
public:
    using FaultCounts = std::map<std::string, int>;

    /// Replaces the packet filter and `on_tick` of `simulation`. `simulation` and `data` must outlive this object.
    FaultInjector(Simulation& simulation, const GameData& data, std::uint64_t seed);
    FaultInjector(const FaultInjector&) = delete;
    FaultInjector& operator=(const FaultInjector&) = delete;

    /// Adds a bot on a link of random quality. The bot joins `run_to_join` if that is set.
    void add_bot_player(int player_number);
    void run_until(const std::function<bool()>& predicate, Time timeout, FaultCounts& fault_counts);
    std::set<std::string> get_violations() const;

    std::optional<RunMetadata> run_to_join; ///< The run that new players join.

private:
    /// Returns the name of the injected fault's category.
    std::string inject_random_fault();
    Simulation::Client& pick_random_client();
    Time pick_random_duration(int max_milliseconds) {
        return std::chrono::milliseconds(random_.generate_integer_in_range(50, max_milliseconds));
    }
    void instrument_client(Simulation::Client& client);
    Input generate_random_input(ClientSession& session);
    void record_sent_snapshots();
    void retry_failed_join();

    Simulation& simulation_;
    Random random_;
    InvariantChecker invariant_checker_;
    Time unfreeze_time_{};
    Time random_input_end_time_{};
    Input random_input_;
    int next_player_number_ = 100;
    std::vector<int> disconnected_players_; ///< Player numbers of disconnected clients.
};

/// Runs one seed of a fault sweep from `start_state` for `duration`. Returns the invariant violations.
std::set<std::string> run_fault_seed(const GameData& data, std::uint64_t seed, const SavedRun& start_state,
                                     Time duration, FaultInjector::FaultCounts& fault_counts,
                                     const ServerSettings& settings = {});

} // namespace bk

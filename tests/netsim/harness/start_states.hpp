#pragma once

#include "common/content/game_data.hpp"
#include "server/save/save_store.hpp"

#include <map>

namespace bk {

/// Saved runs to start from: each floor's start and checkpoints, as reached by bots, and generated floors.
class StartStates {
public:
    /// `data` must outlive this object.
    explicit StartStates(const GameData& data);

    /// Consecutive values of `seed` cycle through the start states.
    SavedRun select_start_state(std::uint64_t seed);
    SavedRun make_floor_start(std::uint32_t floor_index, const RunConfig& run_config) const;
    /// Returns how many start states of each kind have been picked, excluding repeats.
    std::map<std::string, std::size_t> get_usage_counts() const;

private:
    struct StartPoint {
        std::uint32_t floor_index = 0;
        int checkpoint_count = 0; ///< Checkpoints reached so far.
        std::optional<SavedRun> run;
    };

    SavedRun play_to_start_point(const StartPoint& start_point) const;

    const GameData& data_;
    std::vector<StartPoint> start_points_;
    std::size_t generated_count_ = 0;
};

} // namespace bk

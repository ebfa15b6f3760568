#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bk {

/// The mode and seed that determine a run's floors.
struct RunConfig {
    enum class Mode : std::uint8_t {
        Campaign,
        Descent,
        Daily, ///< The Descent, with the date as its seed.
        Count
    };

    Mode mode = Mode::Campaign;
    std::uint64_t seed = 0;   ///< Generates the Descent's floors.
    bool reuses_seed = false; ///< The next run has the same seed.

    static const std::vector<std::string>& get_mode_names();
    /// Throws std::runtime_error if `name` is not a mode.
    static Mode parse_mode(std::string_view name);
    /// The seed is the UTC date of `unix_time`, such as 20270131.
    static RunConfig create_daily_config(std::int64_t unix_time);

    bool is_generated() const { return mode != Mode::Campaign; }
    const std::string& get_mode_name() const { return get_mode_names()[static_cast<std::size_t>(mode)]; }
    /// Runs with equal keys are ranked together: one leaderboard per day for Daily, and one for each other mode.
    std::pair<Mode, std::uint64_t> get_leaderboard_key() const { return {mode, mode == Mode::Daily ? seed : 0}; }

    void serialize(auto& archive) { archive(mode, seed, reuses_seed); }
};

} // namespace bk

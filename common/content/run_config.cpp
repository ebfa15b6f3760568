#include "common/content/run_config.hpp"

#include <algorithm>
#include <chrono>
#include <stdexcept>

namespace bk {

const std::vector<std::string>& RunConfig::get_mode_names() {
    static const std::vector<std::string> names{"campaign", "descent", "daily"};
    return names;
}

RunConfig::Mode RunConfig::parse_mode(std::string_view name) {
    const auto found = std::ranges::find(get_mode_names(), name);
    if (found == get_mode_names().end()) {
        throw std::runtime_error("there is no mode '" + std::string(name) + "'");
    }
    return static_cast<Mode>(found - get_mode_names().begin());
}

RunConfig RunConfig::create_daily_config(std::int64_t unix_time) {
    using std::chrono::days;
    const std::chrono::year_month_day date(
        std::chrono::sys_days(std::chrono::floor<days>(std::chrono::seconds(unix_time))));
    const auto year = static_cast<std::uint64_t>(static_cast<int>(date.year()));
    return {Mode::Daily, year * 10'000 + static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day()),
            true};
}

} // namespace bk

#include "common/cli/report.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>

namespace bk {

std::string format_json(const nlohmann::json& value, int indent) {
    return value.dump(indent, ' ', true, nlohmann::json::error_handler_t::replace);
}

void print_report(const nlohmann::json& report, bool as_json) {
    if (as_json) {
        fmt::print("{}\n", format_json(report));
        return;
    }
    for (const auto& [key, value] : report.items()) {
        if (value.is_object()) {
            print_report(value, false);
        } else {
            fmt::print("{}: {}\n", key,
                       value.is_string() ? escape_unprintable(value.get<std::string>()) : format_json(value));
        }
    }
}

std::string format_hash(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace bk

#include "common/cli/environment.hpp"

#include "common/core/text.hpp"
#include "common/os/directories.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace bk {
namespace {

/// ./dev reads this variable, so a developer's shell may export it.
constexpr std::string_view BUILD_VARIABLE = "BRINEKEEP_WERROR";

constexpr std::string_view SERVICE_LINK_ADVICE =
    "Kubernetes sets such variables for a Service whose name starts with brinekeep; set enableServiceLinks: false in "
    "the pod's spec.";

bool is_service_link_url(std::string_view value) {
    return value.starts_with("udp://") || value.starts_with("tcp://");
}

} // namespace

std::string get_variable_name(const std::string& option_name) {
    std::string name = "BRINEKEEP_" + option_name;
    std::ranges::transform(name, name.begin(),
                           [](unsigned char letter) { return letter == '-' ? '_' : std::toupper(letter); });
    return name;
}

std::map<std::string, std::string> read_brinekeep_variables() {
    std::map<std::string, std::string> variables;
    for (const auto& [name, value] : list_environment_variables()) {
        if (to_lowercase(trim_whitespace(name)).starts_with("brinekeep_")) {
            variables.emplace(trim_whitespace(name), trim_whitespace(value));
        }
    }
    return variables;
}

void reject_unknown_variables(std::span<const std::string> valid_names) {
    const std::map<std::string, std::string> variables = read_brinekeep_variables();
    for (const auto& [name, value] : variables) {
        if (is_service_link_url(value)) {
            throw std::invalid_argument(fmt::format("{} is '{}'. {}", name, value, SERVICE_LINK_ADVICE));
        }
    }
    for (const auto& [name, value] : variables) {
        if (name != BUILD_VARIABLE && std::ranges::count(valid_names, name) == 0) {
            throw std::invalid_argument(fmt::format("Unknown environment variable {}; did you mean {}?", name,
                                                    find_nearest_name(name, valid_names).value_or("")));
        }
    }
}

bool starts_with_quote(std::string_view value) {
    return value.starts_with('"') || value.starts_with('\'');
}

std::string unquote_variable(const std::string& name, const std::string& value) {
    if (escape_unprintable(value) != value) {
        throw std::invalid_argument(fmt::format("{} contains a control character or invalid UTF-8.", name));
    }
    const bool is_quoted = starts_with_quote(value) && value.find(value.front(), 1) == value.size() - 1;
    return is_quoted ? value.substr(1, value.size() - 2) : value;
}

} // namespace bk

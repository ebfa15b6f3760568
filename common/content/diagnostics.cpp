#include "common/content/diagnostics.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr std::size_t MAX_ERRORS = 1000;

} // namespace

std::string Diagnostic::to_string() const {
    return escape_unprintable(location.line > 0 ? fmt::format("{}:{}: {}", location.file, location.line, message)
                                                : fmt::format("{}: {}", location.file, message));
}

void Diagnostics::add_error(SourceLocation location, std::string message) {
    if (errors.size() < MAX_ERRORS) {
        errors.insert({std::move(location), std::move(message)});
    }
}

void Diagnostics::add_warning(SourceLocation location, std::string message) {
    warnings.insert({std::move(location), std::move(message)});
}

void Diagnostics::report_unknown_name(SourceLocation location, std::string_view kind, std::string_view name,
                                      std::span<const std::string> valid_names) {
    if (errors.size() >= MAX_ERRORS) {
        return;
    }
    const auto nearest = find_nearest_name(name, valid_names);
    add_error(std::move(location),
              fmt::format("unknown {} '{}'; {}", kind, name,
                          nearest ? fmt::format("did you mean '{}'?", *nearest) : "none is defined"));
}

} // namespace bk

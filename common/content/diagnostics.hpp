#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bk {

struct SourceLocation {
    std::string file;
    int line = 0; ///< 0 for the file as a whole.

    auto operator<=>(const SourceLocation&) const = default;
};

struct Diagnostic {
    SourceLocation location;
    std::string message;

    auto operator<=>(const Diagnostic&) const = default;
    /// Returns "file:line: message", sanitized for printing.
    std::string to_string() const;
};

/// The errors and warnings for some content, in file order. An error that many definitions inherit is listed once.
struct Diagnostics {
    std::set<Diagnostic> errors;
    std::set<Diagnostic> warnings;

    void add_error(SourceLocation location, std::string message);
    void add_warning(SourceLocation location, std::string message);
    /// Reports the error "unknown KIND 'name'" and suggests the nearest of `valid_names`.
    void report_unknown_name(SourceLocation location, std::string_view kind, std::string_view name,
                             std::span<const std::string> valid_names);
};

} // namespace bk

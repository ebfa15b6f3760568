#pragma once

#include <nlohmann/json.hpp>

namespace bk {

/// Returns `value` as ASCII, with invalid UTF-8 replaced. It is on one line if `indent` is negative.
std::string format_json(const nlohmann::json& value, int indent = -1);

/// Prints a program's result on standard output: as one JSON object, or as a line for each key.
void print_report(const nlohmann::json& report, bool as_json);

/// Formats `hash` as 16 hexadecimal digits, since many JSON parsers round large numbers.
std::string format_hash(std::uint64_t hash);

} // namespace bk

#pragma once

#include <map>
#include <span>
#include <string>

namespace bk {

constexpr const char* PASSWORD_VARIABLE = "BRINEKEEP_PASSWORD";

/// Returns BRINEKEEP_MAX_PLAYERS for "max-players".
std::string get_variable_name(const std::string& option_name);

/// Returns every BRINEKEEP_ variable by name, without the white space or byte-order mark that an env file may add.
std::map<std::string, std::string> read_brinekeep_variables();

/// Throws std::invalid_argument, naming the nearest of `valid_names`, if any other BRINEKEEP_ variable is set.
void reject_unknown_variables(std::span<const std::string> valid_names);

bool starts_with_quote(std::string_view value);

/// Removes the quotes that an env file leaves around `value`. Throws std::invalid_argument, naming the variable, if
/// the value is malformed.
std::string unquote_variable(const std::string& name, const std::string& value);

} // namespace bk

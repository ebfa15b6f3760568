#pragma once

#include <string_view>

namespace bk {

/// Prints the results of bots with human-like skill, by floor, boss and shell. `table_name` selects one table, or all
/// if it is empty.
void print_balance_tables(std::string_view table_name, int seed_count);

} // namespace bk

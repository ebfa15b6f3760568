#pragma once

namespace bk {

/// Prints the time that a bot takes for the same fights with each shell and each weapon.
void print_loadout_table(int seed_count);

/// Prints the damage that pairs of items add, alone and together.
void print_combination_table(int seed_count);

} // namespace bk

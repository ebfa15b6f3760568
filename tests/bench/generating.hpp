#pragma once

namespace bk {

/// Generates `floor_count` Descent floors at depths 1 to 20, re-verifies that each is solvable, and prints the
/// generation time. Returns false if any is unsolvable.
bool measure_floor_generation(int floor_count);

} // namespace bk

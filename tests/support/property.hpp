#pragma once

#include <functional>

namespace bk {

/// Evaluates `property` on many RapidCheck inputs and shrinks any failing input. `property` returns true if it holds.
/// The seed is fixed unless RC_PARAMS is set.
bool check_property(const std::function<bool()>& property);

/// Returns a generated integer from `low` to `high` inclusive. Call only inside `check_property`.
int pick_integer(int low, int high);

} // namespace bk

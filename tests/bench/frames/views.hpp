#pragma once

namespace bk {

/// Prints the full frame time, including the driver's drawing, for each view mode at the same sample points on each
/// floor.
void compare_view_modes();

} // namespace bk

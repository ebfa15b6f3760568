#pragma once

namespace bk {

/// Records a campaign, and prints the replay's size and seek times.
void measure_replay();

} // namespace bk

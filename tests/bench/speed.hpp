#pragma once

namespace bk {

/// Measures how many times faster than real time the server, the network and the bots run together.
void run_speed_benchmarks();

} // namespace bk

#pragma once

namespace bk {

/// Makes SIGINT, SIGTERM and SIGHUP only set the flag that `was_stop_signalled` returns.
void install_stop_signal_handlers();
bool was_stop_signalled();
/// Makes those signals terminate the process again. Terminates it now if one has already been received.
void restore_default_stop_signals();

} // namespace bk

#include "common/os/signals.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace bk {
namespace {

std::atomic<bool> has_stop_signal = false;

void handle_stop_signal(int /*number*/) {
    has_stop_signal = true;
}

} // namespace

void install_stop_signal_handlers() {
    // A closed pipe or a file at its size limit must report an error instead of terminating the process.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal_number : {SIGINT, SIGTERM}) {
        std::signal(signal_number, handle_stop_signal);
    }
    // nohup ignores SIGHUP so that the process outlives its terminal.
    if (std::signal(SIGHUP, handle_stop_signal) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
}

bool was_stop_signalled() {
    return has_stop_signal;
}

void restore_default_stop_signals() {
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    if (std::signal(SIGHUP, SIG_DFL) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
    if (has_stop_signal) {
        std::raise(SIGTERM);
    }
}

} // namespace bk

#pragma once

#include "tests/support/temporary_directory.hpp"

#include <chrono>
#include <functional>
#include <optional>
#include <sys/types.h>
#include <vector>

namespace bk {

/// Polls until `predicate` returns true; returns false after `timeout`, which only serves to end a failed test.
bool wait_until(const std::function<bool()>& predicate, std::chrono::seconds timeout = std::chrono::seconds(60));

std::vector<std::string> concatenate_arguments(std::vector<std::string> first, const std::vector<std::string>& second);

/// Returns the path of `program` in the test executable's directory.
std::string get_program_path(const std::string& program);

/// A child process whose stdout and stderr are captured. The destructor kills it if it is still running, and prints its
/// log if the test has failed.
class Process {
public:
    /// A program name that starts with "brinekeep" is resolved in the test executable's directory. Each entry of
    /// `environment` is NAME=VALUE.
    explicit Process(std::vector<std::string> command, const std::vector<std::string>& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    std::string read_stdout() const { return read_file_or_empty(directory_.get_path() / "output"); }
    std::string read_stderr() const { return read_file_or_empty(directory_.get_path() / "errors"); }
    /// Only for a program that has no state to query. For a server, use ServerProcess::query_state.
    bool wait_for_log(std::string_view text) const;

    bool is_running();
    /// Returns the exit status, or -1 if the process was killed by a signal or is still running after `timeout`.
    int wait_for_exit(std::chrono::seconds timeout = std::chrono::seconds(120));
    void send_signal(int signal) const;
    pid_t get_pid() const { return pid_; }
    /// Waits for `prefix` in stderr, and returns the text that follows, up to a space, comma or newline.
    std::string wait_for_log_value(std::string_view prefix) const;

protected:
    /// Returns the entry for XDG_STATE_HOME, which is private to this process by default.
    std::string get_state_home_variable() const { return "XDG_STATE_HOME=" + directory_.get_path().string(); }

private:
    TemporaryDirectory directory_;
    std::string command_line_;
    pid_t pid_ = 0;
    std::optional<int> exit_status_;
};

} // namespace bk

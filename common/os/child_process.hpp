#pragma once

#include <string>
#include <vector>

namespace bk {

/// A child process, which the destructor terminates with SIGTERM.
class ChildProcess {
public:
    /// `command[0]` is the executable's path. Throws std::system_error.
    explicit ChildProcess(std::vector<std::string> command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

private:
    int process_id_ = 0;
};

} // namespace bk

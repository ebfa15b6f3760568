#include "common/os/child_process.hpp"

#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace bk {

ChildProcess::ChildProcess(std::vector<std::string> command) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& argument : command) {
        arguments.push_back(argument.data());
    }
    arguments.push_back(nullptr);
    if (const int error_number = posix_spawn(&process_id_, arguments[0], nullptr, nullptr, arguments.data(), environ);
        error_number != 0) {
        throw std::system_error(error_number, std::generic_category(), "Cannot start " + command[0]);
    }
}

ChildProcess::~ChildProcess() {
    kill(process_id_, SIGTERM);
    waitpid(process_id_, nullptr, 0);
}

} // namespace bk

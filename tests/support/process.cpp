#include "tests/support/process.hpp"

#include <csignal>
#include <fcntl.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace bk {

std::vector<std::string> concatenate_arguments(std::vector<std::string> first, const std::vector<std::string>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string get_program_path(const std::string& program) {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / program;
}

bool wait_until(const std::function<bool()>& predicate, std::chrono::seconds timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!predicate()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(8));
    }
    return true;
}

Process::Process(std::vector<std::string> command, const std::vector<std::string>& environment)
    : command_line_(fmt::format("{}", fmt::join(command, " "))) {
    if (command.at(0).starts_with("brinekeep")) {
        command[0] = get_program_path(command[0]);
    }
    command = concatenate_arguments(concatenate_arguments({"env", get_state_home_variable()}, environment), command);
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& argument : command) {
        arguments.push_back(argument.data());
    }
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t file_actions;
    posix_spawn_file_actions_init(&file_actions);
    posix_spawn_file_actions_addopen(&file_actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&file_actions, STDOUT_FILENO, (directory_.get_path() / "output").c_str(),
                                     O_WRONLY | O_CREAT, S_IRWXU);
    posix_spawn_file_actions_addopen(&file_actions, STDERR_FILENO, (directory_.get_path() / "errors").c_str(),
                                     O_WRONLY | O_CREAT, S_IRWXU);
    const int error_number = posix_spawnp(&pid_, arguments[0], &file_actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&file_actions);
    if (error_number != 0) {
        throw std::system_error(error_number, std::generic_category(), "posix_spawnp failed");
    }
}

Process::~Process() {
    send_signal(SIGTERM);
    if (wait_for_exit(std::chrono::seconds(5)); is_running()) {
        send_signal(SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
    if (const std::string log = read_stderr(); testing::Test::HasFailure() && !log.empty()) {
        fmt::print("Log of `{}`:\n{}", command_line_, log);
    }
}

bool Process::wait_for_log(std::string_view text) const {
    return wait_until([&] { return read_stderr().find(text) != std::string::npos; });
}

std::string Process::wait_for_log_value(std::string_view prefix) const {
    if (!wait_for_log(prefix)) {
        throw std::runtime_error("Timed out waiting for the log text '" + std::string(prefix) + "': " + read_stderr());
    }
    const std::string log = read_stderr();
    const std::size_t start = log.find(prefix) + prefix.size();
    return log.substr(start, log.find_first_of(" ,\n", start) - start);
}

bool Process::is_running() {
    if (int status = 0; !exit_status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
        exit_status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    return !exit_status_;
}

int Process::wait_for_exit(std::chrono::seconds timeout) {
    wait_until([&] { return !is_running(); }, timeout);
    return exit_status_.value_or(-1);
}

void Process::send_signal(int signal) const {
    if (!exit_status_) {
        kill(pid_, signal);
    }
}

} // namespace bk

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own name.
class App;
class Option;
} // namespace CLI

namespace bk {

/// A program's options, and the behaviour common to all the executables: --help, --version and the exit status. It
/// confines CLI11, which is slow to compile, to one source file.
class CommandLine {
public:
    struct Bounds {
        int low = 0;
        int high = 0;
    };

    CommandLine(const std::string& program, const std::string& description);

    /// The subcommand also accepts the program's options.
    CommandLine add_subcommand(const std::string& name, const std::string& description);
    bool was_selected() const;
    bool has_subcommand() const;
    /// Lets each option added after this call be set by an environment variable such as BRINEKEEP_MAX_PLAYERS, or else
    /// by a key in the file that --config names.
    void enable_environment_and_config();
    /// Returns the value of --config once `run_program` has parsed it, or an empty string if it is not set.
    const std::string& get_config_path() const { return config_path_; }

    // The initial `value` is the default. A `name` without dashes is a positional argument.
    void add_flag(const std::string& name, bool& value, const std::string& help);
    void add_option(const std::string& name, const std::string& type_name, std::string& value, const std::string& help);
    void add_option(const std::string& name, const std::string& type_name, int& value, Bounds bounds,
                    const std::string& help);
    void add_option(const std::string& name, const std::string& type_name, std::uint64_t& value,
                    const std::string& help);
    void add_choice_option(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                           const std::string& help);
    void add_mod_option(std::vector<std::string>& directories);
    /// For a subcommand. Each argument is literal text, unless it is one of the program's long options before "--".
    void add_literal_arguments(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void require_option(const std::string& name);
    /// For an option whose default is unsafe to fall back on. An empty variable otherwise counts as not set.
    void reject_empty_value(const std::string& name);
    /// `validate` throws std::exception for an invalid value. The error then names the option, variable or config line.
    void add_validator(const std::string& name, const std::function<void(const std::string&)>& validate);
    void add_exclusive_group(const std::vector<std::string>& names);

    /// Parses the arguments, runs `body` and returns the exit status: 0 if `body` returns true; 1 if it returns false
    /// or throws; 2 for a usage error, which `body` can also signal with std::invalid_argument.
    int run_program(int argc, char** argv, const std::function<bool()>& body);

private:
    struct Program;

    CommandLine(std::shared_ptr<Program> program, CLI::App* app) : program_(std::move(program)), app_(app) {}

    std::vector<std::string> extract_literal_arguments(std::span<char*> arguments) const;
    void read_environment() const;
    void read_config() const;
    CLI::Option* register_option(CLI::Option* option, const std::string& type_name) const;

    std::shared_ptr<Program> program_;
    CLI::App* app_;
    bool uses_environment_ = false;
    std::string config_path_;
};

} // namespace bk

#include "common/cli/command_line.hpp"

#include "common/cli/config_file.hpp"
#include "common/cli/environment.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/core/version.hpp"

#include <CLI/CLI.hpp>

namespace bk {
namespace {

constexpr int FAILURE_EXIT_CODE = 1;
constexpr int USAGE_EXIT_CODE = 2;

/// By default, CLI11 parses 010 as octal and wraps -1 to the maximum unsigned value.
template <class Number>
CLI::Validator make_decimal_validator(Number low, Number high) {
    const auto validate_text = [=](std::string& text) {
        const std::optional<Number> value = parse_number<Number>(text);
        if (!value || *value < low || *value > high) {
            return fmt::format("'{}' is not an integer from {} to {}", text, low, high);
        }
        text = std::to_string(*value);
        return std::string();
    };
    return {validate_text, ""};
}

bool is_path(const CLI::Option& option) {
    return option.get_type_name() == "FILE" || option.get_type_name() == "DIR";
}

/// Sets `option` from an environment variable or a config key. `source` names it in error messages.
void apply_value(CLI::Option& option, const std::string& value, const std::string& source) {
    try {
        option.add_result(value);
        option.run_callback();
    } catch (const CLI::Error& error) {
        throw std::invalid_argument(fmt::format("{}: {}", source, error.what()));
    }
}

/// Only a shell expands "~", so `path` would name a directory that is literally called "~".
void reject_tilde(const std::string& path, const std::string& source) {
    if (path == "~" || path.starts_with("~/")) {
        throw std::invalid_argument(fmt::format("{}: '~' in '{}' is not expanded; use the full path", source, path));
    }
}

} // namespace

/// State that a program shares with its subcommands.
struct CommandLine::Program {
    Program(const std::string& name, const std::string& description) : app(description, name) {}

    CLI::App app;
    std::vector<CLI::Option*> configurable_options; ///< Each is also a variable and a config key.
    std::set<const CLI::Option*> non_empty_options;
    const CLI::App* literal_subcommand = nullptr;
    std::vector<std::string>* literal_arguments = nullptr;
};

CommandLine::CommandLine(const std::string& program, const std::string& description)
    : program_(std::make_shared<Program>(program, description)), app_(&program_->app) {
    app_->require_subcommand(0, 1);
    app_->set_version_flag("--version", program + " " + VERSION);
}

CommandLine CommandLine::add_subcommand(const std::string& name, const std::string& description) {
    return {program_, app_->add_subcommand(name, description)->fallthrough()};
}

bool CommandLine::was_selected() const {
    return app_->parsed();
}

bool CommandLine::has_subcommand() const {
    return !app_->get_subcommands().empty();
}

void CommandLine::enable_environment_and_config() {
    uses_environment_ = true;
    add_option("--config", "FILE", config_path_,
               "A TOML file with any of these options as keys, such as max-players = 32");
    reject_empty_value("--config");
    app_->footer(fmt::format("Each option is also an environment variable, such as {}. {} sets the password.",
                             get_variable_name("max-players"), PASSWORD_VARIABLE));
}

/// CLI11's own support for variables neither names them in errors nor, from version 2.4, rejects invalid values.
void CommandLine::read_environment() const {
    const std::map<std::string, std::string> variables = read_brinekeep_variables();
    std::vector<std::string> valid_names{PASSWORD_VARIABLE};
    for (const CLI::Option* option : program_->configurable_options) {
        valid_names.push_back(get_variable_name(option->get_lnames().at(0)));
    }
    reject_unknown_variables(valid_names);
    for (CLI::Option* option : program_->configurable_options) {
        const auto variable = variables.find(get_variable_name(option->get_lnames().at(0)));
        if (variable == variables.end() || option->count() > 0) {
            continue;
        }
        const std::string& name = variable->first;
        const std::string value = unquote_variable(name, variable->second);
        if (is_path(*option)) {
            reject_tilde(value, name);
        }
        if (is_path(*option) && starts_with_quote(value)) {
            throw std::invalid_argument(
                fmt::format("{} starts with a quote but does not end with one: {}", name, value));
        }
        if (is_path(*option) && value == variable->second && value.find(" #") != std::string::npos) {
            throw std::invalid_argument(
                fmt::format("{}: '{}' seems to end in a comment; remove it, or quote the path", name, value));
        }
        if (!value.empty() || program_->non_empty_options.contains(option)) {
            apply_value(*option, value, name);
        }
    }
}

void CommandLine::read_config() const {
    std::vector<std::string> keys;
    for (const CLI::Option* option : program_->configurable_options) {
        if (!option->check_lname("config")) {
            keys.push_back(option->get_lnames().at(0));
        }
    }
    for (const ConfigEntry& entry : read_config_file(config_path_, keys)) {
        CLI::Option* option = app_->get_option("--" + entry.key);
        if (option->count() > 0) {
            continue;
        }
        if (entry.values.size() != 1 && option->get_expected_max() == 1) {
            throw std::invalid_argument(
                fmt::format("{}: '{}' takes exactly one value", entry.source_location, entry.key));
        }
        for (std::string value : entry.values) {
            if (is_path(*option) && !value.empty()) {
                reject_tilde(value, entry.source_location);
                value = std::filesystem::path(config_path_).parent_path() / value;
            }
            apply_value(*option, value, entry.source_location);
        }
    }
}

CLI::Option* CommandLine::register_option(CLI::Option* option, const std::string& type_name) const {
    if (uses_environment_) {
        program_->configurable_options.push_back(option);
    }
    return option->type_name(type_name);
}

void CommandLine::add_flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void CommandLine::add_option(const std::string& name, const std::string& type_name, std::string& value,
                             const std::string& help) {
    register_option(app_->add_option(name, value, help), type_name)->capture_default_str();
}

void CommandLine::add_option(const std::string& name, const std::string& type_name, int& value, Bounds bounds,
                             const std::string& help) {
    CLI::Option* added_option = register_option(app_->add_option(name, value, help), type_name)
                                    ->transform(make_decimal_validator(bounds.low, bounds.high));
    if (value >= bounds.low) {
        added_option->capture_default_str();
    }
}

void CommandLine::add_option(const std::string& name, const std::string& type_name, std::uint64_t& value,
                             const std::string& help) {
    register_option(app_->add_option(name, value, help), type_name)
        ->transform(make_decimal_validator<std::uint64_t>(0, UINT64_MAX));
}

void CommandLine::add_choice_option(const std::string& name, std::string& value,
                                    const std::vector<std::string>& choices, const std::string& help) {
    register_option(app_->add_option(name, value, help), "")->check(CLI::IsMember(choices))->capture_default_str();
}

void CommandLine::add_mod_option(std::vector<std::string>& directories) {
    register_option(
        app_->add_option("--mod", directories, "Load a mod from this directory or .zip file; may be repeated"), "DIR")
        ->allow_extra_args(false);
}

void CommandLine::add_literal_arguments(const std::string& name, std::vector<std::string>& values,
                                        const std::string& help) {
    program_->literal_subcommand = app_;
    program_->literal_arguments = &values;
    app_->add_option(name, [](const CLI::results_t&) { return true; }, help)->type_name("");
}

/// Returns the arguments that remain for CLI11, which would parse "[a]" as a list and "-a" as an option.
std::vector<std::string> CommandLine::extract_literal_arguments(std::span<char*> arguments) const {
    std::vector<std::string> remaining;
    auto next = arguments.begin();
    const auto take_option = [&](const CLI::App& app) {
        const std::string argument = *next;
        const CLI::Option* option = app.get_option_no_throw(argument.substr(0, argument.find('=')));
        if (option == nullptr || !argument.starts_with('-')) {
            return false;
        }
        remaining.emplace_back(*next++);
        if (option->get_expected_min() > 0 && argument.find('=') == std::string::npos && next != arguments.end()) {
            remaining.emplace_back(*next++);
        }
        return true;
    };
    while (next != arguments.end() && take_option(*app_)) {
    }
    const CLI::App* subcommand = program_->literal_subcommand;
    if (subcommand == nullptr || next == arguments.end() || !subcommand->check_name(*next)) {
        remaining.insert(remaining.end(), next, arguments.end());
        return remaining;
    }
    remaining.emplace_back(*next++);
    std::vector<std::string>& literal_arguments = *program_->literal_arguments;
    while (next != arguments.end() && std::string_view(*next) != "--") {
        const bool may_be_option = literal_arguments.empty() || std::string_view(*next).starts_with("--");
        if (!may_be_option || !(take_option(*subcommand) || take_option(*app_))) {
            literal_arguments.emplace_back(*next++);
        }
    }
    literal_arguments.insert(literal_arguments.end(), next == arguments.end() ? next : next + 1, arguments.end());
    return remaining;
}

void CommandLine::reject_empty_value(const std::string& name) {
    program_->non_empty_options.insert(app_->get_option(name)->check(
        [](const std::string& value) { return value.empty() ? "the value is empty" : ""; }));
}

void CommandLine::add_validator(const std::string& name, const std::function<void(const std::string&)>& validate) {
    app_->get_option(name)->check([validate](const std::string& value) -> std::string {
        try {
            validate(value);
            return {};
        } catch (const std::exception& error) {
            return error.what();
        }
    });
}

void CommandLine::require_option(const std::string& name) {
    app_->get_option(name)->required();
}

void CommandLine::add_exclusive_group(const std::vector<std::string>& names) {
    for (std::size_t first = 0; first < names.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            app_->get_option(names[first])->excludes(names[second]);
        }
    }
}

int CommandLine::run_program(int argc, char** argv, const std::function<bool()>& body) {
    try {
        std::vector<std::string> arguments = extract_literal_arguments(std::span(argv, argc).subspan(1));
        std::ranges::reverse(arguments); // The order that CLI11 expects.
        app_->parse(arguments);
        if (uses_environment_) {
            read_environment();
        }
        if (!config_path_.empty()) {
            read_config();
        }
        const bool succeeded = body();
        if (std::fflush(stdout) != 0) {
            throw std::system_error(errno, std::generic_category(), "Cannot write to standard output");
        }
        return succeeded ? 0 : FAILURE_EXIT_CODE;
    } catch (const CLI::ParseError& error) {
        return app_->exit(error) == 0 ? 0 : USAGE_EXIT_CODE;
    } catch (const std::invalid_argument& error) {
        log::error("{}", error.what());
        return USAGE_EXIT_CODE;
    } catch (const std::exception& error) {
        log::error("{}", error.what());
        return FAILURE_EXIT_CODE;
    }
}

} // namespace bk

#include "common/cli/password.hpp"

#include "common/cli/environment.hpp"
#include "common/core/text.hpp"

#include <filesystem>
#include <fmt/format.h>
#include <fstream>
#include <system_error>

namespace bk {
namespace {

constexpr std::size_t MAX_PASSWORD_BYTES = 255;

std::string read_file_start(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::system_error(errno, std::generic_category(), "Cannot read " + path);
    }
    std::string text(MAX_PASSWORD_BYTES * 4, '\0');
    text.resize(file.read(text.data(), std::ssize(text)).gcount());
    return text;
}

template <class Error>
std::string parse_password(std::string_view text, const std::string& source) {
    std::string password(trim_whitespace(text));
    if (password.empty() || password.size() > MAX_PASSWORD_BYTES || escape_unprintable(password) != password) {
        throw Error(fmt::format(
            "{} must contain a password on one line: 1 to {} bytes of UTF-8, with no tabs or invisible characters.",
            source, MAX_PASSWORD_BYTES));
    }
    return password;
}

std::string read_password_variable() {
    const std::map<std::string, std::string> variables = read_brinekeep_variables();
    const auto variable = variables.find(PASSWORD_VARIABLE);
    if (variable == variables.end()) {
        return {};
    }
    std::string password = parse_password<std::invalid_argument>(variable->second, PASSWORD_VARIABLE);
    if (starts_with_quote(password) && password.front() == password.back()) {
        throw std::invalid_argument(
            fmt::format("{} is enclosed in quotes, which may or may not be part of the password. Remove them, or use "
                        "--password-file.",
                        PASSWORD_VARIABLE));
    }
    return password;
}

} // namespace

std::string read_password(const std::string& password_file) {
    std::string from_variable = read_password_variable();
    if (password_file.empty()) {
        return from_variable;
    }
    std::string from_file = parse_password<std::runtime_error>(read_file_start(password_file), password_file);
    if (!from_variable.empty() && from_variable != from_file) {
        throw std::invalid_argument(fmt::format("{} and {} contain different passwords. Remove one of them.",
                                                PASSWORD_VARIABLE, password_file));
    }
    return from_file;
}

std::string find_default_password_file(const std::string& config_file) {
    const std::filesystem::path path = std::filesystem::path(config_file).replace_filename("password");
    const auto is_present = [&](const std::filesystem::path& file) {
        return !config_file.empty() && std::filesystem::exists(std::filesystem::symlink_status(file));
    };
    if (!is_present(path) && is_present(path.string() + ".txt")) {
        throw std::invalid_argument(
            fmt::format("{}.txt is not read. Remove the .txt, or name it with --password-file.", path.string()));
    }
    return is_present(path) && read_file_start(path) != "\x01" ? path.string() : "";
}

} // namespace bk

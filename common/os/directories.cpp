#include "common/os/directories.hpp"

#include <cstdlib>
#include <map>
#include <ranges>
#include <stdexcept>
#include <sys/stat.h>
#include <unistd.h>

namespace bk {

namespace {

namespace fs = std::filesystem;

fs::path get_xdg_directory(const char* variable, const char* home_relative_default, const std::string& option) {
    if (fs::path directory = get_environment_variable(variable); directory.is_absolute()) {
        return directory;
    }
    if (get_environment_variable("HOME").empty()) {
        throw std::runtime_error("HOME is not set, so there is no default directory. Pass " + option + ".");
    }
    return fs::path(get_environment_variable("HOME")) / home_relative_default;
}

bool is_owned_by_other_user(const fs::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && status.st_uid != geteuid();
}

std::string quote_for_shell(const std::string& argument) {
    std::string text = "'";
    for (const char letter : argument) {
        text += letter == '\'' ? "'\\''" : std::string{letter};
    }
    return text + "'";
}

} // namespace

fs::path get_install_prefix() {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

std::vector<fs::path> list_data_directories(std::span<const std::string> mods) {
    // A build tree has the same layout as an installation, with a symbolic link instead of the copy.
    std::vector directories{fs::weakly_canonical(get_install_prefix() / "share" / "brinekeep")};
    directories.insert(directories.end(), mods.begin(), mods.end());
    return directories;
}

fs::path get_default_profile_directory() {
    return get_xdg_directory("XDG_CONFIG_HOME", ".config", "--profile-dir") / "brinekeep";
}

fs::path get_default_state_directory() {
    return get_xdg_directory("XDG_STATE_HOME", ".local/state", "--state-dir") / "brinekeep-server";
}

void require_owned_directory(const fs::path& directory) {
    if (fs::create_directories(directory)) {
        fs::permissions(directory, fs::perms::owner_all);
    }
    // A group-writable or world-writable volume may have any owner, but its files must belong to this user.
    const bool is_shared =
        (fs::status(directory).permissions() & (fs::perms::group_write | fs::perms::others_write)) != fs::perms::none;
    const bool is_accessible = access(directory.c_str(), R_OK | W_OK | X_OK) == 0;
    bool has_other_owner = is_owned_by_other_user(directory) && !(is_shared && is_accessible);
    if (!has_other_owner && !is_accessible) {
        throw std::runtime_error("Cannot write to " + directory.string() + ". Is it read-only?");
    }
    for (const fs::path& path : has_other_owner ? fs::directory_iterator() : fs::directory_iterator(directory)) {
        has_other_owner |= path.filename() != "lost+found" && is_owned_by_other_user(path);
    }
    if (has_other_owner) {
        throw std::runtime_error(
            directory.string() + " or a file in it belongs to another user. As root, run: chown -R " +
            std::to_string(geteuid()) + ":" + std::to_string(getegid()) + " " +
            quote_for_shell(fs::absolute(directory)) + " (for a container, on the volume's directory on the host)");
    }
}

fs::path get_font_path() {
    fs::path path = get_install_prefix() / "lib/brinekeep/DejaVuSans.ttf";
    if (!fs::exists(path)) {
        throw std::runtime_error("The DejaVu font is missing from " + path.string() +
                                 ". On Debian, install fonts-dejavu-core.");
    }
    return path;
}

fs::path create_temporary_directory() {
    std::string pattern = fs::temp_directory_path() / "brinekeep-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "Cannot create " + pattern);
    }
    return pattern;
}

std::string get_environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::vector<std::pair<std::string, std::string>> list_environment_variables() {
    std::vector<std::pair<std::string, std::string>> variables;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (const std::size_t separator = text.find('='); separator != std::string_view::npos) {
            variables.emplace_back(text.substr(0, separator), text.substr(separator + 1));
        }
    }
    return variables;
}

std::vector<std::filesystem::path> list_newest_files(const std::filesystem::path& directory,
                                                     std::string_view extension) {
    std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> paths_by_time;
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(directory, ignored)) {
        if (entry.path().extension() == extension && entry.is_regular_file(ignored)) {
            paths_by_time.emplace(entry.last_write_time(ignored), entry.path());
        }
    }
    const auto paths = paths_by_time | std::views::values;
    return {paths.begin(), paths.end()};
}

} // namespace bk

#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace bk {

/// Returns the build or installation prefix: the parent of the executable's bin directory.
std::filesystem::path get_install_prefix();

/// Returns the base game's data directory, located relative to the executable, followed by `mods`.
std::vector<std::filesystem::path> list_data_directories(std::span<const std::string> mods);

/// Returns the default directory for a player's files. Throws std::runtime_error if it needs HOME and HOME is not set.
std::filesystem::path get_default_profile_directory();
/// The same, for a dedicated server's files.
std::filesystem::path get_default_state_directory();

/// Creates `directory` with owner-only permissions if it is missing. Throws std::runtime_error, with the chown command
/// that fixes it, if another user owns the directory or any entry in it.
void require_owned_directory(const std::filesystem::path& directory);

/// Throws std::runtime_error, naming the package to install, if the font file is missing.
std::filesystem::path get_font_path();

/// Creates a directory that only its owner can access. Throws std::system_error.
std::filesystem::path create_temporary_directory();

/// Returns an empty string if the variable `name` is not set.
std::string get_environment_variable(const char* name);
/// Returns every environment variable as a name and a value.
std::vector<std::pair<std::string, std::string>> list_environment_variables();

/// Returns the regular files in `directory` that have `extension`, most recently modified first. A missing directory is
/// empty.
std::vector<std::filesystem::path> list_newest_files(const std::filesystem::path& directory,
                                                     std::string_view extension);

} // namespace bk

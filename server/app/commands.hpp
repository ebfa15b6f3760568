#pragma once

#include "common/content/game_data.hpp"
#include "common/vfs/data_files.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace bk {

// The subcommands of brinekeep-server. These throw as `CommandLine::run` expects.

void print_status(const std::string& endpoint, bool as_json);
/// For `backup FILE`, this process writes the file; "-" is standard output.
void run_admin_command(const std::filesystem::path& directory, const std::vector<std::string>& arguments, bool as_json);
/// For these two, a `backup` of "-" is standard input.
void check_backup(const std::string& backup);
void restore_backup(const std::filesystem::path& directory, const std::string& backup, bool should_replace);

void write_floor(const DataFiles& files, std::uint64_t seed, int depth, const std::filesystem::path& path);

} // namespace bk

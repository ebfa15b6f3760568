#pragma once

#include <filesystem>
#include <string_view>

namespace bk {

std::filesystem::path get_wal_path(const std::filesystem::path& database);

/// Whether an SQLite write-ahead log has committed transactions after a frame that is damaged. SQLite would silently
/// drop them, as it does the one incomplete transaction that a crash may leave.
bool has_unreachable_commits(std::string_view log);

/// Applies has_unreachable_commits to the log of `database`, if it has one.
bool has_damaged_wal(const std::filesystem::path& database);

} // namespace bk

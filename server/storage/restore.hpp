#pragma once

#include "server/storage/backup.hpp"

namespace bk {

// These throw std::runtime_error, naming the cause.

/// Reads a backup without modifying it. If it is a database with a write-ahead log beside it, the log is applied.
std::string read_backup_file(const std::filesystem::path& path);

/// Installs `image`, which verify_backup_image has accepted. Throws if a database exists, unless `should_replace` is
/// true; the existing database is then preserved in backups/, and that path is returned.
std::optional<std::filesystem::path> restore_database(const std::filesystem::path& state_directory, std::string image,
                                                      bool should_replace);

} // namespace bk

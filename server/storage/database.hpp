#pragma once

#include "common/net/keys.hpp"
#include "server/storage/schema.hpp"

#include <filesystem>

namespace bk {

// The database file that contains a server's state. These throw std::runtime_error, naming the file and the recovery
// action.

struct OpenedDatabase {
    std::unique_ptr<SQLite::Database> connection;
    Secret seed{};             ///< Of the server's key pair.
    std::string repair_notice; ///< What was damaged and where the original is kept; empty if nothing was.
};

/// Creates the database if it is missing, backs up and migrates an older schema, and repairs damage. A database with a
/// newer schema or without a server key is rejected and left unmodified.
OpenedDatabase open_database(const std::filesystem::path& state_directory, Migrations steps = get_migrations());

/// Replaces the database with a copy of every readable row, and preserves the original in backups/. Closes `connection`
/// on success. Logs and returns the repair notice.
std::string repair_database(std::unique_ptr<SQLite::Database>& connection, const std::filesystem::path& state_directory,
                            const Secret& seed, const std::string& damage);

} // namespace bk

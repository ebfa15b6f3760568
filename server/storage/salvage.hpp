#pragma once

#include "common/net/keys.hpp"
#include "server/storage/schema.hpp"

namespace bk {

/// Returns the seed of the server's key pair. Throws std::runtime_error if it is missing, unreadable or ambiguous.
/// The message includes `damage`, the result of find_database_damage.
Secret read_server_seed(SQLite::Database& database, const std::string& damage = {});

/// Applies the schema of `steps` to an empty database and inserts the server's `seed`.
void initialize_database(SQLite::Database& database, Migrations steps, const Secret& seed);

/// Copies the players, bans, scores and runs into an initialized database. If `is_damaged`, every row that any table or
/// index still reaches is copied, and read errors are ignored. A write error is always thrown.
void copy_rows(SQLite::Database& source, SQLite::Database& target, bool is_damaged);

} // namespace bk

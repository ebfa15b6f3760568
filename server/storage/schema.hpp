#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <span>

namespace bk {

using Migrations = std::span<const char* const>;

/// Returns the statements that migrate the schema from each version to the next. The list is append-only.
Migrations get_migrations();

/// Applies, in one transaction, the `steps` not yet applied to `database`.
void migrate_database(SQLite::Database& database, Migrations steps);

/// Throws std::runtime_error if the database is another program's, or newer than `steps`.
std::size_t read_schema_version(const SQLite::Database& database, Migrations steps);

/// Checks the schema, every page and every index. Returns the first error, or an empty string. Runs have checksums of
/// their own, which this does not check.
std::string find_database_damage(const SQLite::Database& database, Migrations steps);

/// Returns the bytes of the database's file, with its write-ahead log applied.
std::string serialize_database(const SQLite::Database& database);

/// Opens the bytes of a database's file in place. `image` must outlive the result.
SQLite::Database open_database_image(std::string& image);

/// Returns the first column of the first row.
std::string query_text(const SQLite::Database& database, const std::string& sql);

} // namespace bk

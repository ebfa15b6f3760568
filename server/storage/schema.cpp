#include "server/storage/schema.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>
#include <set>
#include <sqlite3.h>

namespace bk {
namespace {

constexpr int APPLICATION_ID = 0x42726e6b;

constexpr const char* SCHEMA_1 = R"(
    CREATE TABLE server (seed TEXT NOT NULL);
    CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL, first_seen INTEGER NOT NULL, last_seen INTEGER NOT NULL);
    CREATE TABLE bans (key TEXT PRIMARY KEY, since INTEGER NOT NULL);
    CREATE TABLE runs (id TEXT PRIMARY KEY, game TEXT NOT NULL, format INTEGER NOT NULL, card TEXT NOT NULL,
                       body TEXT NOT NULL, checksum TEXT NOT NULL);
    CREATE TABLE scores (game TEXT NOT NULL, names TEXT NOT NULL, difficulty TEXT NOT NULL, floor INTEGER NOT NULL,
                         score INTEGER NOT NULL, ticks INTEGER NOT NULL, at INTEGER NOT NULL, mode TEXT NOT NULL,
                         seed TEXT NOT NULL);
)";

// Runs are found by index, so that a server need not cache their metadata in memory. Each of the other tables has an
// index of all its columns: integrity_check then detects any changed value, and a lost page can be recovered from the
// copy.
constexpr const char* SCHEMA_2 = R"(
    ALTER TABLE runs ADD COLUMN name AS (iif(json_valid(card), card ->> 'name', NULL));
    ALTER TABLE runs ADD COLUMN saved_at AS (iif(json_valid(card), card ->> 'saved_at', NULL));
    ALTER TABLE runs ADD COLUMN finished AS (iif(json_valid(card), card ->> 'finished' IS 1, 0));
    CREATE INDEX runs_by_name ON runs (game, name, finished, saved_at);
    CREATE INDEX runs_by_age ON runs (game, finished, saved_at, id, format);

    CREATE TABLE members (run TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (run, player)) WITHOUT ROWID;
    CREATE INDEX members_by_player ON members (player, run);
    CREATE VIEW card_members AS
        SELECT runs.id AS run, node.atom AS player
        FROM runs, json_tree(iif(json_valid(runs.card), runs.card, '{}'), '$.members') AS node
        WHERE node.key = 'key' AND node.type = 'text' AND node.atom != '';
    INSERT INTO members SELECT DISTINCT * FROM card_members;
    CREATE TRIGGER index_inserted_run AFTER INSERT ON runs BEGIN
        INSERT INTO members SELECT * FROM card_members WHERE run = new.id EXCEPT SELECT * FROM members WHERE run = new.id;
    END;
    CREATE TRIGGER index_updated_run AFTER UPDATE OF card ON runs BEGIN
        DELETE FROM members WHERE run = new.id AND player NOT IN (SELECT player FROM card_members WHERE run = new.id);
        INSERT INTO members SELECT * FROM card_members WHERE run = new.id EXCEPT SELECT * FROM members WHERE run = new.id;
    END;
    CREATE TRIGGER index_deleted_run AFTER DELETE ON runs BEGIN
        DELETE FROM members WHERE run = old.id;
    END;

    CREATE INDEX server_copy ON server (seed);
    CREATE INDEX bans_copy ON bans (since, key);
    CREATE INDEX players_copy ON players (last_seen, key, name, first_seen);
    CREATE INDEX scores_copy ON scores (game, mode, floor, score, ticks, seed, names, difficulty, at);
)";

constexpr std::array MIGRATIONS{SCHEMA_1, SCHEMA_2};

std::set<std::string> list_schema_objects(const SQLite::Database& database) {
    std::set<std::string> objects;
    for (SQLite::Statement row(database, "SELECT type || name || tbl_name || ifnull(sql, '') FROM sqlite_master");
         row.executeStep();) {
        objects.insert(row.getColumn(0).getString());
    }
    return objects;
}

} // namespace

Migrations get_migrations() {
    return MIGRATIONS;
}

std::string query_text(const SQLite::Database& database, const std::string& sql) {
    SQLite::Statement statement(database, sql);
    statement.executeStep();
    return statement.getColumn(0).getString();
}

std::string serialize_database(const SQLite::Database& database) {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
        sqlite3_serialize(database.getHandle(), "main", &size, 0), &sqlite3_free);
    if (!bytes) {
        throw std::runtime_error("the database cannot be read into memory");
    }
    return {bytes.get(), bytes.get() + size};
}

SQLite::Database open_database_image(std::string& image) {
    // Two header bytes mark a database as having a write-ahead log, which one in memory cannot have.
    constexpr std::size_t JOURNAL_MODE_OFFSET = 18;
    image.replace(JOURNAL_MODE_OFFSET, 2, 2, '\1');
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
    database.exec("PRAGMA temp_store = MEMORY");
    database.check(sqlite3_deserialize(database.getHandle(), "main", reinterpret_cast<unsigned char*>(image.data()),
                                       std::ssize(image), std::ssize(image), 0));
    return database;
}

void migrate_database(SQLite::Database& database, Migrations steps) {
    SQLite::Transaction transaction(database);
    for (const char* step : steps.subspan(read_schema_version(database, steps))) {
        database.exec(step);
    }
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", APPLICATION_ID, steps.size()));
    transaction.commit();
}

std::size_t read_schema_version(const SQLite::Database& database, Migrations steps) {
    if (query_text(database, "PRAGMA application_id") != std::to_string(APPLICATION_ID) &&
        query_text(database, "SELECT count(*) FROM sqlite_master") != "0") {
        throw std::runtime_error("it is not a Brinekeep database");
    }
    const std::size_t version = std::stoul(query_text(database, "PRAGMA user_version"));
    if (version > steps.size()) {
        throw std::runtime_error("it comes from a newer Brinekeep; update this one");
    }
    return version;
}

std::string find_database_damage(const SQLite::Database& database, Migrations steps) {
    try {
        const std::size_t version = read_schema_version(database, steps);
        SQLite::Database expected(":memory:", SQLite::OPEN_READWRITE);
        migrate_database(expected, steps.first(version));
        if (version == 0 || !std::ranges::includes(list_schema_objects(database), list_schema_objects(expected))) {
            return "its schema is not as expected";
        }
        const std::string result = query_text(database, "PRAGMA integrity_check(1)");
        return result == "ok" ? "" : result.substr(result.rfind('\n') + 1);
    } catch (const SQLite::Exception& error) {
        return error.what();
    }
}

} // namespace bk

#pragma once

#include "common/content/game_data.hpp"
#include "server/save/save_store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

namespace bk {

template <class... Values>
void execute_sql(const SQLite::Database& database, const char* sql, const Values&... values) {
    SQLite::Statement statement(database, sql);
    SQLite::bind(statement, values...);
    statement.exec();
}

/// For a row of `runs` with the columns card, body and checksum.
bool has_valid_checksum(const SQLite::Statement& row);

/// Counts the rows, of every game, whose checksum does not match.
std::int64_t count_damaged_runs(const SQLite::Database& database);

/// Returns the message for a run that cannot be opened.
std::string describe_run_error(RunId id, std::string_view cause);

/// The rows of the `runs` table that belong to one game. Its functions throw SQLite::Exception on an I/O error.
struct RunTable {
    struct Row {
        RunMetadata metadata;
        std::string text;
    };

    /// Returns the change in the number of unfinished runs.
    int write_run(const SavedRun& run, const GameData& data) const;
    /// Throws std::runtime_error, with the cause alone, if the run is missing, damaged or newer.
    Row read_run(RunId id) const;
    /// A run that cannot be opened is returned with its error set, so that its members can be shown the cause.
    std::vector<RunMetadata> find_runs(const RunQuery& query) const;
    /// Reads every run, and returns a message for each that is damaged or newer.
    std::map<RunId, std::string> find_invalid_runs() const;
    std::size_t count_unfinished_runs() const;

    /// Deletes unfinished runs, least recently played first, until `max_count` remain besides `excluded`.
    std::vector<RunId> delete_oldest_runs(int max_count, const std::set<RunId>& excluded) const;
    void delete_finished_runs(std::int64_t saved_before) const;

    SQLite::Database& database;
    const std::string& game;
};

} // namespace bk

#pragma once

#include "common/content/game_data.hpp"
#include "server/save/save_store.hpp"

namespace SQLite { // NOLINT(readability-identifier-naming): SQLiteCpp's own name.
class Database;
} // namespace SQLite

namespace bk {

/// Changes not yet written to the database.
struct PendingChanges {
    std::map<RunId, SavedRun> runs;
    std::map<PublicKey, std::string> players;
    std::map<PublicKey, bool> bans;
    std::vector<HighScore> scores;

    /// Adds the changes of `older` that these do not supersede.
    void merge_older_changes(PendingChanges older);
    /// Drops the players and scores that the database would not retain, so that a long outage uses bounded memory.
    void trim_to_limits();
    /// Writes the changes in one transaction, and returns the change in the number of unfinished runs. Throws
    /// SQLite::Exception.
    int write_changes(SQLite::Database& database, const std::string& game, const GameData& data,
                      std::int64_t unix_time) const;
};

} // namespace bk

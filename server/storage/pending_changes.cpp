#include "server/storage/pending_changes.hpp"

#include "server/storage/run_table.hpp"

namespace bk {
namespace {

constexpr int MAX_PLAYER_ROWS = 10'000;
constexpr int MAX_SCORES_PER_TABLE = 100;

/// Daily score tables are retained for a year.
void write_score(const SQLite::Database& database, const std::string& game, const HighScore& high_score,
                 std::int64_t unix_time) {
    const std::string& mode = high_score.run_config.get_mode_name();
    const std::string seed = std::to_string(high_score.run_config.seed);
    execute_sql(database, "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", game, high_score.names,
                high_score.difficulty, high_score.floor, high_score.score, high_score.time, unix_time, mode, seed);
    execute_sql(database,
                "DELETE FROM scores WHERE rowid IN (SELECT rowid FROM scores WHERE game = ? AND mode = ? AND "
                "(mode != 'daily' OR seed = ?) ORDER BY floor DESC, score DESC, ticks LIMIT -1 OFFSET ?)",
                game, mode, seed, MAX_SCORES_PER_TABLE);
    execute_sql(database, "DELETE FROM scores WHERE mode = 'daily' AND at < ?", unix_time - 366 * 24 * 3600);
}

/// Retains the most recently seen players and all banned players. Sorts only the deleted rows, since it runs on every
/// join.
void delete_oldest_players(const SQLite::Database& database) {
    execute_sql(
        database,
        "WITH unbanned AS NOT MATERIALIZED (SELECT rowid, last_seen, key FROM players WHERE key NOT IN (SELECT "
        "key FROM bans)) DELETE FROM players WHERE rowid IN (SELECT rowid FROM unbanned ORDER BY last_seen, key "
        "LIMIT max(0, (SELECT count(*) FROM unbanned) - ?))",
        MAX_PLAYER_ROWS);
}

} // namespace

void PendingChanges::merge_older_changes(PendingChanges older) {
    runs.merge(older.runs);
    players.merge(older.players);
    bans.merge(older.bans);
    std::ranges::copy(older.scores, std::back_inserter(scores));
}

void PendingChanges::trim_to_limits() {
    while (std::ssize(players) > MAX_PLAYER_ROWS) {
        players.erase(players.begin());
    }
    sort_and_trim_scores(scores, MAX_SCORES_PER_TABLE);
}

int PendingChanges::write_changes(SQLite::Database& database, const std::string& game, const GameData& data,
                                  std::int64_t unix_time) const {
    SQLite::Transaction transaction(database);
    int run_count_change = 0;
    for (const auto& [id, run] : runs) {
        run_count_change += RunTable{database, game}.write_run(run, data);
    }
    for (const auto& [key, name] : players) {
        execute_sql(database,
                    "INSERT INTO players VALUES (?1, ?2, ?3, ?3) ON CONFLICT DO UPDATE SET name = ?2, last_seen = ?3",
                    to_hex(key), name, unix_time);
    }
    for (const auto& [key, is_banned] : bans) {
        is_banned ? execute_sql(database, "REPLACE INTO bans VALUES (?, ?)", to_hex(key), unix_time)
                  : execute_sql(database, "DELETE FROM bans WHERE key = ?", to_hex(key));
    }
    if (!players.empty()) {
        delete_oldest_players(database);
    }
    for (const HighScore& high_score : scores) {
        write_score(database, game, high_score, unix_time);
    }
    transaction.commit();
    return run_count_change;
}

} // namespace bk

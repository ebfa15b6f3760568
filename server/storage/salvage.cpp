#include "server/storage/salvage.hpp"

#include "server/storage/run_table.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <functional>
#include <set>
#include <sqlite3.h>

namespace bk {
namespace {

struct SalvagedTable {
    std::string_view name;
    std::string_view columns;
    /// Selected if `columns` cannot be read. A run's metadata alone suffices to report the damage to its members.
    std::string_view partial_columns;
};

constexpr SalvagedTable PLAYERS{"players", "key, name, first_seen, last_seen"};
constexpr SalvagedTable BANS{"bans", "key, since"};
constexpr SalvagedTable SCORES{"scores", "game, names, difficulty, floor, score, ticks, at, mode, seed"};
constexpr SalvagedTable RUNS{"runs", "id, game, format, card, body, checksum", "id, game, format, card, '', ''"};

/// While it exists, SQLite reads a truncated file and skips schema entries that it cannot parse.
class TolerantReadGuard {
public:
    explicit TolerantReadGuard(SQLite::Database& database) : database_(database) {
        database_.tryExec("PRAGMA writable_schema = ON");
    }
    TolerantReadGuard(const TolerantReadGuard&) = delete;
    TolerantReadGuard& operator=(const TolerantReadGuard&) = delete;
    ~TolerantReadGuard() { database_.tryExec("PRAGMA writable_schema = RESET"); }

private:
    SQLite::Database& database_;
};

/// Calls `on_row` with each row up to the first read error. Returns false if there was one.
bool scan_rows(const SQLite::Database& database, const std::string& sql,
               const std::function<void(const SQLite::Statement&)>& on_row) {
    std::optional<SQLite::Statement> row;
    try {
        row.emplace(database, sql);
    } catch (const SQLite::Exception&) {
        return false;
    }
    int result = SQLITE_ROW;
    while ((result = row->tryExecuteStep()) == SQLITE_ROW) {
        on_row(*row);
    }
    return result == SQLITE_DONE;
}

/// Returns the clauses that read a table directly and through each of its indexes.
std::vector<std::string> list_access_paths(const SQLite::Database& database, std::string_view table) {
    std::vector<std::string> paths{"NOT INDEXED", "NOT INDEXED ORDER BY rowid DESC"};
    scan_rows(database,
              fmt::format("SELECT printf('INDEXED BY \"%w\"', name) FROM sqlite_master WHERE type = 'index' AND "
                          "tbl_name = '{}'",
                          table),
              [&](const SQLite::Statement& row) { paths.push_back(row.getColumn(0).getString()); });
    return paths;
}

/// Inserts rows into one table of the target. A rowid that is there already is skipped.
class RowWriter {
public:
    RowWriter(const SQLite::Database& target, const SalvagedTable& table)
        : insert_(target, fmt::format("INSERT OR IGNORE INTO {} (rowid, {}) VALUES (?, {})", table.name, table.columns,
                                      fmt::join(std::vector(std::ranges::count(table.columns, ',') + 1, '?'), ", "))) {}

    void write_row(const SQLite::Statement& row) {
        for (int index = 0; index < row.getColumnCount(); ++index) {
            const SQLite::Column column = row.getColumn(index);
            if (column.isNull() && index == 0) {
                insert_.bind(index + 1); // The target then assigns a rowid.
            } else if (column.isInteger()) {
                insert_.bind(index + 1, column.getInt64());
            } else if (column.isBlob()) {
                const std::string bytes = column.getString();
                insert_.bind(index + 1, bytes.data(), static_cast<int>(bytes.size()));
            } else {
                insert_.bind(index + 1, column.getString());
            }
        }
        insert_.exec();
        insert_.reset();
    }

private:
    SQLite::Statement insert_;
};

/// Adds the rowids that a lookup finds after `last_scanned`, in a gap that no scan can cross.
void probe_rowids(const SQLite::Database& source, const SalvagedTable& table, std::int64_t last_scanned,
                  std::set<std::int64_t>& rowids) {
    constexpr std::int64_t MAX_PROBES = 100'000;
    const std::int64_t first = std::min(last_scanned, INT64_MAX - MAX_PROBES);
    try {
        SQLite::Statement lookup(source, fmt::format("SELECT 1 FROM {} WHERE rowid = ?", table.name));
        for (std::int64_t rowid = first; rowid < first + MAX_PROBES; ++rowid, lookup.tryReset()) {
            lookup.bind(1, rowid);
            if (lookup.tryExecuteStep() == SQLITE_ROW) {
                rowids.insert(rowid);
            }
        }
    } catch (const SQLite::Exception&) {
        return; // The table is missing from the schema.
    }
}

std::set<std::int64_t> list_rowids(const SQLite::Database& source, const SalvagedTable& table) {
    std::set<std::int64_t> rowids;
    for (const std::string& path : list_access_paths(source, table.name)) {
        const bool is_complete =
            scan_rows(source, fmt::format("SELECT rowid FROM {} {}", table.name, path),
                      [&](const SQLite::Statement& row) { rowids.insert(row.getColumn(0).getInt64()); });
        if (!is_complete && path == "NOT INDEXED") {
            probe_rowids(source, table, rowids.empty() ? 0 : *rowids.rbegin(), rowids);
        }
    }
    return rowids;
}

/// SQLite reads the missing end of a truncated page as zeros, which give null columns or text with NUL bytes. A run
/// with such text is kept, since its checksum shows the damage.
bool is_zero_filled(const SQLite::Statement& row, const SalvagedTable& table) {
    for (int index = 0; index < row.getColumnCount(); ++index) {
        const SQLite::Column column = row.getColumn(index);
        if (column.isNull() || (table.name != RUNS.name && column.getString().find('\0') != std::string::npos)) {
            return true;
        }
    }
    return false;
}

void salvage_table(const SQLite::Database& source, const SalvagedTable& table, RowWriter& writer) {
    const auto copy_matching_rows = [&](std::string_view columns, const std::string& clause) {
        return scan_rows(source, fmt::format("SELECT rowid, {} FROM {} {}", columns, table.name, clause),
                         [&](const SQLite::Statement& row) {
                             if (!is_zero_filled(row, table)) {
                                 writer.write_row(row);
                             }
                         });
    };
    for (const std::int64_t rowid : list_rowids(source, table)) {
        const std::string clause = fmt::format("WHERE rowid = {}", rowid);
        if (!copy_matching_rows(table.columns, clause) && !table.partial_columns.empty()) {
            copy_matching_rows(table.partial_columns, clause);
        }
    }
    for (const std::string& path : list_access_paths(source, table.name)) {
        copy_matching_rows(table.columns, path);
    }
}

/// Where the table and its indexes disagree on a banned key, every variant is retained.
void salvage_bans(const SQLite::Database& source, RowWriter& writer) {
    for (const std::string& path : list_access_paths(source, "bans")) {
        scan_rows(source, "SELECT NULL, key, since FROM bans " + path,
                  [&](const SQLite::Statement& row) { writer.write_row(row); });
    }
}

/// Where the table and its index disagree on a score, either may be wrong, so neither is kept.
void delete_disputed_scores(const SQLite::Database& source, const SQLite::Database& target) {
    scan_rows(source,
              fmt::format("SELECT id FROM (SELECT rowid AS id, {0} FROM scores NOT INDEXED UNION SELECT rowid, {0} "
                          "FROM scores INDEXED BY scores_copy) GROUP BY id HAVING count(*) > 1",
                          SCORES.columns),
              [&](const SQLite::Statement& row) {
                  execute_sql(target, "DELETE FROM scores WHERE rowid = ?", row.getColumn(0).getInt64());
              });
}

/// Copies the intact runs on leaf pages that a lost interior page has cut off. SQLite reads each such page as the root
/// of the table, in a copy of the file.
void salvage_orphaned_runs(const SQLite::Database& source, RowWriter& writer) {
    constexpr char TABLE_LEAF = 0x0d;
    const auto copy_if_intact = [&](const SQLite::Statement& row) {
        if (has_valid_checksum(row)) {
            writer.write_row(row);
        }
    };
    const std::string select = fmt::format("SELECT rowid, {} FROM runs NOT INDEXED", RUNS.columns);
    std::size_t page_bytes = 0;
    if (scan_rows(source, select, copy_if_intact) ||
        !scan_rows(source, "PRAGMA page_size",
                   [&](const SQLite::Statement& row) { page_bytes = row.getColumn(0).getUInt(); }) ||
        !scan_rows(source, "PRAGMA page_count", [](const SQLite::Statement&) {})) {
        return;
    }
    std::string image = serialize_database(source);
    SQLite::Database copy = open_database_image(image);
    for (std::size_t page = 1; page < image.size() / page_bytes; ++page) {
        if (image[page * page_bytes] == TABLE_LEAF) {
            copy.tryExec(
                fmt::format("PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage = {} WHERE name = 'runs'; "
                            "PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON",
                            page + 1));
            scan_rows(copy, select, copy_if_intact);
        }
    }
}

/// A run's checksum does not cover its ID or its game, so each is taken from the two indexes that contain it, if they
/// agree.
void correct_run_keys(const SQLite::Database& source, const SQLite::Database& target) {
    for (const auto& [column, index] : {std::pair{"id", "sqlite_autoindex_runs_1"}, {"game", "runs_by_name"}}) {
        // Assigning the card column fires the trigger that indexes the run's members.
        const std::string update =
            fmt::format("UPDATE OR IGNORE runs SET {0} = ?2, card = card WHERE rowid = ?1 AND {0} != ?2", column);
        scan_rows(source,
                  fmt::format("SELECT rowid, {0} FROM runs INDEXED BY {1} INTERSECT SELECT rowid, {0} FROM runs "
                              "INDEXED BY runs_by_age",
                              column, index),
                  [&](const SQLite::Statement& row) {
                      execute_sql(target, update.c_str(), row.getColumn(0).getInt64(), row.getColumn(1).getString());
                  });
    }
}

} // namespace

Secret read_server_seed(SQLite::Database& database, const std::string& damage) {
    const TolerantReadGuard tolerant_read_guard(database);
    std::set<Secret> seeds;
    for (const std::string& path : list_access_paths(database, "server")) {
        scan_rows(database, "SELECT seed FROM server " + path, [&](const SQLite::Statement& row) {
            if (const std::optional<Secret> seed = parse_hex_key(row.getColumn(0).getString())) {
                seeds.insert(*seed);
            }
        });
    }
    if (seeds.size() != 1) {
        throw std::runtime_error(damage.empty() ? "it has no server key; it may have been copied without its -wal file"
                                                : damage + ", and the server's key cannot be recovered");
    }
    return *seeds.begin();
}

void initialize_database(SQLite::Database& database, Migrations steps, const Secret& seed) {
    migrate_database(database, steps);
    SQLite::Statement insert(database, "INSERT INTO server VALUES (?)");
    insert.bind(1, to_hex(seed));
    insert.exec();
}

void copy_rows(SQLite::Database& source, SQLite::Database& target, bool is_damaged) {
    const TolerantReadGuard tolerant_read_guard(source);
    SQLite::Transaction transaction(target);
    for (const SalvagedTable& table : {PLAYERS, BANS, SCORES, RUNS}) {
        RowWriter writer(target, table);
        if (is_damaged) {
            salvage_table(source, table, writer);
            continue;
        }
        for (SQLite::Statement row(source,
                                   fmt::format("SELECT rowid, {} FROM {} NOT INDEXED", table.columns, table.name));
             row.executeStep();) {
            writer.write_row(row);
        }
    }
    if (is_damaged) {
        RowWriter ban_writer(target, BANS);
        salvage_bans(source, ban_writer);
        RowWriter run_writer(target, RUNS);
        salvage_orphaned_runs(source, run_writer);
        correct_run_keys(source, target);
        delete_disputed_scores(source, target);
    }
    transaction.commit();
}

} // namespace bk

#include "server/storage/run_table.hpp"

#include "common/core/compression.hpp"
#include "server/save/run_format.hpp"
#include "server/save/run_id.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr std::size_t MAX_RUN_TEXT_BYTES = std::size_t{256} << 20;

RunId read_run_id(const SQLite::Statement& row) {
    return std::strtoull(row.getColumn("id").getText(), nullptr, 16);
}

std::string compute_checksum(const std::string& metadata, ByteView body) {
    return to_hex(compute_digest(body, compute_digest(to_byte_view(metadata))));
}

/// Returns why the row cannot be opened, or an empty string.
std::string_view find_row_error(const SQLite::Statement& row) {
    return row.getColumn("format").getInt64() > RUN_FORMAT ? "it comes from a newer Brinekeep"
           : !has_valid_checksum(row)                      ? "it is damaged"
                                                           : "";
}

RunMetadata read_row_metadata(const SQLite::Statement& row) {
    RunMetadata metadata;
    try {
        metadata = read_run_metadata(row.getColumn("card").getString());
    } catch (const std::exception&) {
        metadata.error = describe_run_error(read_run_id(row), "it is damaged");
    }
    metadata.id = read_run_id(row);
    return metadata;
}

} // namespace

bool has_valid_checksum(const SQLite::Statement& row) {
    return compute_checksum(row.getColumn("card").getString(), to_byte_view(row.getColumn("body").getString())) ==
           row.getColumn("checksum").getString();
}

std::int64_t count_damaged_runs(const SQLite::Database& database) {
    std::int64_t count = 0;
    for (SQLite::Statement row(database, "SELECT card, body, checksum FROM runs"); row.executeStep();) {
        count += has_valid_checksum(row) ? 0 : 1;
    }
    return count;
}

std::string describe_run_error(RunId id, std::string_view cause) {
    return fmt::format("The saved run {} cannot be opened: {}. It is left as it is.", format_run_id(id), cause);
}

int RunTable::write_run(const SavedRun& run, const GameData& data) const {
    const std::string id = format_run_id(run.metadata.id);
    SQLite::Statement previous(database, "SELECT 1 FROM runs WHERE id = ? AND NOT finished");
    previous.bind(1, id);
    const bool was_unfinished = previous.executeStep();
    previous.reset();

    const std::string metadata = write_run_metadata(run.metadata);
    const Bytes body = compress_bytes(to_byte_view(bk::write_run(run, data)));
    SQLite::Statement upsert(database, "INSERT INTO runs (id, game, format, card, checksum, body) "
                                       "VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
                                       "ON CONFLICT DO UPDATE SET format = ?3, card = ?4, checksum = ?5, body = ?6");
    SQLite::bind(upsert, id, game, RUN_FORMAT, metadata, compute_checksum(metadata, body));
    upsert.bindNoCopy(6, body.data(), static_cast<int>(body.size()));
    upsert.exec();
    return (run.metadata.is_finished ? 0 : 1) - (was_unfinished ? 1 : 0);
}

RunTable::Row RunTable::read_run(RunId id) const {
    SQLite::Statement row(database, "SELECT id, format, card, body, checksum FROM runs WHERE game = ? AND id = ?");
    SQLite::bind(row, game, format_run_id(id));
    if (const std::string_view error = row.executeStep() ? find_row_error(row) : "it is missing"; !error.empty()) {
        throw std::runtime_error(std::string(error));
    }
    Row result{read_run_metadata(row.getColumn("card").getString()), row.getColumn("body").getString()};
    result.metadata.id = id;
    if (row.getColumn("format").getInt64() >= 2) {
        const std::optional<Bytes> text = decompress_bytes(to_byte_view(result.text), MAX_RUN_TEXT_BYTES);
        if (!text) {
            throw std::runtime_error("it is damaged");
        }
        result.text.assign(text->begin(), text->end());
    }
    return result;
}

std::vector<RunMetadata> RunTable::find_runs(const RunQuery& query) const {
    // CROSS JOIN fixes the order of the join, so that a player's runs are found without scanning the others.
    const char* source = query.id != 0 ? "runs WHERE id = ?2"
                         : query.member
                             ? "members CROSS JOIN runs ON id = run WHERE player = ?2 AND game = ?1 AND finished = 0"
                         : !query.name.empty() ? "runs WHERE game = ?1 AND name = ?2 AND finished = 0"
                                               : "runs WHERE game = ?1 AND finished = 0";
    SQLite::Statement row(database,
                          fmt::format("SELECT id, game, card FROM {} ORDER BY saved_at DESC LIMIT ?3", source));
    SQLite::bind(row, game,
                 query.id != 0  ? format_run_id(query.id)
                 : query.member ? to_hex(*query.member)
                                : query.name,
                 RunQuery::MAX_RESULTS);
    std::vector<RunMetadata> metadata_list;
    while (row.executeStep()) {
        RunMetadata metadata = read_row_metadata(row);
        if (row.getColumn("game").getString() != game) {
            metadata.error = describe_run_error(metadata.id, "it needs the --level that it was played with");
        }
        if (query.matches_run(metadata)) {
            metadata_list.push_back(std::move(metadata));
        }
    }
    return metadata_list;
}

std::map<RunId, std::string> RunTable::find_invalid_runs() const {
    std::map<RunId, std::string> errors;
    SQLite::Statement row(database, "SELECT id, format, card, body, checksum FROM runs NOT INDEXED WHERE game = ?");
    for (row.bind(1, game); row.executeStep();) {
        if (const std::string_view error = find_row_error(row); !error.empty()) {
            errors[read_run_id(row)] = describe_run_error(read_run_id(row), error);
        }
    }
    return errors;
}

std::size_t RunTable::count_unfinished_runs() const {
    SQLite::Statement count(database, "SELECT count(*) FROM runs WHERE game = ? AND finished = 0");
    count.bind(1, game);
    count.executeStep();
    return count.getColumn(0).getInt64();
}

std::vector<RunId> RunTable::delete_oldest_runs(int max_count, const std::set<RunId>& excluded) const {
    std::vector<RunId> deleted;
    SQLite::Statement row(database, "SELECT id FROM runs WHERE game = ? AND finished = 0 ORDER BY saved_at DESC");
    for (row.bind(1, game); row.executeStep();) {
        if (!excluded.contains(read_run_id(row)) && --max_count < 0) {
            deleted.push_back(read_run_id(row));
        }
    }
    SQLite::Transaction transaction(database);
    for (const RunId id : deleted) {
        execute_sql(database, "DELETE FROM runs WHERE id = ?", format_run_id(id));
    }
    transaction.commit();
    return deleted;
}

void RunTable::delete_finished_runs(std::int64_t saved_before) const {
    execute_sql(database, "DELETE FROM runs WHERE game = ? AND finished = 1 AND saved_at < ?", game, saved_before);
}

} // namespace bk

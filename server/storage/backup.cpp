#include "server/storage/backup.hpp"

#include "common/os/private_file.hpp"
#include "server/storage/run_table.hpp"
#include "server/storage/salvage.hpp"
#include "server/storage/state_files.hpp"

#include <fmt/core.h>
#include <fstream>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view SQLITE_MAGIC{"SQLite format 3\0", 16};
constexpr std::size_t SQLITE_MIN_PAGE_BYTES = 512;
constexpr std::string_view TRAILER_PREFIX = "\nBrinekeep backup checksum ";
constexpr std::size_t TRAILER_BYTES = TRAILER_PREFIX.size() + 2 * sizeof(Secret) + 1;
constexpr std::size_t CHECKSUM_BLOCK_BYTES = 65'536;

/// The checksum is BLAKE2b over each block in turn, keyed with the hash of the block before.
std::string make_trailer(const std::function<std::string_view()>& read_block) {
    Secret hash{};
    for (std::string_view block = read_block(); !block.empty(); block = read_block()) {
        hash = compute_digest(to_byte_view(block), hash);
    }
    return fmt::format("{}{}\n", TRAILER_PREFIX, to_hex(hash));
}

std::string make_trailer(std::string_view database) {
    return make_trailer([&] {
        const std::string_view block = database.substr(0, CHECKSUM_BLOCK_BYTES);
        database.remove_prefix(block.size());
        return block;
    });
}

void fill_backup(const BackupSource& source, SQLite::Database& target) {
    initialize_database(target, source.schema, source.seed);
    copy_rows(source.database, target, source.is_damaged);
    if (source.add_pending_changes) {
        source.add_pending_changes(target);
    }
}

void require_intact_database(const SQLite::Database& database) {
    if (const std::string damage = find_database_damage(database, get_migrations()); !damage.empty()) {
        throw std::runtime_error(fmt::format("it is damaged ({})", damage));
    }
}

} // namespace

std::string DatabaseSummary::format_summary() const {
    return fmt::format("runs {}{}, players {}, bans {}, scores {}, and the key with the fingerprint {}", run_count,
                       damaged_run_count > 0 ? fmt::format(" ({} damaged)", damaged_run_count) : "", player_count,
                       ban_count, score_count, fingerprint);
}

DatabaseSummary summarize_database(SQLite::Database& database) {
    const auto count_rows = [&](const std::string& table) {
        return std::stoll(query_text(database, "SELECT count(*) FROM " + table));
    };
    return {compute_key_fingerprint(KeyPair(read_server_seed(database)).public_key),
            count_rows("runs"),
            count_damaged_runs(database),
            count_rows("players"),
            count_rows("bans"),
            count_rows("scores")};
}

std::string create_backup_image(const BackupSource& source) {
    std::string image;
    {
        SQLite::Database target(":memory:", SQLite::OPEN_READWRITE);
        target.exec("PRAGMA temp_store = MEMORY");
        fill_backup(source, target);
        require_intact_database(target);
        image = serialize_database(target);
    }
    return append_checksum(std::move(image));
}

void write_backup_file(const BackupSource& source, const fs::path& path) {
    try {
        const StagingFile staging(path.parent_path());
        staging.build_database([&](SQLite::Database& target) { fill_backup(source, target); });
        staging.build_database(require_intact_database); // A new connection reads what is in the file.
        std::ifstream input(staging.get_path(), std::ios::binary);
        std::string block(CHECKSUM_BLOCK_BYTES, '\0');
        const std::string trailer = make_trailer(
            [&] { return std::string_view(block.data(), input.read(block.data(), std::ssize(block)).gcount()); });
        if (!input.eof() || !(std::ofstream(staging.get_path(), std::ios::binary | std::ios::app) << trailer).flush()) {
            throw std::system_error(errno, std::generic_category());
        }
        rename_file_durably(staging.get_path(), path);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("Cannot write {}: {}", path.string(), error.what()));
    }
}

std::string append_checksum(std::string database) {
    database += make_trailer(database);
    return database;
}

bool has_trailer(std::uintmax_t byte_count) {
    return byte_count % SQLITE_MIN_PAGE_BYTES != 0;
}

std::string extract_database(std::string image) {
    image.resize(image.size() - (has_trailer(image.size()) ? TRAILER_BYTES : 0));
    return image;
}

DatabaseSummary verify_backup_image(std::string image) {
    if (image.size() < SQLITE_MIN_PAGE_BYTES || !image.starts_with(SQLITE_MAGIC)) {
        throw std::runtime_error(image.empty() ? "it is empty"
                                               : "it is not a Brinekeep backup, or its start is damaged");
    }
    const bool has_checksum = has_trailer(image.size());
    if (has_checksum &&
        !image.ends_with(make_trailer(std::string_view(image).substr(0, image.size() - TRAILER_BYTES)))) {
        throw std::runtime_error("its checksum does not match, so it is truncated or altered");
    }
    image = extract_database(std::move(image));
    SQLite::Database database = open_database_image(image);
    require_intact_database(database);
    DatabaseSummary summary = summarize_database(database);
    // With a valid checksum, a damaged run was already damaged on the server.
    if (!has_checksum && summary.damaged_run_count > 0) {
        throw std::runtime_error(
            fmt::format("{} of its {} runs are damaged", summary.damaged_run_count, summary.run_count));
    }
    return summary;
}

std::optional<fs::path> find_latest_backup(const fs::path& state_directory) {
    std::optional<fs::path> latest;
    std::error_code ignored;
    for (const fs::path& path : fs::directory_iterator(state_directory / BACKUP_DIRECTORY_NAME, ignored)) {
        const std::string name = path.filename().string();
        const auto has_label = [&](const char* label) { return name.find(label) != std::string::npos; };
        // A name starts with its date and time.
        if (name.ends_with(".db") && (has_label("-daily-") || has_label("-backup") || has_label("-before-"))) {
            latest = std::max(latest.value_or(path), path);
        }
    }
    return latest;
}

} // namespace bk

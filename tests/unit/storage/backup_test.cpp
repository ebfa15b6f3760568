#include "common/core/random.hpp"
#include "server/storage/restore.hpp"
#include "server/storage/sqlite_save_store.hpp"
#include "server/storage/state_files.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t PAGE_BYTES = 4096;

std::vector<fs::path> list_backups(const fs::path& state_directory, std::string_view label) {
    std::vector<fs::path> paths;
    std::error_code ignored;
    std::ranges::copy_if(
        fs::directory_iterator(state_directory / BACKUP_DIRECTORY_NAME, ignored), std::back_inserter(paths),
        [&](const fs::path& path) { return path.filename().string().find(label) != std::string::npos; });
    std::ranges::sort(paths);
    return paths;
}

/// Returns the rows of every table as text, excluding the runs in `excluded_ids`.
std::set<std::string> dump_rows(const fs::path& path, const std::set<std::string>& excluded_ids = {}) {
    const SQLite::Database database(path.string(), SQLite::OPEN_READWRITE);
    std::set<std::string> rows;
    for (const std::string table : {"server", "players", "bans", "scores", "runs"}) {
        for (SQLite::Statement row(database, "SELECT * FROM " + table + " NOT INDEXED"); row.executeStep();) {
            std::string text = table;
            for (int index = 0; index < row.getColumnCount(); ++index) {
                text += "|" + row.getColumn(index).getString();
            }
            if (!excluded_ids.contains(row.getColumn(0).getString())) {
                rows.insert(text);
            }
        }
    }
    return rows;
}

/// Truncates `bytes`, changes one byte or zeroes one page. Most of a database is free space, so the offset is sampled
/// from the nonzero bytes.
std::string corrupt_bytes(std::string bytes, Random& random) {
    const auto pick_offset = [&] {
        return static_cast<std::size_t>(random.generate_integer_below(static_cast<int>(bytes.size())));
    };
    std::size_t offset = pick_offset();
    while (bytes[offset] == 0) {
        offset = pick_offset();
    }
    switch (random.generate_integer_below(3)) {
    case 0: bytes.resize(random.generate_integer_below(2) == 0 ? offset : offset / PAGE_BYTES * PAGE_BYTES); break;
    case 1: bytes[offset] = static_cast<char>(bytes[offset] ^ random.generate_integer_in_range(1, 255)); break;
    default: {
        const std::size_t start = offset / PAGE_BYTES * PAGE_BYTES;
        std::fill_n(&bytes[start], std::min(PAGE_BYTES, bytes.size() - start), '\0');
    }
    }
    return bytes;
}

/// A state directory that contains the released backup's rows, in the current schema.
struct BackupTest : testing::Test {
    const TemporaryDirectory directory;
    const GameData data = load_shipped_game();
    const fs::path state_directory = directory.get_path() / "state";
    const fs::path database_path = state_directory / DATABASE_NAME;
    std::string image;
    std::set<std::string> expected_rows;

    void SetUp() override {
        restore_database(state_directory, read_backup_file(get_fixture_path("backup.db")), false);
        image = SqliteSaveStore(state_directory, data, "campaign").create_backup_image().get().contents;
        fs::remove_all(state_directory / BACKUP_DIRECTORY_NAME);
        expected_rows = dump_rows(database_path);
    }

    /// Zeroes the root page of a table, and returns the file's new contents.
    std::string zero_root_page(const std::string& table) const {
        const std::size_t page =
            std::stoul(query_text(SQLite::Database(database_path.string()),
                                  fmt::format("SELECT rootpage FROM sqlite_master WHERE name = '{}'", table)));
        return read_file_or_empty(directory.write_file(
            database_path,
            read_file_or_empty(database_path).replace((page - 1) * PAGE_BYTES, PAGE_BYTES, PAGE_BYTES, '\0')));
    }
};

TEST_F(BackupTest, CorruptBackupIsRejectedWithACauseOrRestoresAllRows) {
    Random random{7440};
    for (int trial = 0; trial < 300; ++trial) {
        const std::string damaged = corrupt_bytes(image, random);
        const std::string error = capture_error([&] { verify_backup_image(damaged); });
        if (error.empty()) {
            restore_database(state_directory, damaged, true);
            EXPECT_EQ(dump_rows(database_path), expected_rows) << trial;
        } else {
            EXPECT_TRUE(error.starts_with("its checksum") || error.starts_with("it is")) << trial << ": " << error;
        }
    }
    EXPECT_TRUE(
        has_text(capture_error([&] { verify_backup_image(image.substr(0, image.size() - 100)); }), "truncated"));
}

TEST_F(BackupTest, CorruptDatabaseOpensWithValidRowsOrIsRejectedAndIsPreserved) {
    const std::string original = read_file_or_empty(database_path);
    Random random{7440};
    std::map<std::string, int> outcome_counts;
    for (int trial = 0; trial < 150; ++trial) {
        SCOPED_TRACE(trial);
        fs::remove_all(state_directory);
        const std::string damaged =
            read_file_or_empty(directory.write_file(database_path, corrupt_bytes(original, random)));
        std::string notice;
        std::set<std::string> damaged_run_ids;
        const std::string error = capture_error([&] {
            SqliteSaveStore store(state_directory, data, "campaign");
            notice = store.get_repair_notice();
            for (const RunId id : {0x9dd568fce9ce57e3U, 0x3763577a3f4e0471U, 0xae99dd6ff0fe8c2bU}) {
                if (const std::vector<RunMetadata> metadata_list = store.find_runs({.id = id}).get();
                    !metadata_list.empty() && !metadata_list[0].error.empty()) {
                    damaged_run_ids.insert(fmt::format("{:016x}", id));
                }
            }
        });
        if (!error.empty()) {
            ++outcome_counts["refused"];
            EXPECT_TRUE(error.starts_with("Cannot open " + database_path.string())) << error;
            EXPECT_TRUE(read_file_or_empty(database_path) == damaged);
        } else if (!notice.empty()) {
            ++outcome_counts["repaired"];
            EXPECT_TRUE(read_file_or_empty(list_backups(state_directory, "damaged").at(0)) == damaged);
            const std::set<std::string> rows = dump_rows(database_path, damaged_run_ids);
            EXPECT_TRUE(rows.contains(*expected_rows.rbegin())) << "the server's key";
            for (const std::string& row : rows) {
                // A changed name or an extra ban is harmless, and is indistinguishable from a valid row.
                EXPECT_TRUE(expected_rows.contains(row) || row.starts_with("players") || row.starts_with("bans"))
                    << row.substr(0, 80);
            }
        } else {
            ++outcome_counts["opened"];
            directory.write_file("original.db", original);
            EXPECT_TRUE(dump_rows(database_path, damaged_run_ids) ==
                        dump_rows(directory.get_path() / "original.db", damaged_run_ids));
        }
    }
    EXPECT_EQ(outcome_counts.size(), 3U);
}

TEST_F(BackupTest, LostRootPageIsRecoveredFromAnIndexOrLeafPages) {
    for (const char* table : {"players", "scores", "bans", "server", "runs"}) {
        const std::string damaged = zero_root_page(table);
        const std::string notice = SqliteSaveStore(state_directory, data, "campaign").get_repair_notice();
        EXPECT_TRUE(has_text(notice, database_path.string() + " was damaged"));
        EXPECT_TRUE(has_text(notice, "brinekeep-server restore --replace"));
        EXPECT_EQ(dump_rows(database_path), expected_rows) << table;
        EXPECT_EQ(std::ranges::count(list_backups(state_directory, "damaged"), damaged, read_file_or_empty), 1)
            << table;
    }
}

TEST_F(BackupTest, CorruptBanOrRunKeyIsCorrectedFromIndexes) {
    const std::string original = read_file_or_empty(database_path);
    for (const std::string& value : {std::string(64, 'a'), std::string("9dd568fce9ce57e3campaign")}) {
        for (std::size_t offset = original.find(value); offset != std::string::npos;
             offset = original.find(value, offset + 1)) {
            for (const std::size_t index : {std::size_t{1}, value.size() - 2}) {
                directory.write_file(database_path, std::string(original).replace(offset + index, 1, "b"));
                const SqliteSaveStore store(state_directory, data, "campaign");
                EXPECT_EQ(store.get_run_count(), 3U);
            }
            EXPECT_TRUE(std::ranges::includes(dump_rows(database_path), expected_rows)) << value;
        }
    }
}

TEST_F(BackupTest, CorruptWriteAheadLogIsPreservedAndReported) {
    const fs::path crashed_directory = directory.get_path() / "crashed";
    fs::create_directory(crashed_directory);
    const fs::path copy = copy_fixture("state", crashed_directory) / DATABASE_NAME;
    std::string log = read_file_or_empty(get_wal_path(copy));
    EXPECT_FALSE(has_unreachable_commits(log));
    EXPECT_FALSE(has_unreachable_commits(log.substr(0, log.size() / 2))) << "a crash may truncate the log";
    log[100'000] ^= 1;
    directory.write_file(get_wal_path(copy), log);
    EXPECT_TRUE(has_text(capture_error([&] { read_backup_file(copy); }), "write-ahead log is unreadable"));
    EXPECT_TRUE(has_text(SqliteSaveStore(copy.parent_path(), data, "campaign").get_repair_notice(),
                         "write-ahead log is unreadable"));
    EXPECT_TRUE(read_file_or_empty(list_backups(copy.parent_path(), "damaged.db-wal").at(0)) == log);
}

TEST_F(BackupTest, DatabaseDeletedWhileOpenIsRewritten) {
    {
        SqliteSaveStore store(state_directory, data, "campaign");
        fs::remove(database_path);
        fs::remove(get_wal_path(database_path));
        store.flush_changes().get();
    }
    EXPECT_EQ(dump_rows(database_path), expected_rows);
}

TEST_F(BackupTest, LastDailyBackupBeforeCorruptionIsNeverRotatedOut) {
    const auto expect_retained_backup = [&] {
        fs::remove_all(state_directory / BACKUP_DIRECTORY_NAME);
        directory.write_file("state/backups/2001-01-01-000000-daily-7413d428.db", image);
        SqliteSaveStore(state_directory, data, "campaign", {.daily_backup_count = 1}).run_maintenance();
        EXPECT_TRUE(read_file_or_empty(state_directory / "backups/2001-01-01-000000-before-damage.db") == image);
        EXPECT_EQ(list_backups(state_directory, "daily").size(), 1U);
    };
    zero_root_page("players");
    expect_retained_backup();
    SQLite::Database(database_path.string(), SQLite::OPEN_READWRITE)
        .exec("UPDATE runs SET body = 'x' WHERE id LIKE '9%'");
    expect_retained_backup();
    const fs::path previous_backup = restore_database(state_directory, image, true).value();
    EXPECT_EQ(verify_backup_image(read_file_or_empty(previous_backup)).damaged_run_count, 1)
        << "a replaced state can be restored";
}

TEST_F(BackupTest, EmptyDatabaseIsRejectedAndGetsNoNewKey) {
    const std::string backup = SqliteSaveStore(state_directory, data, "campaign").write_backup().get().contents;
    directory.write_file(database_path, "");
    const std::string error = capture_error([&] { const SqliteSaveStore store(state_directory, data, "campaign"); });
    EXPECT_TRUE(has_text(error, database_path.string() + ": it is empty"));
    EXPECT_TRUE(has_text(error, fmt::format("restore --replace --state-dir {} {}", state_directory.string(), backup)));
    EXPECT_EQ(read_file_or_empty(database_path), "");
}

TEST_F(BackupTest, BackupOfADatabaseCorruptedWhileOpenSalvagesEveryRow) {
    const std::string original = read_file_or_empty(database_path);
    const std::string damaged = zero_root_page("players");
    directory.write_file(database_path, original);
    SqliteSaveStore store(state_directory, data, "campaign");
    directory.write_file(database_path, damaged);
    const SqliteSaveStore::Backup backup = store.create_backup_image().get();
    EXPECT_TRUE(has_text(backup.warning, "was damaged"));
    EXPECT_EQ(verify_backup_image(backup.contents).player_count, 5);
    restore_database(directory.get_path() / "restored", backup.contents, false);
    EXPECT_EQ(dump_rows(directory.get_path() / "restored" / DATABASE_NAME), expected_rows);
}

TEST_F(BackupTest, NewDatabaseContainsItsKeyWithoutTheWriteAheadLog) {
    SqliteSaveStore store(directory.get_path() / "new", data, "campaign");
    EXPECT_EQ(verify_backup_image(read_file_or_empty(directory.get_path() / "new" / DATABASE_NAME)).fingerprint,
              compute_key_fingerprint(KeyPair(store.get_persistent_state().seed).public_key));
}

TEST_F(BackupTest, ReplacingStateRequiresTheOptionAndBacksUpThePreviousState) {
    const fs::path other_directory = directory.get_path() / "other";
    const Secret seed = SqliteSaveStore(other_directory, data, "campaign").get_persistent_state().seed;
    EXPECT_TRUE(has_text(capture_error([&] { restore_database(other_directory, image, false); }), "With --replace"));
    const fs::path previous_backup = restore_database(other_directory, image, true).value();
    EXPECT_EQ(dump_rows(other_directory / DATABASE_NAME), expected_rows);
    EXPECT_EQ(verify_backup_image(read_backup_file(previous_backup)).fingerprint,
              compute_key_fingerprint(KeyPair(seed).public_key));
    const SqliteSaveStore running_store(other_directory, data, "campaign");
    EXPECT_TRUE(has_text(capture_error([&] { restore_database(other_directory, image, true); }), "Stop it first"));
}

TEST_F(BackupTest, DailyBackupsAreOnByDefaultAndRotateOnlyForThisServerKey) {
    for (int day = 1; day <= 9; ++day) {
        directory.write_file(fmt::format("state/backups/2001-01-0{}-000000-daily-7413d428.db", day), "");
    }
    for (const char* name :
         {"2000-01-01-000000-daily-00000000.db", "2000-01-01-000000-backup.db", "0-mine-daily-7413d428.db"}) {
        directory.write_file(state_directory / BACKUP_DIRECTORY_NAME / name, "");
    }
    SqliteSaveStore(state_directory, data, "campaign").run_maintenance();
    const std::vector<fs::path> daily_backups = list_backups(state_directory, "0-daily-7413d428");
    EXPECT_EQ(daily_backups.at(0).filename(), "2001-01-04-000000-daily-7413d428.db");
    EXPECT_EQ(list_backups(state_directory, "").size(), StoreOptions::DEFAULT_DAILY_BACKUPS + 3U);
    EXPECT_EQ(verify_backup_image(read_file_or_empty(find_latest_backup(state_directory).value())).run_count, 3);
}

} // namespace
} // namespace bk

#include "client/profile/known_servers.hpp"
#include "client/profile/profile.hpp"
#include "common/loader/loader.hpp"
#include "server/replay/replay_player.hpp"
#include "server/replay/replay_store.hpp"
#include "server/storage/restore.hpp"
#include "server/storage/sqlite_save_store.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr RunId CAMPAIGN_RUN = 0x9dd568fce9ce57e3;
constexpr RunId DESCENT_RUN = 0x3763577a3f4e0471;

struct ReleaseFixturesTest : testing::Test {
    const TemporaryDirectory directory;
    const GameData data = load_shipped_game();

    std::string describe_item_stacks(const auto& stacks) const {
        std::string text;
        for (const auto& stack : stacks) {
            text += stack.count > 0 ? fmt::format(" {} x{}", data.content[stack.item].name, stack.count) : "";
        }
        return text;
    }

    std::string describe_run(const SavedRun& run) const {
        const World world(data, run.state, run.generated_floor);
        std::string text =
            fmt::format("{}, score {}, keys{}\n", world.get_level().layout.title, world.state.party_inventory.score,
                        describe_item_stacks(world.state.party_inventory.keys.stacks));
        for (const Player& player : world.state.players) {
            text += fmt::format("{} the {}, coins {}, pack{}, relics", run.metadata.members.at(player.slot).name,
                                data.content[player.actor.kind].name, player.actor.coins,
                                describe_item_stacks(player.actor.inventory.stacks));
            for (const ItemId relic : player.actor.relics) {
                text += " " + data.content[relic].name;
            }
            text += "\n";
        }
        return text;
    }

    void expect_runs(SqliteSaveStore& store) const {
        EXPECT_EQ(
            describe_run(store.load_run(CAMPAIGN_RUN).get()),
            "The Cisterns, score 4323, keys warden_key x1 coral_key x1\n"
            "Zoë the bulwark, coins 191, pack health_potion x3 health_potion x3 health_potion x2, relics ink_sac\n"
            "Zoë 2 the bulwark, coins 200, pack health_potion x3 health_potion x3 health_potion x3 health_potion x2, "
            "relics powder_keg\n");
        EXPECT_EQ(describe_run(store.load_run(DESCENT_RUN).get()),
                  "Depth 3: The Library, score 4413, keys iron_key x1\n"
                  "Diver the pyromancer, coins 99, pack health_potion x3 health_potion x3 health_potion x3 mana_potion "
                  "x3, relics echo_shell heavy_claw riptide_pearl\n"
                  "Diver 2 the pyromancer, coins 87, pack health_potion x3 health_potion x3 mana_potion x2, relics "
                  "long_pincer leech_tooth echo_shell\n");
    }

    void expect_complete_state(const fs::path& state_directory) const {
        SqliteSaveStore store(state_directory, data, "campaign");
        EXPECT_EQ(store.get_repair_notice(), "");
        EXPECT_EQ(compute_key_fingerprint(KeyPair(store.get_persistent_state().seed).public_key),
                  "7413d4287d3289547b00762b773a3254");
        EXPECT_EQ(store.get_persistent_state().bans, std::set{parse_hex_key(std::string(64, 'a')).value()});
        EXPECT_EQ(store.get_persistent_state().high_scores.size(), 2U);
        EXPECT_EQ(store.list_players().get().size(), 6U) << "five players with runs, and one banned player";
        EXPECT_EQ(store.get_run_count(), 3U);
        const Secret identity =
            parse_hex_key(read_file_or_empty(get_fixture_path("identities/campaign")).substr(0, 64)).value();
        EXPECT_EQ(store.find_runs({.member = KeyPair(identity).public_key}).get().at(0).id, CAMPAIGN_RUN);
        expect_runs(store);
        for (const RunId id : {CAMPAIGN_RUN, DESCENT_RUN}) {
            store.save_run(store.load_run(id).get());
        }
        store.flush_changes().get();
        expect_runs(store);
    }
};

TEST_F(ReleaseFixturesTest, StateDirectoryOpensIntactAndIsBackedUpBeforeMigration) {
    const fs::path state_directory = copy_fixture("state", directory.get_path());
    expect_complete_state(state_directory);
    const fs::path backup = find_latest_backup(state_directory).value();
    EXPECT_TRUE(has_text(backup.string(), "before-schema-2"));
    EXPECT_EQ(query_text(SQLite::Database(backup.string()), "PRAGMA user_version"), "1");
    restore_database(directory.get_path() / "restored", read_backup_file(backup), false);
    expect_complete_state(directory.get_path() / "restored");
}

TEST_F(ReleaseFixturesTest, EveryBackupKindRestoresIntact) {
    for (const fs::path& backup : {get_fixture_path("backup.db"), get_fixture_path("streamed-backup.db"),
                                   copy_fixture("state", directory.get_path()) / "brinekeep.db"}) {
        const std::string image = read_backup_file(backup);
        EXPECT_EQ(verify_backup_image(image).run_count, 3);
        restore_database(directory.get_path() / backup.filename(), image, false);
        expect_complete_state(directory.get_path() / backup.filename());
    }
}

// Release 0.1.0 left a new server's key in the write-ahead log until the first checkpoint.
TEST_F(ReleaseFixturesTest, BackupWithoutAServerKeyIsRejected) {
    const fs::path copy = copy_fixture("backup.db", directory.get_path());
    SQLite::Database(copy.string(), SQLite::OPEN_READWRITE).exec("DELETE FROM server");
    EXPECT_TRUE(has_text(capture_error([&] { verify_backup_image(read_backup_file(copy)); }),
                         "no server key; it may have been copied without its -wal file"));
}

TEST_F(ReleaseFixturesTest, ProfileRetainsItsIdentityServersAndSoloRun) {
    const fs::path path = copy_fixture("profile", directory.get_path());
    const Profile profile(path);
    const PublicKey key = KeyPair(profile.get_identity()).public_key;
    EXPECT_TRUE(to_hex(key).starts_with("4b94da625622"));
    EXPECT_EQ(KnownServers(path).find_fingerprint({"127.0.0.1", 17441}), "da54933c9c00dc74cf2d3919e8d8e44e");
    SqliteSaveStore store(profile.get_saves_directory(), data, "campaign");
    EXPECT_EQ(compute_key_fingerprint(KeyPair(store.get_persistent_state().seed).public_key),
              "54e68f8a98aca0e9a41c2a5513f862fc");
    EXPECT_EQ(describe_run(store.load_run(store.find_runs({.member = key}).get().at(0).id).get()),
              "The Cells, score 0, keys\n"
              "Ada the lobster, coins 0, pack health_potion x1, relics\n");
}

// `./dev soak convert` converts these replays, and compares the results with what 0.1.0 reported.
TEST_F(ReleaseFixturesTest, ReplayIsRefusedWithTheCommandThatConvertsIt) {
    const fs::path path = directory.get_path() / "Ada's run.replay";
    fs::copy_file(get_fixture_path("state/replays/9dd568fce9ce57e3.replay"), path);
    const std::string error = capture_error([&] { read_replay_file(path); });
    EXPECT_TRUE(has_text(error, "rules version 3"));
    EXPECT_TRUE(
        error.ends_with(fmt::format(R"(./dev convert '{}/Ada'\''s run.replay')", directory.get_path().string())))
        << error;
}

TEST_F(ReleaseFixturesTest, ContinuedRunLeavesItsReplayUntouched) {
    const fs::path replays_directory = copy_fixture("state", directory.get_path()) / "replays";
    const Bytes header = encode_header_chunk({});
    for (int start_count = 0; start_count < 2; ++start_count) {
        ReplayStore replay_store(replays_directory, 10'000'000);
        replay_store.make_sink()(CAMPAIGN_RUN, ChunkPosition::First, header);
        replay_store.make_sink()(CAMPAIGN_RUN, ChunkPosition::Last, header);
    }
    EXPECT_TRUE(read_file_or_empty(replays_directory / "9dd568fce9ce57e3.replay") ==
                read_file_or_empty(get_fixture_path("state/replays/9dd568fce9ce57e3.replay")));
    EXPECT_EQ(fs::file_size(replays_directory / fmt::format("9dd568fce9ce57e3-rules{}.replay", RULES_VERSION)),
              REPLAY_MAGIC.size() + 4 * header.size());
}

} // namespace
} // namespace bk

#include "server/party/party_manager.hpp"
#include "server/procgen/descent.hpp"
#include "server/save/level_format.hpp"
#include "server/save/run_format.hpp"
#include "server/storage/database.hpp"
#include "server/storage/sqlite_save_store.hpp"
#include "server/storage/state_files.hpp"
#include "server/tick/tick.hpp"
#include "server/world/damage.hpp"
#include "server/world/floors.hpp"
#include "server/world/run_end.hpp"
#include "tests/support/games.hpp"
#include "tests/support/network/virtual_network.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <regex>
#include <sqlite3.h>

namespace bk {

namespace {

constexpr std::string_view SAVE_TEST_MAP = "@$k.L.!.p..$..s.s";
constexpr std::string_view CHARM_DEFINITION = "[item.charm]\nart = 'x'\n";
/// Shifts the index of every definition in its table.
constexpr std::string_view NEW_DEFINITIONS =
    "[item.aaa]\nart = 'x'\n[creature.aab]\nart = 'x'\n[tile.aac]\nart = 'x'\n[prop.aad]\n";

ItemId find_item_by_name(const GameData& data, std::string_view name) {
    return find_id_by_name<ItemId>(data.content.items, name).value();
}

/// Returns a key that sorts in order of `number`.
PublicKey make_numbered_key(int number) {
    return {static_cast<std::uint8_t>(number >> 8), static_cast<std::uint8_t>(number)};
}

/// Returns a run in which one player has taken a coin and the key, unlocked the door and reached the checkpoint. One
/// skeleton is dead.
SavedRun make_played_run(const GameData& data) {
    World world(data, 1);
    run_tick(world, {.presence_events = {{PresenceEvent::Kind::Join, 0}}});
    for (int step = 0; world.state.checkpoint.x < 6_fx && step < 600; ++step) {
        const Buttons buttons = step % 20 == 0 && !world.state.floor.fixtures[1].is_open
                                    ? Buttons::from_button(Button::Interact)
                                    : Buttons{};
        run_tick(
            world,
            {.steps = {{0, {.strength = Input::FULL_STRENGTH, .buttons = buttons, .view_tick = world.state.tick}}}});
    }
    apply_hit(world, Combatant(world.state.monsters.get_slot_item(0)), {.damage = 3000_fx, .source = {PlayerSlot{0}}});
    apply_hit(world, Combatant(world.state.monsters.get_slot_item(1)), {.damage = 7_fx, .source = {PlayerSlot{0}}});
    return {{.id = 0xa1, .name = "'); DROP TABLE runs; {} %s", .code = 9, .members = {{PublicKey{1}, "\"Zoë\"\\", 3}}},
            world.state};
}

void expect_played_run(const SavedRun& run, const GameData& data) {
    const World world(data, run.state, run.generated_floor);
    const Player& player = world.state.players.at(0);
    EXPECT_EQ(run.metadata.members.at(0).name, "\"Zoë\"\\");
    EXPECT_EQ(data.content[player.actor.kind].name, "lobster");
    EXPECT_GE(player.actor.coins, 1U);
    EXPECT_EQ(player.actor.inventory.count_item(find_item_by_name(data, "health_potion")), 1);
    EXPECT_EQ(player.stats.kill_count, 1);
    EXPECT_GT(player.actor.position.x, 3_fx);
    EXPECT_GT(world.state.checkpoint.x, 6_fx);
    EXPECT_FALSE(world.get_terrain().is_solid({4, 0}));
    EXPECT_EQ(world.state.party_inventory.keys.count_item(find_item_by_name(data, "iron_key")), 0);
    EXPECT_EQ(data.content[world.state.floor.pickups.at(0).item].name, "health_potion");
    ASSERT_EQ(world.state.monsters.size(), 1);
    const Actor& skeleton = (*world.state.monsters.begin()).actor;
    EXPECT_EQ(skeleton.health, data.content[skeleton.kind].health - 7_fx);
}

struct SaveStoreTest : testing::Test {
    const TemporaryDirectory directory;
    const GameData data = load_frozen_game(SAVE_TEST_MAP, CHARM_DEFINITION);

    void save_run(const SavedRun& run, const GameData& game_data) const {
        SqliteSaveStore(directory.get_path(), game_data, "campaign").save_run(run);
    }
    SavedRun load_run(const GameData& game_data) const {
        return SqliteSaveStore(directory.get_path(), game_data, "campaign").load_run(0xa1).get();
    }
    SQLite::Database connect_database() const {
        return {(directory.get_path() / DATABASE_NAME).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
    }
    std::string get_open_error() const {
        return capture_error([&] { const SqliteSaveStore store(directory.get_path(), data, "campaign"); });
    }
};

TEST_F(SaveStoreTest, RunRoundTripsAndSerializesIdentically) {
    const SavedRun run = make_played_run(data);
    save_run(run, data);
    expect_played_run(load_run(data), data);
    EXPECT_EQ(write_run(load_run(data), data), write_run(run, data));
    EXPECT_EQ(write_run_metadata(load_run(data).metadata), write_run_metadata(run.metadata));
    EXPECT_EQ(std::filesystem::status(directory.get_path() / DATABASE_NAME).permissions(), OWNER_ONLY);
}

TEST_F(SaveStoreTest, RunLoadsAfterDefinitionsAreAdded) {
    save_run(make_played_run(data), data);
    const GameData newer = load_frozen_game(SAVE_TEST_MAP, NEW_DEFINITIONS);
    expect_played_run(load_run(newer), newer);
}

TEST_F(SaveStoreTest, FormatVersionOneLoads) {
    connect_database().exec(read_file_or_empty(get_source_directory() / "tests/unit/saves/format-1.sql"));
    expect_played_run(load_run(data), data);
    SqliteSaveStore store(directory.get_path(), data, "campaign");
    EXPECT_EQ(store.get_persistent_state().seed, Secret{7});
    EXPECT_TRUE(store.get_persistent_state().bans.contains({2}));
    EXPECT_EQ(store.get_persistent_state().high_scores.at(0).score, 1234);
    EXPECT_EQ(store.list_players().get().at(0).name, "Ada");
}

TEST_F(SaveStoreTest, RunResumesOnItsSavedFloorAfterTheLevelFileChanges) {
    save_run(make_played_run(data), data);
    const GameData edited = load_frozen_game(".@$k.L.!.p..$..s.s", NEW_DEFINITIONS);
    save_run(load_run(edited), edited);
    const SavedRun run = load_run(edited);
    expect_played_run(run, edited);
    EXPECT_EQ(run.generated_floor->layout.tiles.get_width(), std::ssize(SAVE_TEST_MAP));
}

TEST_F(SaveStoreTest, FloorAfterTheSavedFloorUsesTheCurrentLevelFile) {
    GameData two_floors = load_frozen_game("@.>");
    two_floors.floors.push_back(parse_ascii_level(two_floors.content, "@...>"));
    two_floors.floors[1].file = "second.tmx";
    World original(two_floors, 1);
    run_tick(original, {.presence_events = {{PresenceEvent::Kind::Join, 0}}});
    save_run({{.id = 0xa1, .members = {{PublicKey{1}}}}, original.state}, two_floors);

    two_floors.floors[0] = parse_ascii_level(two_floors.content, "@.>.");
    const SavedRun run = load_run(two_floors);
    World world(two_floors, run.state, run.generated_floor);
    EXPECT_EQ(world.get_level().layout.tiles.get_width(), 3);
    run_tick(world, {.presence_events = {{PresenceEvent::Kind::Return, 0}}});
    world.state.players[0].actor.position = Cell{2, 0}.get_centre();
    for (int step = 0; step < 5 * TICKS_PER_SECOND; ++step) {
        run_tick(world, {});
    }
    EXPECT_EQ(world.get_level().layout.tiles.get_width(), 5);

    GameData without_floor = load_frozen_game("@.>..");
    without_floor.floors[0].file = "other.tmx";
    EXPECT_TRUE(has_text(capture_error([&] { load_run(without_floor); }), "it may need a mod")) << "exiting would win";
}

TEST_F(SaveStoreTest, OlderSaveRestartsAChangedFloorAndRetainsInventory) {
    connect_database().exec(read_file_or_empty(get_source_directory() / "tests/unit/saves/format-1.sql"));
    const WorldState original_state = load_run(data).state;
    const WorldState state = load_run(load_frozen_game(".@$k.L.!.p..$..s.s", CHARM_DEFINITION)).state;
    EXPECT_GT(original_state.party_inventory.score, 0);
    EXPECT_EQ(state.party_inventory.score, original_state.party_inventory.score);
    EXPECT_EQ(state.players.at(0).actor.coins, original_state.players.at(0).actor.coins);
    EXPECT_EQ(state.players[0].actor.inventory, original_state.players[0].actor.inventory);
    EXPECT_EQ(state.players[0].actor.position, (Cell{1, 0}.get_centre()));
    EXPECT_EQ(state.monsters.size(), 2);
}

TEST_F(SaveStoreTest, ShellAndDifficultyAreRestoredWithTheirMod) {
    const GameData modded = load_frozen_game(
        SAVE_TEST_MAP,
        "creature.crab.extends = 'lobster'\n[rules]\nshells.add = ['crab']\ndifficulties.add = [{ name = 'cruel' }]");
    SavedRun run = make_played_run(modded);
    run.state.players[0].actor.kind = modded.content.rules.shells.back();
    run.state.difficulty = 2;
    save_run(run, modded);
    const SavedRun without_mod = load_run(data);
    EXPECT_EQ(data.content[without_mod.state.players.at(0).actor.kind].name, "lobster");
    save_run(without_mod, data);
    const WorldState state = load_run(modded).state;
    EXPECT_EQ(modded.content[state.players.at(0).actor.kind].name, "crab");
    EXPECT_EQ(state.difficulty, 2);
}

TEST(SavedLevel, EveryShippedAndGeneratedFloorIsRebuiltExactly) {
    const GameData game = load_shipped_game({"examples/kelp_garden"});
    const auto expect_round_trip = [](const Level& floor, const Content& content) {
        const Level rebuilt = read_saved_level(write_saved_level(floor, content), floor.file, content);
        EXPECT_EQ(compute_level_hash(content, rebuilt), compute_level_hash(content, floor)) << floor.layout.title;
    };
    expect_round_trip(game.floors.at(0), game.content);
    const GameData stock = load_shipped_game();
    std::vector<Level> floors = stock.floors;
    for (int depth = 1; depth <= 12; ++depth) {
        floors.push_back(generate_descent_floor(stock, depth, depth).level);
    }
    for (const Level& floor : floors) {
        expect_round_trip(floor, stock.content);
    }
}

TEST_F(SaveStoreTest, UnresolvedItemIsRestoredWithItsDefinition) {
    SavedRun run = make_played_run(data);
    run.state.players[0].actor.inventory.try_add_item(data.content, find_item_by_name(data, "charm"), MAX_STACKS);
    save_run(run, data);
    const GameData without_charm = load_frozen_game(SAVE_TEST_MAP);
    save_run(load_run(without_charm), without_charm);
    const SavedRun reloaded = load_run(data);
    EXPECT_EQ(std::ranges::count(reloaded.state.floor.pickups, find_item_by_name(data, "charm"), &Pickup::item), 1);
    EXPECT_TRUE(reloaded.unresolved_items.empty());
}

TEST_F(SaveStoreTest, CorruptOrNewerRunIsReportedAndPreservedWhileOthersLoad) {
    SavedRun run = make_played_run(data);
    for (const RunId id : {0xa1, 0xb1, 0xc1, 0xd1}) {
        run.metadata.id = id;
        save_run(run, data);
    }
    connect_database().exec(
        "UPDATE runs SET body = substr(body, 2) WHERE id LIKE '%b1';"
        "UPDATE runs SET format = 99 WHERE id LIKE '%c1'; UPDATE runs SET card = '{' WHERE id LIKE '%d1'");
    const auto dump_run_rows = [&] {
        return connect_database().execAndGet("SELECT group_concat(card || hex(body)) FROM runs").getString();
    };
    const std::string before = dump_run_rows();
    {
        SqliteSaveStore store(directory.get_path(), data, "campaign");
        std::string errors;
        for (const RunId id : {0xb1, 0xc1, 0xd1}) {
            errors += store.find_runs({.id = id}).get().at(0).error;
        }
        EXPECT_TRUE(has_text(errors, "00000000000000b1 cannot be opened: it is damaged"));
        EXPECT_TRUE(has_text(errors, "00000000000000c1 cannot be opened: it comes from a newer Brinekeep"));
        EXPECT_TRUE(has_text(errors, "00000000000000d1 cannot be opened: it is damaged"));
        EXPECT_THROW(store.load_run(0xb1).get(), std::runtime_error);
        expect_played_run(store.load_run(0xa1).get(), data);
    }
    EXPECT_EQ(dump_run_rows(), before);
}

TEST_F(SaveStoreTest, RunAfterAWinOrLossInheritsNoStats) {
    for (const bool has_won : {true, false}) {
        SavedRun run = make_played_run(data);
        World world(data, run.state);
        enter_floor(world, 0);
        ASSERT_EQ(world.state.players[0].last_floor_stats.kill_count, 1);
        end_run(world, has_won);
        while (world.state.progress.is_over()) {
            run_tick(world, {});
        }
        EXPECT_EQ(world.state.players[0].last_floor_stats.kill_count, 0);
        run.state = world.state;
        save_run(run, data);
        EXPECT_EQ(write_run(load_run(data), data), write_run(run, data));
    }
}

TEST_F(SaveStoreTest, NegativeLastFloorStatsDoNotPreventLoading) {
    SavedRun run = make_played_run(data);
    run.state.players[0].last_floor_stats = {.score = -70, .kill_count = 2};
    save_run(run, data);
    const SavedRun loaded = load_run(data);
    expect_played_run(loaded, data);
    EXPECT_EQ(loaded.state.players[0].last_floor_stats.score, 0);
    EXPECT_EQ(loaded.state.players[0].last_floor_stats.kill_count, 2);
}

TEST_F(SaveStoreTest, NonNumericStatsAreRejected) {
    const SavedRun run = make_played_run(data);
    for (const nlohmann::json& value : {nlohmann::json(nullptr), nlohmann::json(true), nlohmann::json("3")}) {
        nlohmann::json saved = nlohmann::json::parse(write_run(run, data));
        saved["players"][0]["last_floor"]["slain"] = value;
        EXPECT_THROW(read_run(run.metadata, saved.dump(), data), std::runtime_error) << value;
    }
}

TEST_F(SaveStoreTest, UnresolvedItemsOfAnEmptyPartyAreDroppedAtTheCheckpoint) {
    SavedRun run = make_played_run(data);
    run.state.players.clear();
    run.state.floor.pickups.clear();
    run.unresolved_items = {{std::nullopt, "charm", 1}};
    const WorldState state = read_run(run.metadata, write_run(run, data), data).state;
    ASSERT_EQ(state.floor.pickups.size(), 1U);
    EXPECT_EQ(state.floor.pickups[0].position, run.state.checkpoint);
}

TEST_F(SaveStoreTest, FloorStoresItemsUpToTheLimitAndRejectsMore) {
    SavedRun run = make_played_run(data);
    const std::size_t pickup_count = run.state.floor.pickups.size();
    run.unresolved_items.assign(10, {0, "charm", 999});
    EXPECT_EQ(read_run(run.metadata, write_run(run, data), data).state.floor.pickups.size(), pickup_count + 9'990);
    run.unresolved_items.assign(101, {std::nullopt, "charm", 999});
    EXPECT_THROW(read_run(run.metadata, write_run(run, data), data), std::runtime_error);
}

TEST_F(SaveStoreTest, ItemWithAnInvalidOwnerIsRejectedWhetherOrNotDefined) {
    SavedRun run = make_played_run(data);
    run.state.floor.pickups.push_back({0, find_item_by_name(data, "charm"), run.state.checkpoint, 1});
    const std::string text = write_run(run, data);
    EXPECT_THROW(read_run(run.metadata, text, data), std::runtime_error);
    EXPECT_THROW(read_run(run.metadata, text, load_frozen_game(SAVE_TEST_MAP)), std::runtime_error);
}

TEST(SavedText, NegativeHugeOrNonNumericCountOrIndexIsRejected) {
    const GameData data = load_frozen_game("@..s.$");
    World world(data, 1);
    const CreatureId shell = data.content.rules.shells.front();
    world.state.players.push_back({.actor = make_actor(data.content, shell, world.state.checkpoint)});
    const SavedRun run{{.members = {{}}}, world.state, {{.item = "undefined", .count = 1}}};
    const auto read_with_value = [&](const std::string& key, const std::string& value) {
        const std::regex entry(fmt::format(R"("{}":\d+)", key));
        const std::string changed = fmt::format(R"("{}":{})", key, value);
        read_run(read_run_metadata(std::regex_replace(write_run_metadata(run.metadata), entry, changed)),
                 std::regex_replace(write_run(run, data), entry, changed), data);
    };
    for (const char* key :
         {"placed", "count", "wipes", "companions", "floor", "score", "saved_at", "coins", "relics_picked"}) {
        EXPECT_NO_THROW(read_with_value(key, "0")) << key;
        for (const char* value : {"-1", "true", "null", "18446744073709551615"}) {
            EXPECT_THROW(read_with_value(key, value), std::runtime_error) << key << " as " << value;
        }
    }
}

TEST_F(SaveStoreTest, CorruptPageLosesOnlyTheRunStoredInIt) {
    SavedRun run = make_played_run(data);
    save_run(run, data);
    run.metadata.id = 0xb1;
    run.metadata.floor_title = std::string(20'000, 'z');
    save_run(run, data);
    std::string bytes = read_file_or_empty(directory.get_path() / DATABASE_NAME);
    bytes.replace(bytes.find(std::string(4000, 'z')) / 4096 * 4096, 4096, 4096, '\0');
    directory.write_file(DATABASE_NAME, bytes);
    SqliteSaveStore store(directory.get_path(), data, "campaign");
    EXPECT_TRUE(has_text(store.get_repair_notice(), "brinekeep.db was damaged"));
    expect_played_run(store.load_run(0xa1).get(), data);
    EXPECT_TRUE(has_text(capture_error([&] { store.load_run(0xb1).get(); }), "b1 cannot be opened"));
}

TEST_F(SaveStoreTest, CorruptOrNewerDatabaseIsReportedAndNotModified) {
    save_run(make_played_run(data), data);
    connect_database().exec("PRAGMA user_version = 99");
    const std::string newer = read_file_or_empty(directory.get_path() / DATABASE_NAME);
    EXPECT_TRUE(has_text(get_open_error(), "brinekeep.db: it comes from a newer Brinekeep"));
    EXPECT_EQ(read_file_or_empty(directory.get_path() / DATABASE_NAME), newer);
    directory.write_file(DATABASE_NAME, std::string(5000, 'x'));
    EXPECT_TRUE(has_text(get_open_error(), "brinekeep.db: file is not a database"));
    EXPECT_EQ(read_file_or_empty(directory.get_path() / DATABASE_NAME), std::string(5000, 'x'));
}

TEST_F(SaveStoreTest, MigrationBacksUpFirstAndIsAtomic) {
    save_run(make_played_run(data), data);
    std::vector migrations(get_migrations().begin(), get_migrations().end());
    migrations.push_back("DELETE FROM runs; nonsense");
    EXPECT_THROW(open_database(directory.get_path(), migrations), std::runtime_error);
    expect_played_run(load_run(data), data);
    std::filesystem::remove_all(directory.get_path() / "backups");
    migrations.back() = "DELETE FROM runs";
    EXPECT_EQ(
        open_database(directory.get_path(), migrations).connection->execAndGet("SELECT count(*) FROM runs").getInt(),
        0);
    SQLite::Database backup(std::filesystem::directory_iterator(directory.get_path() / "backups")->path().string());
    EXPECT_EQ(backup.execAndGet("SELECT count(*) FROM runs").getInt(), 1);
}

TEST_F(SaveStoreTest, DescentRunRestoresItsFloorAndEachDayHasAScoreTable) {
    const GameData game = load_shipped_game();
    const RunConfig run_config{RunConfig::Mode::Daily, 20270101, true};
    World world(game, 1, 0, run_config,
                std::make_shared<const Level>(generate_descent_floor(game, run_config.seed, 4).level));
    run_tick(world, {.presence_events = {{PresenceEvent::Kind::Join, 0}}});
    world.state.floor_index = 3;
    world.state.players[0].actor.coins = 9;
    save_run({{.id = 0xa1, .members = {{PublicKey{1}}}, .floor = 3, .run_config = run_config},
              world.state,
              {},
              world.generated_level},
             game);
    const SavedRun run = load_run(game);
    EXPECT_EQ(compute_level_hash(game.content, *run.generated_floor),
              compute_level_hash(game.content, world.get_level()));
    EXPECT_EQ(run.state.players.at(0).actor.coins, 9U);
    EXPECT_EQ(run.state.run_config.get_leaderboard_key(), run_config.get_leaderboard_key());

    SqliteSaveStore store(directory.get_path(), data, "campaign");
    const SavedRun finished = make_played_run(data);
    for (int score = 0; score < 105; ++score) {
        store.save_finished_run(finished, {.score = score, .run_config = run_config});
    }
    store.save_finished_run(finished, {.run_config = {RunConfig::Mode::Daily, 20270102}});
    store.flush_changes().get();
    const std::vector<HighScore> high_scores = store.list_scores().get();
    EXPECT_EQ(high_scores.size(), 101U);
    EXPECT_EQ(high_scores.at(1).score, 104);
}

TEST_F(SaveStoreTest, RunOfAnotherGameCannotBeOverwrittenByARestart) {
    save_run(make_played_run(data), data);
    SqliteSaveStore store(directory.get_path(), data, "level trial.tmx");
    VirtualNetwork network(1);
    const ServerSettings settings;
    PartyContext context{network.get_server_transport(), data, settings};
    PartyManager party_manager(context, store, store.get_persistent_state());
    const auto find_run = [&](RunId id) {
        const JoinRequest join_request{
            .run = id, .invite_code = 9, .missing_party_action = JoinRequest::MissingPartyAction::RecreateAndStart};
        return party_manager.find_party({1}, join_request, party_manager.query_saved_runs({1}, join_request).get(), {});
    };
    EXPECT_THROW(find_run(0xa1), JoinRefusedError);
    EXPECT_FALSE(find_run(0xb1));
}

TEST_F(SaveStoreTest, PendingSavesAndScoresAreBoundedWhileWritesFail) {
    const SavedRun run = make_played_run(data);
    save_run(run, data);
    connect_database().exec("CREATE TRIGGER jam BEFORE INSERT ON players WHEN new.name = 'Jam' BEGIN "
                            "SELECT raise(ABORT, 'the disk is full'); END");
    SqliteSaveStore store(directory.get_path(), data, "campaign");
    store.record_player({1}, "Jam");
    for (int score = 1; score <= 150; ++score) {
        store.save_finished_run(run, {.names = "Ada", .floor = 1, .score = score});
    }
    EXPECT_THROW(store.flush_changes().get(), std::runtime_error);
    store.record_player({1}, "Ada");
    store.flush_changes().get();
    EXPECT_EQ(store.get_save_count(), 1U) << "only the latest save of a run is written";
    const std::vector<HighScore> high_scores = store.list_scores().get();
    ASSERT_EQ(high_scores.size(), 100U);
    EXPECT_EQ(high_scores.front().score, 150);
    EXPECT_EQ(high_scores.back().score, 51);
}

TEST_F(SaveStoreTest, RecentAndBannedPlayersAreRetainedInBoundedMemory) {
    SqliteSaveStore store(directory.get_path(), data, "campaign");
    for (int number = 0; number <= 10'000; ++number) {
        store.record_player(make_numbered_key(number), std::to_string(number));
    }
    store.flush_changes().get();
    sqlite3_memory_highwater(1);
    store.set_ban_state(make_numbered_key(1), true);
    store.record_player(make_numbered_key(10'001), "10001");
    store.record_player(make_numbered_key(10'002), "10002");
    store.flush_changes().get();
    EXPECT_LT(sqlite3_memory_highwater(0), 800'000) << "the full table needs twice this limit";

    std::set<std::string> names;
    std::ranges::transform(store.list_players().get(), std::inserter(names, names.end()),
                           &SqliteSaveStore::KnownPlayer::name);
    EXPECT_EQ(names.size(), 10'001U);
    EXPECT_FALSE(names.contains("0"));
    EXPECT_TRUE(names.contains("1"));
    EXPECT_FALSE(names.contains("2"));
}

TEST_F(SaveStoreTest, PendingPlayersAreBoundedWhileWritesFail) {
    save_run(make_played_run(data), data);
    connect_database().exec(
        "CREATE TRIGGER jam BEFORE INSERT ON bans BEGIN SELECT raise(ABORT, 'the disk is full'); END;"
        "CREATE TABLE written (key); CREATE TRIGGER tally AFTER INSERT ON players BEGIN "
        "INSERT INTO written VALUES (new.key); END");
    {
        SqliteSaveStore store(directory.get_path(), data, "campaign");
        store.set_ban_state({1}, true);
        for (int number = 0; number < 10'050; ++number) {
            store.record_player(make_numbered_key(number), "Ada");
        }
        EXPECT_THROW(store.flush_changes().get(), std::runtime_error);
        store.set_ban_state({1}, false);
    }
    EXPECT_EQ(connect_database().execAndGet("SELECT count(*) FROM written").getInt(), 10'000);
}

TEST_F(SaveStoreTest, QuotaRejectsNewPartiesButSavesExistingRuns) {
    SavedRun run = make_played_run(data);
    SqliteSaveStore store(directory.get_path(), data, "campaign", {.quota_bytes = 200'000});
    VirtualNetwork network(1);
    const ServerSettings settings;
    PartyContext context{network.get_server_transport(), data, settings};
    PartyManager party_manager(context, store, store.get_persistent_state());
    EXPECT_NO_THROW(party_manager.create_party({.intent = JoinRequest::Intent::Start}));
    for (run.metadata.id = 1; run.metadata.id <= 1100; ++run.metadata.id) {
        store.save_run(run);
    }
    for (Time now{}; now < std::chrono::minutes(5); now += std::chrono::minutes(1)) {
        party_manager.update_parties(now);
    }
    store.flush_changes().get();
    EXPECT_TRUE(has_text(capture_error([&] { party_manager.create_party({}); }), "save storage is full"));
    EXPECT_EQ(store.get_run_count(), 1100U);
    expect_played_run(store.load_run(1).get(), data);
}

TEST_F(SaveStoreTest, ExplicitLimitDeletesTheOldestRunsRegardlessOfFloor) {
    SavedRun run = make_played_run(data);
    SqliteSaveStore store(directory.get_path(), data, "campaign");
    for (const int id : {1, 2, 3, 4}) {
        run.metadata.id = id;
        run.metadata.saved_at = id;
        run.metadata.floor = id == 4 ? 0 : 1;
        store.save_run(run);
    }
    store.delete_oldest_runs(2, {1});
    std::vector<RunId> remaining;
    std::ranges::transform(store.find_runs({}).get(), std::back_inserter(remaining), &RunMetadata::id);
    EXPECT_EQ(remaining, (std::vector<RunId>{4, 3, 1}));
}

TEST_F(SaveStoreTest, MemoryUseDoesNotGrowWithRunCount) {
    SavedRun run = make_played_run(data);
    {
        SqliteSaveStore store(directory.get_path(), data, "campaign");
        for (run.metadata.id = 1; run.metadata.id <= 2000; ++run.metadata.id) {
            store.save_run(run);
        }
    }
    ASSERT_GT(std::filesystem::file_size(directory.get_path() / DATABASE_NAME), 2'000'000U);
    sqlite3_memory_highwater(1);
    EXPECT_EQ(SqliteSaveStore(directory.get_path(), data, "campaign").get_run_count(), 2000U);
    EXPECT_LT(sqlite3_memory_highwater(0), 1'000'000);
}

TEST_F(SaveStoreTest, TwoServersCannotShareADirectory) {
    const SqliteSaveStore first(directory.get_path(), data, "campaign");
    EXPECT_TRUE(has_text(get_open_error(), "Another server is using"));
}

} // namespace

} // namespace bk

#include "common/core/compression.hpp"
#include "server/world/run_end.hpp"
#include "tests/netsim/recording/recording_fixture.hpp"

namespace bk {
namespace {

TEST_F(RecordingTest, PlaysTheSameEntitiesAfterAMonsterAFloorAndTheRulesVersionChange) {
    start_game();
    std::map<Ticks, std::string> sent_entities;
    get_session().on_snapshot = [&, record_snapshot = get_session().on_snapshot](const Snapshot& snapshot) {
        RecordedFrame frame{.tick = snapshot.header.tick};
        for (const Entity& entity : snapshot.entities) {
            frame.add_entity(entity, 0, data.content.get_table_sizes());
        }
        sent_entities[frame.tick] = describe_entities(frame, data.content);
        record_snapshot(snapshot);
    };
    const std::string file = record_game(30s);
    simulation->server->save_runs();
    std::vector<std::string> original_scenes;
    RecordingPlayback original_playback = open_playback(file);
    for (Ticks position = 1; position < original_playback.get_length(); position += 37) {
        original_scenes.push_back(describe_position(original_playback, position));
    }

    // The new creature and item shift the ids of the others.
    const GameData changed_data =
        load_frozen_game("#@.s.>#", "creature.skeleton.health = 999\ncreature.skeleton.speed = 9\n"
                                    "creature.aardvark.art = 'a'\nitem.acorn.art = 'a'");
    Bytes other_rules_replay(REPLAY_MAGIC.begin(), REPLAY_MAGIC.end());
    std::ranges::copy(encode_header_chunk({.rules_version = RULES_VERSION + 1}),
                      std::back_inserter(other_rules_replay));
    EXPECT_TRUE(has_text(capture_error([&] { ReplayPlayer(replay, changed_data); }), "other content"));
    EXPECT_TRUE(has_text(capture_error([&] { ReplayPlayer(other_rules_replay, data); }), "other rules"));

    RecordingReader reader = open_reader(file);
    std::map<Ticks, std::string> recorded_entities;
    for (const RecordedFrame& frame : read_frames(reader)) {
        recorded_entities[frame.tick] = describe_entities(frame, reader.get_presentation().content);
    }
    EXPECT_GT(recorded_entities.size(), 800U);
    EXPECT_EQ(recorded_entities, sent_entities);
    RecordingPlayback playback(open_reader(file), changed_data.content, DataFiles({}));
    for (Ticks position = 1; const std::string& original_scene : original_scenes) {
        ASSERT_EQ(describe_position(playback, std::exchange(position, position + 37)), original_scene);
    }
    EXPECT_EQ(playback.get_terrain().get_layout().tiles.get_width(), data.floors[0].layout.tiles.get_width());
}

TEST_F(RecordingTest, ContainsThePredictedEventsOnceAsTheServerEmittedThem) {
    start_game({100ms});
    const auto count_events = [](const std::string& file) {
        RecordingReader reader = open_reader(file);
        std::map<Event::Kind, int> counts;
        for (const RecordedFrame& frame : read_frames(reader)) {
            for (const Event& event : frame.events) {
                counts[event.kind] += frame.tick < 20 * TICKS_PER_SECOND ? 1 : 0;
            }
        }
        return counts;
    };
    const auto client_counts = count_events(record_game(25s));
    const auto server_counts = count_events(export_server_replay());
    for (const Event::Kind kind : {Event::Kind::VisualEffect, Event::Kind::Unlocked, Event::Kind::MonsterHit}) {
        EXPECT_NEAR(client_counts.at(kind), server_counts.at(kind), 1) << static_cast<int>(kind);
    }
}

TEST_F(RecordingTest, ContinuesAcrossAServerRestart) {
    const Ticks first_length = open_playback(record_game(6s)).get_length();
    simulation->restart_server(true);
    RecordingPlayback playback = open_playback(record_game(8s));
    EXPECT_GT(playback.get_length(), first_length + 4 * TICKS_PER_SECOND);
    EXPECT_EQ(std::ranges::count(playback.get_index().markers, Marker::Kind::Floor, &Marker::kind), 1);
    while (playback.get_position() < playback.get_length()) {
        playback.update_playback(0.1F);
    }
    EXPECT_EQ(playback.get_scene().party_inventory.score, get_session().get_scene().party_inventory.score);
}

TEST_F(RecordingTest, ContainsNoKeyInviteCodeOrChat) {
    record_game(3s);
    get_session().send_message(Chat{.text = "The password is swordfish"});
    const std::string file = record_game(3s);
    std::string text = file;
    ByteView remaining = to_byte_view(file).subspan(RECORDING_MAGIC.size());
    while (const std::optional<RecordingChunk> chunk = RecordingChunk::try_read_chunk(remaining)) {
        const Bytes decompressed = decompress_bytes(chunk->body, MAX_RECORDING_CHUNK_BYTES).value_or(Bytes{});
        text.append(decompressed.begin(), decompressed.end());
    }
    ASSERT_TRUE(has_text(text, "Player 2"));
    const Roster& roster = get_session().get_roster();
    for (const std::string& secret :
         {std::string("swordfish"), std::to_string(roster.invite_code), fmt::format("{:x}", roster.invite_code),
          std::to_string(static_cast<std::int64_t>(roster.invite_code)), std::to_string(roster.run),
          to_hex(simulation->server->get_public_key()), get_session().get_connection().get_server_fingerprint()}) {
        EXPECT_EQ(text.find(secret), std::string::npos) << secret;
    }
}

TEST_F(RecordingTest, CarriesTheAssetsThatWereDownloadedFromTheServer) {
    data = load_shipped_game({"examples/kelp_garden"});
    const DataFiles unmodded_files({get_source_directory() / "data"});
    simulation.emplace(data, 1);
    simulation->local_content.asset_directories = AssetDirectories{unmodded_files, directory.get_path() / "downloads"};
    simulation->add_client(Simulation::make_connect_params(1), PERFECT_LINK);
    recorder.emplace(get_session(), unmodded_files, RecorderOutput::make_file_output(path));
    const std::string file = record_game(3s);
    std::filesystem::remove_all(directory.get_path() / "downloads");

    const RecordingPlayback playback(open_reader(file), load_shipped_game().content, unmodded_files);
    ASSERT_FALSE(data.assets.empty());
    for (const AssetFile& asset : data.assets) {
        Diagnostics diagnostics;
        EXPECT_EQ(playback.get_files().read_file(playback.get_files().find_file(asset.name).value(),
                                                 AssetFile::MAX_BYTES, diagnostics),
                  asset.bytes);
    }
    EXPECT_TRUE(find_id_by_name<CreatureId>(playback.get_content().creatures, "kelp_king"));
}

TEST_F(RecordingTest, ARedrawnSpriteSheetUsesThisInstallationsFrameLayout) {
    directory.write_file("old/art/same.png", "same");
    directory.write_file("old/art/redrawn.png", "old");
    directory.write_file("new/art/same.png", "same");
    directory.write_file("new/art/redrawn.png", "new");
    const auto make_content = [](std::initializer_list<const char*> names, int frame_width) {
        Content content;
        for (const char* name : names) {
            content.sprites.push_back({.name = name, .frame_size = Cell{frame_width, 8}});
        }
        return content;
    };
    const Content adapted =
        Presentation::capture_from_files(make_content({"same", "redrawn"}, 16),
                                         DataFiles({directory.get_path() / "old"}))
            .adapt_to_files(DataFiles({directory.get_path() / "new"}), make_content({"added", "redrawn", "same"}, 32));
    std::string layouts;
    for (const SpriteDef& sprite : adapted.sprites) {
        layouts += fmt::format("{} {}, ", sprite.name, sprite.frame_size->x);
    }
    EXPECT_EQ(layouts, "same 16, redrawn 32, added 32, ");
}

TEST_F(RecordingTest, EachRunGetsItsOwnFileInAStore) {
    start_game();
    const RecordingStore store(directory.get_path() / "store");
    recorder.emplace(get_session(), DataFiles({}), RecorderOutput::make_store_output(store, 1'000'000));
    simulation->run_for_duration(2s);
    end_run(simulation->get_world(), true);
    ASSERT_TRUE(simulation->run_until([&] { return !simulation->has_won(); }, 50s));
    record_game(2s);
    std::multiset<bool> final_results;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(store.get_directory())) {
        RecordingReader reader(entry.path());
        final_results.insert(read_frames(reader).back().progress.has_won);
    }
    EXPECT_EQ(final_results, (std::multiset{false, true}));
}

TEST_F(RecordingTest, ALongRunStaysWithinTheBudget) {
    constexpr std::uintmax_t BUDGET_BYTES = 20'000;
    start_game();
    const RecordingStore store(directory.get_path() / "store");
    recorder.emplace(get_session(), DataFiles({}), RecorderOutput::make_store_output(store, BUDGET_BYTES));
    std::set<std::filesystem::path> paths;
    for (int step = 0; step < 12; ++step) {
        record_game(4s);
        std::uintmax_t total_bytes = 0;
        for (const std::filesystem::directory_entry& entry :
             std::filesystem::directory_iterator(store.get_directory())) {
            total_bytes += entry.file_size();
            paths.insert(entry.path());
        }
        EXPECT_GT(total_bytes, 0U);
        EXPECT_LE(total_bytes, BUDGET_BYTES);
    }
    EXPECT_GT(paths.size(), 1U);
    EXPECT_EQ(recorder->take_error(), std::nullopt);
}

TEST_F(RecordingTest, AWriteFailureIsReportedOnceAndPlayContinues) {
    start_game();
    recorder.emplace(
        get_session(), DataFiles({}),
        RecorderOutput::make_store_output(RecordingStore(directory.write_file("file", "") / "store"), 1'000'000));
    record_game(3s);
    EXPECT_TRUE(has_text(recorder->take_error().value(), "Not a directory"));
    record_game(1s);
    EXPECT_EQ(recorder->take_error(), std::nullopt);
    EXPECT_EQ(get_session().get_phase(), ClientSession::Phase::Playing);
}

} // namespace
} // namespace bk

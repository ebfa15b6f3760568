#include "client/bot/script.hpp"
#include "common/assets/vorbis.hpp"
#include "common/solver/solvable.hpp"
#include "common/tiled/tmx.hpp"
#include "common/vfs/zip_archive.hpp"
#include "server/export/replay_exporter.hpp"
#include "server/save/run_format.hpp"
#include "server/storage/backup.hpp"
#include "server/storage/salvage.hpp"
#include "server/storage/write_ahead_log.hpp"
#include "server/tick/tick.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"

#include <regex>
#include <sstream>

namespace bk {
namespace {

using namespace std::chrono_literals;

std::string copy_to_string(ByteView input) {
    return {input.begin(), input.end()};
}

std::vector<Bytes> read_sample_files(const std::filesystem::path& directory, std::string_view extension) {
    std::vector<Bytes> samples;
    for (const DataFiles::Entry& entry : DataFiles({get_source_directory() / directory.parent_path()})
                                             .list_files(directory.filename().string(), extension)) {
        const std::string text = read_file_or_empty(entry.path);
        samples.emplace_back(text.begin(), text.end());
    }
    return samples;
}

/// Accepted input must also be playable, so one player presses every button in `world`.
void run_smoke_ticks(World& world) {
    const bool is_new = world.state.players.empty();
    TickRecord record{.presence_events = {{is_new ? PresenceEvent::Kind::Join : PresenceEvent::Kind::Return, 0}}};
    SnapshotBuilder snapshot_builder;
    for (int step = 0; step < 4 * static_cast<int>(Button::Count); ++step) {
        record.steps = {{0,
                         {.strength = Input::FULL_STRENGTH,
                          .buttons = Buttons::from_button(static_cast<Button>(step / 4)),
                          .view_tick = world.state.tick}}};
        run_tick(world, record);
        record.presence_events.clear();
    }
    snapshot_builder.capture_world(world, 0);
    snapshot_builder.build_snapshot_parts(world, world.state.players[0]);
}

void fuzz_level(ByteView input) {
    constexpr int MAX_CELL_COUNT = 64 * 64; // Larger levels are only slower.
    static const TemporaryDirectory empty_directory;
    GameData data = get_fuzz_game();
    Diagnostics diagnostics;
    const std::optional<LevelSource> level_source = read_level_source(
        {empty_directory.get_path() / "level.tmx", copy_to_string(input)}, data.content, DataFiles({}), diagnostics);
    if (level_source) {
        data.floors = {resolve_level(*level_source, data.content, {}, diagnostics)};
    }
    if (const Grid<TileId>& tiles = data.floors[0].layout.tiles;
        level_source && diagnostics.errors.empty() && tiles.get_width() * tiles.get_height() <= MAX_CELL_COUNT) {
        prove_floor_solvable(data.content, data.floors[0], diagnostics);
        World world(data, 1);
        run_smoke_ticks(world);
    }
}

void fuzz_definitions(ByteView input) {
    std::optional<GameData> data;
    try {
        data = load_frozen_game(FUZZ_FLOOR_MAP, copy_to_string(input));
    } catch (const std::exception&) {
        return;
    }
    World world(*data, 1);
    run_smoke_ticks(world);
}

void fuzz_save(ByteView input) {
    std::optional<SavedRun> run;
    try {
        run = !input.empty() && input[0] == ' '
                  ? SavedRun{read_run_metadata(copy_to_string(input))}
                  : read_run({.members = std::vector<RunMetadata::Member>(2)}, copy_to_string(input), get_fuzz_game());
    } catch (const std::exception&) {
        return;
    }
    write_run_metadata(run->metadata);
    if (!run->text.empty()) {
        World world(get_fuzz_game(), run->state, run->generated_floor);
        run_smoke_ticks(world);
        write_run({run->metadata, world.state, run->unresolved_items, world.generated_level}, get_fuzz_game());
    }
}

/// Runs two bots briefly, across a server restart, and returns the saved run.
SavedRun record_bot_run(const ReplayChunkSink& replay_sink) {
    Simulation simulation(get_fuzz_game(), 1, {.replay_sink = replay_sink});
    simulation.add_bot_party(2, {}, {}, {}, Bot::Goal::Win);
    simulation.run_for_duration(1500ms);
    simulation.restart_server(true);
    simulation.run_for_duration(2s);
    simulation.server->save_runs();
    return simulation.server->get_parties().front().make_saved_run().value();
}

std::vector<Bytes> make_save_samples() {
    const SavedRun run = record_bot_run({});
    const std::string body = write_run(run, get_fuzz_game());
    const std::string metadata = " " + write_run_metadata(run.metadata);
    // With another hash, the floor is rebuilt from the save.
    const std::string changed = std::regex_replace(body, std::regex(R"("floor_hash":\d+)"), R"("floor_hash":0)");
    return {{body.begin(), body.end()}, {changed.begin(), changed.end()}, {metadata.begin(), metadata.end()}};
}

/// Checks that a resumed run keeps the same prefix of its replay, whatever block size the file is read with.
void check_resume_length(ByteView file) {
    const auto get_valid_prefix_length = [&](std::size_t block_size) {
        std::istringstream stream(copy_to_string(file));
        return find_intact_length(stream, block_size);
    };
    if (get_valid_prefix_length(1 + file.size() % 64) != get_valid_prefix_length(file.size())) {
        throw std::logic_error("the valid prefix of a replay depends on the read block size");
    }
}

/// Each frame gets a valid checksum, unless its kind is not a chunk kind.
void fuzz_replay(ByteView input) {
    Bytes file(REPLAY_MAGIC.begin(), REPLAY_MAGIC.end());
    for (const auto& [kind_byte, bytes] : split_fuzz_frames(input)) {
        const auto kind = static_cast<ReplayChunk::Kind>(kind_byte);
        std::ranges::copy(kind < ReplayChunk::Kind::Count ? ReplayChunk{kind, bytes}.encode_frame()
                                                          : Bytes(bytes.begin(), bytes.end()),
                          std::back_inserter(file));
    }
    check_resume_length(file);
    try {
        read_replay_summary(file);
        ReplayPlayer replay_player(file, get_fuzz_game());
        std::ostringstream recording;
        export_replay(replay_player, get_fuzz_presentation(), recording);
    } catch (const std::runtime_error&) {
        return;
    }
}

std::vector<Bytes> make_replay_samples() {
    std::vector<Bytes> segments;
    record_bot_run([&](RunId, ChunkPosition chunk_position, const Bytes& bytes) {
        ByteView remaining_bytes = bytes;
        if (const std::optional<ReplayChunk> chunk = ReplayChunk::try_read_chunk(remaining_bytes)) {
            append_fuzz_frame(chunk_position == ChunkPosition::First ? segments.emplace_back() : segments.back(),
                              chunk->kind, chunk->body);
        }
    });
    return segments;
}

/// Returns a target that passes its input to `parse`, which may throw std::runtime_error.
std::function<void(ByteView)> make_parser_target(void (*parse)(const std::string&)) {
    return [parse](ByteView input) {
        try {
            parse(copy_to_string(input));
        } catch (const std::runtime_error&) {
            return;
        }
    };
}

void parse_zip_archive(const std::string& bytes) {
    for (const auto& [path, contents] : extract_zip_archive(bytes)) {
        if (path.starts_with('/') || path.starts_with("../") || path.find("/../") != std::string::npos) {
            throw std::logic_error("an extracted path leaves the archive");
        }
    }
}

void parse_sound(const std::string& bytes) {
    if (read_vorbis_info(bytes).seconds <= MAX_SOUND_SECONDS) {
        verify_vorbis_samples(bytes);
    }
}

void parse_backup(const std::string& bytes) {
    verify_backup_image(bytes);
}

void fuzz_script(ByteView input) {
    try {
        parse_script("fuzz", copy_to_string(input));
    } catch (const std::invalid_argument&) {
        return;
    }
}

std::vector<Bytes> make_samples(const std::string& contents) {
    return {{contents.begin(), contents.end()}};
}

/// The sample has small pages, to fit the fuzzer's size limit, and no checksum, so that mutations reach the database
/// reader.
std::vector<Bytes> make_backup_samples() {
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
    database.exec("PRAGMA page_size = 512");
    initialize_database(database, get_migrations(), Secret{1});
    return make_samples(serialize_database(database));
}

} // namespace

std::vector<FuzzTarget> get_file_targets() {
    return {{"levels", fuzz_level, [] { return read_sample_files("tests/fuzz/levels", ".tmx"); }},
            {"definitions", fuzz_definitions, [] { return read_sample_files("tests/support/frozen", ".toml"); }},
            {"saves", fuzz_save, make_save_samples},
            {"replays", fuzz_replay, make_replay_samples},
            make_recording_target(),
            {"archives", make_parser_target(parse_zip_archive),
             [] { return make_samples(create_zip_archive({{"mod/defs/a.toml", std::string(200, '#')}, {"b", "c"}})); }},
            {"sounds", make_parser_target(parse_sound),
             [] { return make_samples(read_file_or_empty(get_source_directory() / "data/sounds/step.ogg")); }},
            {"backups", make_parser_target(parse_backup), make_backup_samples},
            {"scripts", fuzz_script,
             [] {
                 return make_samples(
                     "# A comment\nmove east 1.5\nmove_to 3 1\naim north\npress cast\nhold guard 1\r\nwait 1\nsay "
                     "Hello\nwait_for_chat Hi\nwait_for_open 1 2\nwait_for_players 2\nwait_for_floor 2");
             }},
            {"logs", [](ByteView input) { has_unreachable_commits(copy_to_string(input)); },
             [] {
                 return make_samples(read_file_or_empty(get_fixture_path("state/brinekeep.db-wal")).substr(0, 13'000));
             }}};
}

} // namespace bk

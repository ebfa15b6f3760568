#include "client/recording/recording_playback.hpp"
#include "common/core/compression.hpp"
#include "common/recording/presentation_format.hpp"
#include "common/sim/light_map.hpp"
#include "server/export/replay_exporter.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/netsim/harness/simulation.hpp"

#include <sstream>

namespace bk {
namespace {

bool is_compressed_kind(RecordingChunkKind kind) {
    return kind == RecordingChunkKind::Presentation || kind == RecordingChunkKind::Floor ||
           kind == RecordingChunkKind::Block;
}

/// Compresses each frame as its kind requires, and gives it a valid checksum, so that mutations reach the parsers. A
/// frame whose kind is not a chunk kind is copied as it is. Unless the first frame is a header, the fuzz game's header
/// and presentation come first, since they are larger than the fuzzer's inputs.
std::string assemble_recording(ByteView input) {
    static const std::string default_presentation = write_presentation(get_fuzz_presentation());
    std::string file(RECORDING_MAGIC);
    const auto append_chunk = [&](RecordingChunkKind kind, ByteView text) {
        const Bytes body = is_compressed_kind(kind) ? compress_bytes(text, 1) : Bytes(text.begin(), text.end());
        const Bytes chunk = kind < RecordingChunkKind::Count ? RecordingChunk{kind, body}.encode_frame() : body;
        file.append(chunk.begin(), chunk.end());
    };
    if (!input.empty() && input.front() != static_cast<std::uint8_t>(RecordingChunkKind::Header)) {
        append_chunk(RecordingChunkKind::Header, to_byte_view(write_recording_header({})));
        append_chunk(RecordingChunkKind::Presentation, to_byte_view(default_presentation));
    }
    for (const auto& [kind, bytes] : split_fuzz_frames(input)) {
        append_chunk(static_cast<RecordingChunkKind>(kind), bytes);
    }
    return file;
}

void fuzz_recording(ByteView input) {
    const std::string file = assemble_recording(input);
    std::optional<RecordingReader> reader;
    std::ostringstream clip;
    try {
        reader.emplace(std::make_unique<std::istringstream>(file));
        RecordingPlayback playback(RecordingReader(std::make_unique<std::istringstream>(file)), get_fuzz_game().content,
                                   DataFiles({}));
        for (int update_index = 0; update_index < 12; ++update_index) {
            playback.update_playback(0.09F);
            if (update_index == 6) {
                playback.follow_next_player();
            } else if (update_index > 8) {
                playback.seek_to_marker(update_index == 9 ? 1 : -1);
            }
        }
        if (playback.has_scene()) {
            std::vector<LightSource> light_sources;
            LightMap(playback.get_terrain()).update_lights(playback.get_terrain(), light_sources);
        }
        write_recording_clip(*reader, 3, 40, clip);
    } catch (const std::runtime_error&) {
        return;
    }
    // Whatever was readable must be written in a readable form.
    RecordingReader clip_reader(std::make_unique<std::istringstream>(clip.str()));
    for (std::size_t index = 0; index < clip_reader.get_index().blocks.size(); ++index) {
        clip_reader.read_block(index);
    }
}

/// Returns the floors and blocks of a short fight, uncompressed.
Bytes make_played_sample() {
    Bytes replay(REPLAY_MAGIC.begin(), REPLAY_MAGIC.end());
    Simulation simulation(get_fuzz_game(), 1, {.replay_sink = [&](RunId, ChunkPosition, const Bytes& chunk) {
                              std::ranges::copy(chunk, std::back_inserter(replay));
                          }});
    simulation.add_bot_party(2, {}, {}, {}, Bot::Goal::Win);
    simulation.run_for_duration(std::chrono::milliseconds(1500));
    simulation.server->save_runs();
    ReplayPlayer replay_player(replay, get_fuzz_game());
    std::ostringstream stream;
    export_replay(replay_player, get_fuzz_presentation(), stream);

    Bytes sample;
    const std::string file = stream.str();
    ByteView remaining = to_byte_view(file).subspan(RECORDING_MAGIC.size());
    while (const std::optional<RecordingChunk> chunk = RecordingChunk::try_read_chunk(remaining)) {
        if (chunk->kind >= RecordingChunkKind::Floor) {
            append_fuzz_frame(sample, chunk->kind,
                              is_compressed_kind(chunk->kind)
                                  ? *decompress_bytes(chunk->body, MAX_RECORDING_CHUNK_BYTES)
                                  : Bytes(chunk->body.begin(), chunk->body.end()));
        }
    }
    return sample;
}

/// Returns a whole recording with one definition of each kind and one row in each table.
Bytes make_minimal_sample() {
    using namespace std::string_view_literals;
    Bytes sample;
    append_fuzz_frame(sample, RecordingChunkKind::Header, to_byte_view(R"({"version":1,"unix_time":1,"mode":1})"));
    append_fuzz_frame(sample, RecordingChunkKind::Presentation, to_byte_view(R"({"empty_tile":0,"hit_immunity":36,
"sprites":[{"name":"a","frame":[{"x":16,"y":16}],"anchor":[{"x":8,"y":8}],"poses":[{"pose":1,"frames":2,"fps":8}]}],
"tiles":[{"name":"a","kind":0,"solid":0,"absorption":30,"light":{"brightness":90,"colour":1,"x":0,"y":0}}],
"props":[{"name":"a","sprite":0,"half_width":32768,"radius":1,"solid":1,"use":1,"layer":0,"trap_area":0,"period":9}],
"items":[{"name":"a","title":"A","sprite":0}],"abilities":[{"name":"a","button":1,"icon":0,"item":0,"cooldown":9}],
"creatures":[{"name":"a","boss":1,"health":65536,"pack_size":2,"abilities":[{"ability":0}]}],"sheets":{"rows":1},
"areas":[{"form":0,"reach":65536,"half_arc":99,"warning_ticks":9,"ticks":9}],"projectiles":[{"ticks":99}]})"));
    append_fuzz_frame(sample, RecordingChunkKind::Asset, to_byte_view("sounds/a.ogg\0OggS"sv));
    append_fuzz_frame(sample, RecordingChunkKind::Floor, to_byte_view(R"({"index":0,"title":"A","width":9,"height":9,
"cells":{"rows":81,"tile":[[0,81]]},"fixtures":[{"prop":0,"x":99999,"y":99999,"key":0,"delay":1,"teleports":1}],
"overrides":[{"x":1,"y":1,"solid":1,"absorption":50,"light":9}]})"));
    append_fuzz_frame(sample, RecordingChunkKind::Index,
                      to_byte_view(R"({"start":1,"end":9,"markers":[{"kind":1,"position":3,"label":"A"}]})"));
    append_fuzz_frame(sample, RecordingChunkKind::Block, to_byte_view(R"({"frames":{"rows":5,"tick":[10,[2,4]]},
"party":[{"frame":0,"seed":"1","roster":[{"player":0,"name":"A"}],"summary":[{"score":1}],"high_scores":[{}]}],
"players":{"rows":2,"frame":[0,1],"x":[200,9],"health":[9,0]},"monsters":{"rows":1,"key":[7],"awake":[1]},
"projectiles":{"rows":1,"x":[200],"y":[200],"velocity_x":[99],"spawn_tick":[9]},"visited":{"rows":1,"x":[1]},
"warnings":{"rows":1,"impact_tick":[12]},"pickups":{"rows":1,"owner":[0]},"fixtures":{"rows":1,"offset_x":[1]},
"tiles":{"rows":1,"x":[2]},"statuses":{"rows":2,"player":[0,1],"health":[1,0]},"abilities":{"rows":1,"index":[0]},
"pack":{"rows":1,"index":[0]},"relics":{"rows":1,"index":[0]},"keys":{"rows":1,"player":[0]},
"events":{"rows":1,"frame":[1],"kind":[1]},"pings":{"rows":1,"frame":[2]}})"));
    return sample;
}

} // namespace

FuzzTarget make_recording_target() {
    return {"recordings", fuzz_recording, [] { return std::vector{make_played_sample(), make_minimal_sample()}; }};
}

} // namespace bk

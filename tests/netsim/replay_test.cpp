#include "common/os/private_file.hpp"
#include "server/replay/content_hash.hpp"
#include "server/replay/replay_player.hpp"
#include "server/replay/state_codec.hpp"
#include "server/tick/tick.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

constexpr std::string_view REPLAY_TEST_MAP = "#@..k..s..L..d..C..W.>#";

struct ReplayTest : testing::Test {
    GameData data = load_frozen_game(REPLAY_TEST_MAP);
    Bytes file{REPLAY_MAGIC.begin(), REPLAY_MAGIC.end()};
    std::vector<std::uint64_t> hashes; ///< After each tick.
    std::optional<Simulation> simulation;

    void record_replay(Time duration, RunConfig::Mode mode = RunConfig::Mode::Campaign) {
        simulation.emplace(
            data, 1, ServerSettings{.mode = mode, .replay_sink = [this](RunId, ChunkPosition, const Bytes& chunk) {
                                        std::ranges::copy(chunk, std::back_inserter(file));
                                    }});
        simulation->on_tick = [this](const Party& party, const TickRecord&) {
            hashes.push_back(compute_state_hash(party.get_world().state));
        };
        simulation->add_bot_party(2, {}, {}, VERY_POOR_LINK, Bot::Goal::Win);
        simulation->run_for_duration(duration);
        simulation->server->save_runs();
    }

    static std::string get_playback_error(const Bytes& bytes, const GameData& game) {
        try {
            ReplayPlayer(bytes, game).play_to_end();
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return "none";
    }
};

TEST_F(ReplayTest, ReproducesEveryStateAcrossARestart) {
    record_replay(8s);
    simulation->restart_server(true);
    simulation->run_for_duration(8s);
    simulation->server->save_runs();
    ReplayPlayer replay_player(file, data);
    ASSERT_EQ(replay_player.get_length(), std::ssize(hashes));
    for (const std::uint64_t hash : hashes) {
        ASSERT_TRUE(replay_player.advance_tick());
        ASSERT_EQ(compute_state_hash(replay_player.get_world().state), hash) << replay_player.get_position();
    }
    EXPECT_FALSE(replay_player.advance_tick());
    EXPECT_EQ(replay_player.get_resumed_segment_count(), 1);
    EXPECT_FALSE(replay_player.is_truncated());
    EXPECT_EQ(replay_player.get_roster().entries.size(), 2U);
    EXPECT_EQ(replay_player.get_roster().invite_code, 0U)
        << "replays are shared, so they must not contain the invite code";
}

TEST_F(ReplayTest, PausedPartyReleasesItsCachesAndResumesDeterministically) {
    record_replay(6s);
    for (Simulation::Client& client : simulation->clients) {
        client.session.leave_party();
    }
    simulation->run_for_duration(5s);
    EXPECT_FALSE(simulation->get_world().caches);
    EXPECT_EQ(simulation->server->get_parties().front().get_history(), nullptr);
    const std::size_t initial_tick_count = hashes.size();
    simulation->add_bot_party(2, {}, {}, VERY_POOR_LINK, Bot::Goal::Win);
    simulation->run_for_duration(15s);
    simulation->server->save_runs();
    EXPECT_GT(hashes.size(), initial_tick_count + 10 * std::size_t{TICKS_PER_SECOND});

    ReplayPlayer replay_player(file, data);
    replay_player.play_to_end();
    EXPECT_EQ(compute_state_hash(replay_player.get_world().state), hashes.back());
    EXPECT_EQ(replay_player.get_resumed_segment_count(), 0);
}

TEST_F(ReplayTest, DescentReplayRegeneratesItsFloors) {
    data = load_shipped_game();
    record_replay(3s, RunConfig::Mode::Descent);
    ReplayPlayer replay_player(file, data);
    replay_player.play_to_end();
    EXPECT_EQ(compute_state_hash(replay_player.get_world().state), hashes.back());
    data.templates.rooms.back().placements.pop_back();
    EXPECT_TRUE(has_text(get_playback_error(file, data), "other content"));
}

TEST_F(ReplayTest, TruncatedReplayPlaysUpToTheTruncation) {
    record_replay(20s);
    Ticks previous_length = 0;
    for (std::size_t size = file.size() / 3; size < file.size(); size += 97) {
        ReplayPlayer replay_player({file.begin(), file.begin() + static_cast<std::ptrdiff_t>(size)}, data);
        replay_player.play_to_end();
        EXPECT_GE(replay_player.get_length(), previous_length);
        EXPECT_EQ(compute_state_hash(replay_player.get_world().state), hashes[replay_player.get_length() - 1]);
        previous_length = replay_player.get_length();
    }
    file.pop_back();
    const ReplayPlayer replay_player(file, data);
    EXPECT_TRUE(replay_player.is_truncated());
    EXPECT_FALSE(replay_player.get_damage_offset());
    EXPECT_GE(replay_player.get_length() + TickBlockHeader::MAX_TICKS, std::ssize(hashes));
}

TEST_F(ReplayTest, CorruptionIsDistinguishedFromTruncation) {
    record_replay(20s);
    file[file.size() / 2] ^= 1;
    EXPECT_LE(ReplayPlayer(file, data).get_damage_offset().value(), file.size() / 2);
}

TEST_F(ReplayTest, ExcessInputStepsFailVerification) {
    const ReplayChunkSink replay_sink = [this](RunId, ChunkPosition, const Bytes& chunk) {
        std::ranges::copy(chunk, std::back_inserter(file));
    };
    ReplayWriter writer(replay_sink, 1, {.content_hash = compute_content_hash(data)});
    World world(data, 0);
    for (TickRecord record{.presence_events = {{}}, .steps = {{}, {}}}; world.state.tick < TickBlockHeader::MAX_TICKS;
         record.presence_events.clear()) {
        run_tick(world, record);
        writer.add_tick(record, world.state);
    }
    EXPECT_TRUE(has_text(get_playback_error(file, data), "more steps than time allows"));
}

TEST_F(ReplayTest, ContentOrRulesMismatchIsReported) {
    record_replay(1s);
    EXPECT_TRUE(has_text(get_playback_error(file, load_frozen_game(REPLAY_TEST_MAP, "creature.lobster.speed = 5")),
                         "other content"));
    EXPECT_TRUE(has_text(get_playback_error(file, load_frozen_game("#@.>#")), "other content"));
    file.resize(REPLAY_MAGIC.size());
    EXPECT_TRUE(has_text(get_playback_error(file, data), "before its first tick"));
    std::ranges::copy(encode_header_chunk(SegmentHeader{.rules_version = RULES_VERSION + 1}), std::back_inserter(file));
    EXPECT_TRUE(has_text(get_playback_error(file, data), "other rules"));
    EXPECT_TRUE(has_text(get_playback_error({1, 2, 3}, data), "not a Brinekeep replay"));
}

TEST_F(ReplayTest, PresentationChangesInvalidateNothing) {
    record_replay(8s);
    simulation->restart_server(true);
    simulation->run_for_duration(8s);
    simulation->server->save_runs();
    // The new sprite shifts the ids of the others.
    GameData changed_data = load_frozen_game(
        REPLAY_TEST_MAP, "# A comment\r\n[creature.lobster]\r\ntitle = 'Crayfish'\r\nlight.colour = '00ff00'\r\n"
                         "[sprite.aardvark]\r\nframe = [8, 8]\r\n[creature.skeleton]\r\nart = 'aardvark'\r\n");
    changed_data.floors[0].layout.title = "Another title";
    changed_data.floors[0].file = "renamed.tmx";
    EXPECT_NE(compute_definitions_hash(changed_data.definitions), compute_definitions_hash(data.definitions));
    EXPECT_EQ(get_playback_error(file, changed_data), "none");
}

TEST_F(ReplayTest, StateHashIgnoresSprites) {
    WorldState state = World(data, 1).state;
    state.projectiles.emplace_back();
    const std::uint64_t hash = compute_state_hash(state);
    state.projectiles.back().trajectory.sprite = state.projectiles.back().modifiers.sprite = SpriteId{1};
    EXPECT_EQ(compute_state_hash(state), hash);
}

TEST_F(ReplayTest, TamperedReplayFailsVerification) {
    record_replay(8s);
    ByteView remaining_bytes = ByteView(file).subspan(REPLAY_MAGIC.size());
    SegmentHeader header = read_segment_header(ReplayChunk::try_read_chunk(remaining_bytes)->body);
    ++header.seed;
    Bytes forged(REPLAY_MAGIC.begin(), REPLAY_MAGIC.end());
    std::ranges::copy(encode_header_chunk(header), std::back_inserter(forged));
    std::ranges::copy(remaining_bytes, std::back_inserter(forged));
    EXPECT_TRUE(has_text(get_playback_error(forged, data), "state hash differs from the replay"));
}

TEST_F(ReplayTest, SampleReplayOfTheCurrentRulesVerifies) {
    const std::string sample = read_file_or_empty(get_source_directory() / "tests/netsim/sample.replay");
    const std::string error = get_playback_error({sample.begin(), sample.end()}, data);
    if (error != "none") {
        record_replay(40s);
        const std::string new_sample_path = testing::TempDir() + "sample.replay";
        replace_file(new_sample_path, std::string(file.begin(), file.end()), READABLE_BY_ALL);
        FAIL()
            << error
            << " If the rules were meant to change, increment RULES_VERSION. Then, or if only the frozen definitions "
               "did, replace the sample with "
            << new_sample_path;
    }
}

} // namespace

} // namespace bk

#include "server/world/floors.hpp"
#include "tests/netsim/recording/recording_fixture.hpp"

namespace bk {
namespace {

TEST_F(RecordingTest, ASeekShowsWhatSequentialPlaybackShowsButNoEvents) {
    const std::string file = record_game(20s);
    RecordingPlayback sequential_playback = open_playback(file);
    RecordingPlayback seeking_playback = open_playback(file);
    std::size_t event_count = 0;
    while (sequential_playback.get_position() < sequential_playback.get_length()) {
        sequential_playback.update_playback(0.25F);
        event_count += sequential_playback.get_events().size();
        ASSERT_EQ(describe_position(seeking_playback, sequential_playback.get_position()),
                  describe_scene(sequential_playback));
        EXPECT_TRUE(seeking_playback.has_seeked());
        EXPECT_TRUE(seeking_playback.get_events().empty());
    }
    EXPECT_GT(event_count, 20U);
    EXPECT_GT(seeking_playback.get_footprints().size(), 2U) << "the explored map is restored";
}

TEST_F(RecordingTest, PauseAndSpeedControlThePosition) {
    RecordingPlayback playback = open_playback(record_game(12s));
    playback.is_paused = true;
    describe_position(playback, 300);
    playback.update_playback(5);
    EXPECT_EQ(playback.get_position(), 300);
    playback.is_paused = false;
    playback.speed = 4;
    playback.update_playback(0.25F);
    EXPECT_EQ(playback.get_position(), 360);
    EXPECT_FALSE(playback.has_seeked());
}

TEST_F(RecordingTest, AnExportFollowsEitherPlayerWithTheirOwnLootAndHud) {
    record_game(20s);
    const std::string file = export_server_replay();
    RecordingPlayback playback = open_playback(file);
    ReplayPlayer replay_player(replay, data);
    EXPECT_EQ(playback.get_length(), replay_player.get_length());
    int personal_pickup_count = 0;
    while (replay_player.advance_tick()) {
        const WorldState& state = replay_player.get_world().state;
        if (state.tick % 20 != 0 || state.tick < 2 * TICKS_PER_SECOND) {
            continue;
        }
        const PlayerSlot previous_slot = playback.get_local_slot();
        describe_position(playback, replay_player.get_position());
        playback.follow_next_player();
        playback.update_playback(0);
        const Scene& scene = playback.get_scene();
        ASSERT_EQ(scene.slot, 1 - previous_slot);
        const Actor& actor = state.players[scene.slot].actor;
        EXPECT_EQ(scene.local_player.position, WirePoint::from_vec2(actor.position).to_vec2());
        EXPECT_EQ(scene.local_player.health.ceil_to_int(), actor.health.ceil_to_int());
        EXPECT_TRUE(scene.local_player.inventory == actor.inventory);
        EXPECT_EQ(playback.get_local_view(scene.local_player).pose, compute_active_modifiers(data.content, actor).pose);
        for (const Pickup& pickup : state.floor.pickups) {
            personal_pickup_count += pickup.owner ? 1 : 0;
            EXPECT_EQ(std::ranges::count(scene.floor.pickups, pickup.serial, &Pickup::serial),
                      pickup.owner.value_or(scene.slot) == scene.slot ? 1 : 0);
        }
    }
    EXPECT_GT(personal_pickup_count, 0);
}

TEST_F(RecordingTest, AnExportEndsAtAStateHashMismatchAndReportsIt) {
    record_game(12s);
    simulation->get_world().state.party_inventory.score += 1;
    record_game(10s);
    const Ticks length = open_playback(export_server_replay()).get_length();
    EXPECT_GE(length, 11 * TICKS_PER_SECOND);
    EXPECT_LE(length, 17 * TICKS_PER_SECOND);
    ReplayPlayer replay_player(replay, data);
    while (replay_player.try_advance_tick()) {
    }
    EXPECT_TRUE(has_text(describe_unplayable_parts(replay_player).at(0), "state hash differs"));
}

TEST_F(RecordingTest, MarkersNameEachFloorBossAndDown) {
    data = load_frozen_game("#@..............W.>#");
    data.floors.push_back(parse_ascii_level(data.content, "#@..#"));
    data.floors[0].layout.title = "First";
    data.floors[1].layout.title = "Second";
    record_game(6s);
    simulation->get_world().state.players[1].actor.health = 0_fx;
    simulation->get_world().state.players[1].respawn_timer = 600;
    record_game(1s);
    enter_floor(simulation->get_world(), 1);
    RecordingPlayback playback = open_playback(record_game(6s));
    const std::vector<Marker> markers = playback.get_index().markers;
    std::string labels;
    for (const Marker& marker : markers) {
        labels += fmt::format("{} {}, ", static_cast<int>(marker.kind), marker.label);
    }
    const std::string& boss_title = data.content[*find_id_by_name<CreatureId>(data.content.creatures, "warden")].title;
    ASSERT_EQ(labels, fmt::format("0 First, 1 {}, 2 {}, 0 Second, ", boss_title,
                                  get_session().get_roster().get_player_name(1)));

    describe_position(playback, playback.get_length());
    playback.seek_to_marker(-1);
    playback.update_playback(0);
    EXPECT_EQ(playback.get_position(), markers.back().position);
    EXPECT_EQ(playback.get_floor_index(), 1U);
    playback.seek_to_marker(-1);
    EXPECT_EQ(playback.get_position(), markers[2].position - 4 * TICKS_PER_SECOND);
    playback.seek_to_marker(1);
    EXPECT_EQ(playback.get_position(), markers.back().position);

    playback.update_playback(0);
    playback.speed = 4;
    playback.update_playback(0.4F);
    playback.seek_to_marker(-1);
    EXPECT_LT(playback.get_position(), markers.back().position);
}

TEST_F(RecordingTest, AClipIsARecordingOfItsRange) {
    start_game(PERFECT_LINK);
    const std::string file = record_game(20s);
    RecordingReader reader = open_reader(file);
    std::ostringstream clip;
    write_recording_clip(reader, 451, 951, clip);
    RecordingPlayback playback = open_playback(file);
    RecordingPlayback clip_playback = open_playback(clip.str());
    EXPECT_EQ(clip_playback.get_length(), 501);
    for (const Ticks position : {1, 2, 150, 301, 501}) {
        EXPECT_EQ(describe_position(clip_playback, position), describe_position(playback, position + 450));
        EXPECT_EQ(clip_playback.get_footprints().size(), playback.get_footprints().size());
    }
}

} // namespace
} // namespace bk

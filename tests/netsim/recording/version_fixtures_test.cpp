#include "common/assets/sprite_sheets.hpp"
#include "tests/netsim/recording/recording_fixture.hpp"

namespace bk {
namespace {

/// The files were written under rules version 3, and are never regenerated. NAME.txt describes a scene of every fourth
/// second.
struct RecordingFixtureTest : testing::TestWithParam<std::string> {
    const std::filesystem::path stem = get_source_directory() / "tests/fixtures/recording-1" / GetParam();
    const DataFiles files{{get_source_directory() / "data"}};
    RecordingPlayback playback{RecordingReader(stem.string() + ".recording"), load_shipped_game().content, files};
};

TEST_P(RecordingFixtureTest, PlaysTheSameEntitiesAtTheSameTicks) {
    std::string scenes;
    int second = 0;
    for (playback.update_playback(0); playback.get_position() < playback.get_length(); playback.update_playback(1)) {
        scenes += second++ % 4 == 0 ? describe_scene(playback) : "";
    }
    EXPECT_EQ(playback.take_error(), std::nullopt);
    EXPECT_EQ(scenes, read_file_or_empty(stem.string() + ".txt"));
}

TEST_P(RecordingFixtureTest, FindsEverySpriteSheetThatItNames) {
    for (const SpriteDef& sprite : playback.get_content().sprites) {
        EXPECT_TRUE(find_sprite_sheet(playback.get_files(), sprite.name)) << sprite.name;
    }
}

INSTANTIATE_TEST_SUITE_P(VersionOne, RecordingFixtureTest, testing::Values("modded", "exported"));

} // namespace
} // namespace bk

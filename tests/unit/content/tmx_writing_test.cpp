#include "common/tiled/tmx.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tmx_text.hpp"

namespace bk {
namespace {

/// A map with many elements and attributes that the game does not read.
constexpr const char* TMX_WITH_UNUSED_DATA =
    R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" backgroundcolor="#123456">
<!-- A remark. --><editorsettings><export target="x.json"/></editorsettings>
<properties><property name="author" type="color" value="#ff0000"/></properties>
<tileset firstgid="1" name="test"><tile id="0" type="wall"/><tile id="1" type="flagstone"/></tileset>
<imagelayer name="Sketch"><image source="sketch.png"/></imagelayer>
<layer name="Ground"><properties><property name="depth" value="3"/></properties><data encoding="csv">1,1,1,1,1,2,2147483650,1,1,1,1,1</data></layer>
<group name="Extras" offsetx="16"><layer name="Over" opacity="0.5"><data encoding="csv">0,0,0,0,0,0,2,0,0,0,0,0</data></layer>
<objectgroup name="Things"><object id="7" name="note" x="3" y="4"><text>Remember</text></object>
<object id="8" type="start" x="8" y="24"/><object id="9" template="chest.tx" x="24" y="24"/></objectgroup></group></map>)";

struct TmxWritingTest : testing::Test {
    const Content content = load_frozen_game("@").content;
    const TemporaryDirectory directory;
    const DataFiles files{{get_source_directory() / "data"}};
    const TmxSource source{directory.write_file("a/level.tmx", TMX_WITH_UNUSED_DATA), TMX_WITH_UNUSED_DATA};

    void SetUp() override {
        directory.write_file("a/sketch.png", "");
        directory.write_file(
            "a/chest.tx",
            R"(<template><object type="chest"><properties><property name="loot" value="coin"/></properties></object></template>)");
    }

    LevelSource parse_source(const TmxSource& tmx_source) const {
        Diagnostics diagnostics;
        LevelSource level_source = read_level_source(tmx_source, content, files, diagnostics).value();
        EXPECT_TRUE(diagnostics.errors.empty()) << diagnostics.errors.begin()->to_string();
        return level_source;
    }

    /// Writes `level_source`, expects it to parse back unchanged, and returns the TMX text.
    std::string expect_round_trip(const LevelSource& level_source, const TmxSource& tmx_source,
                                  const char* name = "a/level.tmx") const {
        const std::filesystem::path path = directory.write_file(name, "");
        const std::string text =
            write_tmx(level_source, {tmx_source, tmx_source.text.empty() ? LevelSource{} : parse_source(tmx_source)},
                      path, content, files);
        const LevelSource reloaded = parse_source({path, text});
        const auto get_placement_tuples = [](const LevelSource& level) {
            std::vector<std::tuple<std::string, std::string, int, int, Properties>> tuples;
            tuples.reserve(level.placements.size());
            for (const Placement& placement : level.placements) {
                tuples.emplace_back(placement.type, placement.name, placement.position.x.raw, placement.position.y.raw,
                                    placement.properties);
            }
            return tuples;
        };
        EXPECT_TRUE(reloaded.tiles == level_source.tiles) << text;
        EXPECT_EQ(reloaded.properties, level_source.properties);
        EXPECT_EQ(get_placement_tuples(reloaded), get_placement_tuples(level_source)) << text;
        return text;
    }
};

TEST_F(TmxWritingTest, UnknownDataIsPreservedByEveryKindOfEdit) {
    LevelSource level_source = parse_source(source);
    level_source.tiles[{3, 1}] = find_id_by_name<TileId>(content.tiles, "mud").value();
    level_source.properties["title"] = "\"A\" <b> & {}\nc";
    level_source.placements[0].position.x += 0.25_fx;
    level_source.placements[1].properties = {{"key", "iron_key"}};
    level_source.placements.push_back({"skeleton", "guard", {2.5_fx, 1.5_fx}, {{"loot", "coin x2"}}});
    const std::string text = expect_round_trip(level_source, source, "b/c/moved.tmx");
    for (const char* expected_text :
         {"#123456", "A remark.", "x.json", R"(type="color")", "../../a/sketch.png", R"(name="depth")", "2147483650",
          R"(opacity="0.5")", "Remember", "../../a/chest.tx"}) {
        EXPECT_TRUE(has_text(text, expected_text));
    }
}

TEST_F(TmxWritingTest, ResizingOffsetsAllLayersAndObjects) {
    LevelSource level_source = parse_source(source);
    const Grid<TileId> old_tiles = std::exchange(level_source.tiles, {7, 4, content.rules.empty_tile});
    level_source.origin = {-2, -1};
    for (const Cell cell : old_tiles.get_bounds()) {
        level_source.tiles[cell - level_source.origin] = old_tiles[cell];
    }
    level_source.placements.pop_back();
    level_source.placements[0].position += {2_fx, 1_fx};
    const std::string text = expect_round_trip(level_source, source);
    EXPECT_TRUE(has_text(text, R"(name="note" x="35" y="20")"));
    EXPECT_TRUE(has_text(text, R"(name="Sketch" offsetx="32" offsety="16")"));
}

TEST_F(TmxWritingTest, ObjectWithAMissingTemplateIsPreserved) {
    std::filesystem::rename(directory.get_path() / "a/chest.tx", directory.get_path() / "away");
    Diagnostics diagnostics;
    const LevelSource level_source = read_level_source(source, content, DataFiles({}), diagnostics).value();
    ASSERT_EQ(level_source.placements.size(), 1U);
    std::filesystem::rename(directory.get_path() / "away", directory.get_path() / "a/chest.tx");
    EXPECT_TRUE(has_text(write_tmx(level_source, {source, level_source}, source.path, content, files), "chest.tx"));
}

TEST_F(TmxWritingTest, UnloadableLevelIsNotWritten) {
    LevelSource level_source = parse_source(source);
    level_source.placements.resize(MAX_PLACEMENTS + 1, {"coin"});
    EXPECT_THROW(write_tmx(level_source, {}, source.path, content, files), std::runtime_error);
}

TEST_F(TmxWritingTest, NewLevelGetsItsRequiredTilesets) {
    LevelSource level_source = parse_source(source);
    level_source.tiles[{1, 1}] = find_id_by_name<TileId>(content.tiles, "fog").value();
    const std::string text = expect_round_trip(level_source, {});
    EXPECT_TRUE(has_text(text, "tilesets/cells.tsx"));
    EXPECT_TRUE(has_text(text, "tilesets/things.tsx"));
    EXPECT_TRUE(has_text(text, R"(<tile id="0" type="fog")")) << "no shipped tileset contains fog";
}

} // namespace

} // namespace bk

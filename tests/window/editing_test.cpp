#include "client/editor/edits.hpp"
#include "client/editor/links.hpp"
#include "client/editor/tool_controller.hpp"
#include "tests/support/games.hpp"
#include "tests/support/process.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

namespace fs = std::filesystem;
using Tool = ToolController::Tool;

const GameData& get_cached_game_data() {
    static const GameData data = load_shipped_game();
    return data;
}

/// The editor's tools on a new level, whose room spans cells 2, 3 to 8, 9.
struct EditingTest : testing::Test {
    const TemporaryDirectory directory;
    const Content& content = get_cached_game_data().content;
    const DataFiles files{{get_source_directory() / "data"}};
    ToolController tool_controller{content, {content, files, {}, {20, 12}}};
    const TileId mud = find_id_by_name<TileId>(content.tiles, "mud").value();

    const LevelSource& get_level_source() const { return tool_controller.document.get_level_source(); }

    void drag_tool(Tool tool, Cell from, Cell to) {
        tool_controller.tool = tool;
        tool_controller.handle_press(from.get_centre(), false);
        tool_controller.handle_drag(to.get_centre(), false);
        tool_controller.handle_release(to.get_centre());
    }

    void place_object(const std::string& type, Cell cell) {
        tool_controller.set_active_object_type(type);
        drag_tool(Tool::Place, cell, cell);
    }

    void link_objects(Cell from, Cell to) {
        tool_controller.clear_selection();
        drag_tool(Tool::Link, from, from);
        drag_tool(Tool::Link, to, to);
    }

    int count_tiles(TileId tile) const {
        int tile_count = 0;
        for (const Cell cell : get_level_source().tiles.get_bounds()) {
            tile_count += get_level_source().tiles[cell] == tile ? 1 : 0;
        }
        return tile_count;
    }

    std::uint64_t hash_level_file(const fs::path& path) const {
        Diagnostics diagnostics;
        const std::uint64_t hash = compute_level_hash(content, read_level(path, content, files, diagnostics));
        EXPECT_TRUE(diagnostics.errors.empty()) << diagnostics.errors.begin()->to_string();
        return hash;
    }
};

TEST_F(EditingTest, EachStrokeIsOneUndoStep) {
    const LevelSource initial_source = get_level_source();
    tool_controller.set_active_tile(mud);
    drag_tool(Tool::DrawStyle, {10, 1}, {25, 1});
    EXPECT_EQ(count_tiles(mud), 10);
    drag_tool(Tool::Rectangle, {12, 6}, {11, 4});
    EXPECT_EQ(count_tiles(mud), 16);
    drag_tool(Tool::Fill, {3, 3}, {3, 3});
    EXPECT_EQ(count_tiles(mud), 16 + 49);
    drag_tool(Tool::Pick, {0, 0}, {0, 0});
    EXPECT_EQ(tool_controller.tile, content.rules.empty_tile);

    for (int step = 0; step < 3; ++step) {
        tool_controller.undo_edit();
    }
    EXPECT_TRUE(get_level_source() == initial_source);
    EXPECT_FALSE(tool_controller.document.is_modified());
    tool_controller.redo_edit();
    EXPECT_EQ(count_tiles(mud), 10);
}

TEST_F(EditingTest, ClicksCreateLinksThatTrackCopiesRenamesAndDeletions) {
    for (const auto& [type, cell] : {std::pair("lever", Cell{2, 3}),
                                     {"door", {7, 3}},
                                     {"portal", {2, 6}},
                                     {"portal", {8, 6}},
                                     {"coral_key", {2, 9}},
                                     {"chest", {7, 9}}}) {
        place_object(type, cell);
    }
    link_objects({7, 3}, {2, 3});
    link_objects({2, 6}, {8, 6});
    link_objects({2, 9}, {7, 9});
    link_objects({2, 3}, {2, 9});
    EXPECT_EQ(tool_controller.status_message, "Those two cannot be linked.");
    EXPECT_EQ(find_links(get_level_source(), content).size(), 4U);

    drag_tool(Tool::Select, {2, 3}, {8, 4});
    tool_controller.copy_selection();
    tool_controller.begin_paste();
    drag_tool(Tool::Paste, {11, 3}, {11, 3});
    EXPECT_EQ(get_level_source().placements.back().get_property("opened_by"), "lever_2");
    tool_controller.document.apply_edit([](LevelSource& source) { rename_object(source, 1, "west"); });
    EXPECT_EQ(get_level_source().placements[2].get_property("opened_by"), "west");

    drag_tool(Tool::Move, {2, 3}, {3, 4});
    EXPECT_EQ(get_level_source().placements[1].position, (Cell{3, 4}.get_centre()));
    tool_controller.remove_selection();
    EXPECT_TRUE(get_level_source().placements[1].properties.empty());
    tool_controller.document.save_file(directory.get_path() / "level.tmx");
    Diagnostics diagnostics;
    EXPECT_EQ(hash_level_file(directory.get_path() / "level.tmx"),
              compute_level_hash(content, resolve_level(get_level_source(), content, {}, diagnostics)));
}

TEST_F(EditingTest, CutAndPastePreservesALeversLink) {
    place_object("lever", {2, 3});
    place_object("door", {7, 3});
    link_objects({2, 3}, {7, 3});
    tool_controller.document.apply_edit([&](LevelSource& source) {
        const LevelSource copied_region = copy_area(source, {{2, 3}, {2, 3}});
        cut_area(source, {{2, 3}, {2, 3}}, mud);
        paste_area(source, copied_region, {4, 8});
    });
    EXPECT_EQ(find_links(get_level_source(), content).size(), 1U);
}

TEST_F(EditingTest, ExternalModificationIsDetectedBeforeOverwriting) {
    const fs::path path = directory.get_path() / "level.tmx";
    tool_controller.document.save_file(path);
    EXPECT_FALSE(tool_controller.document.would_overwrite_file(path));
    directory.write_file("level.tmx", "newer");
    EXPECT_TRUE(tool_controller.document.would_overwrite_file(path));
    EXPECT_THROW(tool_controller.document.save_file(directory.get_path() / "no such folder/level.tmx"),
                 std::runtime_error);
    EXPECT_EQ(tool_controller.document.get_path(), path);
}

TEST_F(EditingTest, ShippedLevelHashesSurviveEditorAndTiledRoundTrips) {
    for (const DataFiles::Entry& entry : files.list_files("levels", ".tmx")) {
        SCOPED_TRACE(entry.name);
        const fs::path saved_path = directory.get_path() / "saved.tmx";
        const fs::path exported_path = directory.get_path() / "exported.tmx";
        Document document(content, files, entry.path);
        const CellRect map_bounds = document.get_level_source().tiles.get_bounds();
        document.apply_edit([&](LevelSource& source) { resize_level(source, map_bounds.expand_by_margin(3), mud); });
        document.save_file(saved_path);
        document = {content, files, saved_path};
        document.apply_edit(
            [&](LevelSource& source) { resize_level(source, {{3, 3}, map_bounds.last + Cell{3, 3}}, mud); });
        document.save_file(saved_path);
        for (const fs::path& path : {entry.path, saved_path}) {
            Process tiled({"tiled", "--export-map", "tmx", path, exported_path},
                          {"QT_QPA_PLATFORM=offscreen", "HOME=" + directory.get_path().string()});
            ASSERT_EQ(tiled.wait_for_exit(), 0) << tiled.read_stderr();
            EXPECT_EQ(hash_level_file(exported_path), hash_level_file(entry.path));
            fs::remove(exported_path);
        }
        EXPECT_EQ(hash_level_file(saved_path), hash_level_file(entry.path));
    }
}

} // namespace

} // namespace bk

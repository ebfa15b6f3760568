#include "common/protocol/control_messages.hpp"
#include "common/sim/terrain.hpp"
#include "common/tiled/tmx.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tmx_text.hpp"

#include <nlohmann/json.hpp>

namespace bk {
namespace {

std::string replace_all_text(std::string text, std::string_view pattern, std::string_view replacement) {
    for (std::size_t offset = text.find(pattern); offset != std::string::npos;
         offset = text.find(pattern, offset + replacement.size())) {
        text.replace(offset, pattern.size(), replacement);
    }
    return text;
}

struct TmxTest : testing::Test {
    const Content content = load_frozen_game("@").content;
    const std::string start_object = make_tmx_object("start", 1, 1);
    const std::string base_map = make_tmx_map(4, 3, make_tmx_room(4, 3), start_object);
    TemporaryDirectory directory;
    std::string errors;
    std::string warnings;

    Level parse_level(std::string_view text) {
        Diagnostics diagnostics;
        Level level = read_level(directory.write_file("level.tmx", text), content, DataFiles({directory.get_path()}),
                                 diagnostics);
        errors.clear();
        for (const Diagnostic& error : diagnostics.errors) {
            errors += error.to_string() + "\n";
        }
        warnings.clear();
        for (const Diagnostic& warning : diagnostics.warnings) {
            warnings += warning.to_string() + "\n";
        }
        return level;
    }

    const std::string& get_level_errors(std::string_view text) {
        parse_level(text);
        return errors;
    }
};

TEST_F(TmxTest, EveryEncodingProducesTheSameLevel) {
    const std::uint64_t expected = compute_level_hash(content, parse_level(base_map));
    const auto make_map_with_data = [&](const std::string& data) { return make_tmx_map(4, 3, data, start_object); };
    std::string elements;
    for (const char gid : std::string_view("111112211111")) {
        elements += std::string("<tile gid=\"") + gid + "\"/>";
    }
    directory.write_file("tilesets/own.tsx",
                         R"(<tileset><tile id="0" type="wall"/><tile id="1" class="flagstone"/></tileset>)");
    directory.write_file(
        "templates/start.tx",
        R"(<template><tileset firstgid="1" name="own" objectalignment="topleft"><tile id="0" type="start"/></tileset><object gid="1" width="16" height="16"/></template>)");
    const std::string chunks =
        R"(<data encoding="csv"><chunk x="-3" y="-1" width="3" height="3">0,1,1,0,1,2,0,1,1</chunk><chunk x="0" y="-1" width="2" height="4">1,1,2,1,1,1,0,0</chunk></data>)";
    for (const std::string& text :
         {"\xef\xbb\xbf" + replace_all_text(base_map, "\n", "\r\n"), replace_all_text(base_map, " type=", " class="),
          replace_all_text(base_map, ",2,2,", ",2147483650,\n2,"),
          replace_all_text(base_map, "name=\"test\">", "source=\"../tilesets/own.tsx\">"),
          replace_all_text(replace_all_text(base_map, R"(x="24")", R"(x="8")"), "name=\"Things\"", "offsetx=\"16\""),
          make_map_with_data("<data>" + elements + "</data>"),
          replace_all_text(base_map, start_object, R"(<object template="../templates/gone/start.tx" x="16" y="16"/>)"),
          replace_all_text(
              replace_all_text(base_map, "<objectgroup", R"(<group offsetx="16"><group offsetx="-16"><objectgroup)"),
              "</objectgroup>", "</objectgroup></group></group>"),
          replace_all_text(make_tmx_map(30, 20, chunks, make_tmx_object("start", -1, 0)), "infinite=\"0\"",
                           "infinite=\"1\""),
          make_map_with_data(
              R"(<data encoding="base64">AQAAAAEAAAABAAAAAQAAAAEAAAACAAAAAgAAAAEAAAABAAAAAQAAAAEAAAABAAAA</data>)"),
          make_map_with_data(R"(<data encoding="base64" compression="zlib">eJxjZGBgYETDTFCMLg7CAAGcAA8=</data>)"),
          make_map_with_data(
              R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgRMNMUMyIBQMAJZMT0DAAAAA=</data>)"),
          make_map_with_data(
              R"(<data encoding="base64" compression="zstd">KLUv/QRYhQAAMAEAAAACAQMAIAnI7ogjAtbM2Jc=</data>)")}) {
        EXPECT_EQ(compute_level_hash(content, parse_level(text)), expected) << text;
        EXPECT_EQ(errors, "");
    }
}

TEST_F(TmxTest, TileObjectIsBottomAnchoredAndADoorSnapsToTheGrid) {
    const Level level = parse_level(replace_all_text(
        make_tmx_map(4, 3, make_tmx_room(4, 3),
                     start_object + R"(<object gid="3" x="34" y="31" width="16" height="32"/>)"),
        "</tileset>",
        R"(<tile id="2" type="door"><properties><property name="key" value="iron_key"/></properties></tile></tileset>)"));
    EXPECT_EQ(level.layout.fixtures.at(1).position, (Cell{2, 1}.get_centre()));
    EXPECT_TRUE(level.layout.fixtures[1].key) << "the object inherits its tile's properties";
}

TEST_F(TmxTest, MapPropertyIgnoresCaseAndWhitespaceAndUnknownNamesAreReported) {
    const auto read_with_property = [&](const std::string& name) {
        return parse_level(replace_all_text(
            base_map, " <tileset", "<properties><property name='" + name + "' value='2'/></properties><tileset"));
    };
    for (const char* name : {"might", "Might", "might "}) {
        EXPECT_EQ(read_with_property(name).stat_multiplier, 2_fx) << name;
        EXPECT_EQ(errors + warnings, "");
    }
    read_with_property("mihgt");
    EXPECT_TRUE(has_text(warnings, "'mihgt' has no effect; did you mean 'might'?"));
}

TEST_F(TmxTest, MisplacedPropertyIsReported) {
    const std::string damage = "<properties><property name='damage' value='5'/></properties>";
    parse_level(replace_all_text(base_map, R"(type="flagstone"/>)", "type='flagstone'>" + damage + "</tile>"));
    EXPECT_TRUE(has_text(warnings, "'damage' has no effect in a tile layer; set it in [tile.flagstone]"));
    parse_level(replace_all_text(base_map, "<data ", damage + "<data "));
    EXPECT_TRUE(has_text(warnings, "'damage' has no effect on a <layer>"));
    parse_level(replace_all_text(base_map, "<data ", replace_all_text(damage, "damage", "damge") + "<data "));
    EXPECT_TRUE(has_text(warnings, "'damge' has no effect"));
    parse_level(replace_all_text(base_map, start_object, start_object + make_tmx_object("tile", 3, 1)));
    EXPECT_TRUE(has_text(warnings, "for a secret passage, set 'solid' to false"));
}

TEST_F(TmxTest, ATileObjectIsShiftedByItsTilesetsDrawingOffset) {
    const Level level = parse_level(replace_all_text(
        make_tmx_map(9, 9, make_tmx_room(9, 9),
                     start_object + R"(<object gid="3" x="32" y="64" width="16" height="16"/>)"),
        "</tileset>",
        R"(</tileset><tileset firstgid="3"><tileoffset x="32" y="-16"/><tile id="0" type="coin"/></tileset>)"));
    EXPECT_EQ(level.items.at(0).position, (Cell{4, 2}.get_centre()));
}

// Tiled omits from a map every member that has its class's default value.
TEST_F(TmxTest, TiledProjectDefaultsEqualOmittedProperties) {
    const auto project =
        nlohmann::json::parse(read_file_or_empty(get_source_directory() / "data/brinekeep.tiled-project"));
    std::map<std::string, nlohmann::json> defaults;
    for (const nlohmann::json& type : project.at("propertyTypes")) {
        for (const nlohmann::json& member : type.value("members", nlohmann::json::array())) {
            defaults[type["name"].get<std::string>() + "." + member["name"].get<std::string>()] = member["value"];
        }
    }
    for (const char* member : {"solid", "absorption", "light", "speed", "friction", "damage"}) {
        EXPECT_EQ(defaults.at(std::string("tile.") + member), "") << member;
    }
    const Level level = parse_level(base_map);
    EXPECT_EQ(defaults.at("level.might"), level.stat_multiplier.to_float());
    EXPECT_EQ(defaults.at("level.boss_might"), level.boss_stat_multiplier.to_float());
}

TEST_F(TmxTest, LootIsAListWithCounts) {
    const Level level = parse_level(
        make_tmx_map(4, 3, make_tmx_room(4, 3), start_object + R"(<object type="chest" x="40" y="24"><properties>
        <property name="loot" value=" coin x5,iron_key, "/></properties></object>)"));
    ASSERT_EQ(level.fixture_loot.at(1).size(), 2U);
    EXPECT_EQ(level.fixture_loot[1][0].count, 5);
    EXPECT_EQ(content[level.fixture_loot[1][1].item].name, "iron_key");
}

TEST_F(TmxTest, ATileObjectChangesOnlyItsOwnCell) {
    const Level level = parse_level(
        make_tmx_map(4, 3, make_tmx_room(4, 3), start_object + R"(<object type="tile" x="56" y="24"><properties>
<property name="solid" value="false"/><property name="light" value="90"/></properties></object>)"));
    const Terrain terrain(content, level.layout);
    EXPECT_FALSE(terrain.is_solid({3, 1}));
    EXPECT_EQ(terrain.get_tile({3, 1}).light.brightness, 90);
    EXPECT_TRUE(terrain.is_solid({3, 0}));
    EXPECT_NE(compute_level_hash(content, level), compute_level_hash(content, parse_level(base_map)));
}

TEST_F(TmxTest, TheLargestMapLoadsAndCanBeSent) {
    const Level level =
        parse_level(make_tmx_map(1024, 1024, make_tmx_room(1024, 1024), make_tmx_object("start", 1022, 1022)));
    EXPECT_EQ(errors, "");
    const ServerMessage decoded = decode_server_message(encode_message(ServerMessage(NewFloor{.layout = level.layout})),
                                                        content.get_table_sizes());
    EXPECT_TRUE(std::get<NewFloor>(decoded).layout.tiles == level.layout.tiles);
}

TEST_F(TmxTest, OversizedInputIsRejectedBeforeDecompression) {
    EXPECT_TRUE(has_text(get_level_errors(make_tmx_map(1025, 3, "", start_object)), "1025 by 3 tiles"));
    // A zstd frame of blocks that each repeat one byte 128 KiB times.
    std::string decompression_bomb = "KLUv/QBYAgAQAAIAEAAC";
    for (int count = 0; count < 10'000; ++count) {
        decompression_bomb += "ABAAAgAQAAIAEAAC";
    }
    EXPECT_TRUE(has_text(
        get_level_errors(make_tmx_map(
            4, 3, "<data encoding='base64' compression='zstd'>" + decompression_bomb + "</data>", start_object)),
        "does not match the map's size"));
    const auto make_infinite_map = [&](const std::string& chunks) {
        return replace_all_text(make_tmx_map(4, 3, "<data encoding='csv'>" + chunks + "</data>", start_object),
                                "infinite=\"0\"", "infinite=\"1\"");
    };
    EXPECT_TRUE(has_text(get_level_errors(make_infinite_map("<chunk width='99999' height='99999'/>")),
                         "must fit a map of 1024 by 1024"));
    EXPECT_TRUE(has_text(get_level_errors(make_infinite_map(
                             "<chunk width='1' height='1'>1</chunk><chunk x='2000' width='1' height='1'>1</chunk>")),
                         "2001 by 1 tiles"));
    std::string groups;
    for (int depth = 0; depth < 10'000; ++depth) {
        groups.insert(0, "<group>").append("</group>");
    }
    EXPECT_TRUE(
        has_text(get_level_errors(replace_all_text(base_map, "</map>", groups + "</map>")), "nest at most 16 deep"));
}

TEST_F(TmxTest, ErrorsReportTheirCause) {
    const auto make_map_with_objects = [&](const std::string& objects) {
        return make_tmx_map(4, 3, make_tmx_room(4, 3), objects);
    };
    EXPECT_TRUE(has_text(get_level_errors(make_map_with_objects(start_object + make_tmx_object("skelleton", 2, 1))),
                         "level.tmx:7: unknown prop, creature or item 'skelleton'; did you mean 'skeleton'?"));
    EXPECT_TRUE(has_text(get_level_errors(make_map_with_objects(start_object + make_tmx_object("coin", 0, 0))),
                         "inside the wall at tile 0, 0"));
    EXPECT_TRUE(
        has_text(get_level_errors(make_map_with_objects(start_object + make_tmx_object("coin", 9, 0))), "off the map"));
    const auto make_map_with_property = [&](const std::string& type, const std::string& name,
                                            const std::string& value) {
        return make_map_with_objects(start_object + "<object type='" + type +
                                     "' x='40' y='24'><properties><property name='" + name + "' value='" + value +
                                     "'/></properties></object>");
    };
    EXPECT_TRUE(has_text(get_level_errors(make_map_with_property("barrel", "loot", "iron_key")),
                         "'barrel' does not support the property 'loot'"));
    EXPECT_TRUE(has_text(get_level_errors(make_map_with_property("chest", "loott", "coin")), "did you mean 'loot'?"));
    EXPECT_TRUE(
        has_text(get_level_errors(make_map_with_property("door", "opened_by", "lever")), "unknown object 'lever'"));
    EXPECT_TRUE(
        has_text(get_level_errors(make_map_with_property("spikes", "delay", "0,5")), "with a point for decimals"));
    EXPECT_TRUE(has_text(
        get_level_errors(make_map_with_objects(start_object + "<object type='door' x='40' y='24' rotation='90'/>")),
        "cannot be rotated"));
    EXPECT_TRUE(has_text(get_level_errors(make_map_with_objects("")), "no start"));
    EXPECT_TRUE(has_text(get_level_errors(replace_all_text(base_map, "flagstone", "flagston")),
                         "level.tmx:3: unknown tile 'flagston'; did you mean 'flagstone'?"));
    EXPECT_TRUE(
        has_text(get_level_errors(replace_all_text(base_map, ",2,2,", ",2,9,")), "the tile at 2, 1 has no definition"));
    EXPECT_TRUE(
        has_text(get_level_errors(replace_all_text(base_map, ",2,2,", ",2,")), "it has 11 tiles, but the map has 12"));
    EXPECT_TRUE(has_text(get_level_errors(replace_all_text(base_map, "orthogonal", "isometric")),
                         "'isometric', but must be orthogonal"));
    EXPECT_TRUE(has_text(get_level_errors(replace_all_text(base_map, "width=\"4\"", "width=\"99999\"")),
                         "must be from 1 to 1024"));
    EXPECT_TRUE(has_text(get_level_errors(replace_all_text(base_map, "name=\"test\"", "source=\"gone.tsx\"")),
                         "the tileset 'gone.tsx' is missing"));
    EXPECT_TRUE(has_text(get_level_errors("{\"type\": \"map\"}"), "this is JSON"));
    EXPECT_TRUE(has_text(get_level_errors(base_map.substr(0, 200)), "not valid XML"));
}

} // namespace
} // namespace bk

#include "common/content/game_data.hpp"
#include "common/loader/loader.hpp"
#include "common/protocol/control_messages.hpp"
#include "common/vfs/zip_archive.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tmx_text.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr const char* COIN_SCORE_PATCH = "item.coin.score = 77";

struct ModFilesTest : testing::Test {
    const TemporaryDirectory directory;
    GameData data;
    std::string errors;
    std::string warnings;

    void load_mods(const std::vector<std::string>& names) {
        std::vector sources{get_source_directory() / "data"};
        for (const std::string& name : names) {
            sources.push_back(directory.get_path() / name);
        }
        Diagnostics diagnostics;
        data = load_game_data(DataFiles(sources), {}, diagnostics);
        const auto format_diagnostics = [](const std::set<Diagnostic>& entries) {
            std::string lines;
            for (const Diagnostic& diagnostic : entries) {
                lines += diagnostic.to_string() + "\n";
            }
            return lines;
        };
        errors = format_diagnostics(diagnostics.errors);
        warnings = format_diagnostics(diagnostics.warnings);
    }

    int get_coin_score() const {
        return data.content[find_id_by_name<ItemId>(data.content.items, "coin").value()].score;
    }

    std::vector<std::string> list_floor_names() const {
        std::vector<std::string> names;
        names.reserve(data.floors.size());
        for (const Level& floor : data.floors) {
            names.push_back(fs::path(floor.file).stem());
        }
        return names;
    }

    /// Writes a mod with a shell and a floor, both called `name`.
    void write_mod(const std::string& name, const std::string& rules) const {
        directory.write_file(name + "/defs/mod.toml",
                             fmt::format("creature.{}.extends = 'lobster'\n[rules]\n{}", name, rules));
        directory.write_file(
            fmt::format("{0}/levels/{0}.tmx", name),
            make_tmx_map(5, 3, make_tmx_room(5, 3), make_tmx_object("start", 1, 1) + make_tmx_object("stairs", 3, 1)));
    }
};

TEST_F(ModFilesTest, CommonArchiveAndVolumeLayoutsLoad) {
    directory.write_file("nested/my mod-1.0/defs/m.toml", COIN_SCORE_PATCH);
    directory.write_file("nested/__MACOSX/my mod-1.0/defs/._m.toml", "\1\2");
    directory.write_file("capital/Defs/m.toml", COIN_SCORE_PATCH);
    directory.write_file("extension/defs/M.TOML", COIN_SCORE_PATCH);
    directory.write_file("volume/..data/defs/m.toml", COIN_SCORE_PATCH);
    fs::create_directory_symlink("..data/defs", directory.get_path() / "volume/defs");
    fs::create_directories(directory.get_path() / "linked/defs");
    fs::create_directory_symlink(directory.get_path() / "capital/Defs", directory.get_path() / "linked/defs/more");
    fs::create_directory_symlink("..", directory.get_path() / "linked/defs/cycle");
    directory.write_file("flat.zip", create_zip_archive({{"defs/m.toml", COIN_SCORE_PATCH}}));
    directory.write_file("nested.ZIP",
                         create_zip_archive({{"mod\\Defs\\m.toml", COIN_SCORE_PATCH}, {"mod/.DS_Store", "x"}}));
    for (const char* name : {"nested", "capital", "extension", "volume", "linked", "flat.zip", "nested.ZIP"}) {
        load_mods({name});
        EXPECT_EQ(errors + warnings, "") << name;
        EXPECT_EQ(get_coin_score(), 77) << name;
    }
}

TEST_F(ModFilesTest, UnloadableFileIsReportedByName) {
    directory.write_file("text/defs/m.toml.txt", COIN_SCORE_PATCH);
    directory.write_file("loose/m.toml", COIN_SCORE_PATCH);
    directory.write_file("several/a/defs/m.toml", COIN_SCORE_PATCH);
    directory.write_file("several/b/defs/m.toml", COIN_SCORE_PATCH);
    fs::create_directories(directory.get_path() / "dangling/defs");
    fs::create_symlink("missing", directory.get_path() / "dangling/defs/m.toml");
    directory.write_file("mod.rar", "Rar!");
    for (const auto& [name, error] : {std::pair{"text", "m.toml.txt: this file is not loaded; remove the .txt"},
                                      {"loose", "loose: this mod has nothing to load"},
                                      {"several", "it contains several mods (a, b)"},
                                      {"dangling", "m.toml: this link cannot be followed"},
                                      {"mod.rar", "mod.rar: it is not a valid zip archive"},
                                      {"absent", "absent: there is no such directory or zip file"}}) {
        load_mods({name});
        EXPECT_TRUE(has_text(errors, error));
    }
    write_mod("unlisted", "");
    load_mods({"unlisted"});
    EXPECT_TRUE(has_text(warnings, "unlisted.tmx: this map is not played"));
}

TEST_F(ModFilesTest, ZipAndDirectoryLoadIdenticalData) {
    const fs::path example = get_source_directory() / "examples/kelp_garden";
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(example)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(example.parent_path())] = read_file_or_empty(entry.path());
        }
    }
    directory.write_file("kelp.zip", create_zip_archive(files));
    load_mods({"kelp.zip"});
    EXPECT_EQ(errors + warnings, "");
    const GameData expected = load_shipped_game({"examples/kelp_garden"});
    EXPECT_EQ(compute_definitions_hash(data.definitions), compute_definitions_hash(expected.definitions));
    EXPECT_EQ(compute_level_hash(data.content, data.floors.at(0)),
              compute_level_hash(expected.content, expected.floors.at(0)));
    EXPECT_TRUE(std::ranges::equal(data.assets, expected.assets, {}, &AssetFile::bytes, &AssetFile::bytes));
}

TEST_F(ModFilesTest, ModsThatRedefineOrEditTheSameListsAreMerged) {
    const auto make_full_lists = [](const char* name) {
        return fmt::format("shells = ['lobster', 'bulwark', 'pyromancer', 'lamplighter', '{0}']\n"
                           "floors = ['levels/cells.tmx', 'levels/{0}.tmx', 'levels/throne.tmx']",
                           name);
    };
    write_mod("crab", make_full_lists("crab"));
    write_mod("prawn", make_full_lists("prawn"));
    write_mod("krill", "shells = { add = ['krill'], remove = ['bulwark'] }\nfloors.add = ['levels/krill.tmx']");
    load_mods({"crab", "prawn", "krill"});
    EXPECT_EQ(errors + warnings, "");
    std::vector<std::string> shells;
    shells.reserve(data.content.rules.shells.size());
    for (const CreatureId shell : data.content.rules.shells) {
        shells.push_back(data.content[shell].name);
    }
    EXPECT_EQ(shells, (std::vector<std::string>{"lobster", "pyromancer", "lamplighter", "crab", "prawn", "krill"}));
    EXPECT_EQ(list_floor_names(), (std::vector<std::string>{"cells", "crab", "prawn", "throne", "krill"}));
}

TEST_F(ModFilesTest, ConflictIsReportedAndTheLaterModWins) {
    directory.write_file("first/defs/mod.toml", "item.coin.score = 1\nitem.coin.stack = 5");
    directory.write_file("first/art/coin.png", read_file_or_empty(get_source_directory() / "data/art/coin.png") + "x");
    directory.write_file("second/defs/mod.toml", "item.coin.score = 2\nitem.coin.stack = 5");
    directory.write_file("second/art/coin.png", read_file_or_empty(get_source_directory() / "data/art/coin.png"));
    load_mods({"first", "second"});
    EXPECT_EQ(get_coin_score(), 2);
    EXPECT_TRUE(
        has_text(warnings, "second/defs/mod.toml:1: conflict: this 'score' replaces the one that an earlier mod"));
    EXPECT_TRUE(has_text(warnings, "second/art/coin.png: conflict"));
    EXPECT_EQ(std::ranges::count(warnings, '\n'), 2);
}

TEST_F(ModFilesTest, EntryRemovedByOneModAndListedByALaterModIsRetainedAndReported) {
    directory.write_file("first/defs/mod.toml", "rules.shells = ['lobster']");
    directory.write_file("second/defs/mod.toml", "rules.shells = ['bulwark']");
    load_mods({"first", "second"});
    EXPECT_EQ(errors, "");
    EXPECT_TRUE(has_text(warnings, "conflict: this lists 'bulwark', which an earlier mod removes"));
    EXPECT_EQ(data.content[data.content.rules.shells.at(0)].name, "bulwark");
}

TEST_F(ModFilesTest, ModMayBeNamedAfterAContentDirectoryAndUnusedAssetsAreReported) {
    const std::string sound = read_file_or_empty(get_source_directory() / "data/sounds/coin.ogg");
    directory.write_file(
        "mod.zip",
        create_zip_archive({{"music/music/boss.ogg", sound},
                            {"music/music/more/title.ogg", sound},
                            {"music/sound/roll.wav", "RIFF"},
                            {"music/art/coim.png", read_file_or_empty(get_source_directory() / "data/art/coin.png")}}));
    load_mods({"mod.zip"});
    EXPECT_EQ(std::ranges::count(data.assets, "music/boss.ogg", &AssetFile::name), 1);
    for (const char* warning :
         {"nothing uses 'more/title'", "roll.wav: this file is not loaded", "did you mean 'coin'?"}) {
        EXPECT_TRUE(has_text(warnings, warning));
    }
}

TEST_F(ModFilesTest, NoOpListEditIsReported) {
    directory.write_file(
        "mod/defs/mod.toml",
        "[rules]\nshells = { remove = ['crab'], add = ['lobster'] }\nfloors.ad = ['levels/cells.tmx']");
    load_mods({"mod"});
    EXPECT_TRUE(has_text(warnings, "mod.toml:2: 'crab' cannot be removed"));
    EXPECT_TRUE(has_text(warnings, "mod.toml:2: 'lobster' is not added"));
    EXPECT_TRUE(has_text(errors, "mod.toml:3: unknown key 'ad'; did you mean 'add'?"));
}

TEST_F(ModFilesTest, UnsupportedSoundIsAnError) {
    const std::string sound = read_file_or_empty(get_source_directory() / "data/sounds/coin.ogg");
    directory.write_file("mod/sounds/roll.ogg", "OggS" + std::string(24, '\0') + "OpusHead" + std::string(40, '\0'));
    directory.write_file("mod/sounds/dash.ogg", read_file_or_empty(get_source_directory() / "data/music/explore.ogg"));
    directory.write_file("mod/sounds/cast.wav", "RIFF");
    directory.write_file("mod/sounds/chat.ogg", sound.substr(0, 200));
    directory.write_file("mod/sounds/coim.ogg", sound);
    load_mods({"mod"});
    for (const char* error : {"roll.ogg: this is Ogg Opus", "s; the limit is 30 s", "cast.wav: the game plays only Ogg",
                              "chat.ogg: this is not valid Ogg Vorbis"}) {
        EXPECT_TRUE(has_text(errors, error));
    }
    EXPECT_TRUE(has_text(warnings, "nothing uses 'coim'; did you mean 'coin'?"));
}

// A server installation has no audio files, so it must get the sound names from the definitions and a built-in list.
TEST_F(ModFilesTest, AModMayReplaceEveryShippedSoundOnAServerWithoutAudio) {
    fs::create_directories(directory.get_path() / "server");
    fs::create_directories(directory.get_path() / "mod");
    for (const fs::path& path : fs::directory_iterator(get_source_directory() / "data")) {
        const bool is_audio = path.filename() == "sounds" || path.filename() == "music";
        fs::create_symlink(path, directory.get_path() / (is_audio ? "mod" : "server") / path.filename());
    }
    Diagnostics diagnostics;
    load_game_data(DataFiles({directory.get_path() / "server", directory.get_path() / "mod"}), {}, diagnostics);
    diagnostics.errors.merge(diagnostics.warnings);
    for (const Diagnostic& diagnostic : diagnostics.errors) {
        ADD_FAILURE() << diagnostic.to_string();
    }
}

TEST(ZipArchive, OversizedOrCorruptArchiveIsRejectedWithACause) {
    const auto get_error = [](const std::string& bytes) { return capture_error([&] { extract_zip_archive(bytes); }); };
    for (const char* path : {"../m.toml", "/etc/m.toml", "defs/../../m.toml", "..\\m.toml"}) {
        EXPECT_TRUE(has_text(get_error(create_zip_archive({{path, "x"}})), "is outside the archive"));
    }
    EXPECT_EQ(get_error(create_zip_archive({{std::string(MAX_ZIP_PATH_BYTES, 'a'), "x"}})), "");
    EXPECT_TRUE(
        has_text(get_error(create_zip_archive({{std::string(MAX_ZIP_PATH_BYTES + 1, 'a'), "x"}})), "limit is 255"));
    std::map<std::string, std::string> many_files;
    for (std::size_t index = 0; index <= MAX_ZIP_ENTRIES; ++index) {
        many_files[std::to_string(index)];
    }
    EXPECT_TRUE(has_text(get_error(create_zip_archive(many_files)), "10001 entries; the limit is 10000"));

    constexpr std::size_t EXPANDED_SIZE_OFFSET = 24; // In an entry of the central directory.
    const std::string archive = create_zip_archive({{"a", std::string(1000, 'x')}});
    const auto patch_declared_size = [&](std::string_view size) {
        return std::string(archive).replace(archive.find("PK\1\2") + EXPANDED_SIZE_OFFSET, 4, size);
    };
    EXPECT_TRUE(has_text(get_error(patch_declared_size({"\0\0\0\x7f", 4})), "limit of 128 MiB"));
    EXPECT_TRUE(has_text(get_error(patch_declared_size({"\1\0\0\0", 4})), "'a' is damaged"));
    EXPECT_TRUE(has_text(get_error(archive.substr(0, archive.size() - 5)), "not a valid zip archive"));
}

} // namespace
} // namespace bk

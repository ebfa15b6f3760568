#include "common/content/game_data.hpp"
#include "common/definitions/definitions.hpp"
#include "common/loader/loader.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

CreatureDef load_subject_creature(std::string_view patch) {
    const Content content = load_frozen_game("@", patch).content;
    return content[find_id_by_name<CreatureId>(content.creatures, "subject").value()];
}

/// Returns the errors from applying `patch` to the frozen definitions, one per line.
std::string get_patch_errors(const std::string& patch) {
    std::vector<DefinitionFile> files = load_frozen_game("@").definitions;
    files.back() = {"mod.toml", 1, patch};
    Diagnostics diagnostics;
    read_definitions(files, diagnostics);
    std::string lines;
    for (const Diagnostic& error : diagnostics.errors) {
        lines += error.to_string() + "\n";
    }
    return lines;
}

TEST(Definitions, ExtendsInheritsNestedTablesKeyByKey) {
    const CreatureDef creature = load_subject_creature(R"(
        [creature.subject]
        extends = "drowned"
        mind.aggro = 3
        shape.box = [2, 1])");
    EXPECT_EQ(creature.ai.aggro_radius, 3_fx);
    EXPECT_EQ(creature.ai.movement, AiDef::Movement::KeepAway);
    EXPECT_EQ(creature.health, 34_fx);
    EXPECT_EQ(creature.shape.get_extent(), (Vec2{1_fx, 0.5_fx}));
}

TEST(Definitions, ExpressionsUseConstantsArithmeticAndLogic) {
    const CreatureDef creature = load_subject_creature(R"toml(
        [constants]
        HARD = "TOUGH > 2 && !EASY"
        EASY = false
        TOUGH = "WALK - 1.5"
        [creature.subject]
        art = "x"
        health = "max(10, TOUGH * 20) + min(1, 2)"
        speed = "WALK * 1.5"
        boss = "HARD || EASY"
        solid = "WALK == 4")toml");
    EXPECT_EQ(creature.health, 61_fx);
    EXPECT_EQ(creature.speed, 0.1125_fx);
    EXPECT_TRUE(creature.is_boss);
    EXPECT_FALSE(creature.is_solid);
}

TEST(Definitions, OverriddenConstantUpdatesDependentValues) {
    const Content content = load_frozen_game("@", "constants.WALK = 6").content;
    EXPECT_EQ(content[content.rules.shells.front()].speed, 0.1_fx);
}

TEST(Definitions, AllErrorsAreReportedWithLineNumbersAndSuggestions) {
    EXPECT_EQ(get_patch_errors(R"([creature.rat]
art = "rat"
helth = 5
speed = "WLAK * 2"
mass = 0
solid = 1
abilities = ["sword_slah"]
mind = { movement = "chaze" }
[creatures.bat]
[item.cheese]
extends = "coyn"
)"),
              R"(mod.toml:3: unknown key 'helth'; did you mean 'health'?
mod.toml:4: unknown constant 'WLAK'; did you mean 'WALK'?
mod.toml:5: 'mass' is 0, but must be from 0.1 to 1000
mod.toml:6: 'solid' must be true, false or an expression, not a number
mod.toml:7: unknown ability 'sword_slah'; did you mean 'sword_slash'?
mod.toml:8: unknown movement 'chaze'; did you mean 'chase'?
mod.toml:9: unknown section 'creatures'; did you mean 'creature'?
mod.toml:10: 'art' is missing
mod.toml:11: unknown item 'coyn'; did you mean 'coin'?
)");
}

TEST(Definitions, CyclesAreErrors) {
    EXPECT_TRUE(has_text(get_patch_errors("[constants]\nA = 'B'\nB = 'A + 1'"),
                         "mod.toml:3: constants form a cycle: A -> B -> A"));
    EXPECT_TRUE(has_text(get_patch_errors("[prop.a]\nextends = 'b'\n[prop.b]\nextends = 'a'"),
                         "mod.toml:4: 'extends' forms a cycle: a -> b -> a"));
}

TEST(Definitions, AmbiguousOrInexactValuesAreErrors) {
    for (const auto& [value, error] :
         std::initializer_list<std::pair<std::string, std::string>>{{"'1,5'", "write decimals with a point"},
                                                                    {"'1 / 0'", "not a finite number"},
                                                                    {"nan", "not a finite number"},
                                                                    {"'sin(1)'", "cannot evaluate"},
                                                                    {"''", "cannot evaluate"},
                                                                    {"'WALK = 3'", "cannot evaluate"},
                                                                    {"[1]", "not a list"}}) {
        EXPECT_TRUE(has_text(get_patch_errors("creature.lobster.speed = " + value), error));
    }
    EXPECT_TRUE(
        has_text(get_patch_errors("creature.warden.abilities = ['brine_bolt']"), "'brine_bolt' would never be used"));
    EXPECT_TRUE(has_text(get_patch_errors("creature.lobster.abilities = ['sword_slash']"), "which has no 'button'"));
    EXPECT_TRUE(has_text(get_patch_errors("ability.roll.stages = [{ travel = 'move' }]"), "must be set together"));
    EXPECT_TRUE(has_text(get_patch_errors("item.coin.stack = 1.5"), "must be a whole number"));
    EXPECT_TRUE(has_text(get_patch_errors("item.barrel.art = 'x'"), "has the same name as [prop.barrel]"));
    EXPECT_TRUE(has_text(get_patch_errors("[item.coin]\n\nscore = = 1"), "mod.toml:3: "));
}

TEST(Definitions, ExcessiveNestingIsRejected) {
    std::string dotted_key = "a";
    for (int depth = 0; depth < 100'000; ++depth) {
        dotted_key += ".a";
    }
    EXPECT_TRUE(has_text(get_patch_errors(dotted_key + " = 1"), "at most 200 dots"));
    EXPECT_TRUE(has_text(get_patch_errors("a = " + std::string(100'000, '[')), "nested"));
}

TEST(Definitions, ByteOrderMarkAndCrlfAreAccepted) {
    EXPECT_EQ(load_subject_creature("\xef\xbb\xbf[creature.subject]\r\nart = 'x'\r\nhealth = 12\r\n").health, 12_fx);
}

struct ModTest : testing::Test {
    TemporaryDirectory mod_directory;
    Diagnostics diagnostics;

    GameData load_mod(const FloorOverride& floor_override = {}) {
        return load_game_data(DataFiles({get_source_directory() / "data", mod_directory.get_path()}), floor_override,
                              diagnostics);
    }
    std::string get_first_error() const {
        return diagnostics.errors.empty() ? "" : diagnostics.errors.begin()->to_string();
    }
};

TEST_F(ModTest, ShippedGameHasNoDiagnostics) {
    EXPECT_FALSE(load_game_data(DataFiles({get_source_directory() / "data"}), {}, diagnostics).floors.empty());
    EXPECT_EQ(get_first_error(), "");
    EXPECT_TRUE(diagnostics.warnings.empty());
}

TEST_F(ModTest, OnePngAndMinimalTomlDefineATileItemAndMonster) {
    mod_directory.write_file("art/rat.png", read_file_or_empty(get_source_directory() / "data/art/skull.png"));
    mod_directory.write_file("defs/rat.toml", "tile.fur.art = 'rat'\nitem.tail.art = 'rat'\ncreature.rat.art = 'rat'");
    const GameData data = load_mod({.monster = "rat"});
    ASSERT_EQ(get_first_error(), "");
    ASSERT_EQ(data.floors.at(0).monsters.size(), 1U);
    EXPECT_EQ(data.content[data.floors[0].monsters[0].kind].title, "Rat");
}

TEST_F(ModTest, MissingSpriteAndPathTraversalAreErrors) {
    mod_directory.write_file("defs/rat.toml", "\ncreature.rat.art = 'skeletn'\nitem.tail.art = '../art/skull'");
    load_mod();
    EXPECT_TRUE(has_text(get_first_error(), "rat.toml:2: unknown art 'skeletn'; did you mean 'skeleton'?"));
    EXPECT_EQ(diagnostics.errors.size(), 2U);
}

TEST_F(ModTest, DuplicateNameInOneDirectoryIsAnError) {
    mod_directory.write_file("defs/a.toml", "item.coin.score = 1");
    mod_directory.write_file("defs/b.toml", "item.coin.score = 2");
    load_mod();
    EXPECT_TRUE(has_text(get_first_error(), "b.toml:1: 'coin' is already defined at "));
}

TEST_F(ModTest, UnknownSpawnMonsterSuggestsTheClosestName) {
    load_mod({.monster = "skelton"});
    EXPECT_EQ(get_first_error(), "--spawn: unknown creature 'skelton'; did you mean 'skeleton'?");
}

TEST(Definitions, ATraitThatWouldDoNothingIsAnError) {
    const std::string relic = "[item.charm]\nart = 'x'\nkeeper = 'relics'\n";
    for (const auto& [patch, expected_error] : std::vector<std::pair<std::string, std::string>>{
             {relic + "changes = [{ abilities = ['claw'], effects = [{ type = 'perish' }] }]", "are for monsters"},
             {relic + "triggers = [{ on = 'kill', effects = [{ type = 'summon', creature = 'skeleton' }] }]",
              "are for monsters"},
             {relic + "triggers = [{ on = 'floor', effects = [{ type = 'hit', damage = 1 }] }]", "needs a target"},
             {relic + "triggers = [{ on = 'hit' }]", "needs at least one entry"},
             {relic + "bonuses = [{ tags = ['fier'], damage = 2 }]", "fier"},
             {"[creature.skeleton.passive]\ntimes = { reach = 2 }", "only players"},
             {"[creature.skeleton.passive]\ntriggers = [{ on = 'down', effects = [{ type = 'heal', amount = 1 }] }]",
              "is for players"},
             {"[item.club]\nart = 'x'\nkeeper = 'weapon'\nability = 'roll'", "must be \"attack\" or \"cast\""}}) {
        EXPECT_TRUE(has_text(get_patch_errors(patch), expected_error)) << patch;
    }
}

TEST(Definitions, AModMayChangeTheUseOfAPropThatHasKeysForItsUse) {
    std::vector<DefinitionFile> files = load_shipped_game().definitions;
    files.push_back({"mod.toml", 1, "prop.barrel.use = 'chest'\nprop.urns.use = 'none'\nprop.chest.use = 'lever'"});
    Diagnostics diagnostics;
    read_definitions(files, diagnostics);
    EXPECT_EQ(diagnostics.errors.size(), 0U);
}

TEST(Definitions, ATooltipHasTheNumbersOfItsDefinition) {
    const Content content = load_frozen_game("@", R"(
        [status.cursed]
        seconds = 3
        [item.charm]
        art = "x"
        keeper = "relics"
        plus = { health = 15 }
        bonuses = [{ if = ["dark"], damage = 1.25 }]
        triggers = [{ on = "kill", chance = 0.5, cooldown = 2, effects = [{ type = "area", reach = 3, damage = 7, inflicts = "cursed" }] }])")
                                .content;
    EXPECT_EQ(content[find_id_by_name<ItemId>(content.items, "charm").value()].description,
              "+15 health. +25% damage while in the dark. On a kill (50% chance), once in 2 s: deals 7 damage and "
              "inflicts cursed within 3 tiles.");
}

} // namespace
} // namespace bk

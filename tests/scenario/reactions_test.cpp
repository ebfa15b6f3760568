#include "server/world/damage.hpp"
#include "server/world/monsters.hpp"
#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

constexpr Fixed TARGET_HEALTH = 1000_fx;

/// The shipped definitions, with skeletons that stand still, and two shuttered players who are far from them.
struct ReactionTest : testing::Test {
    static GameData make_game(std::string_view row) {
        const std::string empty_row(row.size(), '.');
        GameData data = load_shipped_room(empty_row + " " + std::string(row) + " " + empty_row);
        CreatureDef& skeleton =
            data.content.creatures[find_id_by_name<CreatureId>(data.content.creatures, "skeleton")->index];
        std::tie(skeleton.health, skeleton.speed, skeleton.mass) = std::tuple(TARGET_HEALTH, 0_fx, 1000_fx);
        data.content.rules.monster_health_per_player = 0_fx;
        data.content.rules.difficulties = {{"normal"}};
        data.content.rules.default_difficulty = 0;
        return data;
    }

    void start_game(std::string_view row) {
        game.emplace(make_game(row), 2);
        game->get_lobster(0).is_shuttered = game->get_lobster(1).is_shuttered = true;
        game->run_ticks(2);
    }

    Tags get_tag(std::string_view name) const {
        const std::vector<TagDef>& tags = game->data.content.tags;
        return Tags{1} << (std::ranges::find(tags, name, &TagDef::name) - tags.begin());
    }

    void inflict_status(std::uint32_t monster, std::string_view status, PlayerSlot slot = 0) {
        apply_hit(game->world, Combatant(game->get_monster(monster)),
                  {.source = {slot}, .status = game->get_status_id(status)});
    }

    /// Deals 10 damage to the first monster as the first player, and lets the effects finish.
    void hit_monster(std::string_view tag) {
        apply_hit(game->world, Combatant(game->get_monster()),
                  {.damage = 10_fx, .source = {PlayerSlot{0}}, .tags = get_tag(tag)});
        game->run_ticks(20);
    }

    int get_damage(std::uint32_t monster) {
        return (TARGET_HEALTH - game->get_monster(monster).actor.health).round_to_int();
    }
    bool has_status(std::uint32_t monster, std::string_view name) {
        return game->has_active_status(game->get_monster(monster).actor, name);
    }
    std::string get_tile_name(int x) const { return game->world.get_terrain().get_tile({x, 1}).name; }

    std::string list_reactions() const {
        std::string names;
        for (const Event& event : game->world.events) {
            names += event.reaction ? game->data.content[*event.reaction].name + " " : "";
        }
        return names;
    }

    std::optional<Scenario> game;
};

TEST_F(ReactionTest, EveryShippedReactionIsTestedHere) {
    EXPECT_EQ(collect_names(load_shipped_room("@").content.reactions),
              (std::vector<std::string>{"ambush", "conduct", "detonate", "freeze", "shatter", "steam"}));
}

TEST_F(ReactionTest, ShockArcsFromASoakedMonsterToEveryWetOneInReach) {
    start_game("@.......s.s.s..s.....s");
    for (const std::uint32_t monster : {0, 2, 3, 4}) {
        inflict_status(monster, "soaked");
    }
    hit_monster("shock");
    EXPECT_EQ(list_reactions(), "conduct ");
    EXPECT_EQ((std::array{get_damage(0), get_damage(1), get_damage(2), get_damage(3), get_damage(4)}),
              (std::array{16, 0, 18, 18, 0}));
    EXPECT_TRUE(has_status(3, "shocked"));
    EXPECT_FALSE(has_status(0, "soaked"));
}

TEST_F(ReactionTest, WaterConductsThroughSleepingMonsters) {
    GameData data = make_game("@.......s..s");
    for (const int x : {8, 11}) {
        data.floors[0].layout.tiles[{x, 1}] = find_id_by_name<TileId>(data.content.tiles, "water").value();
    }
    game.emplace(std::move(data));
    hit_monster("shock");
    EXPECT_EQ(get_damage(1), 18);
}

TEST_F(ReactionTest, ColdFreezesASoakedMonsterAndCancelsItsAttack) {
    start_game("@s");
    game->get_lobster().is_shuttered = false;
    ASSERT_TRUE(game->run_until([&] { return !game->world.state.area_attacks.empty(); }));
    inflict_status(0, "soaked");
    hit_monster("cold");
    game->run_ticks(convert_seconds_to_ticks(1));
    EXPECT_TRUE(has_status(0, "frozen"));
    EXPECT_EQ(game->count_events(Event::Kind::PlayerHit), 0);
}

TEST_F(ReactionTest, RepeatedStunsLeaveAThirdOfTheTimeFree) {
    start_game("@.......s");
    int free_tick_count = 0;
    for (int tick = 0; tick < 720; ++tick) {
        inflict_status(0, "frozen");
        game->run_ticks(1);
        free_tick_count += has_status(0, "frozen") ? 0 : 1;
    }
    EXPECT_NEAR(free_tick_count, 240, 10);
}

TEST_F(ReactionTest, AHeavyHitShattersAFrozenMonsterIntoShards) {
    start_game("@.......s.s");
    inflict_status(0, "frozen");
    hit_monster("melee");
    EXPECT_EQ(list_reactions(), "");
    hit_monster("heavy");
    EXPECT_EQ(get_damage(0), 30);
    EXPECT_EQ(get_damage(1), 10);
    EXPECT_TRUE(has_status(1, "chilled"));
    EXPECT_FALSE(has_status(0, "frozen"));
}

TEST_F(ReactionTest, FireDetonatesOilAndTheGroundLightsTheRoomUntilItBurnsOut) {
    start_game("@.......ss......");
    inflict_status(0, "oiled");
    EXPECT_EQ(game->get_brightness({13, 1}), 0);
    hit_monster("fire");
    EXPECT_EQ(list_reactions(), "detonate ");
    EXPECT_GE(get_damage(1), 18);
    EXPECT_TRUE(has_status(1, "burning"));
    EXPECT_EQ(get_tile_name(8), "burning_ground");
    EXPECT_GT(game->get_brightness({13, 1}), 100);
    game->run_ticks(convert_seconds_to_ticks(9));
    EXPECT_TRUE(game->world.state.floor.tiles.empty());
    EXPECT_EQ(game->get_brightness({13, 1}), 0);
}

TEST_F(ReactionTest, WaterOnABurningMonsterMakesSteamThatBlocksSight) {
    start_game("@.......s....");
    inflict_status(0, "burning");
    game->run_ticks(1);
    EXPECT_GT(game->get_brightness({11, 1}), 0) << "a burning monster is a light source";
    hit_monster("water");
    EXPECT_EQ(list_reactions(), "steam ");
    EXPECT_FALSE(has_status(0, "burning"));
    EXPECT_FALSE(game->world.get_terrain().has_line_of_sight(Cell{4, 1}.get_centre(), Cell{12, 1}.get_centre()));
    EXPECT_TRUE(game->world.get_terrain().has_line_of_effect(Cell{4, 1}.get_centre(), Cell{12, 1}.get_centre()));
    game->run_ticks(convert_seconds_to_ticks(3.5));
    EXPECT_TRUE(game->world.get_terrain().has_line_of_sight(Cell{4, 1}.get_centre(), Cell{12, 1}.get_centre()));
}

TEST_F(ReactionTest, AHitOnAMarkedMonsterIsCriticalOnlyFromTheDark) {
    start_game("@.......s");
    inflict_status(0, "marked");
    game->get_lobster().is_shuttered = false;
    game->run_ticks(1);
    hit_monster("melee");
    EXPECT_EQ(list_reactions(), "");
    const int lit_damage = get_damage(0);
    game->get_lobster().is_shuttered = true;
    game->run_ticks(1);
    inflict_status(0, "oiled"); // A hit without damage does not use up the mark.
    hit_monster("melee");
    EXPECT_EQ(list_reactions(), "ambush ");
    EXPECT_NEAR(get_damage(0) - lit_damage, 20, 1);
}

TEST_F(ReactionTest, AReactionByTwoPlayersIsStrongerAndCreditsBoth) {
    start_game("@.......s.s");
    inflict_status(0, "soaked", 1);
    inflict_status(1, "soaked", 1);
    hit_monster("shock");
    EXPECT_EQ(get_damage(0), 24);
    EXPECT_EQ(get_damage(1), 27);
    EXPECT_EQ(game->get_player(0).stats.damage_dealt, 51);
    EXPECT_EQ(game->get_player(1).stats.damage_dealt, 51);
    const auto event = std::ranges::find(game->world.events, Event::Kind::Reaction, &Event::kind);
    EXPECT_EQ(std::tuple(event->style, event->subject), std::tuple(Event::Style::Team, 1U));
}

TEST_F(ReactionTest, ABrokenJarSpillsOilThatAFireballIgnitesAndThatSparesPlayers) {
    GameData data = make_game("@o......");
    data.floors[0].layout.fixtures.back().prop = find_id_by_name<PropId>(data.content.props, "oil_jar").value();
    game.emplace(std::move(data));
    game->tap_button(Button::Attack);
    game->run_ticks(convert_seconds_to_ticks(0.5));
    EXPECT_FALSE(game->world.get_terrain().has_obstacle({1, 1}));
    EXPECT_EQ(get_tile_name(2), "oil_slick");
    game->tap_button(Button::Cast, {.aim = WEST});
    game->run_ticks(convert_seconds_to_ticks(2));
    EXPECT_EQ(get_tile_name(2), "burning_ground");
    EXPECT_EQ(get_tile_name(0), "burning_ground");
    EXPECT_EQ(game->get_lobster().health, 100_fx);
}

TEST_F(ReactionTest, AMonsterCausesAReactionOnAPlayer) {
    start_game("@.......s");
    const CombatantId source{.monster = game->get_monster().handle};
    for (const char* status : {"soaked", "chilled"}) {
        const StatusId id = game->get_status_id(status);
        apply_hit(game->world, Combatant(game->get_player()),
                  {.source = source, .tags = game->data.content[id].tags, .status = id});
    }
    game->run_ticks(1);
    const Vec2 position = game->get_lobster().position;
    game->run_ticks(30, make_walk_input(EAST));
    EXPECT_TRUE(game->has_active_status(game->get_lobster(), "frozen"));
    EXPECT_EQ(game->get_lobster().position, position);
}

} // namespace
} // namespace bk

#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

/// Returns the speed in tiles per second after applying `input` for half a second.
float measure_speed(Scenario& game, const Input& input) {
    game.run_ticks(convert_seconds_to_ticks(0.5), input);
    return get_length(game.get_lobster().velocity).to_float() * TICKS_PER_SECOND;
}

TEST(Movement, SpeedIsEqualInAllEightDirections) {
    for (int degrees = 0; degrees < 360; degrees += 45) {
        Scenario game(make_ascii_room(9, 9));
        EXPECT_NEAR(measure_speed(game, make_walk_input(Angle::from_degrees(degrees))), 4.5, 0.02) << degrees;
    }
}

TEST(Movement, MudHalvesSpeed) {
    Scenario game("@~~~~~~~");
    EXPECT_NEAR(measure_speed(game, make_walk_input(EAST)), 2.25, 0.02);
}

TEST(Movement, StopsQuicklyOnStoneButSlidesOnIce) {
    const auto measure_slide_distance = [](char tile_symbol) {
        Scenario game("@" + std::string(30, tile_symbol));
        game.run_ticks(convert_seconds_to_ticks(2), make_walk_input(EAST));
        const Fixed release_x = game.get_lobster().position.x;
        game.run_ticks(convert_seconds_to_ticks(3));
        return game.get_lobster().position.x - release_x;
    };
    EXPECT_LT(measure_slide_distance('.'), 0.2_fx);
    EXPECT_GT(measure_slide_distance('_'), 2_fx);
}

TEST(Movement, SlidesAlongAWall) {
    Scenario game(R"(@.......
                     ########)");
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(Angle::from_degrees(45)));
    EXPECT_GT(game.get_lobster().position.x, 3.3_fx);
    EXPECT_LE(game.get_lobster().position.y, 0.6_fx);
}

TEST(Movement, SlidesAroundAClippedCorner) {
    Scenario game(R"(@....
                     ..###)");
    game.get_lobster().position.y = 0.68_fx;
    game.run_ticks(convert_seconds_to_ticks(1), make_walk_input(EAST));
    EXPECT_GT(game.get_lobster().position.x, 4_fx);
}

TEST(Movement, BarrelsAndWindowsBlockMovement) {
    for (const char* ascii_map : {"@.o..", "@.\".."}) {
        Scenario game(ascii_map);
        game.run_ticks(convert_seconds_to_ticks(2), make_walk_input(EAST));
        EXPECT_LT(game.get_lobster().position.x, 2_fx);
    }
}

TEST(Movement, NonSolidLobsterPassesThroughWallsButStaysInBounds) {
    Scenario game("@.##.+.", "creature.lobster.solid = false");
    game.run_ticks(convert_seconds_to_ticks(3), make_walk_input(EAST));
    EXPECT_EQ(game.get_lobster().position.x, 6.5_fx);
}

TEST(Movement, KnockbackScalesInverselyWithMass) {
    const auto measure_knockback = [](const char* patch) {
        Scenario game("@T........", patch);
        game.tap_button(Button::Attack);
        game.run_ticks(convert_seconds_to_ticks(1));
        return (game.get_monster().actor.position.x - 1.5_fx).to_float();
    };
    EXPECT_NEAR(measure_knockback("creature.dummy.mass = 2"), measure_knockback("") / 2, 0.01);
    EXPECT_GT(measure_knockback(""), 0.3);
    EXPECT_EQ(measure_knockback("creature.dummy.boss = true"), 0);
}

TEST(Crowds, OverlappingMonstersSeparateAndThenStop) {
    Scenario game(R"(@....
                     ..TTT
                     .....)");
    game.get_monster(0).actor.position = game.get_monster(1).actor.position = game.get_monster(2).actor.position;
    game.run_ticks(convert_seconds_to_ticks(3));
    const Vec2 settled = game.get_monster(0).actor.position;
    game.run_ticks(1);
    EXPECT_EQ(game.get_monster(0).actor.position, settled);
    for (const std::uint32_t slot : {0, 1, 2}) {
        const Body body = get_actor_body(game.data.content, game.get_monster(slot).actor);
        EXPECT_FALSE(are_overlapping(body, get_actor_body(game.data.content, game.get_monster((slot + 1) % 3).actor)));
        EXPECT_FALSE(game.world.get_terrain().blocks_body(body));
    }
}

TEST(Crowds, NeitherMonstersNorAlliesSlowAPlayer) {
    Scenario solo_game("@.........");
    Scenario crowded_game("@.TTT.....", "", 2);
    solo_game.run_ticks(convert_seconds_to_ticks(1.5), make_walk_input(EAST));
    crowded_game.run_ticks(convert_seconds_to_ticks(1.5), make_walk_input(EAST));
    EXPECT_EQ(crowded_game.get_lobster().position, solo_game.get_lobster().position);
    EXPECT_NE(crowded_game.get_monster().actor.position.x, 2.5_fx);
}

} // namespace
} // namespace bk

#include "common/content/object_placement.hpp"
#include "common/solver/reachability_solver.hpp"
#include "common/tiled/tmx.hpp"
#include "server/procgen/descent.hpp"
#include "tests/support/games.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

const GameData& get_cached_game_data() {
    static const GameData data = load_shipped_game();
    return data;
}

bool is_boss_monster(const PlacedMonster& monster) {
    return get_cached_game_data().content[monster.kind].is_boss;
}

TEST(Descent, GenerationIsDeterministicAndVariesWithSeedAndDepth) {
    std::set<std::uint64_t> hashes;
    for (const auto& [seed, depth] : {std::pair(1, 1), {1, 2}, {2, 1}, {2, 2}, {1, 1}}) {
        hashes.insert(compute_level_hash(get_cached_game_data().content,
                                         generate_descent_floor(get_cached_game_data(), seed, depth).level));
    }
    EXPECT_EQ(hashes.size(), 4U);
}

TEST(Descent, EveryFloorHasALockAKeyAndASecretAndEveryThirdHasABoss) {
    const Content& content = get_cached_game_data().content;
    const ItemId key = find_id_by_name<ItemId>(content.items, content.descent.key).value();
    Fixed previous_multiplier;
    for (int depth = 1; depth <= 12; ++depth) {
        SCOPED_TRACE(depth);
        Level level = generate_descent_floor(get_cached_game_data(), depth, depth).level;
        EXPECT_EQ(std::ranges::any_of(level.monsters, is_boss_monster), depth % 3 == 0);
        EXPECT_GT(level.stat_multiplier, std::exchange(previous_multiplier, level.stat_multiplier));
        EXPECT_FALSE(level.layout.tile_overrides.empty());

        const ReachabilitySolver solver_without_unlocks(content, level, level.start, {});
        const auto lock = std::ranges::find(level.layout.fixtures, key, &Fixture::key);
        EXPECT_FALSE(solver_without_unlocks.can_win());
        EXPECT_EQ(solver_without_unlocks.count_item(key), 1);
        EXPECT_TRUE(solver_without_unlocks.can_reach_fixture(lock - level.layout.fixtures.begin()));
        EXPECT_TRUE(solver_without_unlocks.can_reach_point(level.layout.tile_overrides.back().cell.get_centre()));
    }
}

TEST(Descent, GeneratedFloorRoundTripsThroughTmx) {
    const TemporaryDirectory directory;
    const DataFiles files({get_source_directory() / "data"});
    for (const int depth : {1, 6}) {
        const GeneratedFloor floor = generate_descent_floor(get_cached_game_data(), 7, depth);
        const auto path =
            directory.write_file("floor.tmx", write_tmx(floor.level_source, {}, directory.get_path() / "floor.tmx",
                                                        get_cached_game_data().content, files));
        Diagnostics diagnostics;
        EXPECT_EQ(compute_level_hash(get_cached_game_data().content,
                                     read_level(path, get_cached_game_data().content, files, diagnostics)),
                  compute_level_hash(get_cached_game_data().content, floor.level));
        EXPECT_TRUE(diagnostics.errors.empty());
    }
}

TEST(Descent, UnusableRoomTemplatesThrowWithACause) {
    GameData data = get_cached_game_data();
    data.templates.rooms.resize(1);
    data.templates.rooms[0].tiles.fill(data.content.descent.wall);
    try {
        generate_descent_floor(data, 1, 1);
        ADD_FAILURE();
    } catch (const std::runtime_error& error) {
        EXPECT_TRUE(has_text(error.what(), "inside the wall"));
    }
}

TEST(RunConfig, DailySeedIsTheUtcDate) {
    EXPECT_EQ(RunConfig::create_daily_config(1'709'251'199).seed, 2024'02'29U);
    EXPECT_EQ(RunConfig::create_daily_config(1'709'251'200).seed, 2024'03'01U);
}

} // namespace

} // namespace bk

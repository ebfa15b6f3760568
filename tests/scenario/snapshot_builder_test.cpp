#include "server/replication/snapshot_builder.hpp"
#include "server/world/loot.hpp"
#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

TEST(SnapshotBuilder, OmitsAnAbsentPlayersLootFromHistory) {
    Scenario game("@.......", {}, 2);
    SnapshotBuilder snapshot_builder;
    const auto count_recorded_pickups = [&] {
        game.run_ticks(TICKS_PER_SNAPSHOT);
        snapshot_builder.capture_world(game.world, 0);
        return std::ranges::count(snapshot_builder.get_history().get_entities(), EntityId::Kind::Pickup,
                                  [](const Entity& entity) { return entity.id.kind; });
    };
    for (const std::optional<PlayerSlot> owner : std::vector<std::optional<PlayerSlot>>{{}, 0, 1, 1}) {
        spawn_pickup(game.world, game.get_item_id("coin"), game.get_lobster().position + Vec2{6_fx, 0_fx}, owner);
    }
    EXPECT_EQ(count_recorded_pickups(), 4);
    game.apply_presence_event(PresenceEvent::Kind::Leave, 1);
    EXPECT_EQ(count_recorded_pickups(), 2);
    game.apply_presence_event(PresenceEvent::Kind::Return, 1);
    EXPECT_EQ(count_recorded_pickups(), 4);
}

} // namespace
} // namespace bk

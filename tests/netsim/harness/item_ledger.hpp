#pragma once

#include "server/world/record.hpp"
#include "server/world/world.hpp"

namespace bk {

/// Returns the count of each item, on the floor or in an inventory.
std::vector<int> count_items(const Content& content, const WorldState& state);

/// Tracks a world's item counts from tick to tick, and independently computes the changes that each tick allows.
class ItemLedger {
public:
    /// Returns a message for the first item whose count changed by an amount that nothing in the tick explains.
    std::optional<std::string> audit_tick(const World& world, const TickRecord& record);

private:
    struct TickState {
        Ticks tick = 0;
        std::uint32_t floor_instance_id = 0;
        std::vector<int> item_counts;
        std::vector<std::uint8_t> looted;
        std::vector<FixtureState> fixtures;
        std::vector<Actor> actors;
    };

    struct DeltaBounds;

    std::optional<TickState> last_state_;
};

} // namespace bk

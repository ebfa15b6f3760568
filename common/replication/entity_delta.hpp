#pragma once

#include "common/replication/entity.hpp"
#include "common/serialization/archive.hpp"

namespace bk {

// Definitions that the delta encoder and decoder share.

/// No older snapshot is used as a baseline, so both peers may discard it.
constexpr Ticks MAX_BASELINE_AGE = TICKS_PER_SECOND;

/// The operation that a snapshot applies to an entity. A baseline entity with no operation is unchanged. The most
/// frequent operations come first, since they take the fewest bits.
enum class EntityDeltaOp : std::uint8_t {
    Updated,
    Deferred, ///< It still exists, but its update did not fit in the snapshot.
    Added,
    Destroyed,
    OutOfView,
    PendingAdd, ///< It was added in an unacknowledged snapshot, and does not fit in this snapshot.
    EndOfList,  ///< Ends the list.
    Count
};

constexpr int count_encoded_bits(EntityDeltaOp op) {
    return static_cast<int>(op) + 1;
}

/// Writes the index and difference of each field of `to` that differs from `from`. The spans must be the same size.
void write_field_deltas(BitWriter& writer, std::span<const std::int32_t> from, std::span<const std::int32_t> to);
void read_field_deltas(BitReader& reader, std::span<std::int32_t> fields);

/// The same for an entity, relative to a prediction: a creature keeps its velocity, and an attack starts at the current
/// tick. `baseline` is null if the receiver has no state for the entity.
void write_entity(BitWriter& writer, const Entity* baseline, const Entity& current);
Entity read_entity(BitReader& reader, const Entity* baseline, EntityId id, Ticks tick);

/// Returns whether an entity's state at `baseline_tick` can be a baseline at `current_tick`. Tick 0 means no known
/// state.
constexpr bool is_usable_baseline(Ticks baseline_tick, Ticks current_tick) {
    return baseline_tick > 0 && current_tick - baseline_tick <= MAX_BASELINE_AGE;
}

} // namespace bk

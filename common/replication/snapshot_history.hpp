#pragma once

#include "common/replication/entity_delta.hpp"

#include <algorithm>

namespace bk {

/// A party's entities at each recent snapshot. Each delta is encoded once and shared by all the clients that need it.
class SnapshotHistory {
public:
    /// One entity at one snapshot.
    struct Version {
        EntityId id;
        Ticks tick = 0; ///< 0 means no version.
        std::uint32_t index = 0;
    };

    /// Starts the next snapshot, and evicts those before `oldest_needed_tick`. `tick` must increase with each call.
    void begin_snapshot(Ticks tick, Ticks oldest_needed_tick = 0);
    /// Entities must be added in order of `id`. Computes a creature's position delta.
    void add_entity(EntityId id, const EntityFields& fields);

    Ticks get_tick() const { return tick_; }
    std::span<const Entity> get_entities() const { return current_entities_; }
    bool has_entity(EntityId id) const { return std::ranges::binary_search(current_entities_, id, {}, &Entity::id); }
    bool has_changed(std::uint32_t index, Ticks since_tick) const { return change_ticks_[index] > since_tick; }

    /// Returns the span of `get_encoded_deltas()` that contains the delta from the client's `baseline` to the current
    /// entity at `index`.
    BitSpan get_delta_span(std::uint32_t index, const Version& baseline) {
        const Ticks age = is_usable_baseline(baseline.tick, tick_) ? tick_ - baseline.tick : 0;
        const std::optional<std::uint32_t> row_offset = row_offsets_[age];
        return row_offset && delta_cache_[*row_offset + index].count > 0 ? delta_cache_[*row_offset + index]
                                                                         : encode_delta(index, baseline, age);
    }
    const BitWriter& get_encoded_deltas() const { return encoded_deltas_; }

private:
    struct Frame {
        Ticks tick = 0;
        std::vector<Entity> entities;
    };

    BitSpan encode_delta(std::uint32_t index, const Version& baseline, Ticks age);

    Ticks tick_ = 0;
    std::vector<Entity> current_entities_;
    std::vector<Frame> past_frames_;
    std::vector<Ticks> change_ticks_; ///< The tick at which each entity last changed or was added.
    std::vector<Ticks> previous_change_ticks_;
    std::size_t previous_index_ = 0; ///< Merge position in the previous snapshot's entities.
    BitWriter encoded_deltas_;
    std::vector<BitSpan> delta_cache_; ///< One row of entities for each baseline age in use.
    std::array<std::optional<std::uint32_t>, MAX_BASELINE_AGE + 1> row_offsets_; ///< Into the cache, by age.
};

} // namespace bk

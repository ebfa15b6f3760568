#include "common/replication/snapshot_history.hpp"

#include "common/protocol/views.hpp"

#include <ranges>

namespace bk {

void SnapshotHistory::begin_snapshot(Ticks tick, Ticks oldest_needed_tick) {
    std::vector<Entity> reused_storage;
    for (; !past_frames_.empty() && past_frames_.front().tick < std::max(oldest_needed_tick, tick - MAX_BASELINE_AGE);
         past_frames_.erase(past_frames_.begin())) {
        reused_storage = std::move(past_frames_.front().entities);
    }
    reused_storage.clear();
    past_frames_.push_back({std::exchange(tick_, tick), std::exchange(current_entities_, std::move(reused_storage))});
    std::swap(change_ticks_, previous_change_ticks_);
    change_ticks_.clear();
    previous_index_ = 0;
    encoded_deltas_.clear();
    delta_cache_.clear();
    row_offsets_ = {};
}

void SnapshotHistory::add_entity(EntityId id, const EntityFields& fields) {
    const std::vector<Entity>& previous_entities = past_frames_.back().entities;
    while (previous_index_ < previous_entities.size() && previous_entities[previous_index_].id < id) {
        ++previous_index_;
    }
    const Entity* previous_entity =
        previous_index_ < previous_entities.size() && previous_entities[previous_index_].id == id
            ? &previous_entities[previous_index_]
            : nullptr;
    current_entities_.push_back({id, tick_, fields});
    Entity& entity = current_entities_.back();
    if (previous_entity != nullptr && id.is_creature()) {
        for (const int axis : {0, 1}) {
            const int position_field = CreatureView::POSITION_FIELD + axis;
            entity.fields[CreatureView::POSITION_DELTA_FIELD + axis] =
                (fields[position_field] - previous_entity->fields[position_field]) * TICKS_PER_SNAPSHOT /
                (tick_ - previous_entity->tick);
        }
    }
    change_ticks_.push_back(previous_entity != nullptr && previous_entity->fields == entity.fields
                                ? previous_change_ticks_[previous_index_]
                                : tick_);
}

BitSpan SnapshotHistory::encode_delta(std::uint32_t index, const Version& baseline, Ticks age) {
    std::optional<std::uint32_t>& row_offset = row_offsets_[age];
    if (!row_offset) {
        row_offset = delta_cache_.size();
        delta_cache_.resize(delta_cache_.size() + current_entities_.size());
    }
    const auto frame = std::ranges::find(past_frames_ | std::views::reverse, baseline.tick, &Frame::tick);
    const int first = encoded_deltas_.get_bit_count();
    write_entity(encoded_deltas_, age == 0 ? nullptr : &frame->entities[baseline.index], current_entities_[index]);
    return delta_cache_[*row_offset + index] = {first, encoded_deltas_.get_bit_count() - first};
}

} // namespace bk

#include "common/replication/delta_encoder.hpp"

#include "common/protocol/views.hpp"

namespace bk {
namespace {

using Version = SnapshotHistory::Version;
using Candidate = DeltaEncoder::Candidate;

constexpr int RANK_COUNT = 256;
constexpr int TERMINATOR_BITS = 40;

/// Advances the sorted list `remaining` past all lower ids, and returns whether it contains `id`.
bool seek_to_id(std::span<const Version>& remaining, EntityId id) {
    while (!remaining.empty() && remaining[0].id < id) {
        remaining = remaining.subspan(1);
    }
    return !remaining.empty() && remaining[0].id == id;
}

/// Lower ranks are sent first. An entity's rank is halved on every second snapshot, quartered on every fourth, and so
/// on, so no entity starves. Its schedule is the same for every client, so clients have the same versions and share the
/// same encoded deltas.
int compute_rank(const Candidate& candidate, Ticks tick) {
    const int rank_shift = std::countr_zero((tick / TICKS_PER_SNAPSHOT + candidate.id.key) | 1U << 10);
    return candidate.is_urgent ? 0 : std::clamp((candidate.distance + 2) * 8 >> rank_shift, 1, RANK_COUNT - 1);
}

/// Returns the maximum encoded size of `id` in bits, whichever id precedes it.
int get_max_id_bits(EntityId id) {
    return count_encoded_bits(static_cast<std::uint64_t>(id.kind)) + count_encoded_bits(id.key);
}

void write_local_player_fields(BitWriter& writer, std::vector<std::int32_t>& baseline_fields,
                               std::span<const std::int32_t> local_player_fields) {
    writer.serialize_relative_value(static_cast<std::int32_t>(local_player_fields.size()), std::ssize(baseline_fields));
    baseline_fields.resize(local_player_fields.size());
    write_field_deltas(writer, baseline_fields, local_player_fields);
    std::ranges::copy(local_player_fields, baseline_fields.begin());
}

} // namespace

/// One attempt to encode a snapshot's entities against one baseline.
struct DeltaEncoder::EncodePass {
    SnapshotHistory& history;
    std::span<const Version> base;
    std::span<const Version> last_sent;
    std::span<Candidate> candidates;

    /// Visits every entity in `base` or `candidates`, in order of id.
    void visit_entities(auto on_removed, auto on_unchanged, auto on_changed) const {
        auto base_iterator = base.begin();
        for (Candidate& candidate : candidates) {
            const EntityId id = candidate.id;
            for (; base_iterator != base.end() && base_iterator->id < id; ++base_iterator) {
                on_removed(base_iterator->id);
            }
            if (base_iterator == base.end() || base_iterator->id != id) {
                on_changed(candidate, Version{id}, false);
            } else if (const Version& version = *base_iterator++; history.has_changed(candidate.index, version.tick)) {
                on_changed(candidate, version, true);
            } else {
                on_unchanged(Version{id, history.get_tick(), candidate.index});
            }
        }
        for (; base_iterator != base.end(); ++base_iterator) {
            on_removed(base_iterator->id);
        }
    }

    /// Defers the updates that do not fit in `remaining_bits`, and returns whether any was deferred. Returns nullopt if
    /// even the deferrals do not fit.
    std::optional<bool> allocate_bit_budget(int remaining_bits) const {
        struct PendingUpdate {
            Candidate* candidate;
            Version base_version;
            int extra_bits; ///< Cost beyond that of deferring, excluding the delta itself.
            int next_index; ///< The next update of the same rank.
        };
        std::vector<PendingUpdate> updates;
        updates.reserve(candidates.size());
        std::array<int, RANK_COUNT> rank_heads{};
        rank_heads.fill(-1);
        std::span<const Version> remaining_sent = last_sent;
        std::uint32_t skipped_count = 0;
        // PendingAdd operations must leave room for the updates.
        const int min_remaining_bits = last_sent.empty() ? 0 : remaining_bits / 3;
        remaining_bits -= TERMINATOR_BITS;
        visit_entities(
            [&](EntityId) {
                remaining_bits -=
                    count_encoded_bits(std::exchange(skipped_count, 0)) + count_encoded_bits(EntityDeltaOp::OutOfView);
            },
            [&](const Version&) { ++skipped_count; },
            [&](Candidate& candidate, const Version& base_version, bool is_in_baseline) {
                const int gap_bits = count_encoded_bits(skipped_count);
                const int header_bits = gap_bits + (is_in_baseline ? count_encoded_bits(EntityDeltaOp::Updated)
                                                                   : count_encoded_bits(EntityDeltaOp::PendingAdd) +
                                                                         get_max_id_bits(base_version.id));
                // Omitting an entity merges two runs of unchanged entities, which can cost more bits than the separate
                // runs.
                const int omitted_bits = std::exchange(skipped_count, 0) > 0 ? gap_bits + 2 : 0;
                const int deferred_bits = is_in_baseline ? gap_bits + count_encoded_bits(EntityDeltaOp::Deferred)
                                          : seek_to_id(remaining_sent, base_version.id) ? header_bits
                                                                                        : omitted_bits;
                const int next_index = std::exchange(rank_heads[compute_rank(candidate, history.get_tick())],
                                                     static_cast<int>(updates.size()));
                updates.push_back({&candidate, base_version, header_bits - deferred_bits, next_index});
                candidate.is_deferred = true;
                remaining_bits -= deferred_bits;
            });
        if (remaining_bits < min_remaining_bits) {
            return std::nullopt;
        }
        for (const int first : rank_heads) {
            for (int index = first; index >= 0; index = updates[index].next_index) {
                const PendingUpdate& update = updates[index];
                remaining_bits -=
                    update.extra_bits + history.get_delta_span(update.candidate->index, update.base_version).count;
                if (remaining_bits < 0) {
                    return true;
                }
                update.candidate->is_deferred = false;
            }
        }
        return false;
    }

    void write_entities(BitWriter& writer, Baseline& next) const {
        next.versions.clear();
        next.oldest_tick = next.tick;
        std::span<const Version> remaining_sent = last_sent;
        std::uint32_t skipped_count = 0;
        const auto write_op = [&](EntityDeltaOp op) {
            writer.write_number(std::exchange(skipped_count, 0));
            writer.write_unary_code(static_cast<int>(op));
        };
        const auto write_op_with_id = [&](EntityDeltaOp op, EntityId id) {
            const EntityId previous_id = next.versions.empty() ? EntityId{} : next.versions.back().id;
            write_op(op);
            writer.write_number(static_cast<unsigned>(id.kind) - static_cast<unsigned>(previous_id.kind));
            writer.write_number(id.key -
                                (id.kind == previous_id.kind && !next.versions.empty() ? previous_id.key + 1 : 0));
        };
        visit_entities(
            [&](EntityId id) {
                write_op(history.has_entity(id) ? EntityDeltaOp::OutOfView : EntityDeltaOp::Destroyed);
            },
            [&](const Version& version) {
                ++skipped_count;
                next.versions.push_back(version);
            },
            [&](const Candidate& candidate, const Version& base_version, bool is_in_baseline) {
                if (!candidate.is_deferred) {
                    is_in_baseline ? write_op(EntityDeltaOp::Updated)
                                   : write_op_with_id(EntityDeltaOp::Added, base_version.id);
                    writer.append_bits(history.get_encoded_deltas(),
                                       history.get_delta_span(candidate.index, base_version));
                    next.versions.push_back({base_version.id, next.tick, candidate.index});
                } else if (is_in_baseline || seek_to_id(remaining_sent, base_version.id)) {
                    is_in_baseline ? write_op(EntityDeltaOp::Deferred)
                                   : write_op_with_id(EntityDeltaOp::PendingAdd, base_version.id);
                    next.versions.push_back(base_version);
                    next.oldest_tick = is_usable_baseline(base_version.tick, next.tick)
                                           ? std::min(next.oldest_tick, base_version.tick)
                                           : next.oldest_tick;
                }
            });
        skipped_count = 0;
        write_op(EntityDeltaOp::EndOfList);
    }
};

void DeltaEncoder::acknowledge_snapshot(Ticks tick) {
    unacknowledged_count_ = 0;
    if (std::ranges::count(sent_baselines_, tick, &Baseline::tick) > 0) {
        acknowledged_tick_ = std::max(acknowledged_tick_, tick);
    }
}

Ticks DeltaEncoder::get_oldest_needed_tick() const {
    Ticks oldest_tick = std::numeric_limits<Ticks>::max();
    for (const Baseline& baseline : sent_baselines_) {
        oldest_tick = baseline.tick >= acknowledged_tick_ ? std::min(oldest_tick, baseline.oldest_tick) : oldest_tick;
    }
    return oldest_tick;
}

void DeltaEncoder::evict_old_baselines(Ticks tick) {
    for (; !sent_baselines_.empty() && (sent_baselines_.front().tick < acknowledged_tick_ ||
                                        !is_usable_baseline(sent_baselines_.front().tick, tick));
         sent_baselines_.erase(sent_baselines_.begin())) {
        recycled_baseline_ = std::move(sent_baselines_.front());
    }
    // An unresponsive client has probably disconnected, and would pin one second of snapshot history until it times
    // out.
    if (unacknowledged_count_ > MAX_BASELINE_AGE / TICKS_PER_SNAPSHOT && sent_baselines_.size() > 1) {
        sent_baselines_.erase(sent_baselines_.begin(), sent_baselines_.end() - 1);
    }
}

void DeltaEncoder::encode_delta(SnapshotHistory& history, std::span<const std::int32_t> local_player_fields,
                                std::span<Candidate> candidates, int max_bits, BitWriter& writer) {
    evict_old_baselines(history.get_tick());
    Baseline next = std::exchange(recycled_baseline_, {});
    next.tick = history.get_tick();
    const int start_bit = writer.get_bit_count();
    const auto try_encode_delta = [&](const Baseline& base, std::span<const Version> last_sent) {
        writer.truncate_bits(start_bit);
        writer.write_number(base.tick == 0 ? 0 : next.tick - base.tick);
        next.local_player_fields = base.local_player_fields;
        write_local_player_fields(writer, next.local_player_fields, local_player_fields);
        const int entities_start = writer.get_bit_count();
        const EncodePass pass{history, base.versions, last_sent, candidates};
        if (!has_overflowed_) {
            // Usually every update fits.
            pass.write_entities(writer, next);
            if (writer.get_bit_count() <= max_bits) {
                return true;
            }
            writer.truncate_bits(entities_start);
        }
        const std::optional<bool> has_deferred = pass.allocate_bit_budget(max_bits - entities_start);
        has_overflowed_ = has_deferred.value_or(true);
        if (has_deferred) {
            pass.write_entities(writer, next);
        }
        return has_deferred.has_value();
    };
    const Baseline empty_baseline;
    const bool has_baseline = !sent_baselines_.empty() && sent_baselines_.front().tick == acknowledged_tick_;
    const Baseline& base = has_baseline ? sent_baselines_.front() : empty_baseline;
    if (!try_encode_delta(base, (sent_baselines_.empty() ? empty_baseline : sent_baselines_.back()).versions) &&
        !try_encode_delta(base, {})) {
        // Even the list of deferred entities exceeds the limit, so encode without a baseline.
        try_encode_delta(empty_baseline, {});
    }
    sent_baselines_.push_back(std::move(next));
    ++unacknowledged_count_;
}

} // namespace bk

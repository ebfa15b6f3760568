#include "common/replication/delta_decoder.hpp"

namespace bk {
namespace {

constexpr std::size_t MAX_ENTITIES = 50'000;

/// Each id is encoded as an increment from the previous id, so duplicates are impossible.
EntityId read_entity_id(BitReader& reader, const std::vector<Entity>& decoded_entities) {
    const EntityId previous_id = decoded_entities.empty() ? EntityId{} : decoded_entities.back().id;
    const std::uint64_t kind_delta = reader.read_number();
    const std::uint64_t key_delta = reader.read_number();
    const std::uint64_t kind = static_cast<unsigned>(previous_id.kind) + kind_delta;
    const std::uint64_t key = key_delta + (kind_delta == 0 && !decoded_entities.empty() ? previous_id.key + 1ULL : 0);
    BitReader::require_valid(std::max(kind_delta, kind) < static_cast<unsigned>(EntityId::Kind::Count) &&
                                 std::in_range<std::uint32_t>(std::max(key_delta, key)),
                             "an entity id is out of range");
    return {static_cast<EntityId::Kind>(kind), static_cast<std::uint32_t>(key)};
}

void read_entities(BitReader& reader, std::span<const Entity> remaining, DeltaDecoder::Baseline& next) {
    const auto copy_unchanged = [&](std::uint64_t count) {
        BitReader::require_valid(count <= remaining.size(), "the snapshot skips an entity that is not in its baseline");
        for (const Entity& entity : remaining.first(count)) {
            BitReader::require_valid(entity.tick > 0, "the snapshot skips an entity whose addition is pending");
            next.entities.push_back({entity.id, next.tick, entity.fields});
        }
        remaining = remaining.subspan(count);
    };
    for (;;) {
        copy_unchanged(reader.read_number());
        const auto op = static_cast<EntityDeltaOp>(reader.read_unary_code(static_cast<int>(EntityDeltaOp::EndOfList)));
        if (op == EntityDeltaOp::EndOfList) {
            break;
        }
        if (op == EntityDeltaOp::Added || op == EntityDeltaOp::PendingAdd) {
            const EntityId id = read_entity_id(reader, next.entities);
            BitReader::require_valid(remaining.empty() || id < remaining[0].id,
                                     "the snapshot's entities are out of order");
            next.entities.push_back(op == EntityDeltaOp::Added ? read_entity(reader, nullptr, id, next.tick)
                                                               : Entity{id});
            continue;
        }
        BitReader::require_valid(!remaining.empty(), "the snapshot changes an entity that is not in its baseline");
        const Entity& baseline_entity = std::exchange(remaining, remaining.subspan(1))[0];
        if (op == EntityDeltaOp::Updated) {
            next.entities.push_back(
                read_entity(reader, is_usable_baseline(baseline_entity.tick, next.tick) ? &baseline_entity : nullptr,
                            baseline_entity.id, next.tick));
        } else if (op == EntityDeltaOp::Deferred) {
            next.entities.push_back(baseline_entity);
        } else if (op == EntityDeltaOp::Destroyed) {
            next.destroyed.push_back(baseline_entity.id);
        }
    }
    copy_unchanged(remaining.size());
    BitReader::require_valid(next.entities.size() <= MAX_ENTITIES, "the snapshot has too many entities");
}

} // namespace

const DeltaDecoder::Baseline& DeltaDecoder::decode_delta(Ticks tick, BitReader& reader) {
    const std::uint64_t age = reader.read_number();
    BitReader::require_valid(age <= MAX_BASELINE_AGE, "the snapshot's baseline is too old");
    // The server never reverts to an earlier baseline.
    const Ticks oldest_tick = tick - (age == 0 ? MAX_BASELINE_AGE : static_cast<Ticks>(age));
    for (; !received_baselines_.empty() && received_baselines_.front().tick < oldest_tick;
         received_baselines_.erase(received_baselines_.begin())) {
        recycled_baseline_ = std::move(received_baselines_.front());
    }
    BitReader::require_valid(age == 0 ||
                                 (!received_baselines_.empty() && received_baselines_.front().tick == oldest_tick),
                             "the snapshot's baseline is unknown");
    const Baseline empty_baseline;
    const Baseline& base = age == 0 ? empty_baseline : received_baselines_.front();

    Baseline next = std::exchange(recycled_baseline_, {});
    next.tick = tick;
    next.entities.clear();
    next.destroyed.clear();
    std::int32_t local_field_count = 0;
    reader.serialize_relative_value(local_field_count, std::ssize(base.local_player_fields));
    BitReader::require_valid(local_field_count >= 0 && local_field_count <= MAX_LOCAL_PLAYER_FIELDS,
                             "the local player's field count is out of range");
    next.local_player_fields = base.local_player_fields;
    next.local_player_fields.resize(local_field_count);
    read_field_deltas(reader, next.local_player_fields);
    read_entities(reader, base.entities, next);
    return received_baselines_.emplace_back(std::move(next));
}

} // namespace bk

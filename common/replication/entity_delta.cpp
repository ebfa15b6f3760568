#include "common/replication/entity_delta.hpp"

#include "common/protocol/views.hpp"

namespace bk {
namespace {

/// Differences wrap modulo 2^32, so every pair of values has a difference and no sum overflows.
std::int32_t wrap_to_int32(std::int64_t value) {
    return static_cast<std::int32_t>(value);
}

EntityFields get_base_fields(const Entity* baseline, EntityId id, Ticks tick) {
    if (baseline != nullptr) {
        return baseline->fields;
    }
    const bool starts_with_tick = id.kind == EntityId::Kind::Projectile || id.kind == EntityId::Kind::Warning;
    return {starts_with_tick ? tick : 0};
}

/// Adds to a creature's position its displacement since `baseline`, assuming constant acceleration. Subtracts it if
/// `sign` is -1.
void extrapolate_position(EntityFields& fields, const Entity* baseline, Ticks tick, int sign) {
    if (baseline == nullptr || !baseline->id.is_creature()) {
        return;
    }
    const std::int64_t age = tick - baseline->tick;
    for (const int axis : {0, 1}) {
        const int delta_field = CreatureView::POSITION_DELTA_FIELD + axis;
        const std::int64_t displacement = (baseline->fields[delta_field] * (age - TICKS_PER_SNAPSHOT) +
                                           fields[delta_field] * (age + TICKS_PER_SNAPSHOT)) /
                                          (std::int64_t{2} * TICKS_PER_SNAPSHOT);
        std::int32_t& coordinate = fields[CreatureView::POSITION_FIELD + axis];
        coordinate = wrap_to_int32(coordinate + displacement * sign);
    }
}

} // namespace

void write_field_deltas(BitWriter& writer, std::span<const std::int32_t> from, std::span<const std::int32_t> to) {
    std::size_t next_field = 0;
    for (std::size_t field = 0; field < to.size(); ++field) {
        if (from[field] != to[field]) {
            writer.serialize_bits(1, 1);
            writer.write_number(field - std::exchange(next_field, field + 1));
            writer.write_number(encode_zigzag(wrap_to_int32(std::int64_t{to[field]} - from[field])) - 1);
        }
    }
    writer.serialize_bits(0, 1);
}

void read_field_deltas(BitReader& reader, std::span<std::int32_t> fields) {
    while (reader.read_flag()) {
        const std::uint64_t skipped_count = reader.read_number();
        BitReader::require_valid(skipped_count < fields.size(), "a changed field's index is out of range");
        fields[skipped_count] =
            wrap_to_int32(std::int64_t{fields[skipped_count]} + wrap_to_int32(decode_zigzag(reader.read_number() + 1)));
        fields = fields.subspan(skipped_count + 1);
    }
}

void write_entity(BitWriter& writer, const Entity* baseline, const Entity& current) {
    EntityFields fields = current.fields;
    extrapolate_position(fields, baseline, current.tick, -1);
    write_field_deltas(writer, get_base_fields(baseline, current.id, current.tick), fields);
}

Entity read_entity(BitReader& reader, const Entity* baseline, EntityId id, Ticks tick) {
    Entity entity{id, tick, get_base_fields(baseline, id, tick)};
    read_field_deltas(reader, entity.fields);
    extrapolate_position(entity.fields, baseline, tick, 1);
    return entity;
}

} // namespace bk

#include "common/replication/snapshot.hpp"

#include <cereal/types/optional.hpp>
#include <cereal/types/vector.hpp>

namespace bk {

BitSpan write_event(BitWriter& writer, const Event& event) {
    const int first = writer.get_bit_count();
    writer(event);
    return {first, writer.get_bit_count() - first};
}

void write_snapshot(BitWriter& writer, const SnapshotParts& parts, LocalPlayerState local_player_state,
                    DeltaEncoder& encoder) {
    writer.clear();
    writer(SnapshotHeader{parts.floor_instance_id, parts.history.get_tick()});
    writer.write_number(parts.events.size());
    for (const BitSpan event : parts.events) {
        writer.append_bits(parts.encoded_events, event);
    }
    std::array<std::int32_t, MAX_LOCAL_PLAYER_FIELDS> fields{};
    FieldArchive<false> flattener(fields);
    flattener(local_player_state);
    encoder.encode_delta(parts.history, std::span(fields).first(flattener.get_field_count()), parts.candidates,
                         MAX_SNAPSHOT_BYTES * 8, writer);
}

SnapshotHeader decode_snapshot_header(ByteView snapshot) {
    SnapshotHeader header;
    BitReader(snapshot, {})(header);
    return header;
}

Snapshot decode_snapshot(ByteView bytes, const TableSizes& table_sizes, DeltaDecoder& decoder) {
    BitReader reader(bytes, table_sizes);
    Snapshot snapshot;
    reader(snapshot.header, snapshot.events);
    const DeltaDecoder::Baseline& baseline = decoder.decode_delta(snapshot.header.tick, reader);
    BitReader::require_valid(reader.get_remaining_bits() < 8, "the snapshot has trailing bytes");
    snapshot.local_player_state = unflatten_view<LocalPlayerState>(baseline.local_player_fields, table_sizes);
    snapshot.entities = baseline.entities;
    return snapshot;
}

} // namespace bk

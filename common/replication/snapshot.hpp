#pragma once

#include "common/protocol/control_messages.hpp"
#include "common/protocol/input_messages.hpp"
#include "common/replication/delta_decoder.hpp"
#include "common/replication/delta_encoder.hpp"

namespace bk {

/// Leaves room for the transport's headers in a datagram of under 1,200 bytes.
constexpr int MAX_SNAPSHOT_BYTES = 1120;

/// State that is sent only to the lobster's owner and their spectators. It is not quantized, since prediction starts
/// from it.
struct LocalPlayerState {
    QueueReport queue;
    PartyInventory party_inventory;
    RunProgress progress;
    Camp camp;
    Actor actor;
    PlayerSlot slot = 0; ///< Tells a spectator whose state this is.

    void serialize(auto& archive) {
        archive(queue, party_inventory, progress, slot, camp, actor);
        archive.require_valid(slot < MAX_PLAYER_SLOTS, "the local player's slot is out of range");
        archive.require_valid(party_inventory.score >= 0 && party_inventory.score < INT64_MAX / 2,
                              "the party's score is out of range");
    }
};

/// The start of a snapshot, which is enough to decide whether to decode the rest.
struct SnapshotHeader {
    std::uint32_t floor_instance_id = 0;
    Ticks tick = 0;

    void serialize(auto& archive) {
        archive(floor_instance_id, tick);
        archive.require_valid(is_valid_tick(tick), "the snapshot tick is out of range");
    }
};

struct Snapshot {
    SnapshotHeader header;
    std::vector<Event> events;
    LocalPlayerState local_player_state;
    std::span<const Entity> entities; ///< Points into the decoder's storage.
};

/// Encodes `event` once for all its recipients.
BitSpan write_event(BitWriter& writer, const Event& event);

/// The parts of the shared encoded data that one client receives.
struct SnapshotParts {
    std::uint32_t floor_instance_id = 0;
    const BitWriter& encoded_events;
    std::span<const BitSpan> events;
    SnapshotHistory& history;
    std::span<DeltaEncoder::Candidate> candidates;

    /// Replaces `entities` with the candidates, for a recipient that needs no delta coding.
    void copy_entities(std::vector<Entity>& entities) const {
        entities.clear();
        for (const DeltaEncoder::Candidate& candidate : candidates) {
            entities.push_back(history.get_entities()[candidate.index]);
        }
    }
};

/// Clears `writer` and writes at most MAX_SNAPSHOT_BYTES to it.
void write_snapshot(BitWriter& writer, const SnapshotParts& parts, LocalPlayerState local_player_state,
                    DeltaEncoder& encoder);

// These throw MalformedDataError.
SnapshotHeader decode_snapshot_header(ByteView snapshot);
Snapshot decode_snapshot(ByteView bytes, const TableSizes& table_sizes, DeltaDecoder& decoder);

} // namespace bk

#pragma once

#include "common/replication/entity_delta.hpp"

namespace bk {

/// The client-side counterpart of DeltaEncoder.
class DeltaDecoder {
public:
    /// The client's state after it applies one snapshot.
    struct Baseline {
        Ticks tick = 0;
        std::vector<std::int32_t> local_player_fields;
        std::vector<Entity>
            entities; ///< In order of id. An entity with an earlier tick is deferred: it exists but was not updated.
        std::vector<EntityId> destroyed; ///< Any other unlisted entity has left the view.
    };

    /// `tick` must increase with each call. The result is valid until the next call. Throws MalformedDataError.
    const Baseline& decode_delta(Ticks tick, BitReader& reader);

private:
    std::vector<Baseline> received_baselines_;
    Baseline recycled_baseline_; ///< Kept only to reuse its allocations.
};

} // namespace bk

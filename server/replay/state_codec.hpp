#pragma once

#include "common/core/bytes.hpp"
#include "server/world/state.hpp"

namespace bk {

Bytes encode_state(const WorldState& state);
/// For bytes from encode_state, with the same content. Throws Malformed.
WorldState decode_state(ByteView bytes, const Content& content);
/// Equal on every machine for the same content, seed and records.
std::uint64_t compute_state_hash(const WorldState& state);

} // namespace bk

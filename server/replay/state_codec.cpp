#include "server/replay/state_codec.hpp"

#include "common/serialization/archive.hpp"

namespace bk {

Bytes encode_state(const WorldState& state) {
    return encode_value(state);
}

WorldState decode_state(ByteView bytes, const Content& content) {
    return decode_value<WorldState>(bytes, content.get_table_sizes());
}

std::uint64_t compute_state_hash(const WorldState& state) {
    return compute_fnv_hash(encode_state(state));
}

} // namespace bk

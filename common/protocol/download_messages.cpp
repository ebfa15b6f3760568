#include "common/protocol/download_messages.hpp"

#include "common/serialization/archive.hpp"

namespace bk {

Bytes encode_message(const AssetRequest& request) {
    return encode_value(request);
}

AssetRequest decode_asset_request(ByteView bytes) {
    return decode_value<AssetRequest>(bytes);
}

std::uint64_t compute_asset_hash(const AssetManifest& manifest) {
    return compute_fnv_hash(encode_value(manifest));
}

} // namespace bk

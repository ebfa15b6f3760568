#pragma once

#include "common/content/asset_file.hpp"
#include "common/protocol/lobby_messages.hpp"

namespace bk {

// A client that lacks a server's assets receives an AssetManifest instead of a Welcome. It replies with an AssetRequest
// on the Downloads channel, receives those files concatenated and split into chunks, acknowledges each chunk with an
// empty message, and sends Hello again.

struct AssetManifest {
    static constexpr std::size_t CHUNK_BYTES = 16'384;

    struct Entry {
        std::string name;
        std::uint32_t size = 0;
        Secret hash{};

        void serialize(auto& archive) {
            archive(name, size);
            serialize_key(archive, hash);
            archive.require_valid(is_valid_asset_name(name),
                                  "a manifest entry's name is not a valid image or sound file name");
            archive.require_valid(size > 0 && size <= AssetFile::MAX_BYTES,
                                  "a manifest entry's size is 0 or exceeds the maximum");
        }
    };

    std::vector<Entry> entries;

    void serialize(auto& archive) {
        archive(entries);
        std::size_t total_bytes = 0;
        for (const Entry& entry : entries) {
            total_bytes += entry.size;
        }
        archive.require_valid(entries.size() <= AssetFile::MAX_COUNT && total_bytes <= AssetFile::MAX_TOTAL_BYTES,
                              "the manifest exceeds the maximum file count or total size");
    }
};

struct AssetRequest {
    std::vector<std::uint8_t> requested_flags; ///< For each manifest entry, 1 to request the file.

    void serialize(auto& archive) { archive(requested_flags); }
};

Bytes encode_message(const AssetRequest& request);
/// Throws MalformedDataError.
AssetRequest decode_asset_request(ByteView bytes);

std::uint64_t compute_asset_hash(const AssetManifest& manifest);

} // namespace bk

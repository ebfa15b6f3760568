#include "server/connection/asset_server.hpp"

#include "common/protocol/control_messages.hpp"

namespace bk {
namespace {

constexpr int MAX_PIECES_IN_FLIGHT = 4; ///< Per client.
constexpr Time SECOND = std::chrono::seconds(1);
constexpr Rate BUSY_DOWNLOAD_RATE{SECOND * AssetManifest::CHUNK_BYTES / (1 << 20), 2};
/// Each piece is acknowledged, so this rate stays under the per-client message rate limit.
constexpr Rate IDLE_DOWNLOAD_RATE{SECOND / 180, 4};

} // namespace

AssetServer::AssetServer(Transport& transport, const std::vector<AssetFile>& files)
    : transport_(transport), files_(files) {
    AssetManifest manifest;
    for (const AssetFile& file : files) {
        manifest.entries.push_back(
            {file.name, static_cast<std::uint32_t>(file.bytes.size()), compute_digest(to_byte_view(file.bytes))});
    }
    manifest_message_ = encode_message(ServerMessage(manifest));
    hash_ = compute_asset_hash(manifest);
}

void AssetServer::send_manifest(PeerId peer) {
    downloads_[peer] = {};
    transport_.send_message(peer, Channel::Control, manifest_message_);
}

void AssetServer::receive_message(PeerId peer, ByteView message) {
    if (!is_downloading(peer)) {
        return; // The client's second Hello, on another channel, may have overtaken this message.
    }
    Download& download = downloads_.at(peer);
    if (download.unsent) {
        BitReader::require_valid(message.empty() && --download.unacknowledged_count >= 0,
                                 "unexpected asset acknowledgement");
        return;
    }
    const AssetRequest request = decode_asset_request(message);
    BitReader::require_valid(request.requested_flags.size() == files_.size(),
                             "the requested file count does not match the manifest");
    download.unsent.emplace();
    for (std::size_t index = 0; index < files_.size(); ++index) {
        if (request.requested_flags[index] != 0) {
            download.unsent->emplace_back(files_[index].bytes);
        }
    }
}

void AssetServer::send_asset_chunks(Time now, bool has_active_players) {
    const auto can_receive_piece = [](const auto& entry) {
        return entry.second.unsent && !entry.second.unsent->empty() &&
               entry.second.unacknowledged_count < MAX_PIECES_IN_FLIGHT;
    };
    for (;;) {
        auto next = std::find_if(downloads_.upper_bound(last_served_), downloads_.end(), can_receive_piece);
        next = next != downloads_.end() ? next : std::ranges::find_if(downloads_, can_receive_piece);
        if (next == downloads_.end() ||
            !rate_limiter_.try_consume_token(has_active_players ? BUSY_DOWNLOAD_RATE : IDLE_DOWNLOAD_RATE, now)) {
            return;
        }
        std::string piece;
        for (auto& unsent = *next->second.unsent; !unsent.empty() && piece.size() < AssetManifest::CHUNK_BYTES;) {
            const std::string_view part = unsent.front().substr(0, AssetManifest::CHUNK_BYTES - piece.size());
            piece += part;
            unsent.front().remove_prefix(part.size());
            if (unsent.front().empty()) {
                unsent.pop_front();
            }
        }
        last_served_ = next->first;
        ++next->second.unacknowledged_count;
        transport_.send_message(last_served_, Channel::Downloads, to_byte_view(piece));
    }
}

} // namespace bk

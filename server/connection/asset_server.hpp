#pragma once

#include "common/content/asset_file.hpp"
#include "common/core/rate_limiter.hpp"
#include "common/net/transport.hpp"
#include "common/protocol/download_messages.hpp"

#include <deque>

namespace bk {

/// Serves the mods' sprites and sounds to clients, which download them before they get a player slot.
class AssetServer {
public:
    /// The arguments must outlive this object.
    AssetServer(Transport& transport, const std::vector<AssetFile>& files);

    /// Whether a client whose Hello has this asset hash must download before it joins.
    bool needs_download(const std::optional<std::uint64_t>& asset_hash) const {
        return !files_.empty() && asset_hash && asset_hash != hash_;
    }
    bool is_downloading(PeerId peer) const { return downloads_.contains(peer); }

    void send_manifest(PeerId peer);
    /// Throws MalformedDataError.
    void receive_message(PeerId peer, ByteView message);
    void remove_client(PeerId peer) { downloads_.erase(peer); }

    /// Sends pieces round-robin. The rate is lower if `has_active_players`, to leave bandwidth for snapshots.
    void send_asset_chunks(Time now, bool has_active_players);

private:
    struct Download {
        std::optional<std::deque<std::string_view>> unsent; ///< Unset until the AssetRequest arrives.
        int unacknowledged_count = 0;
    };

    Transport& transport_;
    const std::vector<AssetFile>& files_;
    Bytes manifest_message_;
    std::uint64_t hash_;
    std::map<PeerId, Download> downloads_;
    PeerId last_served_ = 0;
    RateLimiter rate_limiter_;
};

} // namespace bk

#pragma once

#include "common/assets/asset_validation.hpp"
#include "common/protocol/download_messages.hpp"
#include "common/vfs/data_files.hpp"

#include <deque>

namespace bk {

/// Where a client with graphics and audio looks for a server's assets.
struct AssetDirectories {
    DataFiles local_files;
    /// Each file is named by its hash, so a server-supplied name is never used as a path.
    std::filesystem::path cache_directory;
};

/// Collects the files of one manifest from the local files, the cache or the server. Throws std::runtime_error with the
/// reason if a file exceeds the limits or cannot be stored.
class Download {
public:
    static constexpr std::uintmax_t MAX_CACHE_BYTES = std::uintmax_t{256} << 20;

    Download(const AssetManifest& manifest, AssetDirectories directories);

    const AssetRequest& get_request() const { return request_; }
    void receive_chunk(ByteView chunk);

    bool is_done() const { return pending_entries_.empty(); }
    std::size_t get_requested_bytes() const { return requested_bytes_; }
    std::size_t get_received_bytes() const { return received_bytes_; }

    /// Returns the files that differ from the local files. They are usable once `is_done` returns true.
    const DataFiles::Overlay& get_files() const { return files_; }

private:
    bool matches_manifest_entry(const std::filesystem::path& path, const AssetManifest::Entry& entry);
    void require_valid_asset(const std::string& name, std::string_view bytes);
    void evict_cached_files() const;

    AssetDirectories directories_;
    AssetValidator validator_;
    AssetRequest request_;
    std::deque<AssetManifest::Entry> pending_entries_;
    std::string receive_buffer_; ///< The bytes received for the first pending entry.
    std::size_t requested_bytes_ = 0;
    std::size_t received_bytes_ = 0;
    DataFiles::Overlay files_;
};

} // namespace bk

#pragma once

#include "common/net/address.hpp"

#include <filesystem>
#include <vector>

namespace bk {

/// The fingerprint of each server that the player has connected to, stored in the file known_servers: one line per
/// server, as HOST:PORT FINGERPRINT, most recent first.
class KnownServers {
public:
    struct Entry {
        std::string address;
        std::string fingerprint;
    };

    explicit KnownServers(const std::filesystem::path& profile_directory)
        : path_(profile_directory / "known_servers") {}

    const std::filesystem::path& get_path() const { return path_; }
    std::vector<Entry> read_entries() const;
    /// Returns an empty string if `server` is unknown.
    std::string find_fingerprint(const Endpoint& server) const;
    /// Throws std::system_error.
    void store_fingerprint(const Endpoint& server, const std::string& fingerprint) const;

private:
    std::filesystem::path path_;
};

} // namespace bk

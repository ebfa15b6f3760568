#pragma once

#include "common/net/keys.hpp"
#include "common/os/private_file.hpp"

namespace bk {

/// A player's persistent identity, stored in a directory. Concurrent games that share a directory each lock the first
/// free identity, so two windows are two players.
class Profile {
public:
    /// Throws std::runtime_error, leaving the identity file unchanged, if it is unreadable or corrupt.
    explicit Profile(std::filesystem::path directory);

    const std::filesystem::path& get_directory() const { return directory_; }
    /// Returns the seed of the player's key pair.
    const Secret& get_identity() const { return identity_; }
    /// Returns the state directory for this player's solo and hosted games.
    std::filesystem::path get_saves_directory() const { return directory_ / ("saves" + suffix_); }

    std::filesystem::path get_replays_directory() const { return get_saves_directory() / "replays"; }
    /// Every identity in the directory shares this one.
    std::filesystem::path get_recordings_directory() const { return directory_ / "recordings"; }
    /// Returns the cache directory for assets downloaded from servers.
    std::filesystem::path get_downloads_directory() const { return directory_ / "downloads"; }

private:
    std::filesystem::path directory_;
    std::string suffix_;
    std::optional<PrivateFile> file_;
    Secret identity_{};
};

} // namespace bk

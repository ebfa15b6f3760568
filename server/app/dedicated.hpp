#pragma once

#include "common/net/address.hpp"
#include "server/party/server_settings.hpp"
#include "server/replay/replay_store.hpp"
#include "server/storage/sqlite_save_store.hpp"

#include <filesystem>
#include <vector>

namespace bk {

struct ServerOptions {
    std::string bind = "0.0.0.0";
    int port = DEFAULT_PORT;
    std::string state_dir;
    std::vector<std::string> mods;
    std::string level;
    std::string mode = "campaign";
    std::string password_file;
    std::string metrics_bind = "127.0.0.1";
    int metrics_port = -1; ///< -1 disables metrics.
    int idle_seconds = 300;
    int replay_megabytes = ReplayStore::DEFAULT_MEGABYTES;
    int save_megabytes = 500;
    int daily_backup_count = StoreOptions::DEFAULT_DAILY_BACKUPS;
    ServerSettings settings{.seed = generate_random_uint64() >> 32};

    std::filesystem::path get_state_directory() const;
};

/// Runs a server with its store, admin socket, metrics and Agones, until it is stopped or has drained.
void run_dedicated_server(ServerOptions options);

/// Returns the normalized name. Throws std::invalid_argument if it is empty or too long.
std::string parse_server_name(const std::string& text);

} // namespace bk

#pragma once

#include "common/content/game_data.hpp"
#include "common/net/transport.hpp"
#include "server/party/server_settings.hpp"

namespace bk {

/// State shared by all of a server's parties.
struct PartyContext {
    Transport& transport;
    const GameData& data;
    const ServerSettings& settings;
    std::function<std::int64_t()> get_unix_time;
    std::uint64_t content_hash = 0;
    std::vector<HighScore> high_scores; ///< Of every score table, highest first.
};

} // namespace bk

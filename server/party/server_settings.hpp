#pragma once

#include "common/content/level.hpp"
#include "common/content/run_config.hpp"
#include "common/core/bytes.hpp"
#include "common/net/keys.hpp"
#include "common/protocol/lobby_messages.hpp"
#include "server/replay/replay_chunk_sink.hpp"

#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>

namespace bk {

/// Starts generating the Descent floor with the zero-based `index`. Does not block.
using FloorFactory = std::function<std::future<std::shared_ptr<const Level>>(std::uint64_t seed, std::uint32_t index)>;

struct ServerSettings {
    static constexpr int DEFAULT_PARTY_SIZE = 8;

    int max_players = 256;
    int party_size = DEFAULT_PARTY_SIZE;
    std::uint64_t seed = 0; ///< Of the first party; incremented for each later party.
    int max_per_address = 16;
    int max_saved_runs = 0;  ///< Past this many abandoned runs, the oldest are deleted. 0 deletes none.
    int max_spectators = 32; ///< Across all parties.
    std::string name = "Brinekeep";
    std::string password;
    /// In a player-hosted game, only this player starts or continues a run, and all other players join that run.
    std::optional<PublicKey> host;
    RunConfig::Mode mode = RunConfig::Mode::Campaign; ///< The default for a new party.
    FloorFactory floor_factory;                       ///< Required if the game has a Descent.
    ReplayChunkSink replay_sink;                      ///< If empty, no replays are recorded.
};

} // namespace bk

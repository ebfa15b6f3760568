#pragma once

#include "common/content/definition_file.hpp"
#include "common/content/level.hpp"
#include "common/protocol/download_messages.hpp"
#include "common/protocol/lobby_messages.hpp"
#include "common/protocol/views.hpp"
#include "common/serialization/archive.hpp"
#include "common/sim/camp.hpp"
#include "common/sim/event.hpp"
#include "common/sim/run_progress.hpp"

namespace bk {

// The messages of the Control channel. Those for finding a party are in lobby_messages.hpp.

struct Welcome {
    PlayerSlot slot = 0;                     ///< Unused for a spectator.
    std::vector<DefinitionFile> definitions; ///< Empty if the client's definitions are identical.

    void serialize(auto& archive) {
        archive(slot, definitions);
        archive.require_valid(slot < MAX_PLAYER_SLOTS, "the player slot is {}; the limit is {}", slot,
                              MAX_PLAYER_SLOTS);
    }
};

struct NewFloor {
    std::uint32_t floor_instance_id = 0;
    std::uint32_t index = 0;
    Layout layout;
    std::vector<Cell> visited_cells; ///< The cells that the party has visited.

    void serialize(auto& archive) {
        archive(floor_instance_id, index, layout, visited_cells);
        archive.require_valid(
            std::ranges::all_of(visited_cells, [&](Cell cell) { return layout.tiles.contains(cell); }),
            "a visited cell is outside the map");
    }
};

/// A chat message. The server sets `sender_slot` or `spectator_name`; a message with neither is from the server.
struct Chat {
    static constexpr std::size_t MAX_BYTES = 200;

    std::optional<PlayerSlot> sender_slot;
    std::string text;
    std::string spectator_name;

    void serialize(auto& archive) {
        archive(sender_slot, text, spectator_name);
        archive.require_valid(spectator_name.size() <= MAX_NAME_BYTES, "a spectator's name exceeds {} bytes",
                              MAX_NAME_BYTES);
        archive.require_valid(text.size() <= MAX_BYTES, "a chat message has {} bytes; the maximum is {}", text.size(),
                              MAX_BYTES);
    }
};

/// A position that a player marks. The server sets `sender_slot`.
struct Ping {
    PlayerSlot sender_slot = 0;
    Vec2 position;

    void serialize(auto& archive) {
        archive(sender_slot, position);
        archive.require_valid(is_in_world_bounds(position), "a ping position is outside the world bounds");
    }
};

/// Selects the player whose snapshots a spectator is sent. While that player is absent, the next one is used.
struct FollowRequest {
    PlayerSlot slot = 0;

    void serialize(auto& archive) {
        archive(slot);
        archive.require_valid(slot < MAX_PLAYER_SLOTS, "the followed slot is {}; the limit is {}", slot,
                              MAX_PLAYER_SLOTS);
    }
};

/// A reliable message from the client, sent after its Hello.
using ClientMessage = std::variant<ItemCommand, Chat, Ping, LobbyCommand, FollowRequest>;

/// A reliable message from the server. Refusal must stay first, so that a client of any version can decode it.
using ServerMessage =
    std::variant<Refusal, Welcome, NewFloor, Roster, Chat, Ping, Scoreboard, RunList, AssetManifest, SpectatorList>;

// Each codec is compiled once. The decoders throw MalformedDataError.

Bytes encode_message(const Hello& hello);
Bytes encode_message(const ServerMessage& message);
Bytes encode_message(const ClientMessage& message);
Bytes encode_message(const ServerStatus& status);

/// If the Hello is from another protocol version, only its version field is decoded.
Hello decode_hello(ByteView bytes);
ServerMessage decode_server_message(ByteView bytes, const TableSizes& table_sizes);
ClientMessage decode_client_message(ByteView bytes, const TableSizes& table_sizes);
ServerStatus decode_status(ByteView bytes);

/// Hashes the files' text. A client whose hash differs from the server's is sent the server's definitions.
std::uint64_t compute_definitions_hash(const std::vector<DefinitionFile>& definitions);

} // namespace bk

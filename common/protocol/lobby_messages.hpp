#pragma once

#include "common/content/run_config.hpp"
#include "common/core/time.hpp"
#include "common/net/keys.hpp"
#include "common/protocol/views.hpp"
#include "common/sim/player_stats.hpp"

namespace bk {

// The messages with which a player finds a party and receives its status.

constexpr std::uint16_t PROTOCOL_VERSION = 4;

/// Permanently identifies a party and its run. Never 0.
using RunId = std::uint64_t;

constexpr int SHELL_COLOUR_COUNT = 8;
constexpr std::size_t MAX_NAME_BYTES = 128; ///< Of a player or a spectator, as sent by the server.

/// How long the server reserves a disconnected player's slot, and the client keeps trying to reconnect.
constexpr Time SLOT_RESERVATION_TIME = std::chrono::seconds(120);

void serialize_key(auto& archive, Secret& key) {
    for (std::uint8_t& byte : key) {
        archive.serialize_bits(byte, 8);
    }
}

/// The party that a player asks to join, and the player's name and shell.
struct JoinRequest {
    enum class Intent : std::uint8_t {
        Join,
        Start, ///< A new, private party, which waits in its lobby.
        ListRuns,
        Spectate, ///< Watch a party that is playing, without a player slot.
        Count
    };

    /// A party that is in its lobby, or whose run has ended, is not saved. After a server restart its players recreate
    /// it.
    enum class MissingPartyAction : std::uint8_t { Refuse, RecreateInLobby, RecreateAndStart, Count };

    std::string name;
    std::string party;      ///< Empty for any open party.
    std::string shell;      ///< For a new lobster. Empty for the default.
    std::string difficulty; ///< For a new party. Empty for the default.
    Intent intent = Intent::Join;
    RunId run = 0; ///< If not 0, only this party may be joined.
    std::uint64_t invite_code = 0;

    MissingPartyAction missing_party_action = MissingPartyAction::Refuse;

    void serialize(auto& archive) {
        archive(name, party, shell, difficulty, intent, run, invite_code, missing_party_action);
    }
};

/// A client's first message. `version` comes first and its encoding never changes, so any two releases can determine
/// which is older.
struct Hello {
    std::uint16_t version = PROTOCOL_VERSION;
    std::uint64_t definitions_hash = 0;
    Secret password_proof{}; ///< Zero for none.
    JoinRequest join_request;
    /// The hash of the last manifest whose files the client has, or 0. nullopt for a client that needs no assets.
    std::optional<std::uint64_t> asset_hash;

    void serialize(auto& archive) {
        archive.serialize_bits(version, 16);
        archive.serialize_bits(definitions_hash, 64);
        serialize_key(archive, password_proof);
        archive(join_request, asset_hash);
    }
};

/// The last message that a refused client receives. Its encoding never changes either.
struct Refusal {
    enum class RecoveryAction : std::uint8_t { None, Password, Reconnect, Count };

    std::string reason;
    RecoveryAction recovery_action = RecoveryAction::None;

    void serialize(auto& archive) { archive(reason, recovery_action); }
};

struct Roster {
    struct Entry {
        PlayerSlot slot = 0;
        std::string name;
        bool is_companion = false;
        CreatureId shell;
        std::uint8_t colour = 0;

        void serialize(auto& archive) {
            archive(slot, name, is_companion, shell, colour);
            archive.require_valid(slot < MAX_PLAYER_SLOTS && colour < SHELL_COLOUR_COUNT,
                                  "a roster entry's slot or colour is out of range");
            archive.require_valid(name.size() <= MAX_NAME_BYTES, "a roster entry's name exceeds {} bytes",
                                  MAX_NAME_BYTES);
        }
    };

    RunId run = 0;
    std::uint64_t invite_code = 0;
    bool is_open = false;
    bool is_in_lobby = false;
    PlayerSlot leader = 0;
    std::uint8_t difficulty = 0;
    std::uint8_t companion_count = 0; ///< The requested number.
    std::uint8_t max_size = 0;        ///< The maximum number of players in the party.
    std::vector<Entry> entries;
    RunConfig run_config;
    bool has_descent = false; ///< The server has the Descent.

    /// Returns null if `slot` is empty.
    const Entry* find_entry(std::uint32_t slot) const {
        const auto entry = std::ranges::find(entries, slot, &Entry::slot);
        return entry != entries.end() ? &*entry : nullptr;
    }

    /// Returns an empty string if `slot` is empty.
    std::string_view get_player_name(std::uint32_t slot) const {
        return find_entry(slot) != nullptr ? std::string_view(find_entry(slot)->name) : "";
    }

    void serialize(auto& archive) {
        archive(run, invite_code, is_open, is_in_lobby, leader, difficulty, companion_count, max_size, entries,
                run_config, has_descent);
        archive.require_valid(entries.size() <= MAX_PLAYER_SLOTS, "the roster has more entries than player slots");
    }
};

/// Who is watching a party. It is sent with each Roster.
struct SpectatorList {
    static constexpr std::size_t MAX_SIZE = 64;

    bool is_spectating_allowed = true;
    std::vector<std::string> names;

    void serialize(auto& archive) {
        archive(is_spectating_allowed, names);
        archive.require_valid(names.size() <= MAX_SIZE, "the spectator list has {} names; the maximum is {}",
                              names.size(), MAX_SIZE);
        for (const std::string& name : names) {
            archive.require_valid(name.size() <= MAX_NAME_BYTES, "a spectator's name exceeds {} bytes", MAX_NAME_BYTES);
        }
    }
};

/// A command from the lobby or the menu. It is ignored if the player may not issue it at that time.
struct LobbyCommand {
    enum class Kind : std::uint8_t {
        Shell, ///< An index in the rules' list.
        Colour,
        Companions, ///< The requested number of bots, limited by the free slots.
        Leave,      ///< Leaves without reserving the slot.
        Open,       ///< 1 admits players without an invite.
        Difficulty,
        Mode,
        Seed, ///< For the Descent; 0 for a new seed in each run.
        Begin,
        Spectators, ///< 1 admits spectators; 0 refuses them, and disconnects any.
        Count
    };

    struct Permission {
        bool is_leader_only = false;
        bool is_lobby_only = false;
    };

    static constexpr Permission get_permission(Kind command_kind) {
        switch (command_kind) {
        case Kind::Colour:
        case Kind::Companions:
        case Kind::Leave: return {};
        case Kind::Shell: return {.is_lobby_only = true};
        case Kind::Open:
        case Kind::Spectators: return {.is_leader_only = true};
        default: return {.is_leader_only = true, .is_lobby_only = true};
        }
    }

    Kind kind = Kind::Shell;
    std::uint64_t value = 0;

    void serialize(auto& archive) { archive(kind, value); }
};

/// A finished run in a server's high-score table.
struct HighScore {
    std::string names;
    std::string difficulty;
    std::uint32_t floor = 0; ///< Counted from 1.
    std::int64_t score = 0;
    Ticks time = 0;
    RunConfig run_config;

    void serialize(auto& archive) { archive(names, difficulty, floor, score, time, run_config); }
};

/// Each player's statistics for the previous floor or, at the ending, for the whole run.
struct Scoreboard {
    struct Row {
        PlayerSlot slot = 0;
        PlayerStats stats;

        void serialize(auto& archive) { archive(slot, stats); }
    };

    Ticks time = 0;
    std::vector<Row> rows;
    std::vector<HighScore> high_scores; ///< Only at the ending.

    void serialize(auto& archive) {
        archive(time, rows, high_scores);
        archive.require_valid(rows.size() <= MAX_PLAYER_SLOTS, "the scoreboard has more rows than player slots");
    }
};

/// The response to Intent::ListRuns: the runs that the player belongs to, most recent first.
struct RunList {
    struct Entry {
        RunId run = 0;
        std::string floor;
        std::vector<std::string> members;
        std::int64_t score = 0;
        std::int64_t age_seconds = 0;

        void serialize(auto& archive) { archive(run, floor, members, score, age_seconds); }
    };

    std::vector<Entry> runs;

    void serialize(auto& archive) { archive(runs); }
};

/// The response to a query, which needs no authentication.
struct ServerStatus {
    std::string name;
    std::string version;
    int player_count = 0;
    int max_players = 0;
    int party_count = 0;
    bool has_password = false;

    void serialize(auto& archive) { archive(name, version, player_count, max_players, party_count, has_password); }
};

} // namespace bk

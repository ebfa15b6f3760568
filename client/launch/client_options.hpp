#pragma once

#include "common/loader/loader.hpp"
#include "common/net/address.hpp"

namespace bk {

/// The command line. It never changes after start-up.
struct ClientOptions {
    bool is_solo = false;
    bool is_trial = false; ///< Host immediately and save nothing.
    std::string connect_address;
    bool is_spectator = false; ///< Watch the party at `connect_address`.
    std::string replay_path;
    std::string name; ///< Empty to use the name in the settings.
    std::string party;
    std::string shell;
    std::string difficulty;
    std::string password;
    std::string mode = "campaign";
    std::string seed; ///< The Descent seed, as entered.
    int companion_count = 0;
    std::optional<bool> is_first_person;  ///< Overrides the setting.
    bool is_demo = false;                 ///< A bot controls the player.
    std::string bind_address = "0.0.0.0"; ///< Used when hosting, as is `port`.
    int port = DEFAULT_PORT;
    FloorOverride floor_override;
};

} // namespace bk

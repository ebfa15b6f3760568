#pragma once

#include "client/launch/client_options.hpp"
#include "client/settings/settings.hpp"

namespace bk {

/// What the player has entered in the menus for the next game. The initial values come from the command line.
struct PlayerChoices {
    /// `settings` must outlive this object.
    PlayerChoices(const ClientOptions& options, Settings& settings)
        : name_override(options.name), view_override(options.is_first_person),
          name(name_override.empty() ? settings.name : name_override),
          is_first_person(view_override ? *view_override : settings.is_first_person), address(options.connect_address),
          party(options.party), shell(options.shell), difficulty(options.difficulty), mode(options.mode),
          seed(options.seed), companion_count(options.companion_count), should_skip_lobby(options.is_solo) {}
    PlayerChoices(const PlayerChoices&) = delete;
    PlayerChoices& operator=(const PlayerChoices&) = delete;

    // A value from the command line is never saved, so it is edited here instead of in the settings.
    std::string name_override;
    std::optional<bool> view_override;

    std::string& name;
    bool& is_first_person;
    std::string address;
    std::string party;
    std::string shell;
    std::string difficulty;
    std::string mode;
    std::string seed;
    int companion_count = 0; ///< Reset once it has been requested, like the next two.
    bool should_skip_lobby = false;
    bool should_pause_on_join = false;
};

} // namespace bk

#include "client/app/app.hpp"
#include "client/input/display.hpp"
#include "common/cli/command_line.hpp"
#include "common/cli/password.hpp"
#include "common/core/text.hpp"
#include "common/os/directories.hpp"
#include "common/os/signals.hpp"

#include <fmt/core.h>

int main(int argc, char** argv) {
    using namespace bk;
    ClientOptions options;
    FloorOverride& floor_override = options.floor_override;
    std::string password_file;
    std::string level_path;
    std::string view;
    std::string profile_directory;
    std::vector<std::string> mods;

    CommandLine command_line("brinekeep", "A co-op dungeon game: lobsters fight out of a dark castle.");
    command_line.add_flag("--solo", options.is_solo, "Start a solo game");
    command_line.add_option("--connect", "HOST:PORT|INVITE", options.connect_address,
                            "Connect to a server; the port is optional");
    command_line.add_flag("--spectate", options.is_spectator, "With --connect, watch the party without a player slot");
    command_line.add_option("--spawn", "MONSTER", floor_override.monster, "Start in a room with this monster");
    command_line.add_flag("--trial", options.is_trial, "Start an unsaved game that accepts invited players");
    command_line.add_option("--replay", "FILE", options.replay_path, "Open a recording or a replay");
    command_line.add_exclusive_group({"--solo", "--connect", "--spawn", "--trial", "--replay"});
    command_line.add_choice_option("--mode", options.mode, RunConfig::get_mode_names(),
                                   "The mode of a solo or hosted game");
    command_line.add_option("--seed", "SEED", options.seed, "The Descent's seed: a number or words");
    command_line.add_option("--level", "FILE", level_path,
                            "Play this one floor instead of the campaign, solo or hosting");
    command_line.add_exclusive_group({"--level", "--spawn"});
    command_line.add_option("--name", "NAME", options.name, "The player's display name");
    command_line.add_option("--password-file", "FILE", password_file,
                            "Contains the password of the server that you connect to");
    command_line.add_option("--party", "NAME", options.party, "The party to join; any open one if omitted");
    command_line.add_option("--shell", "NAME", options.shell,
                            "lobster, bulwark, pyromancer, lamplighter, pistol_shrimp or ghost_crab");
    command_line.add_option("--difficulty", "NAME", options.difficulty,
                            "The difficulty of a party that you start: easy, normal or hard");
    command_line.add_option("--companions", "N", options.companion_count, {0, MAX_PLAYER_SLOTS - 1},
                            "The number of bots to add, limited by the free player slots");
    command_line.add_choice_option("--view", view, {"top", "first"},
                                   "From above or in first person, overriding the settings");
    command_line.add_flag("--demo", options.is_demo, "Let a bot play while you watch");
    for (const char* player_option : {"--demo", "--shell", "--difficulty", "--companions"}) {
        command_line.add_exclusive_group({"--spectate", player_option});
    }
    command_line.add_option("--bind", "ADDRESS", options.bind_address, "The address to listen on when hosting");
    command_line.add_option("--port", "N", options.port, {0, 65535}, "The UDP port to listen on when hosting");
    command_line.add_option("--profile-dir", "DIR", profile_directory,
                            "The directory for your identity, settings and saves");
    command_line.add_mod_option(mods);

    return command_line.run_program(argc, argv, [&] {
        if (!options.connect_address.empty()) {
            Invite::parse_text(options.connect_address);
        } else if (options.is_spectator) {
            throw std::invalid_argument("--spectate needs --connect");
        }
        if (!options.name.empty() && !normalize_name(options.name)) {
            throw std::invalid_argument(fmt::format("--name needs 1 to {} visible characters", MAX_NAME_LENGTH));
        }
        options.is_solo = options.is_solo || options.is_trial || !floor_override.monster.empty();
        floor_override.level = level_path;
        options.is_first_person = view.empty() ? std::nullopt : std::optional(view == "first");
        options.password = read_password(password_file);
        const DataFiles files(list_data_directories(mods));
        GameData data = require_game_data(files, floor_override);
        parse_supported_mode(data, options.mode);
        if (!options.replay_path.empty()) {
            require_viewable_file(options.replay_path, data);
        }
        require_display();
        install_stop_signal_handlers();
        const std::filesystem::path directory =
            profile_directory.empty() ? get_default_profile_directory() : std::filesystem::path(profile_directory);
        const Profile profile(directory);
        SettingsFile settings(directory, Bindings(detect_movement_keys()),
                              normalize_name(get_environment_variable("USER")).value_or("Lobster"));
        App(options, profile, settings, {files, std::make_shared<const GameData>(std::move(data)), profile})
            .run_main_loop();
        return true;
    });
}

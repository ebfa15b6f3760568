#include "common/cli/command_line.hpp"
#include "common/cli/password.hpp"
#include "common/loader/loader.hpp"
#include "common/net/address.hpp"
#include "common/os/directories.hpp"
#include "common/os/signals.hpp"
#include "common/sim/input.hpp"
#include "server/app/check.hpp"
#include "server/app/commands.hpp"
#include "server/app/dedicated.hpp"
#include "server/app/replay_commands.hpp"
#include "server/ops/admin_console.hpp"
#include "server/procgen/descent.hpp"

int main(int argc, char** argv) {
    using namespace bk;
    install_stop_signal_handlers();
    ServerOptions options;
    ServerSettings& settings = options.settings;
    CommandLine command_line("brinekeep-server",
                             "Brinekeep's dedicated server. Its options also apply to its commands.");
    command_line.enable_environment_and_config();
    command_line.add_option("--name", "NAME", settings.name, "The server name, shown by status and LAN search");
    command_line.add_option("--bind", "ADDRESS", options.bind, "The address to listen on");
    command_line.add_option("--port", "N", options.port, {0, 65535}, "The UDP port; 0 selects a free port");
    command_line.add_option("--state-dir", "DIR", options.state_dir,
                            "The directory for the key and saves; ~/.local/state/brinekeep-server by default");
    command_line.add_option("--password-file", "FILE", options.password_file, "Contains the server's password");
    command_line.reject_empty_value("--state-dir");
    command_line.reject_empty_value("--password-file");
    command_line.add_mod_option(options.mods);
    command_line.add_option("--level", "FILE", options.level, "Play this one floor instead of the campaign");
    command_line.add_choice_option("--mode", options.mode, RunConfig::get_mode_names(),
                                   "The default mode for new parties");
    command_line.add_option("--seed", "N", settings.seed,
                            "Seeds the random number generator and the Descent; random by default");
    command_line.add_option("--max-players", "N", settings.max_players, {1, 4000},
                            "The maximum number of players across all parties");
    command_line.add_option("--max-spectators", "N", settings.max_spectators, {0, 1000},
                            "The maximum number of spectators across all parties; 0 refuses them");
    command_line.add_option("--max-per-address", "N", settings.max_per_address, {1, 4000},
                            "The maximum number of connections per IP address");
    command_line.add_option("--party-size", "N", settings.party_size, {1, MAX_PLAYER_SLOTS},
                            "The maximum number of players per party");
    command_line.add_option("--max-saved-runs", "N", settings.max_saved_runs, {1, 100'000},
                            "Delete the oldest abandoned runs above this count; unlimited by default");
    command_line.add_option("--save-megabytes", "N", options.save_megabytes, {1, 2000},
                            "Refuse new parties when the saves exceed this size");
    command_line.add_option("--daily-backups", "N", options.daily_backup_count, {0, 1000},
                            "The number of daily backups to keep; 0 disables them");
    command_line.add_option("--replay-megabytes", "N", options.replay_megabytes, {0, 1'000'000},
                            "The size limit for replays; 0 disables recording");
    command_line.add_option("--metrics-port", "N", options.metrics_port, {0, 65535},
                            "Serve Prometheus metrics on this TCP port");
    command_line.add_option("--metrics-bind", "ADDRESS", options.metrics_bind, "The address to serve metrics on");
    command_line.add_option("--idle-seconds", "N", options.idle_seconds, {1, 1'000'000},
                            "Under Agones, drain once allocated and empty for this long");

    bool as_json = false;
    std::string operand;
    std::vector<std::string> arguments;
    CommandLine check_command =
        command_line.add_subcommand("check", "Report every error in the definitions and levels; takes --mod");
    check_command.add_flag("--json", as_json, "Print one JSON object");
    check_command.add_option("level", "LEVEL.tmx", operand, "Check this level instead of the campaign");
    CommandLine status_command = command_line.add_subcommand("status", "Query a server's status");
    status_command.add_flag("--json", as_json, "Print one JSON object");
    status_command.add_option("server", "HOST:PORT", operand, "The port is optional");
    status_command.require_option("server");
    CommandLine admin_command =
        command_line.add_subcommand("admin", "Send a command to the server that is using --state-dir");
    admin_command.add_flag("--json", as_json, "Print one JSON object");
    admin_command.add_literal_arguments("command", arguments, AdminConsole::HELP);
    CommandLine restore_command =
        command_line.add_subcommand("restore", "Verify a backup and restore it into --state-dir");
    bool is_check_only = false;
    bool should_replace = false;
    restore_command.add_flag("--check", is_check_only, "Only verify it; nothing is written");
    restore_command.add_flag("--replace", should_replace, "Replace the existing state, which is preserved in backups/");
    restore_command.add_option("backup", "BACKUP", operand, "The file, or - for standard input");
    restore_command.require_option("backup");

    CommandLine verify_command =
        command_line.add_subcommand("verify", "Simulate a replay and verify its state hashes; takes --mod and --level");
    verify_command.add_flag("--json", as_json, "Print one JSON object");
    verify_command.add_option("replay", "REPLAY", operand, "The file");
    verify_command.require_option("replay");
    std::string output_path;
    CommandLine export_command =
        command_line.add_subcommand("export", "Convert a replay to a recording; takes --mod and --level");
    export_command.add_option("replay", "REPLAY", operand, "The file");
    export_command.require_option("replay");
    export_command.add_option("--out", "FILE.recording", output_path, "The output file");
    export_command.require_option("--out");
    export_command.reject_empty_value("--out");
    CommandLine inspect_command =
        command_line.add_subcommand("inspect", "Verify a recording's checksums, and describe it");
    inspect_command.add_flag("--json", as_json, "Print one JSON object");
    inspect_command.add_option("recording", "FILE.recording", operand, "The file");
    inspect_command.require_option("recording");

    int depth = 1;
    CommandLine generate_command =
        command_line.add_subcommand("generate", "Write the floor of the Descent that --seed gives as a Tiled map");
    generate_command.add_option("--depth", "N", depth, {1, MAX_DEPTH}, "The floor number");
    generate_command.add_option("--out", "FILE.tmx", operand, "The output file");
    generate_command.require_option("--out");

    command_line.add_validator("--name", parse_server_name);
    for (const char* option : {"--bind", "--metrics-bind"}) {
        command_line.add_validator(option, [](const std::string& host) { Endpoint{host}.resolve_address(); });
    }

    return command_line.run_program(argc, argv, [&] {
        if (!command_line.has_subcommand()) {
            if (options.password_file.empty()) {
                options.password_file = find_default_password_file(command_line.get_config_path());
            }
            run_dedicated_server(options);
            return true;
        }
        restore_default_stop_signals();
        if (check_command.was_selected()) {
            return check_game_data(DataFiles(list_data_directories(options.mods)),
                                   operand.empty() ? options.level : operand, as_json);
        }
        if (verify_command.was_selected() || export_command.was_selected()) {
            const DataFiles files(list_data_directories(options.mods));
            const GameData data = require_game_data(files, {.level = options.level});
            return verify_command.was_selected() ? verify_replay(data, operand, as_json)
                                                 : export_replay_file(data, files, operand, output_path);
        }
        if (inspect_command.was_selected()) {
            return inspect_recording(operand, as_json);
        }
        if (status_command.was_selected()) {
            print_status(operand, as_json);
        } else if (generate_command.was_selected()) {
            write_floor(DataFiles(list_data_directories(options.mods)), settings.seed, depth, operand);
        } else if (admin_command.was_selected()) {
            run_admin_command(options.get_state_directory(), arguments, as_json);
        } else if (is_check_only) {
            check_backup(operand);
        } else {
            restore_backup(options.get_state_directory(), operand, should_replace);
        }
        return true;
    });
}

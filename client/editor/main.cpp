#include "client/editor/editor.hpp"
#include "client/input/display.hpp"
#include "common/cli/command_line.hpp"
#include "common/content/game_data.hpp"
#include "common/loader/loader.hpp"
#include "common/os/directories.hpp"
#include "common/os/signals.hpp"

int main(int argc, char** argv) {
    using namespace bk;
    std::string level_path;
    std::vector<std::string> mods;
    std::map<std::string, std::string> game_options;
    CommandLine command_line("brinekeep-editor", "Draws Brinekeep's levels, which are Tiled maps.");
    command_line.add_option("level", "LEVEL.tmx", level_path, "The level to open, or to start");
    command_line.add_mod_option(mods);
    for (const auto& [option, kind] : {std::pair("--bind", "ADDRESS"), {"--port", "N"}, {"--profile-dir", "DIR"}}) {
        command_line.add_option(option, kind, game_options[option], "Passed on to the game that F5 starts");
    }

    return command_line.run_program(argc, argv, [&] {
        std::vector<std::string> game_command{get_install_prefix() / "bin/brinekeep"};
        for (const std::string& mod : mods) {
            game_command.insert(game_command.end(), {"--mod", mod});
        }
        for (const auto& [option, value] : game_options) {
            if (!value.empty()) {
                game_command.insert(game_command.end(), {option, value});
            }
        }

        const DataFiles files(list_data_directories(mods));
        const Content content = require_content(files);
        Document document = std::filesystem::exists(level_path) ? Document(content, files, level_path)
                                                                : Document(content, files, level_path, {24, 20});
        require_display();
        install_stop_signal_handlers();
        Editor(content, files, std::move(document), std::move(game_command)).run_event_loop();
        return true;
    });
}

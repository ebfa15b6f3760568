#include "client/screens/screens.hpp"

namespace bk {

void show_title_screen(ScreenContext& context, std::string notice) {
    context.end_game();
    context.screens.replace_all_screens(
        {.menu = Menu({{"Play solo", [&context] { start_local_game(context, false); }},
                       {"Host a game", [&context] { start_local_game(context, true); }},
                       {"Join a game", [&context] { show_join_screen(context); }},
                       {"Continue", [&context] { show_continue_screen(context); }},
                       {"Replays", [&context] { show_replays_screen(context); }},
                       {"Name", {}, &context.choices.name},
                       {"Settings", [&context] { show_settings_screen(context); }},
                       {"Quit", [&context] { context.should_quit = true; }}}),
         .notice = notice.empty() ? std::exchange(context.pending_warnings, {}) : std::move(notice)});
}

} // namespace bk

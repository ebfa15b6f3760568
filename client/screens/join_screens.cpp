#include "client/screens/screens.hpp"
#include "client/session/server_queries.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"

namespace bk {

namespace {

void show_lan_search_screen(ScreenContext& context) {
    const auto go_back = [&context] { context.screens.pop_screen(); };
    const auto search_future = std::make_shared<std::future<std::vector<DiscoveredServer>>>(run_in_background(
        [port = static_cast<std::uint16_t>(context.options.port)] { return discover_lan_servers(port); }));
    const auto poll_lan_search = [&context, search_future, go_back] {
        if (!is_ready(*search_future)) {
            return;
        }
        std::vector<Menu::Entry> entries;
        for (const auto& [address, status] : search_future->get()) {
            std::string description = fmt::format("{}, {} of {}{}", address.to_string(), status.player_count,
                                                  status.max_players, status.has_password ? ", password" : "");
            entries.push_back({.label = status.name,
                               .action =
                                   [&context, text = address.to_string()] {
                                       context.choices.address = text;
                                       join_entered_address(context, JoinRequest::Intent::Join);
                                   },
                               .value = [description] { return description; }});
        }
        log::info("{} game{} answered on this network", entries.size(), entries.size() == 1 ? "" : "s");
        const char* notice = entries.empty() ? "No game answered on this network. Ask its host for an invite." : "";
        entries.push_back({"Search again", [&context] {
                               context.screens.pop_screen();
                               show_lan_search_screen(context);
                           }});
        entries.push_back({"Back", go_back});
        context.screens.replace_top_screen(
            {"Games nearby", Menu(std::move(entries), Menu::LIST_WIDTH), go_back, notice});
    };
    context.screens.push_screen(
        {"Games nearby", Menu({{"Back", go_back}}, Menu::LIST_WIDTH), go_back, "Searching...", poll_lan_search});
}

} // namespace

void show_join_screen(ScreenContext& context, std::string notice) {
    context.end_game();
    const auto submit_join = [&context] { join_entered_address(context, JoinRequest::Intent::Join); };
    const auto go_back = [&context] { show_title_screen(context); };
    const Content& content = context.loaded.data->content;
    const std::vector<CreatureId>& shells = content.rules.shells;
    const auto get_selected_shell = [&] { return find_shell(content, context.choices.shell).value_or(shells.front()); };
    const auto cycle_shell = [&context, get_selected_shell, &content, &shells](int delta) {
        const CreatureDef& next_shell = content[shells[cycle_index(
            std::ranges::find(shells, get_selected_shell()) - shells.begin(), delta, shells.size())]];
        context.choices.shell = next_shell.name;
        context.get_screen().notice = next_shell.description;
    };
    std::vector<Menu::Entry> entries{
        {"Invite or address", submit_join, &context.choices.address},
        {"Party, if it has a name", submit_join, &context.choices.party},
        {.label = "Shell",
         .value = [get_selected_shell, &content] { return content[get_selected_shell()].title; },
         .adjust_value = cycle_shell},
        {"Join", submit_join},
        {"Start a private party there", [&context] { join_entered_address(context, JoinRequest::Intent::Start); }},
        {"Watch as a spectator", [&context] { join_entered_address(context, JoinRequest::Intent::Spectate); }},
        {"Search this network", [&context] { show_lan_search_screen(context); }}};
    for (const std::string& address : context.settings.recent_servers) {
        entries.push_back({"Rejoin " + address, [&context, address] {
                               context.choices.address = address;
                               join_entered_address(context, JoinRequest::Intent::Join);
                           }});
    }
    entries.push_back({"Back", go_back});
    context.screens.replace_all_screens(
        {"Join a game", Menu(std::move(entries), 300), go_back,
         notice.empty() ? "Paste a friend's invite with Ctrl+V, or type a server's address." : std::move(notice)});
}

} // namespace bk

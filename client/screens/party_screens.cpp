#include "client/screens/screens.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"

namespace bk {

namespace {

using Kind = LobbyCommand::Kind;

int get_lobby_option_value(const ClientSession& session, Kind kind) {
    const Roster& roster = session.get_roster();
    const std::vector<CreatureId>& shells = session.get_content().rules.shells;
    const Roster::Entry* local_entry = roster.find_entry(session.get_local_slot());
    switch (kind) {
    case Kind::Shell:
        return local_entry != nullptr ? static_cast<int>(std::ranges::find(shells, local_entry->shell) - shells.begin())
                                      : 0;
    case Kind::Colour: return local_entry != nullptr ? local_entry->colour : 0;
    case Kind::Companions: return roster.companion_count;
    case Kind::Open: return roster.is_open ? 1 : 0;
    case Kind::Spectators: return session.get_spectator_list().is_spectating_allowed ? 1 : 0;
    case Kind::Mode: return static_cast<int>(roster.run_config.mode);
    default: return roster.difficulty;
    }
}

bool is_party_leader(const ClientSession& session) {
    return session.get_roster().leader == session.get_local_slot();
}

void copy_invite(ScreenContext& context) {
    const std::string text = context.launcher.destination.invite.to_string();
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
    context.get_screen().notice = describe_invite_reachability(context.launcher.destination.address,
                                                               context.launcher.get_local_server() != nullptr);
    log::info("{}", context.get_screen().notice);
}

/// Returns an adjustable entry, or a read-only entry if `kind` is leader-only and this player is not the leader.
Menu::Entry make_lobby_option_entry(ScreenContext& context, std::string label, Kind kind,
                                    std::vector<std::string> names, std::vector<std::string> descriptions = {}) {
    // A choice is shown at once, and the server's value is authoritative again once the server confirms it.
    const auto unconfirmed_index = std::make_shared<std::optional<std::size_t>>();
    const auto get_current_index = [&context, kind, unconfirmed_index, option_count = names.size()] {
        const auto server_index = static_cast<std::size_t>(get_lobby_option_value(context.get_session(), kind));
        if (*unconfirmed_index == server_index) {
            unconfirmed_index->reset();
        }
        return unconfirmed_index->value_or(server_index) % option_count;
    };
    const auto cycle_option = [&context, kind, get_current_index, unconfirmed_index, option_count = names.size(),
                               descriptions = std::move(descriptions)](int delta) {
        const std::size_t next_index =
            cycle_index(static_cast<std::ptrdiff_t>(get_current_index()), delta, option_count);
        *unconfirmed_index = next_index;
        context.get_session().send_message(LobbyCommand{kind, next_index});
        context.get_screen().notice = descriptions.empty() ? "" : descriptions[next_index % descriptions.size()];
    };
    Menu::Entry entry{.label = std::move(label),
                      .value = [get_current_index, names = std::move(names)] { return names[get_current_index()]; }};
    if (!LobbyCommand::get_permission(kind).is_leader_only || is_party_leader(context.get_session())) {
        entry.adjust_value = cycle_option;
    }
    return entry;
}

/// Returns the entries common to the lobby and the pause menu.
std::vector<Menu::Entry> make_party_entries(ScreenContext& context) {
    if (context.get_session().is_observer()) {
        return {};
    }
    std::vector<std::string> counts{"none"};
    for (int count = 1; count < context.get_session().get_roster().max_size; ++count) {
        counts.push_back(std::to_string(count));
    }
    std::vector entries{
        make_lobby_option_entry(context, "Companions", Kind::Companions, counts,
                                {"Bots fill the places that people leave free, but none comes during a boss fight."})};
    if (context.launcher.is_solo()) {
        return entries;
    }
    entries.push_back(make_lobby_option_entry(
        context, "Who may join", Kind::Open, {"the invited", "anyone"},
        {"Only those who have the invite may join.", "Anyone who can reach this game may join."}));
    entries.push_back(make_lobby_option_entry(context, "Spectators", Kind::Spectators, {"not allowed", "allowed"},
                                              {"Nobody may watch. Any spectators are disconnected.",
                                               "Whoever may join may also watch and chat, without a player slot."}));
    entries.push_back({"Copy the invite", [&context] { copy_invite(context); }});
    if (context.launcher.get_local_server() != nullptr) {
        entries.push_back({"Open the router's port", [&context] {
                               context.get_screen().notice = context.launcher.open_router_port()
                                                                 ? "Asking the router..."
                                                                 : "The port is open already.";
                           }});
    }
    return entries;
}

void show_spectator_lobby_screen(ScreenContext& context) {
    const auto leave_lobby = [&context] { show_title_screen(context); };
    context.screens.replace_all_screens({.heading = "Spectating",
                                         .menu = Menu({{"Leave", leave_lobby}}),
                                         .on_escape = leave_lobby,
                                         .notice = "You will see the run when the leader starts it.",
                                         .shows_party = true});
}

} // namespace

/// A seed that is not a number is hashed.
void request_run_start(ScreenContext& context) {
    if (const std::string_view seed_text = trim_whitespace(context.choices.seed); !seed_text.empty()) {
        context.get_session().send_message(
            LobbyCommand{Kind::Seed, parse_number<std::uint64_t>(seed_text).value_or(
                                         compute_fnv_hash(to_byte_view(normalize_to_nfc(seed_text))) >> 32)});
    }
    context.get_session().send_message(LobbyCommand{Kind::Begin});
}

void show_lobby_screen(ScreenContext& context) {
    if (context.get_session().is_observer()) {
        show_spectator_lobby_screen(context);
        return;
    }
    const Content& content = context.get_session().get_content();
    std::vector<std::string> shells;
    std::vector<std::string> shell_descriptions;
    for (const CreatureId shell : content.rules.shells) {
        shells.push_back(content[shell].title);
        shell_descriptions.push_back(content[shell].description);
    }
    const bool is_leader = is_party_leader(context.get_session());
    std::vector<Menu::Entry> entries{
        {is_leader ? "Start" : "The leader will start", [&context] { request_run_start(context); }},
        make_lobby_option_entry(context, "Shell", Kind::Shell, shells, shell_descriptions),
        make_lobby_option_entry(context, "Colour", Kind::Colour,
                                {"red", "blue", "gold", "green", "violet", "teal", "pink", "lime"}),
        make_lobby_option_entry(context, "Difficulty", Kind::Difficulty, collect_names(content.rules.difficulties))};
    const RunConfig::Mode mode = context.get_session().get_roster().run_config.mode;
    if (context.get_session().get_roster().has_descent) {
        entries.push_back(make_lobby_option_entry(
            context, "Game", Kind::Mode, {"the campaign", "the Descent", "daily Descent"},
            {"Five floors, and a way out.", "Endless floors, each harder than the last. A wipe ends the run.",
             "The Descent, on the floors that everyone has today."}));
    }
    if (is_leader && mode == RunConfig::Mode::Descent) {
        entries.push_back({"Seed, if you have one", [&context] { request_run_start(context); }, &context.choices.seed});
    }
    std::ranges::copy(make_party_entries(context), std::back_inserter(entries));
    const auto leave_lobby = [&context] { show_title_screen(context); };
    entries.push_back({"Leave", leave_lobby});
    const auto refresh_on_party_change = [&context, is_leader, mode] {
        if (is_party_leader(context.get_session()) != is_leader ||
            context.get_session().get_roster().run_config.mode != mode) {
            const auto [selected_index, notice] =
                std::pair(context.get_screen().menu.get_selected_index(), context.get_screen().notice);
            show_lobby_screen(context);
            context.get_screen().menu.select_entry(selected_index);
            context.get_screen().notice = notice;
        }
    };
    const bool is_solo = context.launcher.is_solo();
    context.screens.replace_all_screens(
        {is_solo ? "Play solo" : "Your party", Menu(std::move(entries)), leave_lobby,
         is_solo ? shell_descriptions[get_lobby_option_value(context.get_session(), Kind::Shell) %
                                      shell_descriptions.size()]
                 : "Send friends the invite to paste into Join. They can also come after you start.",
         refresh_on_party_change, true});
}

void show_pause_menu(ScreenContext& context) {
    const auto resume_game = [&context] { context.screens.clear(); };
    std::vector<Menu::Entry> entries{{"Back to the game", resume_game},
                                     {"Settings", [&context] { show_settings_screen(context); }}};
    std::ranges::copy(make_party_entries(context), std::back_inserter(entries));
    entries.push_back({"Leave the game", [&context] { show_title_screen(context); }});
    entries.push_back({"Quit", [&context] { context.should_quit = true; }});
    const bool is_solo = context.launcher.is_solo();
    const RunConfig& run_config = context.get_session().get_roster().run_config;
    context.screens.replace_all_screens(
        {is_solo ? "Paused" : "The game goes on", Menu(std::move(entries)), resume_game,
         run_config.is_generated() ? fmt::format("These are the floors of seed {}.", run_config.seed) : ""});
}

} // namespace bk

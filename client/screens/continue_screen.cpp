#include "client/screens/screens.hpp"
#include "client/session/server_queries.hpp"
#include "common/core/log.hpp"

#include <deque>
#include <fmt/ranges.h>

namespace bk {

namespace {

constexpr std::size_t MAX_QUERIED_SERVERS = 32;

std::string format_time_ago(std::int64_t seconds) {
    const std::int64_t minutes = seconds / 60;
    return minutes < 2         ? "just now"
           : minutes < 120     ? fmt::format("{} minutes ago", minutes)
           : minutes < 48 * 60 ? fmt::format("{} hours ago", minutes / 60)
                               : fmt::format("{} days ago", minutes / 60 / 24);
}

Menu::Entry make_saved_run_entry(const RunList::Entry& run, const std::string& location_prefix,
                                 std::function<void()> on_resume) {
    return {.label = fmt::format("{}, {} points{}{}", run.floor, run.score, run.members.empty() ? "" : ", with ",
                                 fmt::join(run.members, ", ")),
            .action = std::move(on_resume),
            .value = [text = location_prefix + format_time_ago(run.age_seconds)] { return text; }};
}

std::string format_query_errors(const std::deque<std::string>& errors) {
    return errors.size() == 1 ? errors.front()
                              : fmt::format("{} ({} servers did not list their runs.)", errors.front(), errors.size());
}

/// Asks for a server's password, so that Continue can list the player's runs there.
void show_run_list_password_screen(ScreenContext& context, const std::string& address, std::string notice) {
    // The command-line password is the default until it has been used for a server.
    std::string& password = context.launcher.passwords[address] =
        context.launcher.destination.invite.server.host.empty() ? context.launcher.destination.password : "";
    const auto submit_password = [&context] { show_continue_screen(context); };
    const auto go_back = [&context, address] {
        context.launcher.passwords.erase(address);
        show_continue_screen(context);
    };
    context.screens.replace_all_screens(
        {address,
         Menu({{.label = "Password", .action = submit_password, .text = &password, .is_masked = true},
               {"Show my runs", submit_password},
               {"Back", go_back}}),
         go_back, std::move(notice)});
}

} // namespace

void show_continue_screen(ScreenContext& context) {
    const auto go_back = [&context] { show_title_screen(context); };
    const PublicKey local_key = KeyPair(context.profile.get_identity()).public_key;
    std::vector<Menu::Entry> entries;
    const std::unique_ptr<SaveStore> save_store = context.launcher.open_stores().saves;
    for (const RunList::Entry& run :
         make_run_list(local_key, save_store->find_runs({.member = local_key}).get(), save_store->get_unix_time())
             .runs) {
        const bool has_other_members = !run.members.empty();
        entries.push_back(make_saved_run_entry(
            run, has_other_members ? "you host, " : "",
            [&context, has_other_members, id = run.run] { start_local_game(context, has_other_members, id); }));
    }
    entries.push_back({"Back", go_back});

    using PendingQuery = std::pair<std::string, std::future<RunQueryResult>>;
    const auto pending_queries = std::make_shared<std::vector<PendingQuery>>();
    for (const KnownServers::Entry& server : KnownServers(context.profile.get_directory()).read_entries()) {
        if (pending_queries->size() < MAX_QUERIED_SERVERS) {
            const ConnectParams connect_params{.identity = context.profile.get_identity(),
                                               .password = context.launcher.passwords.contains(server.address)
                                                               ? context.launcher.passwords[server.address]
                                                               : "",
                                               .fingerprint = server.fingerprint};
            pending_queries->emplace_back(server.address, run_in_background([server, connect_params] {
                                              return query_saved_runs(server.address, connect_params);
                                          }));
        }
    }
    const auto poll_run_queries = [&context, pending_queries, errors = std::make_shared<std::deque<std::string>>(),
                                   pending_warning = std::exchange(context.pending_warnings, {})] {
        for (auto& [address, result_future] : *pending_queries) {
            if (!is_ready(result_future)) {
                continue;
            }
            const auto [list, error] = result_future.get();
            if (error) {
                log::info("{} gave no list of runs: {}", address, error->reason);
            } else {
                log::info("{} saved run{} on {}", list.runs.size(), list.runs.size() == 1 ? "" : "s", address);
            }
            if (error && error->recovery_action == Connection::DisconnectInfo::RecoveryAction::Password) {
                context.get_screen().menu.insert_entry_before_last(
                    {.label = "Enter the password to see your runs on " + address,
                     .action = [&context, server = address, reason = error->reason] {
                         show_run_list_password_screen(context, server, reason);
                     }});
                if (context.launcher.passwords.contains(address)) {
                    errors->push_front(address + ": " + error->reason); // The password that was just entered is wrong.
                }
            } else if (error) {
                errors->push_back(address + ": " + error->reason);
            }
            for (const RunList::Entry& run : list.runs) {
                const Invite invite{.server = Endpoint::parse_text(address), .run_id = run.run};
                context.get_screen().menu.insert_entry_before_last(
                    make_saved_run_entry(run, invite.server.host + ", ", [&context, invite] {
                        join_server(context, invite, JoinRequest::Intent::Join);
                    }));
            }
        }
        std::erase_if(*pending_queries, [](const PendingQuery& query) { return !query.second.valid(); });
        context.get_screen().notice = !pending_warning.empty()    ? pending_warning
                                      : !errors->empty()          ? format_query_errors(*errors)
                                      : !pending_queries->empty() ? "Asking the servers that you have played on..."
                                      : context.get_screen().menu.get_entry_count() > 1
                                          ? ""
                                          : "You have no saved runs here, or on any server that answered.";
    };
    context.screens.replace_all_screens(
        {"Continue", Menu(std::move(entries), Menu::LIST_WIDTH), go_back, {}, poll_run_queries});
}

} // namespace bk

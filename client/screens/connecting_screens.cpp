#include "client/screens/screens.hpp"

#include <fmt/core.h>

namespace bk {

namespace {

std::string describe_connection_progress(const ClientSession& session) {
    if (const std::optional<Download>& download = session.get_download()) {
        return fmt::format("Fetching the server's mods: {} of {} KiB", download->get_received_bytes() / 1024,
                           download->get_requested_bytes() / 1024 + 1);
    }
    if (const std::optional<TransferProgress> progress = session.get_connection().get_transfer_progress()) {
        return fmt::format("Loading {}: {} of {} KiB",
                           session.has_received_welcome() ? "the floor" : "the server's definitions",
                           progress->received_bytes / 1024, progress->total_bytes / 1024 + 1);
    }
    if (!session.get_disconnect_reason().empty() && !session.has_received_welcome()) {
        return session.get_disconnect_reason() + " Trying again.";
    }
    switch (session.get_connection().get_stage()) {
    case Connection::Stage::Connecting: return "Connecting to the server (2 of 5)";
    case Connection::Stage::Handshake: return "Checking its key (3 of 5)";
    default: return session.has_received_welcome() ? "Loading the floor (5 of 5)" : "Finding your party (4 of 5)";
    }
}

} // namespace

void show_connecting_screen(ScreenContext& context) {
    const auto cancel_connection = [&context] {
        context.launcher.get_local_server() != nullptr || context.launcher.has_joined_party()
            ? show_title_screen(context)
            : show_join_screen(context);
    };
    // The screen interrupts play, so a press that closely follows its opening or another press is an attack.
    const auto leave_unless_attacking = [cancel_connection,
                                         last_press_time = std::make_shared<Time>(get_steady_time())] {
        if (const Time now = get_steady_time(); now - std::exchange(*last_press_time, now) >= std::chrono::seconds(1)) {
            cancel_connection();
        }
    };
    const auto update_progress = [&context] {
        try {
            context.launcher.poll_address();
        } catch (const std::runtime_error& error) {
            show_join_screen(context, error.what());
            return;
        }
        context.get_screen().progress.reset();
        if (context.launcher.get_game() != nullptr && context.get_session().get_download()) {
            const Download& download = *context.get_session().get_download();
            context.get_screen().progress =
                static_cast<float>(download.get_received_bytes()) / static_cast<float>(download.get_requested_bytes());
        } else if (const auto progress = context.launcher.get_game() != nullptr
                                             ? context.get_session().get_connection().get_transfer_progress()
                                             : std::nullopt) {
            context.get_screen().progress = progress->get_fraction();
        }
        context.get_screen().notice =
            context.launcher.get_game() == nullptr
                ? fmt::format("Looking up {} (1 of 5)", context.launcher.destination.invite.server.host)
            : context.launcher.has_scene()
                ? context.get_session().get_disconnect_reason() +
                      (context.get_session().is_observer() ? " Retrying automatically."
                                                           : " Retrying automatically; your player slot is reserved.")
            : context.launcher.get_local_server() != nullptr ? ""
                                                             : describe_connection_progress(context.get_session());
    };
    context.screens.replace_all_screens(
        {context.launcher.has_scene() ? "Reconnecting" : "",
         Menu({context.launcher.has_scene() ? Menu::Entry{"Leave the game", leave_unless_attacking}
                                            : Menu::Entry{"Cancel", cancel_connection}}),
         context.launcher.has_scene() ? nullptr : std::function(cancel_connection),
         {},
         update_progress});
}

void show_password_screen(ScreenContext& context, std::string notice) {
    context.end_game();
    context.launcher.destination.password.clear();
    context.launcher.passwords.erase(context.launcher.destination.invite.server.to_string());
    const auto submit_join = [&context] { begin_connection_attempt(context); };
    const auto go_back = [&context] { show_join_screen(context); };
    context.screens.replace_all_screens({context.launcher.destination.invite.server.host,
                                         Menu({{.label = "Password",
                                                .action = submit_join,
                                                .text = &context.launcher.destination.password,
                                                .is_masked = true},
                                               {"Join", submit_join},
                                               {"Back", go_back}}),
                                         go_back, std::move(notice)});
}

void show_changed_key_screen(ScreenContext& context, const std::string& fingerprint, std::string notice) {
    context.end_game();
    context.launcher.passwords.erase(context.launcher.destination.invite.server.to_string());
    const auto go_back = [&context] { show_join_screen(context); };
    const auto trust_new_key = [&context, fingerprint] {
        context.launcher.destination.invite.fingerprint = fingerprint;
        context.launcher.destination.password.clear();
        begin_connection_attempt(context);
    };
    notice += fmt::format(" Trust it only if its host says that its fingerprint is {}.", fingerprint);
    context.screens.replace_all_screens({"The server's key has changed",
                                         Menu({{"Do not join", go_back}, {"Trust the new key", trust_new_key}}),
                                         go_back, std::move(notice)});
}

} // namespace bk

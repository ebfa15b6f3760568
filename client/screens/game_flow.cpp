#include "client/screens/screens.hpp"
#include "common/core/log.hpp"

namespace bk {

namespace {

void show_disconnection_screen(ScreenContext& context) {
    using RecoveryAction = Connection::DisconnectInfo::RecoveryAction;
    // Copies, since each screen ends the game.
    const std::string fingerprint = context.get_session().get_connection().get_server_fingerprint();
    const auto [reason, recovery_action] = context.get_session().get_connection().get_disconnect_info();
    log::warning("{}", reason);
    if (context.launcher.get_local_server() != nullptr) {
        show_title_screen(context, reason);
    } else if (recovery_action == RecoveryAction::None) {
        show_join_screen(context, reason);
    } else if (recovery_action == RecoveryAction::Password) {
        show_password_screen(context, reason);
    } else {
        show_changed_key_screen(context, fingerprint, reason);
    }
}

void show_game(ScreenContext& context) {
    std::exchange(context.choices.should_pause_on_join, false) ? show_pause_menu(context) : context.screens.clear();
    context.save_settings(); // The server is now among the recent ones.
    if (!context.pending_warnings.empty()) {
        context.launcher.get_game()->get_announcements().post_notification(std::exchange(context.pending_warnings, {}),
                                                                           8);
    }
}

void show_background_result(ScreenContext& context, const std::string& message) {
    log::info("{}", message);
    if (Screen* screen = context.screens.get_top_screen()) {
        screen->notice = message;
    } else {
        context.launcher.get_game()->get_announcements().post_notification(message, 10);
    }
}

} // namespace

void start_local_game(ScreenContext& context, bool is_hosting, RunId run_id, FloorPolicy floor_policy) {
    try {
        context.launcher.start_local_game(is_hosting, run_id, floor_policy);
        show_connecting_screen(context);
    } catch (const std::runtime_error& error) {
        show_title_screen(context, error.what());
    }
}

void join_entered_address(ScreenContext& context, JoinRequest::Intent intent) {
    try {
        Invite invite = Invite::parse_text(context.choices.address);
        invite.run_id = intent == JoinRequest::Intent::Start ? 0 : invite.run_id;
        join_server(context, invite, intent);
    } catch (const std::invalid_argument& error) {
        show_join_screen(context, fmt::format("That is not an address or an invite: {}.", error.what()));
    }
}

void join_server(ScreenContext& context, const Invite& invite, JoinRequest::Intent intent) {
    if (context.launcher.select_destination(invite, intent)) {
        begin_connection_attempt(context);
    } else {
        show_changed_key_screen(context, invite.fingerprint,
                                "This invite's fingerprint differs from the one stored for this server.");
    }
}

void begin_connection_attempt(ScreenContext& context) {
    context.launcher.begin_connection_attempt();
    show_connecting_screen(context);
}

void update_game_screens(ScreenContext& context) {
    using Phase = ClientSession::Phase;
    if (const std::optional<std::string> message = context.launcher.poll_port_mapping()) {
        show_background_result(context, *message);
    }
    if (const std::optional<std::string> message = context.launcher.poll_recording_error()) {
        show_background_result(context, *message);
    }
    const std::optional<Phase> phase = context.launcher.poll_phase_change();
    if (phase == Phase::Lobby) {
        std::exchange(context.choices.should_skip_lobby, false) && !context.get_session().is_observer()
            ? request_run_start(context)
            : show_lobby_screen(context);
    } else if (phase == Phase::Playing) {
        show_game(context);
    } else if (phase == Phase::Ended) {
        show_disconnection_screen(context);
    } else if (phase) {
        show_connecting_screen(context);
    }
}

} // namespace bk

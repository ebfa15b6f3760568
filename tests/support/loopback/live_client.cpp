#include "tests/support/loopback/live_client.hpp"

#include "client/session/invite.hpp"
#include "client/session/server_queries.hpp"
#include "tests/support/process.hpp"

#include <fmt/format.h>

namespace bk {

namespace {

ClientSession create_live_session(const Invite& invite, const std::string& name, const std::string& password) {
    return {make_udp_transport_factory(invite.server.resolve_address()),
            {compute_digest(to_byte_view(name)),
             {.name = name, .run = invite.run_id, .invite_code = invite.code},
             password,
             invite.fingerprint},
            {std::make_shared<const Content>()},
            get_steady_time()};
}

} // namespace

LiveClient::LiveClient(const std::string& address, const std::string& name, const std::string& password)
    : session(create_live_session(Invite::parse_text(address), name, password)), name_(name) {}

void LiveClient::run_script(std::string_view script_text) {
    script_runner_.emplace(std::make_shared<const Script>(parse_script("script", script_text)));
    for (const Chat& message : chat_history_) {
        script_runner_->record_chat(message, session);
    }
}

std::string LiveClient::format_state() const {
    constexpr std::array PHASE_NAMES{"connecting", "in the lobby", "playing", "reconnecting", "ended"};
    std::string text = fmt::format("{}: {}", name_, PHASE_NAMES.at(static_cast<std::size_t>(session.get_phase())));
    if (session.has_scene()) {
        const Actor& actor = session.get_scene().local_player;
        text += fmt::format(", tick {}, floor {}, position {:.2f} {:.2f}, health {:.0f}", session.get_scene().tick,
                            session.get_floor_index() + 1, actor.position.x.to_float(), actor.position.y.to_float(),
                            actor.health.to_float());
    }
    if (script_runner_) {
        text += has_finished_script() ? ", script finished" : ", at " + script_runner_->format_location();
    }
    return session.get_disconnect_reason().empty() ? text : text + ", disconnected: " + session.get_disconnect_reason();
}

void LiveClient::update_client() {
    if (script_runner_ && !has_finished_script()) {
        script_runner_->update_session(session, get_steady_time());
    } else {
        session.update_session(get_steady_time(), [&] { return input; });
    }
    std::ranges::copy(session.get_chat_messages(), std::back_inserter(chat_history_));
}

bool LiveClient::play_until(const std::function<bool(const Scene&)>& predicate) {
    using Phase = ClientSession::Phase;
    const bool has_finished = wait_until([&] {
        update_while_waiting();
        return session.get_phase() == Phase::Ended ||
               (session.get_phase() == Phase::Playing && predicate(session.get_scene()));
    });
    return has_finished && session.get_phase() == Phase::Playing;
}

// NOLINTNEXTLINE(readability-make-member-function-const): update_while_waiting changes this client.
bool LiveClient::wait_for_phase(ClientSession::Phase phase) {
    wait_until([&] {
        update_while_waiting();
        return session.get_phase() == phase || session.get_phase() == ClientSession::Phase::Ended;
    });
    return session.get_phase() == phase;
}

bool LiveClient::wait_for_chat(std::string_view text) {
    return play_until([&](const Scene&) {
        return std::ranges::any_of(chat_history_,
                                   [&](const Chat& message) { return message.text.find(text) != std::string::npos; });
    });
}

const VisibleCreature* find_other_player(const Scene& scene) {
    const auto found = std::ranges::find_if(scene.creatures, &VisibleCreature::is_player);
    return found != scene.creatures.end() ? &*found : nullptr;
}

} // namespace bk

#include "client/bot/script_runner.hpp"

#include <fmt/format.h>

namespace bk {

namespace {

constexpr std::size_t MAX_UNREAD_CHAT_MESSAGES = 1000;
constexpr Fixed ARRIVAL_DISTANCE = 0.25_fx;
constexpr Fixed MAX_ARRIVAL_SPEED = 0.005_fx; ///< In tiles per tick.

std::optional<Input> make_idle_input_unless(bool is_complete) {
    return is_complete ? std::nullopt : std::optional(Input{});
}

} // namespace

std::optional<bool> is_prop_open(const ClientGameState& state, Cell cell) {
    const std::vector<FixtureState>& fixtures = state.get_scene().floor.fixtures;
    std::optional<bool> is_open;
    for (std::size_t index = 0; index < fixtures.size(); ++index) {
        if (state.get_terrain().get_fixture_body(index).get_covered_cells().contains(cell)) {
            is_open = is_open.value_or(false) || fixtures[index].is_open;
        }
    }
    return is_open;
}

void ScriptRunner::update_session(ClientSession& session, Time now) {
    const SessionStats previous_stats = session.get_stats();
    const int idle_step_count = command_index_ == script_->commands.size() ? command_step_count_ : -1;
    session.update_session(now, [&] { return compute_input(session); });
    const SessionStats& stats = session.get_stats();
    // `inputs_in_flight` is current only when a snapshot has just arrived.
    is_finished_ |= stats.snapshot_count > previous_stats.snapshot_count && idle_step_count >= stats.inputs_in_flight;
    if (stats.reconnection_count != previous_stats.reconnection_count && is_chat_echo_pending_) {
        is_chat_sent_ = false; // The message may have been lost with the connection.
    }
    for (const Chat& message : session.get_chat_messages()) {
        record_chat(message, session);
    }
}

void ScriptRunner::record_chat(const Chat& message, const ClientSession& session) {
    // A spectator is not told its own name, which the server may have changed.
    if (session.is_observer() ? is_chat_echo_pending_ && !message.spectator_name.empty() &&
                                    message.text == script_->commands[command_index_].text
                              : message.sender_slot == session.get_local_slot()) {
        is_chat_echo_pending_ = false;
        return;
    }
    unread_chat_.push_back(message.text);
    if (unread_chat_.size() > MAX_UNREAD_CHAT_MESSAGES) {
        unread_chat_.pop_front();
    }
}

std::string ScriptRunner::format_location() const {
    return fmt::format("{}:{}", script_->name,
                       script_->commands[std::min(command_index_, script_->commands.size() - 1)].line);
}

Input ScriptRunner::compute_input(ClientSession& session) {
    std::optional<Input> command_input;
    while (!command_input && command_index_ < script_->commands.size()) {
        command_input = run_command(script_->commands[command_index_], session);
        if (!command_input) {
            ++command_index_;
            command_step_count_ = 0;
        }
    }
    ++command_step_count_;
    chat_cooldown_ = std::max(chat_cooldown_ - 1, 0);
    Input input = command_input.value_or(Input{});
    input.aim = aim_;
    return input;
}

std::optional<Input> ScriptRunner::run_command(const ScriptCommand& command, ClientSession& session) {
    if (session.is_observer() && (command.input != Input{} || command.kind == ScriptCommand::Kind::MoveTo ||
                                  command.kind == ScriptCommand::Kind::Aim)) {
        throw std::runtime_error("a spectator can only wait and say");
    }
    switch (command.kind) {
    case ScriptCommand::Kind::HoldInput:
        return command_step_count_ < command.count ? std::optional(command.input) : std::nullopt;
    case ScriptCommand::Kind::MoveTo: return move_to_cell(session, command.cell);
    case ScriptCommand::Kind::Aim: aim_ = command.input.aim; return std::nullopt;
    case ScriptCommand::Kind::Say: return make_idle_input_unless(send_chat(session, command.text));
    case ScriptCommand::Kind::WaitForChat: return make_idle_input_unless(consume_chat(command.text));
    case ScriptCommand::Kind::WaitForFloor:
        return make_idle_input_unless(std::cmp_greater_equal(session.get_floor_index() + 1, command.count));
    case ScriptCommand::Kind::WaitForPlayers:
        return make_idle_input_unless(
            std::ranges::count(session.get_roster().entries, false, &Roster::Entry::is_companion) >= command.count);
    case ScriptCommand::Kind::WaitForOpen: break;
    }
    const std::optional<bool> is_open = is_prop_open(session, command.cell);
    if (!is_open) {
        throw std::runtime_error(fmt::format("there is no prop at {} {}", command.cell.x, command.cell.y));
    }
    return make_idle_input_unless(*is_open);
}

/// Walks in a straight line, and completes once the lobster has stopped near the centre of `cell`.
std::optional<Input> ScriptRunner::move_to_cell(const ClientSession& session, Cell cell) const {
    if (!session.get_terrain().get_layout().tiles.contains(cell)) {
        throw std::runtime_error(fmt::format("{} {} is outside the floor", cell.x, cell.y));
    }
    const Actor& actor = session.get_scene().local_player;
    if (is_within_distance(actor.position, cell.get_centre(), ARRIVAL_DISTANCE)) {
        return make_idle_input_unless(get_length(actor.velocity) <= MAX_ARRIVAL_SPEED);
    }
    Input input;
    input.set_move_direction(cell.get_centre() - actor.position);
    if (is_within_distance(actor.position, cell.get_centre(), 1_fx)) {
        input.strength = Input::FULL_STRENGTH / 2; // Limits the overshoot when several steps run in one update.
    }
    return input;
}

/// Returns true once the server has echoed `text`. Messages are a second apart, to stay within the server's rate limit.
bool ScriptRunner::send_chat(ClientSession& session, const std::string& text) {
    if (!is_chat_sent_ && chat_cooldown_ == 0) {
        session.send_message(Chat{.text = text});
        is_chat_sent_ = is_chat_echo_pending_ = true;
    }
    if (!is_chat_sent_ || is_chat_echo_pending_) {
        return false;
    }
    is_chat_sent_ = false;
    chat_cooldown_ = TICKS_PER_SECOND;
    return true;
}

/// Discards unread messages up to the first that contains `text`, and returns whether there was one.
bool ScriptRunner::consume_chat(const std::string& text) {
    bool is_found = false;
    for (; !is_found && !unread_chat_.empty(); unread_chat_.pop_front()) {
        is_found = unread_chat_.front().find(text) != std::string::npos;
    }
    return is_found;
}

} // namespace bk

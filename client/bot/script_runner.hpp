#pragma once

#include "client/bot/script.hpp"
#include "client/session/client_session.hpp"

#include <deque>

namespace bk {

/// Controls a client session with the commands of a script. It counts steps, not wall-clock time.
class ScriptRunner {
public:
    explicit ScriptRunner(std::shared_ptr<const Script> script) : script_(std::move(script)) {}

    /// Keeps `message` for a later `wait_for_chat`. `update_session` calls this itself.
    void record_chat(const Chat& message, const ClientSession& session);
    /// Updates `session` with the script's inputs. Throws std::runtime_error if a command names a cell that it cannot
    /// use.
    void update_session(ClientSession& session, Time now);
    /// Whether every command has run and the server has confirmed the resulting inputs.
    bool is_finished() const { return is_finished_; }
    /// Returns FILE:LINE of the current command, or of the last one.
    std::string format_location() const;

private:
    Input compute_input(ClientSession& session);
    /// Returns the input for this step, or nullopt if `command` is complete.
    std::optional<Input> run_command(const ScriptCommand& command, ClientSession& session);
    std::optional<Input> move_to_cell(const ClientSession& session, Cell cell) const;
    bool send_chat(ClientSession& session, const std::string& text);
    bool consume_chat(const std::string& text);

    std::shared_ptr<const Script> script_;
    std::size_t command_index_ = 0;
    int command_step_count_ = 0; ///< Steps spent on the current command, or since the last one.
    Angle aim_;
    std::deque<std::string> unread_chat_;
    bool is_chat_echo_pending_ = false;
    bool is_chat_sent_ = false;
    Ticks chat_cooldown_ = 0;
    bool is_finished_ = false;
};

/// Returns whether a prop that covers `cell` is open or active in the scene of `state`, or nullopt if the cell has no
/// prop.
std::optional<bool> is_prop_open(const ClientGameState& state, Cell cell);

} // namespace bk

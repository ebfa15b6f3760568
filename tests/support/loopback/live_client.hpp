#pragma once

#include "client/bot/script_runner.hpp"

namespace bk {

/// A headless client on a real UDP socket, through which a test observes the game and sends input.
class LiveClient {
public:
    /// `address` may be an invite. The player's identity is derived from `name`.
    LiveClient(const std::string& address, const std::string& name, const std::string& password = {});
    LiveClient(const LiveClient&) = delete;
    LiveClient& operator=(const LiveClient&) = delete;
    ~LiveClient() = default;

    /// Runs `script_text` from the next step on, instead of `input`. Throws std::invalid_argument for a syntax error.
    void run_script(std::string_view script_text);
    bool has_finished_script() const { return script_runner_ && script_runner_->is_finished(); }
    /// Whether this client has a scene in which the prop in `cell`, such as a door, is open.
    bool is_prop_open_in_scene(Cell cell) const {
        return session.has_scene() && is_prop_open(session, cell).value_or(false);
    }
    /// Returns one line with the phase, position, health and script location.
    std::string format_state() const;

    /// Receives messages and runs the steps that are due.
    void update_client();
    /// Updates the session until `predicate` returns true. Returns false on timeout or if the session ends.
    bool play_until(const std::function<bool(const Scene&)>& predicate);
    bool wait_for_phase(ClientSession::Phase phase);
    bool wait_for_disconnect() { return wait_for_phase(ClientSession::Phase::Ended); }
    /// Waits until any chat message so far contains `text`; returns false on timeout or if the session ends.
    bool wait_for_chat(std::string_view text);

    ClientSession session;
    Input input; ///< Sent on every step, unless a script is running.
    /// Called repeatedly while this client waits. LoopbackTest replaces it to update its other clients too.
    std::function<void()> update_while_waiting = [this] { update_client(); };

private:
    std::string name_;
    std::optional<ScriptRunner> script_runner_;
    std::vector<Chat> chat_history_;
};

/// Returns the first remote player in `scene`, or null if there is none.
const VisibleCreature* find_other_player(const Scene& scene);

} // namespace bk

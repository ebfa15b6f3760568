#pragma once

#include "client/host/local_server.hpp"
#include "client/host/port_mapping.hpp"
#include "client/launch/loaded_data.hpp"
#include "client/launch/player_choices.hpp"
#include "client/play/game.hpp"
#include "client/profile/known_servers.hpp"
#include "client/recording/session_recorder.hpp"
#include "client/session/invite.hpp"

namespace bk {

/// Starts and ends the current game, on this process's own server or on a remote one.
class GameLauncher {
public:
    /// The server that the player is joining, or has joined.
    struct JoinDestination {
        Invite invite;
        Address address; ///< What `invite` resolves to.
        JoinRequest::Intent intent = JoinRequest::Intent::Join;
        std::string password;
    };

    struct OpenedSaveStore {
        std::unique_ptr<SaveStore> saves;
        bool is_persistent = false; ///< If not, no replays are recorded either.
    };

    /// The arguments must outlive this object. A problem that does not stop the game is put in `warnings`.
    GameLauncher(const ClientOptions& options, const Profile& profile, Settings& settings, const LoadedData& loaded,
                 PlayerChoices& choices, std::string& warnings);

    OpenedSaveStore open_stores(FloorPolicy floor_policy = FloorPolicy::KeepSaved);
    /// `run_id` is the saved run to continue, or 0 for a new run. Throws std::runtime_error if the server cannot start.
    void start_local_game(bool is_hosting, RunId run_id, FloorPolicy floor_policy);
    /// Returns false if the invite's fingerprint differs from the one that is stored for the server.
    bool select_destination(const Invite& invite, JoinRequest::Intent intent);
    /// Starts to resolve the destination's host name.
    void begin_connection_attempt();
    /// Starts the session once the host name is resolved. Throws std::runtime_error if it cannot be.
    void poll_address();
    void end_game();

    /// Returns the session's phase if it has changed since the last call.
    std::optional<ClientSession::Phase> poll_phase_change();
    /// Asks the router to forward the local server's port. Returns false if it already does.
    bool open_router_port();
    /// Returns the router's result as a message for the player, once.
    std::optional<std::string> poll_port_mapping();

    /// Returns why the game is no longer being recorded as a message for the player, once.
    std::optional<std::string> poll_recording_error();

    /// Both return null if there is none.
    Game* get_game() const { return game_.get(); }
    LocalServer* get_local_server() const { return local_server_.get(); }
    bool is_solo() const { return local_server_ && local_server_->is_solo(); }
    bool has_scene() const { return game_ && game_->get_session().has_scene(); }
    bool has_joined_party() const { return has_joined_party_; }
    /// A solo game's clock can be paused.
    Time get_time() const { return local_server_ ? local_server_->get_clock().get_time() : get_steady_time(); }

    JoinDestination destination;
    std::map<std::string, std::string> passwords; ///< Keyed by HOST:PORT. Never written to disk.

private:
    void start_session(Address server);
    void store_server_key();
    void handle_first_join();

    const ClientOptions& options_;
    const Profile& profile_;
    Settings& settings_;
    const LoadedData& loaded_;
    PlayerChoices& choices_;
    std::string& warnings_;
    const KnownServers known_servers_{profile_.get_directory()};

    std::future<Address> address_future_;
    std::unique_ptr<PortMapping> port_mapping_;
    std::unique_ptr<LocalServer> local_server_;
    std::unique_ptr<Game> game_;
    std::unique_ptr<SessionRecorder> recorder_;
    ClientSession::Phase phase_{};
    bool has_joined_party_ = false;
};

} // namespace bk

#pragma once

#include "client/session/client_game_state.hpp"
#include "client/session/connection.hpp"
#include "client/session/download.hpp"
#include "client/session/input_clock.hpp"
#include "client/session/prediction.hpp"
#include "client/session/view_clock.hpp"

#include <memory>

namespace bk {

/// The client's local definitions, which are used if the server's are identical.
struct LocalContent {
    std::shared_ptr<const Content> content;
    std::uint64_t hash = 0;
    std::optional<AssetDirectories> asset_directories; ///< Empty if the client needs no textures or sounds.
    bool is_decode_only = false;                       ///< Decode and acknowledge snapshots; no prediction or scene.
};

/// One player's or spectator's session on a server. The transport and the time are injected, and there is no window
/// dependency. A scene exists from the first snapshot on, and is frozen while reconnecting.
class ClientSession : public ClientGameState {
public:
    enum class Phase : std::uint8_t { Connecting, Lobby, Playing, Reconnecting, Ended };

    ClientSession(TransportFactory transport_factory, ConnectParams connect_params, LocalContent local_content,
                  Time now);

    /// Processes received messages, runs each due step with an input from `read_input`, and updates the scene for
    /// `now`. A spectator's inputs are discarded.
    void update_session(Time now, const std::function<Input()>& read_input);
    /// Does nothing unless the session is in a lobby or playing.
    void send_message(const ClientMessage& message);
    /// For a spectator. The scene changes to that player when the server's snapshots do.
    void follow_player(PlayerSlot slot);
    /// Follows the player after the current one in the roster, wrapping around.
    void follow_next_player();
    /// Without this call, the server reserves the player's slot for a while.
    void leave_party();

    Phase get_phase() const;
    Connection& get_connection() { return connection_; }
    const Connection& get_connection() const { return connection_; }
    /// Returns why the session ended or is reconnecting, as text for the player.
    const std::string& get_disconnect_reason() const { return connection_.get_disconnect_info().reason; }
    bool has_received_welcome() const { return stream_.has_value(); }
    /// Returns nullopt unless a download is in progress.
    const std::optional<Download>& get_download() const { return download_; }
    /// Returns the server's assets that differ from the local files.
    const DataFiles::Overlay& get_downloaded_files() const { return downloaded_files_; }
    Sequence get_next_sequence() const { return stream_ ? stream_->prediction.get_next_sequence() : 0; }
    /// Returns the local actor as it should be drawn: interpolated through the step that `input` will produce, so that
    /// input shows on the next frame at any frame rate, and with corrections blended out.
    Actor predict_drawn_actor(const Input& input) const;

    /// Returns the predicted events of the inputs that the last snapshot confirmed. The server does not send them.
    std::span<const Event> get_confirmed_events() const { return stream_->prediction.get_confirmed_events(); }
    /// Requires a scene.
    const NewFloor& get_floor_description() const { return floor_->description; }

    // If set, these are called with each snapshot and each reliable message, after it has been applied.
    std::function<void(const Snapshot&)> on_snapshot;
    std::function<void(const ServerMessage&)> on_message;

private:
    /// State that lasts from a Welcome until the connection is lost.
    struct StreamState {
        bool is_in_lobby = false;
        std::uint32_t floor_instance_id = 0; ///< The server's ID for the scene's floor; 0 before any.
        std::unique_ptr<Floor> next_floor;   ///< Until its first snapshot arrives.
        Ticks latest_snapshot_tick = 0;
        Sequence received_sequence = 0;
        InputClock input_clock;
        ViewClock view_clock;
        Prediction prediction;
        int unsent_input_count = 0;
        Time last_send_time{};
        std::vector<Event> pending_events;
    };

    void receive_messages(Time now);
    void handle_message(const ServerMessage& server_message);
    void handle_message(const Welcome& welcome);
    void handle_message(const Roster& roster);
    void handle_message(const AssetManifest& manifest);
    void run_download_step(const std::function<Bytes()>& step);
    void receive_snapshot(ByteView bytes);
    void update_stats(const Snapshot& snapshot);
    void apply_snapshot(const Snapshot& snapshot);
    void reconcile_prediction(const LocalPlayerState& local_state);
    void run_due_steps(Time now, const std::function<Input()>& read_input);
    void update_scene(Time now);

    Connection connection_;

    std::optional<StreamState> stream_;
    std::optional<AssetDirectories> asset_directories_;
    bool is_decode_only_;
    std::optional<Download> download_;
    std::optional<std::uint64_t> manifest_hash_; ///< Of the manifest received on this connection.
    DataFiles::Overlay downloaded_files_;
    Time last_update_time_;
    PlayerSlot followed_slot_ = 0; ///< A spectator's choice, which is repeated after a reconnection.

    Vec2 correction_; ///< Offset from the predicted position to the drawn position; decays each tick.
};

} // namespace bk

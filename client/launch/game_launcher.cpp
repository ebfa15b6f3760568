#include "client/launch/game_launcher.hpp"

#include "client/session/server_queries.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/os/network_interfaces.hpp"
#include "server/save/memory_save_store.hpp"
#include "server/storage/sqlite_save_store.hpp"

namespace bk {

GameLauncher::GameLauncher(const ClientOptions& options, const Profile& profile, Settings& settings,
                           const LoadedData& loaded, PlayerChoices& choices, std::string& warnings)
    : destination{.password = options.password}, options_(options), profile_(profile), settings_(settings),
      loaded_(loaded), choices_(choices), warnings_(warnings) {}

GameLauncher::OpenedSaveStore GameLauncher::open_stores(FloorPolicy floor_policy) {
    try {
        auto store = std::make_unique<SqliteSaveStore>(profile_.get_saves_directory(), *loaded_.data,
                                                       get_game_name(options_.floor_override.level),
                                                       StoreOptions{.floor_policy = floor_policy});
        if (options_.is_demo || options_.is_trial || !options_.floor_override.monster.empty()) {
            // Clients identify a host by its key.
            return {std::make_unique<MemorySaveStore>(store->get_persistent_state().seed)};
        }
        warnings_ = store->get_repair_notice().empty() ? warnings_ : store->get_repair_notice();
        return {std::move(store), true};
    } catch (const std::runtime_error& error) {
        warnings_ = fmt::format("Nothing can be saved. {}", error.what());
        log::warning("{}", warnings_);
    }
    return {std::make_unique<MemorySaveStore>()};
}

void GameLauncher::start_local_game(bool is_hosting, RunId run_id, FloorPolicy floor_policy) {
    end_game();
    const Address address =
        is_hosting ? Endpoint{options_.bind_address, static_cast<std::uint16_t>(options_.port)}.resolve_address()
                   : Address::make_loopback();
    auto [save_store, is_persistent] = open_stores(floor_policy);
    auto replay_store = !is_persistent
                            ? nullptr
                            : std::make_unique<ReplayStore>(profile_.get_replays_directory(),
                                                            std::uintmax_t{1'000'000} * ReplayStore::DEFAULT_MEGABYTES);
    local_server_ = std::make_unique<LocalServer>(
        *loaded_.data, std::move(save_store), std::move(replay_store), address,
        ServerSettings{.max_players = is_hosting ? ServerSettings::DEFAULT_PARTY_SIZE : 1,
                       .seed = generate_random_uint64() >> 32,
                       .max_spectators = is_hosting ? ServerSettings::DEFAULT_PARTY_SIZE : 0,
                       .name = normalize_name(choices_.name).value_or("Brinekeep"),
                       .host = KeyPair(profile_.get_identity()).public_key,
                       .mode = RunConfig::parse_mode(choices_.mode)});
    const Address bound_address = local_server_->get_address();
    Address advertised_address = bound_address;
    if (bound_address.host == 0) {
        const std::vector<NetworkInterface> interfaces = list_network_interfaces();
        advertised_address.host = interfaces.empty() ? Address::make_loopback().host : interfaces.front().address;
    }
    destination.invite = {
        {advertised_address.format_host(), bound_address.port}, local_server_->get_server_fingerprint(), run_id};
    destination.intent = JoinRequest::Intent::Start;
    start_session(bound_address.host == 0 ? Address::make_loopback(bound_address.port) : bound_address);
    destination.address = advertised_address;
}

bool GameLauncher::select_destination(const Invite& invite, JoinRequest::Intent intent) {
    // A password entered for one server is not sent to another.
    if (!destination.invite.server.host.empty() && destination.invite.server.to_string() != invite.server.to_string()) {
        destination.password.clear();
    }
    if (const auto password = passwords.find(invite.server.to_string()); password != passwords.end()) {
        destination.password = password->second;
    }
    destination.invite = invite;
    destination.intent = intent;
    const std::string known_fingerprint = known_servers_.find_fingerprint(invite.server);
    if (!known_fingerprint.empty() && !invite.fingerprint.empty() && known_fingerprint != invite.fingerprint) {
        return false;
    }
    destination.invite.fingerprint = known_fingerprint.empty() ? invite.fingerprint : known_fingerprint;
    return true;
}

void GameLauncher::begin_connection_attempt() {
    end_game();
    address_future_ = run_in_background([server = destination.invite.server] { return server.resolve_address(); });
}

void GameLauncher::poll_address() {
    if (is_ready(address_future_)) {
        start_session(address_future_.get());
    }
}

void GameLauncher::start_session(Address server) {
    destination.address = server;
    const ConnectParams connect_params{profile_.get_identity(),
                                       {choices_.name, choices_.party, choices_.shell, choices_.difficulty,
                                        destination.intent, destination.invite.run_id, destination.invite.code},
                                       destination.password,
                                       destination.invite.fingerprint};
    game_ = std::make_unique<Game>(
        ClientSession(make_udp_transport_factory(server), connect_params, loaded_.local_content, get_time()), settings_,
        choices_.is_first_person, options_.is_demo);
    if (settings_.recording_megabytes > 0 && !options_.is_trial && options_.floor_override.monster.empty()) {
        recorder_ = std::make_unique<SessionRecorder>(
            game_->get_session(), loaded_.files,
            RecorderOutput::make_store_output(RecordingStore(profile_.get_recordings_directory()),
                                              std::uintmax_t{1'000'000} * settings_.recording_megabytes));
    }
    phase_ = ClientSession::Phase::Connecting;
    has_joined_party_ = false;
}

void GameLauncher::end_game() {
    if (game_) {
        game_->get_session().leave_party();
    }
    recorder_.reset();
    game_.reset();
    local_server_.reset();
    port_mapping_.reset();
    address_future_ = {};
}

/// Called once, when the player first joins a party.
void GameLauncher::handle_first_join() {
    ClientSession& session = game_->get_session();
    destination.invite.run_id = session.get_roster().run;
    destination.invite.code = session.get_roster().invite_code;
    if (!local_server_) {
        passwords[destination.invite.server.to_string()] = destination.password;
        settings_.add_recent_server(destination.invite.server.to_string());
    }
    if (session.is_observer()) {
        return;
    }
    if (choices_.companion_count > 0) {
        session.send_message(LobbyCommand{LobbyCommand::Kind::Companions,
                                          static_cast<std::uint8_t>(std::exchange(choices_.companion_count, 0))});
    }
    if (const Roster::Entry* local_entry = session.get_roster().find_entry(session.get_local_slot());
        local_entry != nullptr && !choices_.shell.empty() &&
        session.get_content()[local_entry->shell].name != choices_.shell) {
        game_->get_announcements().post_notification(fmt::format("You are back as your {} from earlier in this run.",
                                                                 session.get_content()[local_entry->shell].title),
                                                     10);
    }
}

void GameLauncher::store_server_key() {
    const Connection& connection = game_->get_session().get_connection();
    if (connection.get_server_fingerprint().empty() ||
        connection.get_disconnect_info().recovery_action == Connection::DisconnectInfo::RecoveryAction::TrustNewKey) {
        return;
    }
    destination.invite.fingerprint = connection.get_server_fingerprint();
    try {
        known_servers_.store_fingerprint(destination.invite.server, destination.invite.fingerprint);
    } catch (const std::runtime_error& error) {
        warnings_ = fmt::format("Cannot store the server's fingerprint. {}", error.what());
    }
}

std::optional<ClientSession::Phase> GameLauncher::poll_phase_change() {
    using Phase = ClientSession::Phase;
    const Phase previous_phase = std::exchange(phase_, game_->get_session().get_phase());
    if (phase_ == previous_phase) {
        return std::nullopt;
    }
    // The server's key is stored before the password prompt, because the pinned key protects the password.
    if (!local_server_ && !has_joined_party_) {
        store_server_key();
    }
    if ((phase_ == Phase::Lobby || phase_ == Phase::Playing) && !std::exchange(has_joined_party_, true)) {
        handle_first_join();
    }
    return phase_;
}

std::optional<std::string> GameLauncher::poll_recording_error() {
    const std::optional<std::string> error = recorder_ ? recorder_->take_error() : std::nullopt;
    return error ? std::optional(fmt::format("Recording has stopped: {}.", *error)) : std::nullopt;
}

bool GameLauncher::open_router_port() {
    if (!port_mapping_) {
        port_mapping_ = std::make_unique<PortMapping>(local_server_->get_address().port);
    }
    return port_mapping_->external_endpoint.valid();
}

std::optional<std::string> GameLauncher::poll_port_mapping() {
    if (!port_mapping_ || !is_ready(port_mapping_->external_endpoint)) {
        return std::nullopt;
    }
    try {
        destination.invite.server = port_mapping_->external_endpoint.get();
        destination.address = destination.invite.server.resolve_address();
        return fmt::format("The router now forwards {}, until you leave. Copy the invite again.",
                           destination.invite.server.to_string());
    } catch (const std::runtime_error& error) {
        port_mapping_.reset();
        return error.what();
    }
}

} // namespace bk

#include "server/connection/server.hpp"

#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/core/version.hpp"
#include "common/core/worker.hpp"
#include "common/net/address.hpp"
#include "server/replay/content_hash.hpp"

#include <fmt/ranges.h>

namespace bk {

namespace {

using namespace std::chrono_literals;

constexpr Time HELLO_TIMEOUT = 5s;
constexpr Time IDLE_CONNECTION_TIMEOUT = 15s;
constexpr Time MAX_CATCH_UP_TIME = 2s;
constexpr int MAX_EVENTS_PER_UPDATE = 20'000; ///< So that a message flood cannot delay the tick.
constexpr Rate CONNECTION_MESSAGE_RATE{5ms, 600};

std::string format_party_label(const Party& party) {
    const RunMetadata metadata = party.get_metadata();
    return metadata.name.empty() ? fmt::format("party {:016x}", metadata.id)
                                 : fmt::format("the party '{}'", metadata.name);
}

/// Also normalizes the player and party names. Throws JoinRefusedError.
void validate_join_request(JoinRequest& join_request, const Content& content) {
    const std::optional<std::string> name = normalize_name(join_request.name);
    const std::optional<std::string> party = join_request.party.empty() ? "" : normalize_name(join_request.party);
    if (!name || !party) {
        throw JoinRefusedError(
            fmt::format("A {} name needs 1 to {} visible characters.", name ? "party's" : "player's", MAX_NAME_LENGTH));
    }
    if (!find_shell(content, join_request.shell)) {
        throw JoinRefusedError(fmt::format("The shells here are {}.", fmt::join(get_shell_names(content), ", ")));
    }
    if (!join_request.difficulty.empty() && !find_difficulty(content, join_request.difficulty)) {
        throw JoinRefusedError(
            fmt::format("The difficulties here are {}.", fmt::join(collect_names(content.rules.difficulties), ", ")));
    }
    join_request.name = *name;
    join_request.party = *party;
}

} // namespace

Server::Server(Transport& transport, const GameData& data, SaveStore& save_store, const ServerSettings& settings,
               const SaveStore::PersistentState& persistent_state)
    : data_(data), save_store_(save_store), settings_(settings), key_pair_(persistent_state.seed),
      secure_transport_(transport, Cipher::Side::Server, key_pair_),
      admission_(settings, key_pair_.public_key, persistent_state.bans),
      context_{transport_, data, settings_, [&save_store] { return save_store.get_unix_time(); },
               compute_content_hash(data)},
      party_manager_(context_, save_store, persistent_state), asset_server_(transport_, data.assets),
      definitions_hash_(compute_definitions_hash(data.definitions)) {}

void Server::update_state(Time now) {
    now_ = now;
    transport_.set_time(now);
    if (connections_.empty() || now - (epoch_ + get_tick_start_time(tick_count_)) > MAX_CATCH_UP_TIME) {
        epoch_ = now - get_tick_start_time(tick_count_ + 1);
    }
    for (int count = 0; count < MAX_EVENTS_PER_UPDATE; ++count) {
        const std::optional<NetEvent> event = transport_.poll_event();
        if (!event) {
            break;
        }
        handle_event(*event);
    }
    update_pending_connections();

    int due_tick_count = 0;
    for (; epoch_ + get_tick_start_time(tick_count_ + 1) <= now_; ++tick_count_) {
        ++due_tick_count;
    }
    // Each party's work is done in one pass, for CPU cache locality.
    for (Party& party : party_manager_.get_live_parties()) {
        advance_party(party, due_tick_count);
        party_manager_.persist_party(party, now_);
        disconnect_spectators(party);
        party.replicate_state();
    }
    asset_server_.send_asset_chunks(now_, connections_.size() > pending_peers_.size());
    if (now_ >= next_cleanup_) {
        next_cleanup_ = now_ + 1s;
        drop_timed_out_clients();
        admission_.evict_idle_addresses(now_);
        party_manager_.update_parties(now_);
    }
    transport_.flush_messages();
}

void Server::advance_party(Party& party, int tick_count) const {
    for (int count = 0; count < tick_count; ++count) {
        if (const TickRecord* record = party.advance_tick(); record != nullptr && on_tick) {
            on_tick(party, *record);
        }
    }
}

std::optional<Time> Server::get_next_tick_time() const {
    return connections_.empty() ? std::nullopt : std::optional(epoch_ + get_tick_start_time(tick_count_ + 1));
}

void Server::shut_down_server(const Refusal& refusal) {
    while (!connections_.empty()) {
        refuse_client(connections_.begin()->first, refusal);
    }
    transport_.flush_messages();
    save_runs();
}

void Server::save_runs() {
    // Joins and leaves queued since the last tick must be applied to the world before saving.
    ++tick_count_;
    for (Party& party : party_manager_.get_live_parties()) {
        advance_party(party, 1);
        party.flush_replay(ChunkPosition::Middle);
    }
    party_manager_.mark_saves_due();
    party_manager_.update_parties(now_);
}

void Server::handle_event(const NetEvent& event) {
    const auto connection = connections_.find(event.peer);
    if (event.kind == NetEvent::Kind::Connected && !admission_.try_accept_connection(event.host, now_)) {
        transport_.disconnect_peer(event.peer);
    } else if (event.kind == NetEvent::Kind::Connected) {
        connections_[event.peer] = {now_, event.host};
        pending_peers_.insert(event.peer);
    } else if (event.kind == NetEvent::Kind::Disconnected) {
        erase_connection(event.peer, true);
    } else if (connection != connections_.end() && event.kind == NetEvent::Kind::Verified) {
        connection->second.key = event.key;
    } else if (connection != connections_.end() && event.kind == NetEvent::Kind::Acknowledged) {
        connection->second.last_received_at = now_;
    } else if (connection != connections_.end()) {
        run_client_handler(event.peer, [&] { receive_message(event.peer, connection->second, event); });
    }
}

/// Runs `handler`. A malformed message or a refusal disconnects only `peer`.
void Server::run_client_handler(PeerId peer, const std::function<void()>& handler) {
    try {
        handler();
    } catch (const MalformedDataError& error) {
        log::warning("Dropped {} for a malformed message: {}", Address{connections_.at(peer).host}.format_host(),
                     error.what());
        refuse_client(peer, {fmt::format("The server could not read a message: {}.", error.what())});
    } catch (const JoinRefusedError& error) {
        log::info("Refused {}: {}", Address{connections_.at(peer).host}.format_host(), error.what());
        refuse_client(peer, {error.what(), error.recovery_action});
    }
}

void Server::receive_message(PeerId peer, Connection& connection, const NetEvent& message) {
    connection.last_received_at = now_;
    if (!connection.message_limiter.try_consume_token(CONNECTION_MESSAGE_RATE, now_)) {
        throw JoinRefusedError("Your game sent messages too fast.", Refusal::RecoveryAction::Reconnect);
    }
    if (connection.party == nullptr && !connection.hello && message.channel == Channel::Control) {
        handle_hello(peer, connection, decode_hello(message.bytes));
    } else if (connection.party != nullptr && message.channel == Channel::Inputs) {
        const InputPacket packet = decode_inputs(message.bytes);
        connection.slot ? connection.party->receive_inputs(*connection.slot, packet)
                        : connection.party->receive_spectator_inputs(peer, packet);
    } else if (message.channel == Channel::Downloads) {
        asset_server_.receive_message(peer, message.bytes);
    } else if (message.channel == Channel::Control) {
        const ClientMessage client_message = decode_client_message(message.bytes, data_.content.get_table_sizes());
        if (const auto* lobby_command = std::get_if<LobbyCommand>(&client_message);
            lobby_command != nullptr && lobby_command->kind == LobbyCommand::Kind::Leave) {
            disconnect_client(peer, false);
        } else if (connection.party != nullptr) {
            connection.slot ? connection.party->receive_message(*connection.slot, client_message, now_)
                            : connection.party->receive_spectator_message(peer, client_message, now_);
        }
    } else {
        throw MalformedDataError("unexpected message on this channel");
    }
}

void Server::handle_hello(PeerId peer, Connection& connection, Hello hello) {
    if (hello.version != PROTOCOL_VERSION) {
        throw JoinRefusedError(hello.version < PROTOCOL_VERSION
                                   ? "The server runs a newer Brinekeep. Update your game."
                                   : "The server runs an older Brinekeep. Its host must update it.");
    }
    admission_.check_ban(connection.key);
    admission_.check_password(connection.host, connection.key, hello.password_proof, now_);
    const bool is_spectator = hello.join_request.intent == JoinRequest::Intent::Spectate;
    if (is_spectator && std::ranges::any_of(connections_, [&](const auto& other) {
            return other.second.key == connection.key && other.second.slot;
        })) {
        throw JoinRefusedError("You are playing on this server. Leave that game before you watch one.");
    }
    if (hello.join_request.intent != JoinRequest::Intent::ListRuns) {
        drop_duplicate_connection(peer, connection.key);
        admission_.check_address_limit(static_cast<int>(std::ranges::count_if(connections_, [&](const auto& other) {
            return other.first != peer && other.second.host == connection.host &&
                   is_admitted(other.first, other.second);
        })));
        validate_join_request(hello.join_request, data_.content);
        is_spectator ? require_spectator_capacity() : require_capacity(connection.key);
    }
    if (!is_spectator) {
        connection.saved_runs = party_manager_.query_saved_runs(connection.key, hello.join_request);
    }
    connection.hello = std::move(hello);
    connection.saved_runs.valid() ? continue_join(peer, connection) : select_party(peer, connection, {});
}

bool Server::is_admitted(PeerId peer, const Connection& connection) const {
    return connection.party != nullptr || asset_server_.is_downloading(peer) ||
           (connection.hello && connection.hello->join_request.intent != JoinRequest::Intent::ListRuns);
}

/// An existing connection with the same `key` may have died undetected. Its slot passes to the new connection.
void Server::drop_duplicate_connection(PeerId peer, const PublicKey& key) {
    const auto duplicate = std::ranges::find_if(connections_, [&](const auto& other) {
        return other.first != peer && other.second.key == key && is_admitted(other.first, other.second);
    });
    if (duplicate != connections_.end()) {
        const PeerId old_peer = duplicate->first;
        transport_.send_message(
            old_peer, Channel::Control,
            encode_message(ServerMessage(Refusal{"You joined this server again from somewhere else."})));
        disconnect_client(old_peer, true);
    }
}

/// Advances the join of a connection that is waiting for the save store, if the result is ready.
void Server::continue_join(PeerId peer, Connection& connection) {
    if (!connection.saved_runs.valid()) {
        admit_to_party(peer, connection);
        return;
    }
    if (!is_ready(connection.saved_runs)) {
        return;
    }
    std::vector<RunMetadata> saved_runs;
    try {
        saved_runs = connection.saved_runs.get();
    } catch (const std::runtime_error& error) {
        log::error("Cannot read the saved runs: {}", error.what());
        throw JoinRefusedError("The server cannot read its saved runs. Its log says why.",
                               Refusal::RecoveryAction::Reconnect);
    }
    if (connection.hello->join_request.intent == JoinRequest::Intent::ListRuns) {
        transport_.send_message(
            peer, Channel::Control,
            encode_message(ServerMessage(party_manager_.list_player_runs(connection.key, std::move(saved_runs)))));
        disconnect_client(peer, false);
    } else {
        select_party(peer, connection, std::move(saved_runs));
    }
}

void Server::select_party(PeerId peer, Connection& connection, std::vector<RunMetadata> saved_runs) {
    JoinRequest& join_request = connection.hello->join_request;
    Party* spectated_party = join_request.intent == JoinRequest::Intent::Spectate
                                 ? &party_manager_.find_spectated_party(connection.key, join_request)
                                 : nullptr;
    const std::optional<RunMetadata> metadata =
        spectated_party != nullptr
            ? spectated_party->get_metadata()
            : party_manager_.find_party(connection.key, join_request, std::move(saved_runs), now_);
    if (metadata && !metadata->is_open && !metadata->has_member(connection.key)) {
        admission_.check_invite_code(connection.host, join_request.invite_code, metadata->code, now_);
    }
    if (spectated_party != nullptr && !spectated_party->is_spectating_allowed()) {
        throw JoinRefusedError(SPECTATING_DISALLOWED_REASON);
    }
    if (asset_server_.needs_download(connection.hello->asset_hash)) {
        BitReader::require_valid(!asset_server_.is_downloading(peer), "duplicate asset download request");
        asset_server_.send_manifest(peer);
        connection.hello.reset();
        return;
    }
    asset_server_.remove_client(peer);
    if (spectated_party != nullptr) {
        admit_spectator(peer, connection, *spectated_party);
        return;
    }
    if (!metadata) {
        admission_.consume_party_token(connection.host, now_);
    }
    join_request.run = metadata ? metadata->id : party_manager_.create_party(join_request).get_id();
    admit_to_party(peer, connection);
}

int Server::count_occupied_slots(const PublicKey& excluded_key) const {
    int occupied_count = 0;
    for (const Party& party : party_manager_.get_live_parties()) {
        occupied_count += party.get_slot_table().count_occupied_slots(now_, excluded_key);
    }
    return occupied_count;
}

void Server::require_capacity(const PublicKey& player) const {
    const int other_player_count = count_occupied_slots(player);
    if (is_draining_ && other_player_count == count_occupied_slots({})) {
        throw JoinRefusedError("The server is about to stop, and accepts no new players.");
    }
    if (other_player_count >= settings_.max_players) {
        throw JoinRefusedError("The server is full.", Refusal::RecoveryAction::Reconnect);
    }
}

void Server::admit_to_party(PeerId peer, Connection& connection) {
    const JoinRequest& join_request = connection.hello->join_request;
    Party* party = party_manager_.open_party(join_request.run, now_);
    if (party == nullptr) {
        return;
    }
    require_capacity(connection.key);
    if (party->get_slot_table().count_occupied_slots(now_, connection.key) >= settings_.party_size) {
        throw JoinRefusedError(join_request.party.empty() ? "That party is full."
                                                          : fmt::format("The party '{}' is full.", join_request.party),
                               Refusal::RecoveryAction::Reconnect);
    }
    if (!party->get_slot_table().find_slot(connection.key) && !party->can_add_member()) {
        throw JoinRefusedError(fmt::format(
            "That party already keeps the progress of {} players in this run, which is the limit.", MAX_PLAYER_SLOTS));
    }
    for (Party& other : party_manager_.get_live_parties()) {
        other.release_reserved_slot(connection.key);
    }
    connection.slot = party->admit_player(peer, connection.host, connection.key, join_request.name,
                                          *find_shell(data_.content, join_request.shell));
    send_welcome(peer, connection, *party, party->get_slot_table().members[*connection.slot].name);
}

void Server::require_spectator_capacity() const {
    if (is_draining_) {
        throw JoinRefusedError("The server is about to stop, and accepts no new spectators.");
    }
    if (count_spectators() >= settings_.max_spectators) {
        throw JoinRefusedError(settings_.max_spectators == 0
                                   ? "This server does not allow spectators."
                                   : fmt::format("The server has its limit of {} spectator{}.",
                                                 settings_.max_spectators, settings_.max_spectators == 1 ? "" : "s"),
                               Refusal::RecoveryAction::Reconnect);
    }
}

void Server::admit_spectator(PeerId peer, Connection& connection, Party& party) {
    if (party.get_spectator_table().spectators.size() >= SpectatorList::MAX_SIZE) {
        throw JoinRefusedError(fmt::format("That party has its limit of {} spectators.", SpectatorList::MAX_SIZE),
                               Refusal::RecoveryAction::Reconnect);
    }
    send_welcome(peer, connection, party, party.admit_spectator(peer, connection.hello->join_request.name));
}

/// Completes the join of a player or a spectator whom `party` has admitted as `name`.
void Server::send_welcome(PeerId peer, Connection& connection, Party& party, const std::string& name) {
    connection.party = &party;
    pending_peers_.erase(peer);
    save_store_.record_player(connection.key, name);
    const bool has_definitions = connection.hello->definitions_hash == definitions_hash_;
    transport_.send_message(
        peer, Channel::Control,
        encode_message(ServerMessage(Welcome{connection.slot.value_or(0),
                                             has_definitions ? std::vector<DefinitionFile>{} : data_.definitions})));
    connection.hello.reset();
    log::info("'{}' {} {} ({} connected), from {} with the key {:.12}", name,
              connection.slot ? "joined" : "is watching", format_party_label(party),
              party.get_slot_table().count_connected_players(), Address{connection.host}.format_host(),
              to_hex(connection.key));
}

/// Disconnects the spectators if the leader disallows them, or if no player is connected. In the second case they keep
/// trying to reconnect, since the players may be reconnecting too.
void Server::disconnect_spectators(const Party& party) {
    const std::map<PeerId, Spectator>& spectators = party.get_spectator_table().spectators;
    while (!spectators.empty() &&
           (!party.is_spectating_allowed() || party.get_slot_table().count_connected_players() == 0)) {
        refuse_client(spectators.begin()->first, party.is_spectating_allowed()
                                                     ? Refusal{NO_PLAYERS_REASON, Refusal::RecoveryAction::Reconnect}
                                                     : Refusal{SPECTATING_DISALLOWED_REASON});
    }
}

void Server::update_pending_connections() {
    for (auto next = pending_peers_.begin(); next != pending_peers_.end();) {
        const PeerId peer = *next++;
        if (Connection& connection = connections_.at(peer); connection.hello) {
            run_client_handler(peer, [&] { continue_join(peer, connection); });
        } else if (now_ - connection.last_received_at >
                   (asset_server_.is_downloading(peer) ? IDLE_CONNECTION_TIMEOUT : HELLO_TIMEOUT)) {
            disconnect_client(peer, false);
        }
    }
}

void Server::drop_timed_out_clients() {
    for (auto next = connections_.begin(); next != connections_.end();) {
        auto& [peer, connection] = *next++;
        if (connection.party == nullptr) {
            continue;
        }
        connection.last_received_at = connection.party->is_in_lobby() ? now_ : connection.last_received_at;
        if (now_ - connection.last_received_at > IDLE_CONNECTION_TIMEOUT) {
            disconnect_client(peer, true);
        }
    }
}

void Server::disconnect_client(PeerId peer, bool should_reserve_slot) {
    transport_.disconnect_peer(peer);
    erase_connection(peer, should_reserve_slot);
}

void Server::refuse_client(PeerId peer, const Refusal& refusal) {
    transport_.send_message(peer, Channel::Control, encode_message(ServerMessage(refusal)));
    disconnect_client(peer, false);
}

void Server::erase_connection(PeerId peer, bool should_reserve_slot) {
    const auto entry = connections_.extract(peer);
    if (!entry) {
        return;
    }
    const Connection& connection = entry.mapped();
    pending_peers_.erase(peer);
    asset_server_.remove_client(peer);
    admission_.record_disconnect(connection.host);
    if (Party* party = connection.party; party != nullptr && !connection.slot) {
        log::info("'{}' stopped watching {}", party->get_spectator_table().spectators.at(peer).name,
                  format_party_label(*party));
        party->release_spectator(peer);
    } else if (party != nullptr) {
        int reserved_count = 0;
        for (const Party& other : party_manager_.get_live_parties()) {
            reserved_count += other.get_slot_table().count_reserved_slots(connection.host, now_);
        }
        party->release_player(
            *connection.slot, now_,
            should_reserve_slot && reserved_count < settings_.max_per_address ? now_ + SLOT_RESERVATION_TIME : now_);
        log::info("'{}' {} {} ({} connected)", party->get_slot_table().members[*connection.slot].name,
                  should_reserve_slot ? "dropped out of" : "left", format_party_label(*party),
                  party->get_slot_table().count_connected_players());
    }
}

std::vector<Server::ConnectedPlayer> Server::get_connected_players() const {
    std::vector<ConnectedPlayer> players;
    for (const Party& party : party_manager_.get_live_parties()) {
        for (const Member& member : party.get_slot_table().members) {
            if (member.link) {
                players.push_back({*member.key, member.name, connections_.at(member.link->peer).host, party.get_id()});
            }
        }
        for (const auto& [peer, spectator] : party.get_spectator_table().spectators) {
            const Connection& connection = connections_.at(peer);
            players.push_back({connection.key, spectator.name, connection.host, party.get_id(), true});
        }
    }
    return players;
}

int Server::count_spectators() const {
    std::size_t spectator_count = 0;
    for (const Party& party : party_manager_.get_live_parties()) {
        spectator_count += party.get_spectator_table().spectators.size();
    }
    return static_cast<int>(spectator_count);
}

ServerStatus Server::get_status() const {
    ServerStatus status{settings_.name, VERSION, 0, settings_.max_players, 0, !settings_.password.empty()};
    for (const Party& party : party_manager_.get_live_parties()) {
        status.player_count += party.get_slot_table().count_connected_players();
        status.party_count += party.get_slot_table().count_connected_players() > 0 ? 1 : 0;
    }
    return status;
}

void Server::broadcast_chat(const std::string& text) {
    for (Party& party : party_manager_.get_live_parties()) {
        party.broadcast_message(Chat{.text = text});
    }
}

void Server::kick_player(const PublicKey& player, const std::string& reason) {
    for (auto next = connections_.begin(); next != connections_.end();) {
        if (const auto& [peer, connection] = *next++; connection.key == player) {
            refuse_client(PeerId{peer}, {reason});
        }
    }
    for (Party& party : party_manager_.get_live_parties()) {
        party.release_reserved_slot(player);
    }
}

void Server::set_ban_state(const PublicKey& player, bool is_banned) {
    if (is_banned) {
        admission_.bans.insert(player);
        kick_player(player, "You are banned from this server.");
    } else {
        admission_.bans.erase(player);
    }
}

} // namespace bk

#include "client/session/client_session.hpp"

#include "common/core/overloaded.hpp"
#include "common/definitions/definitions.hpp"
#include "common/sim/actor_step.hpp"

#include <cmath>
#include <fmt/format.h>

namespace bk {

namespace {

using namespace std::chrono_literals;

constexpr Time INPUT_ACK_TIMEOUT = 5s;             ///< For the server to acknowledge an input.
constexpr Fixed MAX_BLEND_DISTANCE = 3_fx;         ///< In tiles; a larger correction snaps.
constexpr double CORRECTION_DECAY_PER_TICK = 0.82; ///< The fraction that remains after each tick.
constexpr int MAX_LIVE_INPUT_STEPS = 8;            ///< After a stall, only this many latest steps read input.
constexpr std::size_t MAX_PENDING_EVENTS = 4096;

ConnectParams set_initial_asset_hash(ConnectParams connect_params, bool needs_assets) {
    connect_params.asset_hash = needs_assets ? std::optional<std::uint64_t>(0) : std::nullopt;
    return connect_params;
}

Fixed get_fractional_part(double value) {
    return Fixed::from_raw(static_cast<std::int64_t>((value - std::floor(value)) * Fixed::ONE));
}

} // namespace

ClientSession::ClientSession(TransportFactory transport_factory, ConnectParams connect_params,
                             LocalContent local_content, Time now)
    : ClientGameState(std::move(local_content.content),
                      connect_params.join_request.intent == JoinRequest::Intent::Spectate),
      connection_(std::move(transport_factory),
                  set_initial_asset_hash(std::move(connect_params), local_content.asset_directories.has_value()),
                  local_content.hash, now),
      asset_directories_(std::move(local_content.asset_directories)), is_decode_only_(local_content.is_decode_only),
      last_update_time_(now) {}

ClientSession::Phase ClientSession::get_phase() const {
    if (connection_.get_stage() == Connection::Stage::Ended) {
        return Phase::Ended;
    }
    if (stream_ && (stream_->floor_instance_id > 0 || stream_->is_in_lobby)) {
        return stream_->floor_instance_id > 0 ? Phase::Playing : Phase::Lobby;
    }
    return floor_ ? Phase::Reconnecting : Phase::Connecting;
}

void ClientSession::update_session(Time now, const std::function<Input()>& read_input) {
    events_.clear();
    chat_.clear();
    pings_.clear();
    receive_messages(now);
    if (get_phase() == Phase::Playing) {
        run_due_steps(now, read_input);
        update_scene(now);
    }
    last_update_time_ = now;
    connection_.flush_messages();
}

void ClientSession::send_message(const ClientMessage& message) {
    if (stream_) {
        connection_.send_message(Channel::Control, encode_message(message));
    }
}

void ClientSession::follow_player(PlayerSlot slot) {
    followed_slot_ = slot;
    send_message(FollowRequest{slot});
}

void ClientSession::follow_next_player() {
    // The last request may not have taken effect yet.
    const PlayerSlot current_slot = roster_.find_entry(followed_slot_) != nullptr ? followed_slot_ : scene_.slot;
    if (const auto next = std::ranges::upper_bound(roster_.entries, current_slot, {}, &Roster::Entry::slot);
        !roster_.entries.empty()) {
        follow_player((next != roster_.entries.end() ? *next : roster_.entries.front()).slot);
    }
}

void ClientSession::leave_party() {
    connection_.send_message(Channel::Control, encode_message(ClientMessage(LobbyCommand{LobbyCommand::Kind::Leave})));
    connection_.close_connection({"You left."});
    connection_.flush_messages();
}

void ClientSession::receive_messages(Time now) {
    const auto reset_if_disconnected = [&] {
        if (connection_.get_stage() < Connection::Stage::HelloSent) {
            stream_.reset();
            download_.reset();
            manifest_hash_.reset();
        }
    };
    // A lobby may send nothing for a long time, so there the transport's own timeout detects a dead server.
    connection_.advance_time(now, get_phase() == Phase::Lobby     ? Time::max()
                                  : get_phase() == Phase::Playing ? INPUT_ACK_TIMEOUT
                                                                  : Connection::LOADING_TIMEOUT);
    reset_if_disconnected();
    const int previous_snapshot_count = stats_.snapshot_count;
    try {
        while (const std::optional<NetEvent> message = connection_.poll_message()) {
            stats_.received_bytes += std::ssize(message->bytes);
            if (message->channel == Channel::Control) {
                handle_message(decode_server_message(message->bytes, content_->get_table_sizes()));
            } else if (message->channel == Channel::Downloads) {
                BitReader::require_valid(download_.has_value(), "download data arrived with no download in progress");
                run_download_step([&] {
                    download_->receive_chunk(message->bytes);
                    return Bytes{};
                });
            } else if (stream_) {
                receive_snapshot(message->bytes);
            }
        }
    } catch (const MalformedDataError& error) {
        connection_.close_connection(
            {fmt::format("The server sent a message that could not be read: {}.", error.what())});
    }
    reset_if_disconnected();
    if (stream_ && stats_.snapshot_count != previous_snapshot_count) {
        stream_->view_clock.record_snapshot_arrival(stream_->latest_snapshot_tick, now);
    }
}

void ClientSession::handle_message(const ServerMessage& server_message) {
    const bool is_initial_message =
        std::holds_alternative<Welcome>(server_message) || std::holds_alternative<AssetManifest>(server_message);
    BitReader::require_valid(std::holds_alternative<Refusal>(server_message) ||
                                 (is_initial_message != has_received_welcome() && !download_),
                             "the message type is unexpected in this session state");
    std::visit(Overloaded{[&](const Refusal& refusal) { connection_.handle_refusal(refusal); },
                          [&](const Welcome& welcome) { handle_message(welcome); },
                          [&](const Roster& roster) { handle_message(roster); },
                          [&](const NewFloor& floor) {
                              stream_->next_floor = std::make_unique<Floor>(content_, floor, is_observer_);
                              connection_.record_progress();
                          },
                          [&](const Chat& chat_message) { chat_.push_back(chat_message); },
                          [&](const Ping& ping) { pings_.push_back(ping); },
                          [&](const Scoreboard& scoreboard) { scoreboard_ = scoreboard; },
                          [&](const AssetManifest& manifest) { handle_message(manifest); },
                          [&](const SpectatorList& list) { spectator_list_ = list; }, [](const RunList&) {}},
               server_message);
    if (on_message) {
        on_message(server_message);
    }
}

void ClientSession::handle_message(const AssetManifest& manifest) {
    BitReader::require_valid(asset_directories_ && !manifest_hash_, "the asset manifest is unrequested or a duplicate");
    manifest_hash_ = compute_asset_hash(manifest);
    run_download_step([&] { return encode_message(download_.emplace(manifest, *asset_directories_).get_request()); });
}

/// Runs `step`, one step of a download, and sends the bytes that it returns to the server.
void ClientSession::run_download_step(const std::function<Bytes()>& step) {
    try {
        connection_.send_message(Channel::Downloads, step());
    } catch (const std::runtime_error& error) {
        connection_.close_connection({fmt::format("The server's mods could not be fetched: {}.", error.what())});
        return;
    }
    connection_.record_progress();
    if (download_->is_done()) {
        downloaded_files_ = std::exchange(download_, std::nullopt)->get_files();
        connection_.resend_hello(*manifest_hash_);
    }
}

void ClientSession::handle_message(const Welcome& welcome) {
    stream_ = StreamState{};
    if (is_observer_) {
        follow_player(followed_slot_);
    } else {
        scene_.slot = welcome.slot;
    }
    stats_.reconnection_count += floor_ ? 1 : 0;
    connection_.record_progress();
    if (welcome.definitions.empty()) {
        return;
    }
    Diagnostics diagnostics;
    Content content = read_definitions(welcome.definitions, diagnostics);
    if (!diagnostics.errors.empty()) {
        connection_.close_connection(
            {"This game cannot read the server's definitions: " + diagnostics.errors.begin()->to_string()});
        return;
    }
    content_ = std::make_shared<const Content>(std::move(content));
    connection_.set_definitions_hash(compute_definitions_hash(welcome.definitions));
}

void ClientSession::handle_message(const Roster& roster) {
    BitReader::require_valid(roster.difficulty < content_->rules.difficulties.size() &&
                                 !(roster.is_in_lobby && stream_->floor_instance_id > 0),
                             "the roster's difficulty or lobby state is invalid");
    set_roster(roster);
    if (std::exchange(stream_->is_in_lobby, roster.is_in_lobby)) {
        connection_.record_progress();
    }
    connection_.set_rejoin_party(roster);
    if (roster.is_in_lobby) {
        floor_.reset();
        connection_.mark_connection_established();
        connection_.set_missing_run_policy(JoinRequest::MissingPartyAction::RecreateInLobby);
    }
}

void ClientSession::receive_snapshot(ByteView bytes) {
    StreamState& stream = *stream_;
    const auto [floor_instance_id, tick] = decode_snapshot_header(bytes);
    const bool is_new_floor =
        stream.next_floor && stream.next_floor->description.floor_instance_id == floor_instance_id;
    if (tick <= stream.latest_snapshot_tick || floor_instance_id == 0 ||
        (!is_new_floor && stream.floor_instance_id != floor_instance_id)) {
        return;
    }
    const Snapshot snapshot =
        decode_snapshot(bytes, content_->get_table_sizes(), (is_new_floor ? stream.next_floor : floor_)->decoder);
    const LocalPlayerState& local_state = snapshot.local_player_state;
    BitReader::require_valid(is_valid_actor(*content_, local_state.actor), "the local player's actor state is invalid");
    if (is_new_floor) {
        floor_ = std::move(stream.next_floor);
        stream.floor_instance_id = floor_instance_id;
        connection_.mark_connection_established();
        // The scene uses a local counter, because a restarted server may reuse a floor instance ID.
        scene_ = {.tick = std::min(scene_.tick, tick),
                  .floor_instance_id = scene_.floor_instance_id + 1,
                  .slot = scene_.slot,
                  .colours = scene_.colours,
                  .local_player = local_state.actor};
    }
    stream.latest_snapshot_tick = tick;
    if (std::exchange(stream.received_sequence, local_state.queue.received_count) != local_state.queue.received_count ||
        is_new_floor || is_observer_) {
        connection_.record_progress();
    }
    if (local_state.progress.wipe_count != scene_.progress.wipe_count || is_new_floor) {
        stream.prediction.clear_projectiles();
        stream.pending_events.clear();
    }
    scene_.progress = local_state.progress;
    scene_.slot = is_observer_ ? local_state.slot : scene_.slot;
    scene_.camp = is_observer_ ? Camp{} : local_state.camp;
    connection_.set_missing_run_policy(!scene_.progress.is_over() ? JoinRequest::MissingPartyAction::Refuse
                                       : roster_.is_open          ? JoinRequest::MissingPartyAction::RecreateAndStart
                                                                  : JoinRequest::MissingPartyAction::RecreateInLobby);
    if (is_decode_only_) {
        stream.prediction.discard_inputs_before(local_state.queue.processed_count);
        // Without prediction, casts are derived from the server's count of started abilities.
        stats_.cast_count +=
            static_cast<std::uint8_t>(local_state.actor.ability_use_count - scene_.local_player.ability_use_count);
        scene_.local_player = local_state.actor;
        scene_.party_inventory = local_state.party_inventory;
    } else {
        apply_snapshot(snapshot);
    }
    if (!is_observer_) {
        stream.input_clock.adjust_rate(local_state.queue, stream.prediction.get_next_sequence(),
                                       stream.view_clock.get_jitter());
    }
    update_stats(snapshot);
    if (on_snapshot) {
        on_snapshot(snapshot);
    }
}

void ClientSession::reconcile_prediction(const LocalPlayerState& local_state) {
    const Vec2 drawn_position = scene_.local_player.position + correction_;
    const bool is_correction = stream_->prediction.reconcile_state(floor_->terrain, scene_, local_state,
                                                                   floor_->replica.build_floor_state(scene_.slot));
    stats_.correction_count += is_correction ? 1 : 0;
    correction_ = is_within_distance(drawn_position, scene_.local_player.position, MAX_BLEND_DISTANCE)
                      ? drawn_position - scene_.local_player.position
                      : Vec2{};
}

void ClientSession::apply_snapshot(const Snapshot& snapshot) {
    floor_->replica.apply_snapshot(snapshot);
    if (is_observer_) {
        scene_.local_player = snapshot.local_player_state.actor;
        scene_.party_inventory = snapshot.local_player_state.party_inventory;
        sync_floor_state();
    } else {
        reconcile_prediction(snapshot.local_player_state);
    }
    for (const Event& event : snapshot.events) {
        BitReader::require_valid(is_in_world_bounds(event.position), "an event position is out of bounds");
        if (stream_->pending_events.size() < MAX_PENDING_EVENTS) {
            stream_->pending_events.push_back(event);
        }
    }
}

void ClientSession::update_stats(const Snapshot& snapshot) {
    ++stats_.snapshot_count;
    stats_.inputs_in_flight =
        stream_->prediction.get_next_sequence() - snapshot.local_player_state.queue.processed_count;
    stats_.view_delay = stream_->view_clock.get_delay();
    for (const Entity& entity : snapshot.entities) {
        stats_.visible_creature_count += entity.id.is_creature() ? 1 : 0;
        stats_.visible_projectile_count +=
            entity.id.kind == EntityId::Kind::Projectile && entity.fields[ProjectileView::LIFETIME_FIELD] == 0 ? 1 : 0;
    }
}

void ClientSession::run_due_steps(Time now, const std::function<Input()>& read_input) {
    StreamState& stream = *stream_;
    for (int due_step_count = stream.input_clock.take_due_step_count(now); due_step_count > 0; --due_step_count) {
        Input input = due_step_count > MAX_LIVE_INPUT_STEPS ? Input{.aim = scene_.local_player.aim} : read_input();
        input.view_tick = scene_.tick;
        input.ability_slot.reset();
        if (is_decode_only_) {
            stream.prediction.record_input(input);
        } else if (!is_observer_) {
            stats_.cast_count += stream.prediction.predict_step(floor_->terrain, scene_, input, events_);
        }
        ++stream.unsent_input_count;
    }
    // A packet also acknowledges snapshots, so one is sent even while the input clock yields no steps.
    if (stream.unsent_input_count >= TICKS_PER_INPUT_PACKET ||
        now - stream.last_send_time > get_tick_start_time(2 * TICKS_PER_INPUT_PACKET)) {
        InputPacket packet = stream.prediction.make_input_packet(stream.received_sequence);
        packet.acknowledged_tick = stream.latest_snapshot_tick;
        connection_.send_message(Channel::Inputs, encode_message(packet));
        stream.unsent_input_count = 0;
        stream.last_send_time = now;
    }
}

void ClientSession::update_scene(Time now) {
    StreamState& stream = *stream_;
    stream.view_clock.advance_view(now);
    scene_.tick = static_cast<Ticks>(stream.view_clock.get_view_tick());
    scene_.subtick = get_fractional_part(stream.view_clock.get_view_tick());
    if (is_decode_only_) {
        return;
    }
    floor_->replica.populate_scene(scene_, events_);
    stream.prediction.add_projectiles_to_scene(scene_, get_fractional_part(stream.input_clock.get_step_fraction()));

    const double decay = std::pow(CORRECTION_DECAY_PER_TICK, to_fractional_ticks(now - last_update_time_));
    correction_ = correction_ * Fixed::from_raw(static_cast<std::int64_t>(decay * Fixed::ONE));

    // Events attributed to a predicted player, and wipes, are emitted immediately; the rest wait for the view tick.
    const auto is_event_due = [&](const Event& event) {
        return event.tick <= scene_.tick || (event.instigator == scene_.slot && !is_observer_) ||
               event.kind == Event::Kind::Wipe;
    };
    std::ranges::copy_if(stream.pending_events, std::back_inserter(events_), is_event_due);
    std::erase_if(stream.pending_events, is_event_due);
}

Actor ClientSession::predict_drawn_actor(const Input& input) const {
    if (get_phase() != Phase::Playing || is_observer_) {
        return scene_.local_player;
    }
    Actor next_actor = scene_.local_player;
    std::vector<PendingEffect> unused;
    step_actor(floor_->terrain, next_actor, input, unused);
    const Fixed fraction = get_fractional_part(stream_->input_clock.get_step_fraction());
    next_actor.position =
        scene_.local_player.position + (next_actor.position - scene_.local_player.position) * fraction + correction_;
    return next_actor;
}

} // namespace bk

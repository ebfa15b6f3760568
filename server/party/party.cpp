#include "server/party/party.hpp"

#include "common/core/log.hpp"
#include "common/core/overloaded.hpp"
#include "server/tick/tick.hpp"
#include "server/world/floors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bk {

namespace {

constexpr Rate CLIENT_MESSAGE_RATE{std::chrono::milliseconds(250), 20};

bool is_boss_fight_active(const World& world) {
    for (const Monster& monster : world.state.monsters) {
        if (world.content[monster.actor.kind].is_boss && monster.is_awake()) {
            return true;
        }
    }
    return false;
}

} // namespace

Party::Party(const PartyContext& context, RunMetadata metadata, std::uint64_t seed, std::uint8_t difficulty)
    : context_(context), lobby_(context, std::move(metadata), seed, difficulty) {}

Party::Party(const PartyContext& context, SavedRun run)
    : context_(context), lobby_(context, run.metadata, run.state.difficulty),
      unresolved_items_(std::move(run.unresolved_items)), unresolved_names_(std::move(run.unresolved_names)) {
    for (const RunMetadata::Member& member : run.metadata.members) {
        const std::size_t slot = slot_table_.members.size();
        const bool has_lobster = slot < run.state.players.size();
        slot_table_.members.push_back(
            {member.key, member.name, member.colour,
             has_lobster ? run.state.players[slot].actor.kind : context.data.content.rules.shells.front(),
             has_lobster});
    }
    for (Player& player : run.state.players) {
        player.is_present = false;
    }
    world_.emplace(context.data, std::move(run.state), std::move(run.generated_floor));
    begin_replay_segment({.floor_index = run.metadata.floor, .save_text = std::move(run.text)});
}

RunMetadata Party::get_metadata() const {
    RunMetadata metadata = lobby_.get_metadata();
    metadata.members.clear();
    metadata.members.reserve(slot_table_.members.size());
    for (const Member& member : slot_table_.members) {
        metadata.members.push_back({member.key, member.name, member.colour});
    }
    metadata.run_config = world_ ? world_->state.run_config : lobby_.get_metadata().run_config;
    metadata.floor = world_ ? world_->state.floor_index : 0;
    metadata.floor_title = world_ ? world_->get_level().layout.title : "In the lobby";
    metadata.score = world_ ? world_->state.party_inventory.score : 0;
    metadata.is_finished = is_over();
    return metadata;
}

PlayerSlot Party::add_member(Member member) {
    const PlayerSlot slot = slot_table_.add_member(std::move(member), get_players());
    unresolved_names_.shells.erase(slot);
    std::erase_if(unresolved_items_,
                  [&](const UnresolvedItem& unresolved_item) { return unresolved_item.owner == slot; });
    return slot;
}

void Party::queue_player_entry(PlayerSlot slot) {
    restore_caches(*world_);
    Member& member = slot_table_.members[slot];
    presence_events_.push_back(
        {std::exchange(member.has_lobster, true) ? PresenceEvent::Kind::Return : PresenceEvent::Kind::Join, slot,
         member.shell, member.companion != nullptr});
}

PlayerSlot Party::admit_player(PeerId peer, std::uint32_t host, const PublicKey& key, const std::string& name,
                               CreatureId shell) {
    const std::optional<PlayerSlot> existing_slot = slot_table_.find_slot(key);
    const PlayerSlot slot = existing_slot ? *existing_slot : add_member({.key = key, .shell = shell});
    Member& member = slot_table_.members[slot];
    member.name.clear();
    member.name = slot_table_.make_unique_name(name);
    member.link = std::make_unique<PlayerConnectionState>(PlayerConnectionState{peer});
    member.host = host;
    if (world_) {
        queue_player_entry(slot);
    }
    is_roster_dirty_ = true;
    ++membership_revision_;
    return slot;
}

void Party::release_player(PlayerSlot slot, Time now, Time reserved_until) {
    Member& member = slot_table_.members[slot];
    const bool has_entered_game = is_in_lobby() || member.link->inputs.get_report().received_count > 0;
    member.reserved_until = has_entered_game ? reserved_until : now;
    member.link.reset();
    member.leave_time = now;
    if (world_) {
        presence_events_.push_back({PresenceEvent::Kind::Leave, slot});
    } else if (member.reserved_until <= now) {
        member.key.reset();
    }
    is_roster_dirty_ = true;
    ++membership_revision_;
}

void Party::release_reserved_slot(const PublicKey& key) {
    if (const std::optional<PlayerSlot> slot = slot_table_.find_slot(key)) {
        slot_table_.members[*slot].reserved_until = {};
    }
}

void Party::receive_inputs(PlayerSlot slot, const InputPacket& packet) {
    PlayerConnectionState& link = *slot_table_.members[slot].link;
    link.replication.acknowledge_snapshot(packet.acknowledged_tick);
    link.inputs.receive_packet(packet);
}

/// Tells the sender if the message that exceeds the rate limit is a chat message.
bool Party::try_consume_message_token(PeerId peer, RateLimiter& limiter, const ClientMessage& message, Time now) {
    const bool is_allowed = limiter.try_consume_token(CLIENT_MESSAGE_RATE, now);
    if (!is_allowed && std::holds_alternative<Chat>(message)) {
        context_.transport.send_message(peer, Channel::Control,
                                        encode_message(ServerMessage(Chat{.text = "That was not sent. Slow down."})));
    }
    return is_allowed;
}

void Party::receive_message(PlayerSlot slot, const ClientMessage& message, Time now) {
    PlayerConnectionState& link = *slot_table_.members[slot].link;
    if (!try_consume_message_token(link.peer, link.message_limiter, message, now)) {
        return;
    }
    std::visit(Overloaded{[&](const ItemCommand& command) { commands_.push_back({slot, command}); },
                          [&](const Chat& chat) { broadcast_message(Chat{slot, chat.text}); },
                          [&](const Ping& ping) { broadcast_message(Ping{slot, ping.position}); },
                          [&](const LobbyCommand& lobby_command) { apply_lobby_command(slot, lobby_command); },
                          [](const FollowRequest&) { throw MalformedDataError("a player sent a follow request"); }},
               message);
}

const std::string& Party::admit_spectator(PeerId peer, const std::string& name) {
    is_spectator_list_dirty_ = true;
    Spectator spectator{slot_table_.make_unique_name(name, spectator_table_.get_names())};
    return spectator_table_.spectators.emplace(peer, std::move(spectator)).first->second.name;
}

void Party::release_spectator(PeerId peer) {
    is_spectator_list_dirty_ = true;
    spectator_table_.spectators.erase(peer);
}

void Party::receive_spectator_inputs(PeerId peer, const InputPacket& packet) {
    spectator_table_.spectators.at(peer).replication.acknowledge_snapshot(packet.acknowledged_tick);
}

void Party::receive_spectator_message(PeerId peer, const ClientMessage& message, Time now) {
    Spectator& spectator = spectator_table_.spectators.at(peer);
    std::visit(Overloaded{[&](const FollowRequest& request) { spectator.requested_slot = request.slot; },
                          [&](const Chat& chat) {
                              if (try_consume_message_token(peer, spectator.message_limiter, message, now)) {
                                  broadcast_message(Chat{.text = chat.text, .spectator_name = spectator.name});
                              }
                          },
                          [](const auto&) { throw MalformedDataError("a spectator sent a player's command"); }},
               message);
}

void Party::apply_lobby_command(PlayerSlot slot, const LobbyCommand& lobby_command) {
    if (lobby_.apply_command(lobby_command, slot, slot_table_)) {
        const bool changes_access =
            lobby_command.kind == LobbyCommand::Kind::Open || lobby_command.kind == LobbyCommand::Kind::Spectators;
        membership_revision_ += changes_access ? 1 : 0;
        try_leave_lobby();
    }
    is_roster_dirty_ = true;
}

void Party::start_run() {
    lobby_.phase = Lobby::Phase::Starting;
    try_leave_lobby();
}

/// Does nothing unless the run has been started and its first floor is available.
void Party::try_leave_lobby() {
    if (lobby_.phase != Lobby::Phase::Starting) {
        return;
    }
    const RunConfig& run_config = lobby_.get_metadata().run_config;
    const std::shared_ptr<const Level> first_floor =
        run_config.is_generated() ? poll_generated_floor(run_config.seed, 0) : nullptr;
    if (run_config.is_generated() && !first_floor) {
        lobby_.phase = floor_prefetcher_.has_failed() ? Lobby::Phase::Open : Lobby::Phase::Starting;
        return;
    }
    lobby_.phase = Lobby::Phase::Closed;
    world_.emplace(context_.data, lobby_.get_seed(), get_difficulty(), run_config, first_floor);
    begin_replay_segment({.seed = lobby_.get_seed(), .difficulty = get_difficulty()});
    is_roster_dirty_ = true;
    for (std::size_t slot = 0; slot < slot_table_.members.size(); ++slot) {
        if (slot_table_.members[slot].link) {
            queue_player_entry(static_cast<PlayerSlot>(slot));
        }
    }
}

void Party::begin_replay_segment(SegmentHeader header) {
    if (context_.settings.replay_sink) {
        header.content_hash = context_.content_hash;
        header.unix_time = context_.get_unix_time();
        header.run_config = lobby_.get_metadata().run_config;
        replay_writer_.emplace(context_.settings.replay_sink, lobby_.get_metadata().id, header);
    }
}

void Party::flush_replay(ChunkPosition chunk_position) {
    if (replay_writer_) {
        replay_writer_->flush_ticks(world_->state, chunk_position);
    }
}

/// Companions fill only the slots that human players leave free, and are dismissed when the last human leaves.
void Party::update_companions() {
    std::vector<Member>& members = slot_table_.members;
    const auto is_companion = [](const Member& member) { return member.companion != nullptr; };
    const int human_count = slot_table_.count_connected_players();
    const int target_count =
        human_count == 0 ? 0
                         : std::min(lobby_.get_metadata().companion_count, context_.settings.party_size - human_count);
    const auto companion_count = static_cast<int>(std::ranges::count_if(members, is_companion));
    // Otherwise, dismissing a downed companion and adding another would be a free revival.
    const bool can_add = companion_count < target_count && !is_boss_fight_active(*world_) && can_add_member();
    // Dismissing the last standing companion would avoid a wipe.
    const bool can_dismiss =
        companion_count > target_count &&
        (human_count == 0 ||
         std::ranges::any_of(world_->state.players,
                             [](const Player& player) { return player.is_standing() && !player.is_companion; }) ||
         companion_count + human_count > context_.settings.party_size);
    if (can_add) {
        const std::vector<CreatureId>& shells = world_->content.rules.shells;
        const PlayerSlot slot = add_member({.name = slot_table_.make_unique_name(Companion::get_name(companion_count)),
                                            .shell = shells[(companion_count + 1) % shells.size()]});
        members[slot].companion = std::make_unique<Companion>(slot);
        queue_player_entry(slot);
    } else if (can_dismiss) {
        const auto last_companion = std::find_if(members.rbegin(), members.rend(), is_companion);
        last_companion->companion.reset();
        presence_events_.push_back(
            {PresenceEvent::Kind::Leave, static_cast<PlayerSlot>(members.rend() - last_companion - 1)});
    }
    is_roster_dirty_ |= can_add || can_dismiss;
}

/// Returns null until the floor is generated.
std::shared_ptr<const Level> Party::poll_generated_floor(std::uint64_t seed, std::uint32_t index) {
    try {
        return floor_prefetcher_.poll_floor(context_.settings.floor_factory, seed, index);
    } catch (const std::runtime_error& error) {
        log::error("Floor {} of seed {} cannot be generated: {}", index + 1, seed, error.what());
        broadcast_message(
            Chat{.text = "The next floor cannot be generated, so the run cannot continue. The server's log says why."});
        return nullptr;
    }
}

/// On a busy server, half the parties are waiting for a player to return, so they free all state that can be rebuilt.
void Party::pause_world() {
    world_->caches.reset();
    replicator_.release_memory();
}

/// Returns true if the tick must be skipped because no player is sending inputs. The players then take no damage,
/// healing or other effects.
bool Party::try_skip_inactive_tick() {
    const auto is_active = [](const Member& member) {
        return member.link && !member.link->inputs.has_input_timed_out();
    };
    if (!presence_events_.empty() || !commands_.empty() || std::ranges::any_of(slot_table_.members, is_active)) {
        return false;
    }
    for (const Member& member : slot_table_.members) {
        if (const std::unique_ptr<PlayerConnectionState>& link = member.link) {
            // The steps are discarded, so that inputs generated during the stall are not simulated after it.
            record_.steps.clear();
            link->inputs.take_steps(0, record_.steps);
            if (!link->is_withdrawn) {
                link->replication.unacknowledged_snapshot_count = 0;
            }
        }
    }
    return true;
}

/// While other players are active, a standing but unresponsive player is removed from the world, as on a disconnect.
void Party::withdraw_unresponsive_players() {
    for (const Player& player : world_->state.players) {
        const std::unique_ptr<PlayerConnectionState>& link = slot_table_.members[player.slot].link;
        if (!link || link->is_withdrawn == link->is_unresponsive()) {
            continue;
        }
        if (link->is_withdrawn) {
            link->is_withdrawn = false;
            queue_player_entry(player.slot);
        } else if (player.is_standing()) {
            link->is_withdrawn = true;
            presence_events_.push_back({PresenceEvent::Kind::Leave, player.slot});
        }
    }
}

const TickRecord* Party::advance_tick() {
    try_leave_lobby();
    if (is_in_lobby()) {
        commands_.clear();
        return nullptr;
    }

    update_companions();
    if (presence_events_.empty() && slot_table_.count_connected_players() == 0) {
        pause_world();
        return nullptr;
    }
    if (try_skip_inactive_tick()) {
        return nullptr;
    }
    withdraw_unresponsive_players();
    prefetch_entities(*world_);
    record_.presence_events = std::exchange(presence_events_, {});
    record_.commands = std::exchange(commands_, {});
    record_.steps.clear();
    for (std::size_t slot = 0; slot < slot_table_.members.size(); ++slot) {
        if (const std::unique_ptr<PlayerConnectionState>& link = slot_table_.members[slot].link) {
            link->inputs.take_steps(static_cast<PlayerSlot>(slot), record_.steps);
        } else if (const std::unique_ptr<Companion>& companion = slot_table_.members[slot].companion) {
            companion->record_actions(*world_, record_);
        }
    }
    if (const WorldState& state = world_->state; state.run_config.is_generated()) {
        const bool is_new_daily_run =
            state.run_config.mode == RunConfig::Mode::Daily && state.pending_floor_index == 0U;
        const std::uint64_t seed =
            is_new_daily_run ? RunConfig::create_daily_config(context_.get_unix_time()).seed : state.run_config.seed;
        const auto next_floor = poll_generated_floor(seed, state.pending_floor_index.value_or(state.floor_index + 1));
        record_.floor = state.pending_floor_index ? next_floor : nullptr;
        record_.floor_seed = state.pending_floor_index && (next_floor || floor_prefetcher_.has_failed())
                                 ? std::optional(seed)
                                 : std::nullopt;
    }
    run_tick(*world_, record_);
    checkpoint_count_ = count_reached_checkpoints(*world_);
    if (is_over()) {
        unresolved_items_.clear();
    }
    if (replay_writer_) {
        replay_writer_->add_tick(record_, world_->state);
    }
    if (slot_table_.count_connected_players() == 0) {
        flush_replay(ChunkPosition::Middle);
    }
    return &record_;
}

void Party::broadcast_message(const ServerMessage& message) {
    const Bytes bytes = encode_message(message);
    for (const Member& member : slot_table_.members) {
        if (member.link) {
            context_.transport.send_message(member.link->peer, Channel::Control, bytes);
        }
    }
    for (const auto& [peer, spectator] : spectator_table_.spectators) {
        context_.transport.send_message(peer, Channel::Control, bytes);
    }
}

void Party::send_roster() {
    Roster roster = lobby_.make_roster(slot_table_);
    roster.run_config = world_ ? world_->state.run_config : roster.run_config;
    broadcast_message(SpectatorList{is_spectating_allowed(), spectator_table_.get_names()});
    broadcast_message(roster);
    is_spectator_list_dirty_ = false;
    if (std::exchange(is_roster_dirty_, false) && replay_writer_) {
        replay_writer_->add_roster(roster, world_->state);
    }
}

void Party::send_snapshots() {
    const WorldState& state = world_->state;
    Ticks oldest_baseline_tick = spectator_table_.get_oldest_needed_tick(state.tick);
    for (const Member& member : slot_table_.members) {
        if (member.link) {
            oldest_baseline_tick =
                std::min(oldest_baseline_tick, member.link->replication.deltas.get_oldest_needed_tick());
        }
    }
    replicator_.capture_world(*world_, oldest_baseline_tick);
    for (const Player& player : state.players) {
        Member& member = slot_table_.members[player.slot];
        if (member.companion) {
            member.companion->observe_snapshot(*world_, replicator_.build_snapshot_parts(*world_, player));
        } else if (const std::unique_ptr<PlayerConnectionState>& link = member.link) {
            // A generated run's first floor may have a new seed.
            is_roster_dirty_ |= link->replication.floor_instance_id != state.floor_instance_id &&
                                state.run_config.is_generated() && state.floor_index == 0;
            replicator_.send_snapshot(*world_, player, link->peer, link->inputs.get_report(), link->replication);
        }
    }
    spectator_table_.send_snapshots(*world_, replicator_);
}

void Party::replicate_state() {
    const bool has_clients = slot_table_.count_connected_players() > 0;
    if (has_clients && lobby_.phase != Lobby::Phase::Starting && (is_roster_dirty_ || is_spectator_list_dirty_)) {
        send_roster();
    }
    if (is_in_lobby() || !replicator_.poll_snapshot_due(*world_)) {
        return;
    }
    if (has_clients) {
        send_snapshots();
    }
    world_->events.clear();
}

std::optional<SavedRun> Party::make_saved_run() const {
    if (is_in_lobby() || !presence_events_.empty()) {
        return std::nullopt;
    }
    SavedRun run{get_metadata(), world_->state, unresolved_items_, world_->generated_level, {}, unresolved_names_};
    // A member who has been absent since the lobby has a slot, but no lobster yet.
    for (std::size_t slot = 0; slot < slot_table_.members.size(); ++slot) {
        if (!slot_table_.members[slot].has_lobster) {
            run.metadata.members[slot].key.reset();
        }
    }
    return run;
}

std::uint64_t Party::get_save_revision() const {
    if (is_in_lobby()) {
        return 0;
    }
    return std::uint64_t{world_->state.floor_instance_id} << 40 | static_cast<std::uint64_t>(checkpoint_count_) << 24 |
           (membership_revision_ & 0xffffff);
}

HighScore Party::get_result() const {
    std::vector<std::string> names;
    for (const Member& member : slot_table_.members) {
        if (member.link) {
            names.push_back(member.name);
        }
    }
    const WorldState& state = world_->state;
    return {fmt::format("{}", fmt::join(names, ", ")),
            world_->get_difficulty().name,
            state.floor_index + 1,
            state.party_inventory.score,
            state.tick - state.run_start_tick,
            state.run_config};
}

} // namespace bk

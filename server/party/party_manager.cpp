#include "server/party/party_manager.hpp"

#include "common/core/log.hpp"
#include "common/core/worker.hpp"

#include <ranges>

namespace bk {

namespace {

using namespace std::chrono_literals;

constexpr Time SAVE_INTERVAL = 15s;
constexpr Time EMPTY_PARTY_TIMEOUT = 2min; ///< Lets friends who just miss each other meet.
constexpr Time MAINTENANCE_INTERVAL = 1min;
constexpr std::size_t MAX_HIGH_SCORES_SHOWN = 5;

RunQuery make_query(const PublicKey& player, const JoinRequest& join_request) {
    if (join_request.intent == JoinRequest::Intent::ListRuns || (join_request.run == 0 && join_request.party.empty())) {
        return {.member = player};
    }
    return {join_request.run, join_request.party};
}

} // namespace

PartyManager::PartyManager(PartyContext& context, SaveStore& save_store,
                           const SaveStore::PersistentState& persistent_state)
    : context_(context), save_store_(save_store), next_seed_(context.settings.seed) {
    context_.high_scores = persistent_state.high_scores;
    sort_and_trim_scores(context_.high_scores, MAX_HIGH_SCORES_SHOWN);
}

Party* PartyManager::find_live_party(RunId run) {
    const auto party = std::ranges::find(live_parties_, run, &Party::get_id);
    return party != live_parties_.end() ? &*party : nullptr;
}

std::size_t PartyManager::get_run_count() const {
    return save_store_.get_run_count() + std::ranges::count_if(live_parties_, &Party::is_in_lobby);
}

std::future<std::vector<RunMetadata>> PartyManager::query_saved_runs(const PublicKey& player,
                                                                     const JoinRequest& join_request) {
    const bool is_live_or_new = join_request.run != 0 ? find_live_party(join_request.run) != nullptr
                                                      : join_request.intent == JoinRequest::Intent::Start;
    if (is_live_or_new && join_request.intent != JoinRequest::Intent::ListRuns) {
        return {};
    }
    return save_store_.find_runs(make_query(player, join_request));
}

/// A live party is newer than its save, so its metadata replaces the saved metadata.
std::vector<RunMetadata> PartyManager::merge_live_metadata(const RunQuery& query,
                                                           std::vector<RunMetadata> saved) const {
    std::erase_if(saved, [&](const RunMetadata& metadata) { return save_statuses_.contains(metadata.id); });
    for (const Party& party : live_parties_) {
        RunMetadata metadata = party.get_metadata();
        metadata.saved_at = save_statuses_.at(metadata.id).saved_at;
        metadata.is_finished = false; // The party continues with a new run.
        if (query.matches_run(metadata)) {
            saved.push_back(std::move(metadata));
        }
    }
    sort_and_trim_metadata(saved);
    return saved;
}

/// Returns the party in which `host` is connected or has a reserved slot.
RunMetadata PartyManager::find_hosted_run(const PublicKey& host, const JoinRequest& join_request, Time now) const {
    for (const Party& party : live_parties_) {
        const std::optional<PlayerSlot> slot = party.get_slot_table().find_slot(host);
        if (slot && party.get_slot_table().members[*slot].has_slot(now) &&
            (join_request.run == 0 || join_request.run == party.get_id())) {
            return party.get_metadata();
        }
    }
    throw JoinRefusedError("The host is not playing that run just now.", Refusal::RecoveryAction::Reconnect);
}

std::optional<RunMetadata> PartyManager::find_party(const PublicKey& player, const JoinRequest& join_request,
                                                    std::vector<RunMetadata> saved, Time now) {
    if (const std::optional<PublicKey>& host = context_.settings.host; host && player != host) {
        return find_hosted_run(*host, join_request, now);
    }
    if (join_request.run == 0 && join_request.intent == JoinRequest::Intent::Start) {
        return std::nullopt;
    }
    const RunQuery query = make_query(player, join_request);
    const std::vector<RunMetadata> metadata_list = merge_live_metadata(query, std::move(saved));
    if (query.member) {
        return match_party(player, join_request, metadata_list, now);
    }
    if (metadata_list.empty() && join_request.run != 0 &&
        (join_request.missing_party_action == JoinRequest::MissingPartyAction::Refuse ||
         join_request.invite_code == 0)) {
        throw JoinRefusedError("That party is no longer on this server.");
    }
    if (!metadata_list.empty() && !metadata_list.front().error.empty()) {
        throw JoinRefusedError(metadata_list.front().error);
    }
    return metadata_list.empty() ? std::nullopt : std::optional(metadata_list.front());
}

/// Returns the player's most recent open party, or else the oldest live open party.
std::optional<RunMetadata> PartyManager::match_party(const PublicKey& player, const JoinRequest& join_request,
                                                     const std::vector<RunMetadata>& player_runs, Time now) {
    const RunConfig::Mode mode = context_.settings.mode;
    const RunConfig default_config =
        mode == RunConfig::Mode::Daily ? RunConfig::create_daily_config(save_store_.get_unix_time()) : RunConfig{mode};
    const auto can_join = [&](const RunMetadata& metadata, const Party* party) {
        return metadata.is_open && metadata.run_config.get_leaderboard_key() == default_config.get_leaderboard_key() &&
               metadata.name.empty() && metadata.error.empty() &&
               (party == nullptr ||
                party->get_slot_table().count_occupied_slots(now, player) < context_.settings.party_size);
    };
    for (const RunMetadata& metadata : player_runs) {
        if (can_join(metadata, find_live_party(metadata.id))) {
            return metadata;
        }
    }
    const std::optional<std::uint8_t> difficulty = find_difficulty(context_.data.content, join_request.difficulty);
    for (const Party& party : live_parties_) {
        if (RunMetadata metadata = party.get_metadata();
            can_join(metadata, &party) && party.can_add_member() &&
            difficulty.value_or(party.get_difficulty()) == party.get_difficulty()) {
            return metadata;
        }
    }
    return std::nullopt;
}

Party& PartyManager::find_spectated_party(const PublicKey& spectator, const JoinRequest& join_request) {
    const bool has_party_selector = join_request.run != 0 || !join_request.party.empty();
    for (Party& party : live_parties_) {
        RunMetadata metadata = party.get_metadata();
        metadata.is_finished = false; // The party continues with a new run.
        const bool is_public = metadata.name.empty() && metadata.is_spectating_allowed &&
                               (metadata.is_open || metadata.has_member(spectator));
        if (party.get_slot_table().count_connected_players() > 0 &&
            (has_party_selector ? make_query(spectator, join_request).matches_run(metadata)
                                : is_public || context_.settings.host)) {
            return party;
        }
    }
    throw JoinRefusedError(has_party_selector
                               ? NO_PLAYERS_REASON
                               : "No open party is playing here. To watch a private party, use its invite.",
                           Refusal::RecoveryAction::Reconnect);
}

Party& PartyManager::create_party(const JoinRequest& join_request) {
    if (save_store_.is_full()) {
        throw JoinRefusedError("The server's save storage is full. You can still continue a run or join a friend's.");
    }
    const Content& content = context_.data.content;
    const bool is_private = join_request.intent == JoinRequest::Intent::Start ||
                            join_request.missing_party_action == JoinRequest::MissingPartyAction::RecreateInLobby;
    const RunMetadata metadata{.id = join_request.run != 0 ? join_request.run : generate_random_uint64() | 1,
                               .name = is_private ? "" : join_request.party,
                               .code = join_request.run != 0 ? join_request.invite_code : generate_random_uint64() | 1,
                               .is_open = !is_private,
                               .saved_at = save_store_.get_unix_time()};
    save_statuses_[metadata.id] = {.saved_at = metadata.saved_at};
    Party& party = live_parties_.emplace_back(
        context_, metadata, next_seed_++,
        find_difficulty(content, join_request.difficulty).value_or(content.rules.default_difficulty));
    if (!is_private) {
        party.start_run();
    }
    return party;
}

Party* PartyManager::open_party(RunId run, Time now) {
    if (Party* party = find_live_party(run)) {
        return party;
    }
    PendingLoad& load = pending_loads_[run];
    load.last_requested_at = now;
    if (!load.run.valid()) {
        load.run = save_store_.load_run(run);
    }
    if (!is_ready(load.run)) {
        return nullptr;
    }
    try {
        SavedRun saved = pending_loads_.extract(run).mapped().run.get();
        const SaveStatus save_status{.saved_at = saved.metadata.saved_at,
                                     .is_result_recorded = saved.state.progress.is_over()};
        Party& party = live_parties_.emplace_back(context_, std::move(saved));
        save_statuses_[run] = save_status;
        return &party;
    } catch (const std::runtime_error& error) {
        log::error("{}", error.what());
        throw JoinRefusedError(error.what());
    }
}

RunList PartyManager::list_player_runs(const PublicKey& player, std::vector<RunMetadata> saved) const {
    return make_run_list(player, merge_live_metadata({.member = player}, std::move(saved)),
                         save_store_.get_unix_time());
}

/// Returns false if the party cannot be saved until its next tick.
bool PartyManager::record_result(const Party& party) {
    std::optional<SavedRun> run = party.make_saved_run();
    if (!run) {
        return false;
    }
    const HighScore result = party.get_result();
    log::info("{} ended run {:016x} on floor {} with a score of {}", result.names, party.get_id(), result.floor,
              result.score);
    run->metadata.saved_at = save_store_.get_unix_time();
    save_store_.save_finished_run(std::move(*run), result);
    context_.high_scores.push_back(result);
    sort_and_trim_scores(context_.high_scores, MAX_HIGH_SCORES_SHOWN);
    return true;
}

/// Returns true if `party` has no unsaved changes.
bool PartyManager::persist_party(Party& party, Time now) {
    SaveStatus& save_status = save_statuses_.at(party.get_id());
    save_status.is_result_recorded = party.is_over() && (save_status.is_result_recorded || record_result(party));
    if (party.is_in_lobby() || party.is_over()) {
        return party.is_in_lobby() || save_status.is_result_recorded;
    }
    const Ticks tick = party.get_world().state.tick;
    if (save_status.revision != party.get_save_revision() ||
        (save_status.tick != tick && now >= save_status.next_save_at)) {
        if (std::optional<SavedRun> run = party.make_saved_run()) {
            run->metadata.saved_at = save_store_.get_unix_time();
            save_status = {party.get_save_revision(), tick,  now + SAVE_INTERVAL,
                           run->metadata.saved_at,    false, save_status.is_error_reported};
            save_store_.save_run(std::move(*run));
        }
    }
    return save_status.tick == tick && save_status.revision == party.get_save_revision();
}

void PartyManager::update_parties(Time now) {
    for (auto party = live_parties_.begin(); party != live_parties_.end();) {
        const bool has_active_run = !party->is_in_lobby() && !party->is_over();
        const bool is_persisted = persist_party(*party, now);
        if (!is_persisted || party->get_slot_table().count_occupied_slots(now) > 0 ||
            !party->get_spectator_table().spectators.empty() ||
            (has_active_run && now - party->get_slot_table().get_last_leave_time() < EMPTY_PARTY_TIMEOUT)) {
            ++party;
            continue;
        }
        party->flush_replay(ChunkPosition::Last);
        save_statuses_.erase(party->get_id());
        party = live_parties_.erase(party);
    }
    std::erase_if(pending_loads_, [&](const auto& load) { return load.second.last_requested_at < now; });
    check_save_errors(now);
    run_maintenance(now);
}

void PartyManager::mark_saves_due() {
    for (auto& [id, save_status] : save_statuses_) {
        save_status.next_save_at = Time::min();
    }
}

void PartyManager::check_save_errors(Time now) {
    const std::string error = save_store_.get_last_error();
    if (!error.empty() && now >= next_retry_) {
        next_retry_ = now + 5s;
        save_store_.flush_changes();
    }
    for (Party& party : live_parties_) {
        if (std::exchange(save_statuses_[party.get_id()].is_error_reported, !error.empty()) == error.empty()) {
            party.broadcast_message(
                Chat{.text = error.empty() ? "Saving works again."
                                           : fmt::format("Saving is failing ({:.120}), but you can play on.", error)});
        }
    }
}

void PartyManager::run_maintenance(Time now) {
    started_at_ = started_at_.value_or(now);
    if (now < next_maintenance_) {
        return;
    }
    next_maintenance_ = now + MAINTENANCE_INTERVAL;
    save_store_.run_maintenance();
    // After a restart, the runs that were being played are not abandoned until their players have had time to return.
    if (context_.settings.max_saved_runs > 0 && now - *started_at_ >= EMPTY_PARTY_TIMEOUT) {
        std::set<RunId> in_use;
        std::ranges::copy(save_statuses_ | std::views::keys, std::inserter(in_use, in_use.end()));
        std::ranges::copy(pending_loads_ | std::views::keys, std::inserter(in_use, in_use.end()));
        save_store_.delete_oldest_runs(context_.settings.max_saved_runs, std::move(in_use));
    }
}

} // namespace bk

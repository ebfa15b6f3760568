#include "tests/netsim/harness/fault_injector.hpp"

namespace bk {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t MAX_CLIENT_COUNT = 5;

} // namespace

FaultInjector::FaultInjector(Simulation& simulation, const GameData& data, std::uint64_t seed)
    : simulation_(simulation), random_{seed * 31 + 7}, invariant_checker_(data, simulation.save_store.on_load) {
    simulation.on_tick = [this](const Party& party, const TickRecord& record) {
        invariant_checker_.check_tick(party, record);
    };
    // The links already reorder and drop packets; this filter duplicates them.
    simulation.network.packet_filter = [this](Channel channel, const Bytes& bytes) {
        return std::vector(!is_reliable(channel) && random_.generate_integer_below(30) == 0 ? 2 : 1, bytes);
    };
    for (Simulation::Client& client : simulation.clients) {
        instrument_client(client);
    }
}

void FaultInjector::record_sent_snapshots() {
    for (const Party& party : simulation_.server->get_parties()) {
        invariant_checker_.record_sent_snapshot(party);
    }
}

void FaultInjector::instrument_client(Simulation::Client& client) {
    client.session.on_snapshot = [this](const Snapshot& snapshot) {
        record_sent_snapshots();
        invariant_checker_.check_decoded_snapshot(snapshot);
    };
    client.controls = [this, original_controls = std::move(client.controls)](ClientSession& session) {
        return simulation_.get_time() < random_input_end_time_ &&
                       session.get_local_slot() % 2 == random_input_end_time_.count() / 1000 % 2
                   ? generate_random_input(session)
                   : original_controls(session);
    };
}

Input FaultInjector::generate_random_input(ClientSession& session) {
    if (random_.generate_integer_below(6) == 0) {
        random_input_ = {random_.generate_angle(),
                         static_cast<std::uint8_t>(random_.generate_integer_below(Input::FULL_STRENGTH + 1)),
                         random_.generate_angle(),
                         {static_cast<std::uint16_t>(random_.generate_uint64() & random_.generate_uint64() &
                                                     ((1U << static_cast<int>(Button::Count)) - 1))}};
    }
    if (random_.generate_integer_below(20) == 0) {
        const Scene& scene = session.get_scene();
        const ItemId random_item{static_cast<std::uint16_t>(
            random_.generate_integer_below(static_cast<int>(session.get_content().items.size())))};
        const Actor& actor = scene.local_player;
        const ItemId owned_relic = actor.relics.empty() ? random_item : random_.pick_element(actor.relics);
        const std::array owned_items{actor.inventory.stacks.empty() ? random_item : actor.inventory.stacks[0].item,
                                     owned_relic, random_.pick_element(actor.weapons).item.value_or(random_item)};
        // Indexed by ItemCommand::Kind.
        const std::array<ItemId, static_cast<std::size_t>(ItemCommand::Kind::Count)> likely_items{
            scene.camp.offer.empty() ? random_item : scene.camp.offer[0],
            random_.pick_element(std::array{scene.camp.for_sale, scene.camp.weapon_for_sale}).value_or(random_item),
            random_.pick_element(owned_items),
            {},
            {},
            {},
            owned_relic};
        const int kind = random_.generate_integer_below(static_cast<int>(ItemCommand::Kind::Count));
        session.send_message(ItemCommand{static_cast<ItemCommand::Kind>(kind),
                                         random_.generate_integer_below(2) == 0 ? random_item : likely_items[kind]});
    }
    if (random_.generate_integer_below(200) == 0) {
        session.send_message(LobbyCommand{LobbyCommand::Kind::Companions,
                                          static_cast<std::uint64_t>(random_.generate_integer_below(3))});
    }
    return random_input_;
}

void FaultInjector::add_bot_player(int player_number) {
    ConnectParams connect_params = Simulation::make_connect_params(player_number);
    const std::vector<std::string> shells = get_shell_names(*simulation_.local_content.content);
    connect_params.join_request.shell = shells[random_.generate_integer_below(static_cast<int>(shells.size()))];
    if (run_to_join) {
        connect_params.join_request.run = run_to_join->id;
        connect_params.join_request.invite_code = run_to_join->code;
        connect_params.join_request.missing_party_action = JoinRequest::MissingPartyAction::RecreateAndStart;
    }
    const LinkQuality link{std::chrono::milliseconds(random_.generate_integer_below(250)),
                           std::chrono::milliseconds(random_.generate_integer_below(50)),
                           random_.generate_integer_below(11)};
    Simulation::Client& client = simulation_.add_bot(connect_params, link, Bot::Goal::Win);
    instrument_client(client);
}

Simulation::Client& FaultInjector::pick_random_client() {
    return *std::next(simulation_.clients.begin(),
                      random_.generate_integer_below(static_cast<int>(simulation_.clients.size())));
}

/// A client that has never joined times out quickly on an unresponsive or restarted server. Its player then retries.
void FaultInjector::retry_failed_join() {
    const auto failed_client = std::ranges::find_if(simulation_.clients, [](const Simulation::Client& client) {
        const std::string& reason = client.session.get_disconnect_reason();
        return client.session.get_phase() == ClientSession::Phase::Ended && client.session.get_roster().run == 0 &&
               (reason.find(" answer") != std::string::npos || reason.ends_with(" was lost."));
    });
    if (failed_client != simulation_.clients.end()) {
        add_bot_player(failed_client->player_number);
        simulation_.clients.erase(failed_client);
    }
}

std::string FaultInjector::inject_random_fault() {
    const Time now = simulation_.get_time();
    const int roll = random_.generate_integer_below(20);
    if (roll < 3) {
        simulation_.network.stall_links(now + pick_random_duration(roll == 0 ? 6000 : 1500),
                                        random_.generate_integer_below(2) == 0);
        return "stalls";
    }
    if (roll < 7) {
        (roll < 5 ? simulation_.is_server_frozen : pick_random_client().is_frozen) = true;
        unfreeze_time_ = now + pick_random_duration(2500);
        return "stalls";
    }
    if (roll < 9) {
        record_sent_snapshots();
        simulation_.restart_server(roll == 7);
        invariant_checker_.reset_tracking();
        return "restarts";
    }
    if (roll < 12) {
        random_input_end_time_ = now + pick_random_duration(8000);
        return "wild_spells";
    }
    if (simulation_.clients.size() > 1 && (roll < 16 || simulation_.clients.size() >= MAX_CLIENT_COUNT)) {
        Simulation::Client& client = pick_random_client();
        if (roll % 2 == 0) {
            client.session.leave_party();
        }
        disconnected_players_.push_back(client.player_number);
        simulation_.clients.remove_if([&](const Simulation::Client& candidate) { return &candidate == &client; });
        return "disconnects";
    }
    const bool is_rejoin = !disconnected_players_.empty() && roll % 2 == 0;
    add_bot_player(is_rejoin ? disconnected_players_.back() : next_player_number_++);
    disconnected_players_.resize(disconnected_players_.size() - (is_rejoin ? 1 : 0));
    return "joins";
}

void FaultInjector::run_until(const std::function<bool()>& predicate, Time timeout, FaultCounts& fault_counts) {
    Time next_fault_time = simulation_.get_time() + 2s;
    simulation_.run_until(
        [&] {
            record_sent_snapshots();
            if (simulation_.get_time() >= unfreeze_time_) {
                simulation_.is_server_frozen = false;
                for (Simulation::Client& client : simulation_.clients) {
                    client.is_frozen = false;
                }
            }
            retry_failed_join();
            if (predicate()) {
                return true;
            }

            if (simulation_.get_time() >= next_fault_time && simulation_.has_started()) {
                run_to_join = simulation_.server->get_parties().front().get_metadata();
                ++fault_counts[inject_random_fault()];
                next_fault_time = simulation_.get_time() + pick_random_duration(6000);
            }
            return false;
        },
        timeout);
    simulation_.is_server_frozen = false;
    simulation_.run_until(
        [&] {
            record_sent_snapshots();
            return simulation_.has_started();
        },
        30s);
}

std::set<std::string> FaultInjector::get_violations() const {
    std::set<std::string> all_violations = simulation_.get_violations();
    all_violations.insert(invariant_checker_.get_violations().begin(), invariant_checker_.get_violations().end());
    if (!simulation_.has_started()) {
        all_violations.insert("the party did not resume after the faults");
    }
    return all_violations;
}

std::set<std::string> run_fault_seed(const GameData& data, std::uint64_t seed, const SavedRun& start_state,
                                     Time duration, FaultInjector::FaultCounts& fault_counts,
                                     const ServerSettings& settings) {
    Simulation simulation(data, seed, settings);
    simulation.save_store.save_run(start_state);
    simulation.restart_server(false);
    FaultInjector injector(simulation, data, seed);
    injector.run_to_join = start_state.metadata;
    for (int player_number = 1; player_number <= 1 + static_cast<int>(seed / 7 % 3); ++player_number) {
        injector.add_bot_player(player_number);
    }
    injector.run_until([] { return false; }, duration, fault_counts);
    return injector.get_violations();
}

} // namespace bk

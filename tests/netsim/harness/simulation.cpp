#include "tests/netsim/harness/simulation.hpp"

#include "server/procgen/descent.hpp"
#include "server/save/run_format.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

void check_wall_overlaps(const World& world, std::set<std::string>& violations) {
    const auto check_actor = [&](const Actor& actor) {
        const CreatureDef& creature = world.content[actor.kind];
        if (creature.is_solid && world.get_terrain().blocks_body(get_actor_body(world.content, actor))) {
            violations.insert(fmt::format("a {} was inside something solid", creature.name));
        }
    };
    for (const Player& player : world.state.players) {
        if (player.is_present) {
            check_actor(player.actor);
        }
    }
    for (const Monster& monster : world.state.monsters) {
        check_actor(monster.actor);
    }
}

} // namespace

Simulation::Simulation(const GameData& data, std::uint64_t seed, ServerSettings settings)
    : network(seed),
      local_content{std::make_shared<const Content>(data.content), compute_definitions_hash(data.definitions)},
      data_(data), settings_(std::move(settings)), random_{~seed} {
    settings_.seed = seed;
    // Generate synchronously, so that a floor arrives on the same tick in every run.
    settings_.floor_factory = [&data](std::uint64_t run_seed, std::uint32_t index) {
        std::packaged_task<std::shared_ptr<const Level>()> generate_task(
            [&] { return generate_descent_level(data, run_seed, index); });
        generate_task();
        return generate_task.get_future();
    };
    save_store.on_load = [&data](const SavedRun& run) { return read_run(run.metadata, write_run(run, data), data); };
    start_server();
}

void Simulation::restart_server(bool is_graceful) {
    if (is_graceful) {
        server->shut_down_server({"The server is shutting down.", Refusal::RecoveryAction::Reconnect});
    }
    network.reset_server_connections();
    start_server();
}

void Simulation::start_server() {
    server.emplace(network.get_server_transport(), data_, save_store, settings_);
    server->on_tick = [this](const Party& party, const TickRecord& record) {
        check_wall_overlaps(party.get_world(), violations_);
        if (on_tick) {
            on_tick(party, record);
        }
    };
}

ConnectParams Simulation::make_connect_params(int player_number, std::string party) {
    return {{static_cast<std::uint8_t>(player_number), static_cast<std::uint8_t>(player_number >> 8)},
            {fmt::format("Player {}", player_number), std::move(party)}};
}

Simulation::Client& Simulation::add_client(const ConnectParams& connect_params, const LinkQuality& link,
                                           std::function<Input(ClientSession&)> controls) {
    const TransportFactory transport_factory = [this, link, from = client_host](DatagramSize size) {
        return network.connect_client(link, from, size);
    };
    if (!controls) {
        controls = [](const ClientSession&) { return Input{}; };
    }
    // Real clients' frames are not synchronized with each other or with the server's ticks.
    const Time frame_time = get_tick_start_time(1) + Time{random_.generate_integer_in_range(-20, 20)};
    return clients.emplace_back(
        Client{{transport_factory, connect_params, local_content, now_},
               std::move(controls),
               frame_time,
               now_ + Time{random_.generate_integer_in_range(1, static_cast<int>(frame_time.count()))},
               connect_params.identity[0] | connect_params.identity[1] << 8});
}

Simulation::Client& Simulation::add_bot(const ConnectParams& connect_params, const LinkQuality& link, Bot::Goal goal,
                                        const BotSkill& skill) {
    return add_client(connect_params, link,
                      [bot = Bot(goal, random_.generate_uint64(), skill)](ClientSession& session) mutable {
                          if (const std::optional<ItemCommand> command = bot.take_command()) {
                              session.send_message(*command);
                          }
                          return bot.compute_input(session.get_terrain(), session.get_scene());
                      });
}

void Simulation::add_bot_party(int player_count, const std::string& shell, const std::string& difficulty,
                               const LinkQuality& link, Bot::Goal goal, const BotSkill& skill) {
    const std::vector<std::string> shells = get_shell_names(*local_content.content);
    for (int index = 0; index < player_count; ++index) {
        ConnectParams connect_params = make_connect_params(index + 1);
        connect_params.join_request.shell = shell.empty() ? shells[index % shells.size()] : shell;
        connect_params.join_request.difficulty = difficulty;
        add_bot(connect_params, link, goal, skill);
    }
}

void Simulation::advance_time() {
    const Time server_update_time =
        is_server_frozen ? now_ + get_tick_start_time(1)
                         : std::max(now_, server->get_next_tick_time().value_or(now_ + get_tick_start_time(1)));
    now_ = server_update_time;
    for (const Client& client : clients) {
        now_ = std::min(now_, client.next_frame_time);
    }
    network.set_time(now_);
    if (!is_server_frozen && (now_ == server_update_time || !server->get_next_tick_time())) {
        server->update_state(now_);
    }
    for (Client& client : clients) {
        if (client.next_frame_time > now_) {
            continue;
        }
        client.next_frame_time += client.frame_time;
        if (!client.is_frozen) {
            client.session.update_session(now_, [&] { return client.controls(client.session); });
        }
    }
}

void Simulation::run_for_duration(Time duration) {
    run_until([] { return false; }, duration);
}

bool Simulation::run_until(const std::function<bool()>& predicate, Time timeout) {
    for (const Time deadline = now_ + timeout; !predicate(); advance_time()) {
        if (now_ >= deadline) {
            return false;
        }
    }
    return true;
}

int Simulation::count_corrections() const {
    int total = 0;
    for (const Client& client : clients) {
        total += client.session.get_stats().correction_count;
    }
    return total;
}

std::int64_t Simulation::get_bytes_per_snapshot() const {
    std::int64_t byte_count = 0;
    std::int64_t snapshot_count = 0;
    for (const Client& client : clients) {
        byte_count += client.session.get_stats().received_bytes;
        snapshot_count += client.session.get_stats().snapshot_count;
    }
    return snapshot_count > 0 ? byte_count / snapshot_count : 0;
}

std::set<std::string> Simulation::get_violations() const {
    std::set<std::string> all_violations = violations_;
    if (network.get_max_datagram_size() > MAX_SNAPSHOT_BYTES + Cipher::MAX_OVERHEAD_BYTES) {
        all_violations.insert(fmt::format("a datagram had {} bytes", network.get_max_datagram_size()));
    }
    for (const Client& client : clients) {
        if (client.session.get_phase() == ClientSession::Phase::Ended) {
            all_violations.insert("a client was dropped: " + client.session.get_disconnect_reason());
        }
    }
    return all_violations;
}

} // namespace bk

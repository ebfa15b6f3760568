#pragma once

#include "client/bot/bot_player.hpp"
#include "server/connection/server.hpp"
#include "server/save/memory_save_store.hpp"
#include "tests/support/network/virtual_network.hpp"

#include <list>
#include <set>

namespace bk {

/// The real server and real clients in one process, over a virtual network and in virtual time.
class Simulation {
public:
    struct Client {
        ClientSession session;
        std::function<Input(ClientSession&)> controls;
        Time frame_time; ///< The duration of one frame.
        Time next_frame_time;
        int player_number = 0;  ///< As passed to `make_connect_params`.
        bool is_frozen = false; ///< Simulates a suspended process.
    };

    /// `data` must outlive this object.
    Simulation(const GameData& data, std::uint64_t seed, ServerSettings settings = {.party_size = MAX_PLAYER_SLOTS});

    /// Each `player_number` produces a distinct player identity.
    static ConnectParams make_connect_params(int player_number, std::string party = {});

    Client& add_client(const ConnectParams& connect_params, const LinkQuality& link,
                       std::function<Input(ClientSession&)> controls = {});
    Client& add_bot(const ConnectParams& connect_params, const LinkQuality& link, Bot::Goal goal,
                    const BotSkill& skill = {});
    /// Adds `player_count` bots to one party. If `shell` is empty, shells are assigned round-robin.
    void add_bot_party(int player_count, const std::string& shell, const std::string& difficulty,
                       const LinkQuality& link, Bot::Goal goal, const BotSkill& skill = {});

    /// Replaces the server with a new one that has only the saved state. The old one shuts down cleanly if
    /// `is_graceful`; otherwise this simulates a crash.
    void restart_server(bool is_graceful);

    /// Advances virtual time to the next server tick or client frame.
    void advance_time();
    void run_for_duration(Time duration);
    /// Returns false if `predicate` is still false after `timeout`.
    bool run_until(const std::function<bool()>& predicate, Time timeout);

    Time get_time() const { return now_; }
    /// Returns the first party's world. A client must have joined.
    const World& get_world() const { return server->get_parties().front().get_world(); }
    /// Mutable access, to set up state that would take long to reach by playing.
    World& get_world() { return const_cast<World&>(std::as_const(*this).get_world()); }
    bool has_started() const { return !server->get_parties().empty() && !server->get_parties().front().is_in_lobby(); }
    bool has_won() const { return has_started() && get_world().state.progress.has_won; }
    bool has_lost() const { return has_started() && get_world().state.progress.has_lost; }
    bool has_cleared_floors(int floor_count) const {
        return has_started() && std::cmp_greater_equal(get_world().state.floor_index, floor_count);
    }
    int count_corrections() const;
    /// Returns the bytes sent to all clients, before encryption and framing, divided by the snapshot count.
    std::int64_t get_bytes_per_snapshot() const;
    /// Returns the invariant violations found at the end of any tick.
    std::set<std::string> get_violations() const;

    VirtualNetwork network;
    MemorySaveStore save_store;
    std::optional<Server> server;
    bool is_server_frozen = false;
    std::uint32_t client_host = 0; ///< Address shared by new clients; 0 gives each its own.
    std::list<Client> clients;
    LocalContent local_content; ///< The content installed on new clients.
    std::function<void(const Party&, const TickRecord&)> on_tick;

private:
    void start_server();

    const GameData& data_;
    ServerSettings settings_;
    Random random_;
    Time now_{};
    std::set<std::string> violations_;
};

} // namespace bk

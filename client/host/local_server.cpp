#include "client/host/local_server.hpp"

#include "server/connection/server_loop.hpp"

namespace bk {

namespace {

ServerSettings attach_server_services(ServerSettings settings, AsyncFloorGenerator& floor_generator,
                                      ReplayStore* replay_store) {
    settings.replay_sink = replay_store != nullptr ? replay_store->make_sink() : nullptr;
    settings.floor_factory = floor_generator.make_floor_factory();
    return settings;
}

} // namespace

LocalServer::LocalServer(const GameData& data, std::unique_ptr<SaveStore> save_store,
                         std::unique_ptr<ReplayStore> replay_store, Address address, const ServerSettings& settings)
    : transport_(
          create_server_transport(address, settings.max_players + settings.max_spectators, settings.max_per_address)),
      save_store_(std::move(save_store)), replay_store_(std::move(replay_store)), floor_generator_(data),
      server_(*transport_, data, *save_store_, attach_server_services(settings, floor_generator_, replay_store_.get())),
      address_(transport_->get_address()), is_solo_(settings.max_players == 1),
      thread_([this](const std::stop_token& stop) {
          run_server_loop(
              *transport_, server_, [&](Time) { return !stop.stop_requested(); }, [this] { return clock_.get_time(); });
          server_.shut_down_server({"The host closed the game."});
      }) {}

} // namespace bk

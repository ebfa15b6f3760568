#include "server/app/dedicated.hpp"

#include "common/cli/password.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/core/version.hpp"
#include "common/loader/loader.hpp"
#include "common/os/directories.hpp"
#include "common/os/signals.hpp"
#include "common/solver/solvable.hpp"
#include "server/connection/server_loop.hpp"
#include "server/ops/admin_console.hpp"
#include "server/ops/agones.hpp"
#include "server/ops/metrics.hpp"
#include "server/procgen/async_floor_generator.hpp"

namespace bk {

namespace {

Address resolve_address(const std::string& host, int port) {
    return Endpoint{host, static_cast<std::uint16_t>(port)}.resolve_address();
}

/// Agones sets this variable in every container that it runs.
std::unique_ptr<Agones> create_agones_client(const ServerOptions& options) {
    const std::string port = get_environment_variable("AGONES_SDK_HTTP_PORT");
    if (!port.empty() && !parse_number<std::uint16_t>(port)) {
        throw std::invalid_argument(fmt::format("AGONES_SDK_HTTP_PORT is '{}', which is not a port", port));
    }
    return port.empty() ? nullptr
                        : std::make_unique<Agones>(*parse_number<std::uint16_t>(port),
                                                   std::chrono::seconds(options.idle_seconds));
}

} // namespace

std::filesystem::path ServerOptions::get_state_directory() const {
    return std::filesystem::absolute(state_dir.empty() ? get_default_state_directory()
                                                       : std::filesystem::path(state_dir));
}

std::string parse_server_name(const std::string& text) {
    const std::optional<std::string> name = normalize_name(text);
    if (!name) {
        throw std::invalid_argument(fmt::format("it needs 1 to {} visible characters", MAX_NAME_LENGTH));
    }
    return *name;
}

void run_dedicated_server(ServerOptions options) {
    ServerSettings& settings = options.settings;
    if (options.metrics_port < 0 && options.metrics_bind != ServerOptions().metrics_bind) {
        log::warning("--metrics-bind has no effect without --metrics-port");
    }
    settings.name = parse_server_name(settings.name);
    settings.password = read_password(options.password_file);
    const GameData data = require_game_data(DataFiles(list_data_directories(options.mods)), {.level = options.level});
    settings.mode = parse_supported_mode(data, options.mode);
    if (!options.mods.empty() || !options.level.empty()) {
        log_unsolvable_floors(data.content, data.floors);
    }
    AsyncFloorGenerator floor_generator(data);
    settings.floor_factory = floor_generator.make_floor_factory();
    const auto transport =
        create_server_transport(resolve_address(options.bind, options.port),
                                settings.max_players + settings.max_spectators, settings.max_per_address);
    const std::filesystem::path directory = options.get_state_directory();
    SqliteSaveStore store(directory, data, get_game_name(options.level),
                          {.quota_bytes = std::uintmax_t{1'000'000} * options.save_megabytes,
                           .daily_backup_count = options.daily_backup_count});
    ReplayStore replays(directory / "replays", std::uintmax_t{1'000'000} * options.replay_megabytes);
    settings.replay_sink = options.replay_megabytes > 0 ? replays.make_sink() : nullptr;
    Server server(*transport, data, store, settings);
    log::info("Brinekeep {} is starting '{}' with seed {}, {} password, and {} saved runs in {}", VERSION,
              settings.name, settings.seed, settings.password.empty() ? "no" : "a", server.get_run_count(),
              directory.string());

    const auto metrics = options.metrics_port < 0
                             ? nullptr
                             : std::make_unique<Metrics>(resolve_address(options.metrics_bind, options.metrics_port));
    const std::unique_ptr<Agones> agones = create_agones_client(options);
    AdminConsole admin_console(
        directory, server, store,
        {transport->get_address(), metrics ? std::optional(metrics->get_address()) : std::nullopt, settings.seed});
    run_server_loop(*transport, server, [&](Time elapsed) {
        if (metrics) {
            metrics->record_update(elapsed, server, *transport, store);
        }
        if (agones) {
            agones->update_status(server, get_steady_time());
        }
        return admin_console.process_commands() && !was_stop_signalled() && !server.is_drained();
    });

    const bool is_drained = server.is_drained();
    server.shut_down_server({"The server is shutting down.", Refusal::RecoveryAction::Reconnect});
    store.flush_changes().get();
    if (agones && is_drained) {
        agones->request_shutdown();
    }
    log::info("Stopped{}, with every run saved", is_drained ? " once drained" : "");
}

} // namespace bk

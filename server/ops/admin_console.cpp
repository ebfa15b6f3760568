#include "server/ops/admin_console.hpp"

#include "common/cli/report.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/net/address.hpp"
#include "server/save/run_id.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bk {

namespace {

constexpr const char* SOCKET_NAME = "admin.sock";
constexpr std::string_view JSON_PREFIX = "\x01"; ///< Starts a request for a JSON reply.
constexpr std::size_t MIN_KEY_PREFIX_LENGTH = 8;

/// The first byte of a reply.
enum ReplyStatus : char { ReplyOk = '+', ReplyFailed = '-', ReplyUsageError = '?' };

/// Returns the key of the only player whose name or key prefix is `name_or_key`. Throws std::runtime_error unless
/// exactly one matches.
PublicKey resolve_player_key(const std::string& name_or_key, const std::vector<SqliteSaveStore::KnownPlayer>& players) {
    if (const std::optional<PublicKey> full_key = parse_hex_key(name_or_key)) {
        return *full_key;
    }
    const std::string name =
        normalize_name(name_or_key).value_or(name_or_key); // A numeric suffix may exceed the length limit.
    std::set<std::string> keys;
    for (const SqliteSaveStore::KnownPlayer& player : players) {
        if (player.name == name ||
            (name_or_key.size() >= MIN_KEY_PREFIX_LENGTH && player.key.starts_with(name_or_key))) {
            keys.insert(player.key);
        }
    }
    if (keys.size() != 1) {
        throw std::runtime_error(keys.empty()
                                     ? fmt::format("There is no player '{}'.", name_or_key)
                                     : fmt::format("'{}' could be {} players. Give the key that `admin players` shows.",
                                                   name_or_key, keys.size()));
    }
    return parse_hex_key(*keys.begin()).value_or(PublicKey{});
}

std::vector<SqliteSaveStore::KnownPlayer> list_connected_players(const Server& server) {
    std::vector<SqliteSaveStore::KnownPlayer> players;
    for (const Server::ConnectedPlayer& player : server.get_connected_players()) {
        players.push_back({to_hex(player.key), player.name});
    }
    return players;
}

} // namespace

AdminConsole::AdminConsole(const std::filesystem::path& directory, Server& server, SqliteSaveStore& store,
                           const StartupValues& startup_values)
    : server_(server), store_(store), startup_values_(startup_values), socket_(directory / SOCKET_NAME),
      socket_task_(std::async(std::launch::async, [this] {
          socket_.serve_requests([this](const std::string& request) { return handle_request(request); });
      })) {}

AdminConsole::~AdminConsole() {
    socket_.stop_serving();
    while (socket_task_.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
        task_queue_.run_jobs();
    }
}

bool AdminConsole::process_commands() {
    task_queue_.run_jobs();
    return !is_stop_requested_;
}

std::string AdminConsole::send_command(const std::filesystem::path& directory,
                                       const std::vector<std::string>& arguments, bool as_json) {
    const std::string reply = LocalSocket::send_request(
        directory / SOCKET_NAME, fmt::format("{}{}", as_json ? JSON_PREFIX : "", fmt::join(arguments, " ")));
    if (reply.empty()) {
        throw std::runtime_error("The server did not answer.");
    }
    if (reply[0] == ReplyUsageError) {
        throw std::invalid_argument(reply.substr(1));
    }
    if (reply[0] == ReplyFailed) {
        throw std::runtime_error(reply.substr(1));
    }
    return reply.substr(1);
}

std::string AdminConsole::handle_request(std::string_view request) {
    const bool as_json = request.starts_with(JSON_PREFIX);
    request.remove_prefix(as_json ? JSON_PREFIX.size() : 0);
    const std::size_t separator_index = std::min(request.find(' '), request.size());
    try {
        Reply reply = execute_command(std::string(request.substr(0, separator_index)),
                                      std::string(trim_whitespace(request.substr(separator_index))));
        return char{ReplyOk} + (as_json ? format_json(reply.fields) + "\n" : std::move(reply.text));
    } catch (const std::invalid_argument& error) {
        return char{ReplyUsageError} + std::string(error.what());
    } catch (const std::exception& error) {
        return char{ReplyFailed} + std::string(error.what());
    }
}

AdminConsole::Reply AdminConsole::execute_command(const std::string& command_name, const std::string& argument) {
    const auto is_command = [&](std::string_view name, bool has_argument = false) {
        return command_name == name && argument.empty() != has_argument;
    };
    if (is_command("health")) {
        return run_on_server_thread([] { return Reply{"The server is running.\n"}; });
    }
    if (is_command("state")) {
        const nlohmann::json state = run_on_server_thread([&] { return build_state_report(server_, startup_values_); });
        return {format_json(state, 2) + "\n", state};
    }
    if (is_command("list") || is_command("players") || is_command("scores")) {
        return is_command("list")      ? report_connected_players()
               : is_command("players") ? report_known_players()
                                       : report_scores();
    }
    log::info("Admin: {} {}", command_name, argument);
    if (is_command("say", true)) {
        if (argument.size() > Chat::MAX_BYTES) {
            throw std::invalid_argument(fmt::format("A chat message may have at most {} bytes.", Chat::MAX_BYTES));
        }
        run_on_server_thread([&] { server_.broadcast_chat(argument); });
        return {};
    }
    if (is_command("kick", true)) {
        return run_on_server_thread([&] { return kick_player(argument); });
    }
    if (is_command("ban", true) || is_command("unban", true)) {
        return set_ban_state(argument, command_name == "ban");
    }
    if (is_command("backup") || (is_command("backup", true) && argument == "-")) {
        return create_backup(!argument.empty());
    }
    if (is_command("save")) {
        save_runs();
        return {"Saved.\n"};
    }
    if (is_command("drain")) {
        run_on_server_thread([&] { server_.start_drain(); });
        return {"The server accepts no new players, and will stop when it is empty.\n"};
    }
    if (is_command("stop")) {
        return stop_server();
    }
    throw std::invalid_argument(fmt::format("The commands are: {}", HELP));
}

AdminConsole::Reply AdminConsole::kick_player(const std::string& name_or_key) {
    const std::vector<SqliteSaveStore::KnownPlayer> players = list_connected_players(server_);
    const PublicKey key = resolve_player_key(name_or_key, players);
    if (std::ranges::count(players, to_hex(key), &SqliteSaveStore::KnownPlayer::key) == 0) {
        throw std::runtime_error(fmt::format("The player {} is not connected.", to_hex(key)));
    }
    server_.kick_player(key, "The host removed you from the server.");
    return {fmt::format("Kicked {}.\n", to_hex(key)), {{"key", to_hex(key)}}};
}

AdminConsole::Reply AdminConsole::stop_server() {
    try {
        save_runs();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            fmt::format("{} The server is still running, because it has unsaved runs. "
                        "`admin backup FILE` can write them to another disk, and SIGTERM stops it.",
                        error.what()));
    }
    run_on_server_thread([&] { is_stop_requested_ = true; });
    return {"Stopping.\n"};
}

/// The reply is a line with any warning, and then the backup's path or bytes.
AdminConsole::Reply AdminConsole::create_backup(bool as_image) {
    run_on_server_thread([&] { server_.save_runs(); });
    store_.flush_changes().wait(); // If this fails, the backup still gets the changes from memory.
    SqliteSaveStore::Backup backup = (as_image ? store_.create_backup_image() : store_.write_backup()).get();
    return {std::move(backup.contents.insert(0, escape_unprintable(backup.warning) + "\n"))};
}

std::string AdminConsole::request_backup(const std::filesystem::path& directory, bool as_image) {
    std::string reply = send_command(directory, {as_image ? "backup -" : "backup"}, false);
    const std::size_t warning_size = std::min(reply.find('\n'), reply.size());
    if (warning_size > 0) {
        log::warning("{}", reply.substr(0, warning_size));
    }
    reply.erase(0, warning_size + 1);
    return reply;
}

void AdminConsole::save_runs() {
    run_on_server_thread([&] { server_.save_runs(); });
    store_.flush_changes().get();
}

AdminConsole::Reply AdminConsole::report_connected_players() {
    std::string text;
    nlohmann::json rows = nlohmann::json::array();
    for (const Server::ConnectedPlayer& player :
         run_on_server_thread([&] { return server_.get_connected_players(); })) {
        text += fmt::format("{}  {}  {:15}  {}{}\n", to_hex(player.key), format_run_id(player.run),
                            Address{player.host}.format_host(), escape_unprintable(player.name),
                            player.is_spectator ? " (spectator)" : "");
        rows.push_back({{"key", to_hex(player.key)},
                        {"party", format_run_id(player.run)},
                        {"address", Address{player.host}.format_host()},
                        {"name", player.name},
                        {"spectator", player.is_spectator}});
    }
    return {text.empty() ? "Nobody is playing.\n"
                         : fmt::format("{:64}  {:16}  {:15}  NAME\n{}", "KEY", "PARTY", "ADDRESS", text),
            {{"players", rows}}};
}

AdminConsole::Reply AdminConsole::report_known_players() {
    std::string text;
    nlohmann::json rows = nlohmann::json::array();
    for (const SqliteSaveStore::KnownPlayer& player : store_.list_players().get()) {
        text += fmt::format("{}  {:6}  {}\n", escape_unprintable(player.key), player.is_banned ? "banned" : "",
                            escape_unprintable(player.name));
        rows.push_back({{"key", player.key}, {"banned", player.is_banned}, {"name", player.name}});
    }
    return {text, {{"players", rows}}};
}

AdminConsole::Reply AdminConsole::report_scores() {
    std::string text;
    nlohmann::json rows = nlohmann::json::array();
    for (const HighScore& high_score : store_.list_scores().get()) {
        const std::string seed = high_score.run_config.is_generated() ? std::to_string(high_score.run_config.seed) : "";
        text += fmt::format("{:8} {:10}  floor {:<3} {:>8} points  {:>6}  {:8}  {}\n",
                            high_score.run_config.get_mode_name(), seed, high_score.floor, high_score.score,
                            format_minutes_seconds(high_score.time), escape_unprintable(high_score.difficulty),
                            escape_unprintable(high_score.names));
        rows.push_back({{"mode", high_score.run_config.get_mode_name()},
                        {"seed", high_score.run_config.seed},
                        {"floor", high_score.floor},
                        {"score", high_score.score},
                        {"ticks", high_score.time},
                        {"difficulty", high_score.difficulty},
                        {"names", high_score.names}});
    }
    return {text, {{"scores", rows}}};
}

AdminConsole::Reply AdminConsole::set_ban_state(const std::string& name_or_key, bool is_banned) {
    std::vector<SqliteSaveStore::KnownPlayer> players = store_.list_players().get();
    std::ranges::copy(run_on_server_thread([&] { return list_connected_players(server_); }),
                      std::back_inserter(players));
    const PublicKey key = resolve_player_key(name_or_key, players);
    run_on_server_thread([&] { server_.set_ban_state(key, is_banned); });
    store_.set_ban_state(key, is_banned);
    store_.flush_changes().get();
    return {fmt::format("{} {}.\n", is_banned ? "Banned" : "Unbanned", to_hex(key)), {{"key", to_hex(key)}}};
}

} // namespace bk

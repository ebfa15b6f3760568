#include "client/bot/bot_player.hpp"
#include "client/bot/script_runner.hpp"
#include "client/profile/known_servers.hpp"
#include "client/profile/profile.hpp"
#include "client/recording/session_recorder.hpp"
#include "client/session/invite.hpp"
#include "client/session/server_queries.hpp"
#include "common/cli/command_line.hpp"
#include "common/cli/password.hpp"
#include "common/cli/report.hpp"
#include "common/content/game_data.hpp"
#include "common/core/log.hpp"
#include "common/loader/loader.hpp"
#include "common/os/directories.hpp"
#include "common/os/signals.hpp"

#include <list>
#include <thread>

namespace bk {
namespace {

constexpr int JOIN_BATCH_SIZE = 32;
constexpr int MIN_JOIN_SECONDS = 5; ///< The time allowed for joining, however small --seconds is.

struct BotOptions {
    std::string connect_address;
    int bot_count = 1;
    std::string party;
    int party_size = 0;
    std::string name = "Bot";
    std::string shell;
    std::string difficulty;
    std::string goal = "win";
    std::string script_file;
    bool is_spectator = false;
    std::string recording_path;
    int duration_seconds = 0;
    std::string profile_directory;
    std::string password_file;
    bool prints_json = false;
};

/// A directory for the server's mod assets, which a recording includes. It is deleted with this object.
struct DownloadDirectory {
    DownloadDirectory() = default;
    DownloadDirectory(const DownloadDirectory&) = delete;
    DownloadDirectory& operator=(const DownloadDirectory&) = delete;
    ~DownloadDirectory() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("brinekeep-downloads-" + format_hash(generate_random_uint64()));
};

struct BotClient {
    BotClient(Address server, std::optional<Profile> bot_profile, const ConnectParams& connect_params,
              const LocalContent& local_content, Bot::Goal goal)
        : profile(std::move(bot_profile)),
          player{{make_udp_transport_factory(server), connect_params, local_content, get_steady_time()},
                 {goal, compute_fnv_hash(connect_params.identity)}} {}

    std::optional<Profile> profile;
    BotPlayer player;
    std::optional<ScriptRunner> script_runner; ///< If set, it controls the session instead of `player.bot`.
    std::optional<SessionRecorder> recorder;
    std::string script_error;
    std::optional<Time> join_time;
    int initial_snapshot_count = 0; ///< Snapshots already received at `join_time`.
    bool has_won = false;
    bool has_lost = false;

    bool is_done() const { return script_runner ? script_runner->is_finished() : has_won || has_lost; }

    bool has_failed() const { return player.has_ended() || !script_error.empty(); }

    void update_client() {
        const Time now = get_steady_time();
        if (script_runner) {
            try {
                script_runner->update_session(player.session, now);
            } catch (const std::runtime_error& error) {
                script_error = error.what();
            }
        } else {
            player.update_player(now);
        }
        if (player.is_playing() && !join_time) {
            join_time = now;
            initial_snapshot_count = player.session.get_stats().snapshot_count;
        }
        has_won |= player.get_progress().has_won;
        has_lost |= player.get_progress().has_lost;
    }
};

/// In large numbers, bots only decode snapshots and update on every other tick, so that one core can run a thousand.
bool should_decode_only(const BotOptions& options) {
    return options.bot_count > 64 && !options.is_spectator && Bot::parse_goal(options.goal) != Bot::Goal::Win;
}

bool has_join_timed_out(const BotOptions& options, Time start_time) {
    return options.duration_seconds > 0 &&
           get_steady_time() - start_time >= std::chrono::seconds(std::max(options.duration_seconds, MIN_JOIN_SECONDS));
}

bool is_joining(const BotClient& bot) {
    return !bot.join_time && !bot.player.has_ended() && bot.player.session.get_phase() != ClientSession::Phase::Lobby;
}

/// Ends the session of a bot that is still joining, with the step that it reached as the reason.
void abort_join(ClientSession& session) {
    Connection& connection = session.get_connection();
    std::string cause = connection.get_disconnect_info().reason;
    if (cause.empty()) {
        cause = connection.get_stage() == Connection::Stage::HelloSent
                    ? "The server answered, but the game's data has not all arrived: the link is slow, or drops large "
                      "UDP datagrams."
                    : "No server answered. Check the address, and that its UDP port is open.";
    }
    connection.close_connection({"The bot had not joined when --seconds ran out. " + cause});
}

/// Waits until `first_client` is accepted or refused, so that the other bots need not each parse the server's
/// definitions.
LocalContent fetch_server_definitions(BotClient& first_client, LocalContent local_content, const BotOptions& options) {
    BotPlayer& first_bot = first_client.player;
    for (const Time start_time = get_steady_time();
         !first_bot.session.has_received_welcome() && !first_bot.has_ended() && !was_stop_signalled();) {
        first_client.update_client();
        if (has_join_timed_out(options, start_time)) {
            abort_join(first_bot.session);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    local_content.content = first_bot.session.get_shared_content();
    local_content.hash = first_bot.session.get_connection().get_definitions_hash();
    return local_content;
}

/// Updates every bot or, if `parity` is set, only the bots whose index has that parity.
void update_bots(std::list<BotClient>& bots, std::optional<int> parity = {}) {
    for (int index = 0; BotClient & bot : bots) {
        if (!parity || index++ % 2 == *parity) {
            bot.update_client();
        }
    }
}

std::list<BotClient> connect_bots(const BotOptions& options,
                                  const std::optional<DownloadDirectory>& download_directory) {
    const auto script =
        options.script_file.empty() ? nullptr : std::make_shared<const Script>(read_script(options.script_file));
    const Invite invite = Invite::parse_text(options.connect_address);
    const Address server = invite.server.resolve_address();
    const std::string password = read_password(options.password_file);
    const std::string known_fingerprint = options.profile_directory.empty()
                                              ? ""
                                              : KnownServers(options.profile_directory).find_fingerprint(invite.server);
    Diagnostics ignored; // The server sends its definitions if these are wrong.
    const DataFiles files(list_data_directories({}));
    GameData data = load_game_data(files, {}, ignored);
    LocalContent local_content{.content = std::make_shared<const Content>(std::move(data.content)),
                               .hash = compute_definitions_hash(data.definitions),
                               .is_decode_only = should_decode_only(options)};
    if (download_directory) {
        local_content.asset_directories = {files, download_directory->path};
    }
    const std::string launch_id = format_hash(generate_random_uint64()).substr(0, 6);
    std::list<BotClient> bots;
    for (int index = 0; index < options.bot_count; ++index) {
        auto profile =
            options.profile_directory.empty() ? std::nullopt : std::make_optional<Profile>(options.profile_directory);
        ConnectParams connect_params{profile ? profile->get_identity() : generate_random_secret(),
                                     {options.name, options.party, options.shell, options.difficulty,
                                      options.is_spectator ? JoinRequest::Intent::Spectate : JoinRequest::Intent::Join,
                                      invite.run_id, invite.code},
                                     password,
                                     known_fingerprint.empty() ? invite.fingerprint : known_fingerprint};
        if (options.party_size > 0) {
            connect_params.join_request.party =
                fmt::format("bots {} {}", profile ? "of" : launch_id, index / options.party_size + 1);
        }
        bots.emplace_back(server, std::move(profile), connect_params, local_content, Bot::parse_goal(options.goal));
        if (script) {
            bots.back().script_runner.emplace(script);
        }
        if (!options.recording_path.empty()) {
            bots.back().recorder.emplace(bots.back().player.session, files,
                                         RecorderOutput::make_file_output(options.recording_path));
        }
        if (index == 0 && options.bot_count > 1) {
            local_content = fetch_server_definitions(bots.front(), local_content, options);
            if (bots.front().player.has_ended()) {
                break;
            }
        }
        if (index % JOIN_BATCH_SIZE == JOIN_BATCH_SIZE - 1) {
            update_bots(bots);
        }
    }
    return bots;
}

/// Returns when all bots have won, lost or finished their script, --seconds has elapsed, or any bot is refused or
/// dropped.
void run_bots_until_done(std::list<BotClient>& bots, const BotOptions& options) {
    const Time start_time = get_steady_time();
    const bool is_goal_win = Bot::parse_goal(options.goal) == Bot::Goal::Win;
    for (int parity = 0; !was_stop_signalled(); parity = 1 - parity) {
        const Time now = get_steady_time();
        update_bots(bots, should_decode_only(options) ? std::optional(parity) : std::nullopt);
        for (BotClient& bot : bots) {
            if (is_joining(bot) && has_join_timed_out(options, start_time)) {
                abort_join(bot.player.session);
            }
        }
        const bool is_joining_done = std::ranges::none_of(bots, is_joining);
        const bool has_timed_out =
            options.duration_seconds > 0 && now - start_time >= std::chrono::seconds(options.duration_seconds);
        if (is_joining_done && (has_timed_out || std::ranges::any_of(bots, &BotClient::has_failed) ||
                                (is_goal_win && std::ranges::all_of(bots, &BotClient::is_done)))) {
            return;
        }
        std::this_thread::sleep_for(start_time + get_tick_start_time(to_tick_count(now - start_time) + 1) -
                                    get_steady_time());
    }
}

std::string get_bot_outcome(const std::list<BotClient>& bots) {
    for (const BotClient& bot : bots) {
        if (bot.player.is_disconnected()) {
            return bot.join_time ? "dropped" : "refused";
        }
    }
    if (bots.front().script_runner) {
        return std::ranges::all_of(bots, &BotClient::is_done)      ? "finished"
               : std::ranges::any_of(bots, &BotClient::has_failed) ? "failed"
                                                                   : "timeout";
    }
    return std::ranges::all_of(bots, &BotClient::has_won)    ? "won"
           : std::ranges::any_of(bots, &BotClient::has_lost) ? "lost"
                                                             : "timeout";
}

nlohmann::json build_bot_report(const std::list<BotClient>& bots) {
    const Time now = get_steady_time();
    const auto joined_count =
        std::ranges::count_if(bots, [](const BotClient& bot) { return bot.join_time.has_value(); });
    int correction_count = 0;
    int reconnection_count = 0;
    std::uint32_t floor = 0;
    std::int64_t score = 0;
    std::map<std::string, double> means{
        {"snapshots_per_s", 0}, {"casts_per_s", 0}, {"actors_per_snapshot", 0}, {"projectiles_per_snapshot", 0}};
    for (const BotClient& bot : bots) {
        if (!bot.join_time) {
            continue;
        }
        const SessionStats& stats = bot.player.session.get_stats();
        const double elapsed_seconds = std::chrono::duration<double>(now - *bot.join_time).count();
        const auto add_to_mean = [&](const char* key, auto amount, double divisor) {
            means[key] += static_cast<double>(amount) / divisor / static_cast<double>(joined_count);
        };
        add_to_mean("snapshots_per_s", stats.snapshot_count - bot.initial_snapshot_count, elapsed_seconds);
        add_to_mean("casts_per_s", stats.cast_count, elapsed_seconds);
        add_to_mean("actors_per_snapshot", stats.visible_creature_count, stats.snapshot_count);
        add_to_mean("projectiles_per_snapshot", stats.visible_projectile_count, stats.snapshot_count);
        correction_count += stats.correction_count;
        reconnection_count += stats.reconnection_count;
        floor = std::max(floor, bot.player.session.get_floor_index() + 1);
        score = std::max(score, bot.player.session.get_scene().party_inventory.score);
    }
    nlohmann::json report{
        {"joined", joined_count}, {"outcome", get_bot_outcome(bots)}, {"floor", floor},
        {"score", score},         {"corrections", correction_count},  {"reconnections", reconnection_count}};
    report.update(means);
    return report;
}

/// Returns false, and logs the reason, if `bot` was to record and has not.
bool finish_recording(BotClient& bot) {
    if (!bot.recorder) {
        return true;
    }
    bot.recorder->flush_frames();
    const std::optional<std::string> error =
        bot.join_time ? bot.recorder->take_error() : "the bot received no snapshot, so no file was written";
    if (error) {
        log::error("--record failed: {}.", *error);
    }
    return !error;
}

bool run_bots(const BotOptions& options) {
    if (!options.recording_path.empty() && options.bot_count > 1) {
        throw std::invalid_argument(fmt::format("--record needs one bot, but --count is {}", options.bot_count));
    }
    install_stop_signal_handlers();
    const auto download_directory =
        options.recording_path.empty() ? std::nullopt : std::make_optional<DownloadDirectory>();
    std::list<BotClient> bots = connect_bots(options, download_directory);
    run_bots_until_done(bots, options);
    print_report(build_bot_report(bots), options.prints_json);
    const auto disconnected_bot = std::ranges::find_if(bots, &BotPlayer::is_disconnected, &BotClient::player);
    const Connection& connection =
        (disconnected_bot != bots.end() ? *disconnected_bot : bots.front()).player.session.get_connection();
    if (disconnected_bot != bots.end()) {
        log::error("{}", connection.get_disconnect_info().reason);
    }
    if (const KnownServers known_servers(options.profile_directory);
        !options.profile_directory.empty() && !connection.get_server_fingerprint().empty()) {
        if (connection.get_disconnect_info().recovery_action ==
            Connection::DisconnectInfo::RecoveryAction::TrustNewKey) {
            log::error("If its host says that its fingerprint is {}, delete its line from {}.",
                       connection.get_server_fingerprint(), known_servers.get_path().string());
        } else {
            known_servers.store_fingerprint(Invite::parse_text(options.connect_address).server,
                                            connection.get_server_fingerprint());
        }
    }
    const auto unfinished_bot =
        std::ranges::find_if(bots, [](const BotClient& bot) { return bot.script_runner && !bot.is_done(); });
    if (unfinished_bot != bots.end()) {
        log::error("{}: {}", unfinished_bot->script_runner->format_location(),
                   unfinished_bot->script_error.empty() ? "the bot stopped before this command was complete"
                                                        : unfinished_bot->script_error);
    }
    for (BotClient& bot : bots) {
        bot.player.session.leave_party();
    }
    return finish_recording(bots.front()) && disconnected_bot == bots.end() && unfinished_bot == bots.end();
}

} // namespace
} // namespace bk

int main(int argc, char** argv) {
    using namespace bk;
    BotOptions options;
    CommandLine command_line("brinekeep-bot", "Plays Brinekeep on a server, through the same protocol as a person.");
    command_line.add_option("--connect", "HOST:PORT|INVITE", options.connect_address,
                            "The server; the port is optional");
    command_line.require_option("--connect");
    command_line.add_option("--count", "N", options.bot_count, {1, 4000}, "The number of bots");
    command_line.add_option("--party", "NAME", options.party, "The party to join; any open one if omitted");
    command_line.add_option("--party-size", "N", options.party_size, {1, MAX_PLAYER_SLOTS},
                            "Split the bots into parties of their own");
    command_line.add_exclusive_group({"--party", "--party-size"});
    command_line.add_option("--name", "NAME", options.name, "The bots' name");
    command_line.add_option("--shell", "NAME", options.shell, "The bots' shell; the first if omitted");
    command_line.add_option("--difficulty", "NAME", options.difficulty,
                            "The difficulty of any party that the bots start");
    command_line.add_choice_option("--goal", options.goal, Bot::get_goal_names(), "The bots' objective");
    command_line.add_option("--script", "FILE", options.script_file, "Run the commands in FILE instead of a goal");
    command_line.reject_empty_value("--script");
    command_line.add_exclusive_group({"--goal", "--script"});
    command_line.add_flag("--spectate", options.is_spectator, "Watch the party without a player slot");
    for (const char* player_option : {"--party-size", "--shell", "--difficulty", "--goal"}) {
        command_line.add_exclusive_group({"--spectate", player_option});
    }
    command_line.add_option("--record", "FILE.recording", options.recording_path, "Record what the bot is sent");
    command_line.reject_empty_value("--record");
    command_line.add_option("--seconds", "N", options.duration_seconds, {1, 1'000'000}, "Stop after N seconds");
    command_line.add_option("--password-file", "FILE", options.password_file, "Contains the server's password");
    command_line.add_option("--profile-dir", "DIR", options.profile_directory,
                            "Store the bots' identities in DIR, to return to the same lobsters");
    command_line.add_flag("--json", options.prints_json, "Print one JSON object");
    return command_line.run_program(argc, argv, [&] { return run_bots(options); });
}

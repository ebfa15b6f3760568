#include "server/app/commands.hpp"

#include "common/cli/report.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/loader/loader.hpp"
#include "common/net/query.hpp"
#include "common/tiled/tmx.hpp"
#include "server/ops/admin_console.hpp"
#include "server/procgen/descent.hpp"
#include "server/storage/restore.hpp"

#include <fmt/format.h>
#include <iostream>
#include <sstream>

namespace bk {
namespace {

struct VerifiedBackup {
    std::string image;
    DatabaseSummary summary;
};

VerifiedBackup load_backup(const std::string& backup) {
    std::string image = backup == "-" ? (std::ostringstream() << std::cin.rdbuf()).str() : read_backup_file(backup);
    try {
        DatabaseSummary summary = verify_backup_image(image);
        if (backup == "-" && !has_trailer(image.size())) {
            log::warning("That backup has no checksum. If it is a copy of a database with a -wal file beside it, give "
                         "its path instead, so that the saves in that file are included.");
        }
        return {std::move(image), std::move(summary)};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format(
            "{} cannot be restored: {}. Use another backup. If there is none, copy this one into an empty state "
            "directory as brinekeep.db, and the server recovers what it can read.",
            backup == "-" ? "That backup" : backup, error.what()));
    }
}

void download_backup(const std::filesystem::path& directory, const std::string& destination) {
    if (destination != "-" && std::filesystem::exists(destination)) {
        throw std::runtime_error(fmt::format("{} exists already, and is not overwritten.", destination));
    }
    const std::string image = AdminConsole::request_backup(directory, true);
    try {
        if (const DatabaseSummary summary = verify_backup_image(image); summary.damaged_run_count > 0) {
            log::warning("{} of the {} runs are damaged on the server, and so in the backup.",
                         summary.damaged_run_count, summary.run_count);
        }
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("The backup that the server sent is not usable: {}.", error.what()));
    }
    if (destination != "-") {
        replace_file(destination, image);
        if (read_backup_file(destination) != image) {
            throw std::runtime_error(
                fmt::format("Verification failed: {} differs from the data written.", destination));
        }
    } else if (!(std::cout << image << std::flush)) {
        throw std::runtime_error("Cannot write the backup to standard output.");
    }
}

} // namespace

void print_status(const std::string& endpoint, bool as_json) {
    const std::array address{Endpoint::parse_text(endpoint).resolve_address()};
    const std::vector<QueryResponse> answers = query_servers(address, std::chrono::seconds(3), 1);
    if (answers.empty()) {
        throw std::runtime_error(fmt::format("No server answered at {}.", address[0].to_string()));
    }
    const ServerStatus status = decode_status(answers[0].bytes);
    print_report({{"name", status.name},
                  {"version", status.version},
                  {"players", status.player_count},
                  {"max_players", status.max_players},
                  {"parties", status.party_count},
                  {"password", status.has_password}},
                 as_json);
}

void run_admin_command(const std::filesystem::path& directory, const std::vector<std::string>& arguments,
                       bool as_json) {
    const auto print_backup_path = [&](const std::string& path) {
        if (as_json) {
            print_report({{"path", path}}, true);
        } else if (path != "-") {
            fmt::print("{}\n", path);
        }
    };
    if (arguments.size() == 2 && arguments[0] == "backup") {
        if (as_json && arguments[1] == "-") {
            throw std::invalid_argument(
                "--json cannot be used with `backup -`, which writes the backup to standard output.");
        }
        download_backup(directory, arguments[1]);
        print_backup_path(arguments[1]);
    } else if (arguments.size() == 1 && arguments[0] == "backup") {
        print_backup_path(AdminConsole::request_backup(directory, false));
    } else if (arguments.empty() || arguments[0].starts_with("backup")) {
        throw std::invalid_argument(fmt::format("The commands are: {}", AdminConsole::HELP));
    } else {
        fmt::print("{}", AdminConsole::send_command(directory, arguments, as_json));
    }
}

void check_backup(const std::string& backup) {
    fmt::print("The backup can be restored: {}.\n", load_backup(backup).summary.format_summary());
}

void restore_backup(const std::filesystem::path& directory, const std::string& backup, bool should_replace) {
    auto [image, summary] = load_backup(backup);
    const std::optional<std::filesystem::path> previous = restore_database(directory, std::move(image), should_replace);
    fmt::print("Restored into {}: {}.\n", directory.string(), summary.format_summary());
    if (previous) {
        fmt::print("The previous state is kept as {}.\n", previous->string());
    }
}

void write_floor(const DataFiles& files, std::uint64_t seed, int depth, const std::filesystem::path& path) {
    const GameData data = require_game_data(files, {});
    const GeneratedFloor floor = generate_descent_floor(data, seed, depth);
    const std::string text = write_tmx(floor.level_source, {}, path, data.content, files);
    Diagnostics ignored;
    if (const auto previous =
            read_file(path, MAX_TILED_BYTES, ignored) != text ? preserve_existing_file(path) : std::nullopt) {
        log::info("The previous {} is kept as {}", path.string(), previous->string());
    }
    replace_file(path, text, READABLE_BY_ALL);
    print_report({{"seed", seed},
                  {"title", floor.level.layout.title},
                  {"level_hash", format_hash(compute_level_hash(data.content, floor.level))}},
                 false);
}

} // namespace bk

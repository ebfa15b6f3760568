#include "tests/support/loopback/server_process.hpp"

#include "common/os/directories.hpp"

namespace bk {

std::uint64_t get_loopback_seed() {
    const std::string seed = get_environment_variable("LOOPBACK_SEED");
    return seed.empty() ? 1 : std::stoull(seed);
}

ServerProcess::ServerProcess(const std::vector<std::string>& options, const std::vector<std::string>& environment,
                             const std::vector<std::string>& launcher)
    : Process(
          concatenate_arguments(
              concatenate_arguments(launcher, {get_program_path("brinekeep-server"), "--bind", "127.0.0.1"}), options),
          concatenate_arguments({"BRINEKEEP_PORT=0", "BRINEKEEP_SEED=" + std::to_string(get_loopback_seed())},
                                environment)),
      options_(options), environment_(concatenate_arguments({get_state_home_variable()}, environment)) {
    nlohmann::json state;
    wait_until([&] { return !is_running() || !(state = query_state()).is_null(); });
    if (state.is_null()) {
        throw std::runtime_error("The server did not start. Its log:\n" + read_stderr());
    }
    address_ = state.at("address");
}

Process ServerProcess::start_admin_command(const std::vector<std::string>& arguments) const {
    // The server's options select the same state directory, wherever it is configured.
    return Process(concatenate_arguments(concatenate_arguments({"brinekeep-server", "admin"}, options_), arguments),
                   environment_);
}

nlohmann::json ServerProcess::query_state() const {
    Process command = start_admin_command({"--json", "state"});
    return command.wait_for_exit() == 0 ? nlohmann::json::parse(command.read_stdout()) : nullptr;
}

std::optional<std::string> ServerProcess::wait_for_player(const std::string& name) const {
    std::optional<std::string> party_id;
    wait_until([&] {
        Process command = start_admin_command({"--json", "list"});
        if (command.wait_for_exit() == 0) {
            const auto reply = nlohmann::json::parse(command.read_stdout());
            for (const nlohmann::json& player : reply.at("players")) {
                party_id = player.at("name") == name ? player.at("party").get<std::string>() : party_id;
            }
        }
        return party_id.has_value();
    });
    return party_id;
}

} // namespace bk

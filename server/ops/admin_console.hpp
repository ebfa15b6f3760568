#pragma once

#include "common/os/local_socket.hpp"
#include "server/ops/state_report.hpp"
#include "server/storage/sqlite_save_store.hpp"

#include <thread>

namespace bk {

/// Accepts admin commands over a Unix socket in the state directory, on a dedicated thread.
class AdminConsole {
public:
    static constexpr const char* HELP =
        "list | players | scores | state | say TEXT | kick WHO | ban WHO | unban WHO | save | "
        "backup [FILE] | drain | stop | health";

    /// The arguments must outlive this object. Throws std::system_error.
    AdminConsole(const std::filesystem::path& directory, Server& server, SqliteSaveStore& store,
                 const StartupValues& startup_values);
    AdminConsole(const AdminConsole&) = delete;
    AdminConsole& operator=(const AdminConsole&) = delete;
    ~AdminConsole();

    /// Call on the server's thread, between updates. Returns false once the stop command has been received.
    bool process_commands();

    /// Sends a command to a running server and returns its reply, as text or as one JSON object. Throws
    /// std::invalid_argument for a usage error, and std::runtime_error if the command fails.
    static std::string send_command(const std::filesystem::path& directory, const std::vector<std::string>& arguments,
                                    bool as_json);

    /// Requests a backup from a running server, and logs any warning. Returns the backup's bytes if `as_image` is true;
    /// otherwise the server writes it into its state directory and the path is returned. Throws as `send_command` does.
    static std::string request_backup(const std::filesystem::path& directory, bool as_image);

private:
    /// A command's result, in both output formats.
    struct Reply {
        std::string text;
        nlohmann::json fields = nlohmann::json::object();
    };

    std::string handle_request(std::string_view request);
    Reply execute_command(const std::string& command_name, const std::string& argument);
    Reply create_backup(bool as_image);
    Reply kick_player(const std::string& name_or_key);
    Reply stop_server();
    Reply report_connected_players();
    Reply report_known_players();
    Reply report_scores();
    Reply set_ban_state(const std::string& name_or_key, bool is_banned);
    void save_runs();

    template <class Job>
    auto run_on_server_thread(Job job) {
        return task_queue_.post_job(std::move(job)).get();
    }

    Server& server_;
    SqliteSaveStore& store_;
    StartupValues startup_values_;
    LocalSocket socket_;
    TaskQueue task_queue_;
    bool is_stop_requested_ = false;
    std::future<void> socket_task_;
};

} // namespace bk

#include "tests/support/loopback/loopback_test.hpp"

#include "common/content/level_source.hpp"
#include "common/tiled/tmx.hpp"
#include "tests/support/games.hpp"

#include <fmt/format.h>

namespace bk {

void LoopbackTest::start_server(const std::vector<std::string>& options, const std::vector<std::string>& environment) {
    server.emplace(options, environment);
}

std::string LoopbackTest::write_level(std::string_view ascii_map) const {
    const Content content = load_shipped_game().content;
    const LevelSource level_source = convert_to_level_source(parse_ascii_level(content, ascii_map), content);
    return directory.write_file("level.tmx", write_tmx(level_source, {}, directory.get_path() / "level.tmx", content,
                                                       DataFiles({get_source_directory() / "data"})));
}

LinkedClient& LoopbackTest::connect_client(const std::string& name, const LinkQuality& link_quality,
                                           const std::string& password) {
    LinkedClient& client =
        clients_.emplace_back(std::make_unique<Relay>(server.value().get_address(), link_quality, nullptr,
                                                      get_loopback_seed() + clients_.size()),
                              name, password);
    client.update_while_waiting = [this] { update_clients(); };
    return client;
}

testing::AssertionResult LoopbackTest::wait_until(const std::function<bool()>& predicate,
                                                  std::chrono::seconds timeout) {
    const auto update_and_evaluate = [&] {
        update_clients();
        return predicate();
    };
    return bk::wait_until(update_and_evaluate, timeout)
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << "the predicate was still false after " << timeout.count() << " s";
}

std::string LoopbackTest::run_admin_command(const std::vector<std::string>& arguments, int expected_status) {
    Process command = server.value().start_admin_command(arguments);
    EXPECT_TRUE(wait_until([&] { return !command.is_running(); }));
    EXPECT_EQ(command.wait_for_exit(), expected_status);
    return command.read_stdout() + command.read_stderr();
}

std::string LoopbackTest::format_state() const {
    std::string text = fmt::format("Seed: LOOPBACK_SEED={}\nServer state: {}\n", get_loopback_seed(),
                                   server ? server->query_state().dump(2) : "not started");
    for (const LinkedClient& client : clients_) {
        text += fmt::format("Client {}\n", client.format_state());
    }
    return text;
}

void LoopbackTest::TearDown() {
    if (HasFailure()) {
        fmt::print("{}", format_state()); // Each process prints its log when it is destroyed.
    }
}

void LoopbackTest::update_clients() {
    for (LinkedClient& client : clients_) {
        client.update_client();
    }
}

} // namespace bk

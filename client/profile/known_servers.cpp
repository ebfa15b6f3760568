#include "client/profile/known_servers.hpp"

#include "common/core/text.hpp"
#include "common/os/private_file.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace bk {

std::vector<KnownServers::Entry> KnownServers::read_entries() const {
    std::vector<Entry> entries;
    std::ifstream file(path_);
    for (std::string line; std::getline(file, line);) {
        // A line without a fingerprint matches no key, so the player is prompted.
        if (Entry entry{"", "?"};
            std::istringstream(std::string(trim_whitespace(line))) >> entry.address >> entry.fingerprint ||
            !entry.address.empty()) {
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

std::string KnownServers::find_fingerprint(const Endpoint& server) const {
    const std::vector<Entry> entries = read_entries();
    const auto found = std::ranges::find(entries, server.to_string(), &Entry::address);
    return found != entries.end() ? found->fingerprint : "";
}

void KnownServers::store_fingerprint(const Endpoint& server, const std::string& fingerprint) const {
    std::string text = server.to_string() + " " + fingerprint + "\n";
    std::ifstream file(path_);
    if (!file && std::filesystem::exists(path_)) {
        throw std::system_error(errno, std::generic_category(), "Cannot read " + path_.string());
    }
    for (std::string line; std::getline(file, line);) {
        const std::string_view entry = trim_whitespace(line);
        if (!entry.empty() && entry.substr(0, entry.find_first_of(" \t")) != server.to_string()) {
            text.append(entry).append("\n");
        }
    }
    replace_file(path_, text);
}

} // namespace bk

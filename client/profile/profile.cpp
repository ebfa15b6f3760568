#include "client/profile/profile.hpp"

#include "common/core/text.hpp"

#include <fmt/format.h>

namespace bk {

Profile::Profile(std::filesystem::path directory) : directory_(std::move(directory)) {
    std::filesystem::create_directories(directory_);
    std::filesystem::path path;
    bool did_exist = false;
    for (int number = 1; !file_; ++number) {
        suffix_ = number == 1 ? "" : fmt::format("-{}", number);
        path = directory_ / ("identity" + suffix_);
        did_exist = std::filesystem::exists(path);
        if (std::optional<PrivateFile> locked_file = PrivateFile::try_lock_file(path)) {
            file_.emplace(std::move(*locked_file));
        }
    }
    const std::string text = file_->read_text();
    // An empty file in a profile that has been used is a lost identity, not an interrupted first start.
    const bool was_used = did_exist && (std::filesystem::exists(get_saves_directory()) ||
                                        std::filesystem::exists(directory_ / "known_servers"));
    if (text.empty() && !was_used) {
        identity_ = generate_random_secret();
        file_->write_text(to_hex(identity_) + "\n");
    } else if (const std::optional<Secret> stored_identity = parse_hex_key(trim_whitespace(text))) {
        identity_ = *stored_identity;
    } else {
        throw std::runtime_error(
            fmt::format("{} is damaged. Restore it, or delete it to start as a new player.", path.string()));
    }
}

} // namespace bk

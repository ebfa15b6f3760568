#include "server/storage/daily_backups.hpp"

#include "common/os/private_file.hpp"
#include "server/storage/run_table.hpp"
#include "server/storage/state_files.hpp"

#include <algorithm>
#include <fmt/chrono.h>

namespace bk {

namespace fs = std::filesystem;

DailyBackups::DailyBackups(fs::path state_directory, const Secret& seed)
    : state_directory_(std::move(state_directory)),
      label_(fmt::format("daily-{:.8}", compute_key_fingerprint(KeyPair(seed).public_key))) {}

std::vector<fs::path> DailyBackups::list_files() const {
    constexpr std::string_view PREFIX_PATTERN = "0000-00-00-000000-";
    const auto matches_pattern = [](char character, char pattern) {
        return pattern == '0' ? std::isdigit(static_cast<unsigned char>(character)) != 0 : character == pattern;
    };
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::path& path : fs::directory_iterator(state_directory_ / BACKUP_DIRECTORY_NAME, ignored)) {
        // A file that the host has renamed or copied is excluded from rotation.
        const std::string name = path.filename().string();
        if (std::ranges::equal(name.substr(0, PREFIX_PATTERN.size()), PREFIX_PATTERN, matches_pattern) &&
            name.substr(PREFIX_PATTERN.size()) == label_ + ".db") {
            files.push_back(path);
        }
    }
    std::ranges::sort(files);
    return files;
}

bool DailyBackups::is_backup_due() const {
    const std::string today = fmt::format("{:%Y-%m-%d}", fmt::gmtime(std::time(nullptr)));
    return std::ranges::none_of(list_files(),
                                [&](const fs::path& path) { return path.filename().string().starts_with(today); });
}

fs::path DailyBackups::make_path() const {
    return make_backup_path(state_directory_, label_);
}

void DailyBackups::delete_oldest_backups(int keep_count, const fs::path& latest) const {
    std::vector<fs::path> files = list_files();
    std::erase(files, latest); // It sorts first if the clock has been set back.
    for (std::ptrdiff_t index = 0; index + keep_count <= std::ssize(files); ++index) {
        fs::remove(files.at(index));
    }
}

void DailyBackups::retain_latest_backup() const {
    if (const std::vector<fs::path> files = list_files(); !files.empty()) {
        std::string name = files.back().filename();
        name.replace(name.find(label_), label_.size(), "before-damage");
        rename_file_durably(files.back(), find_unused_path(files.back().parent_path() / name));
    }
}

std::int64_t DailyBackups::count_latest_damaged_runs() const {
    const std::vector<fs::path> files = list_files();
    try {
        return files.empty() ? 0 : count_damaged_runs(SQLite::Database(files.back().string()));
    } catch (const SQLite::Exception&) {
        return 0;
    }
}

} // namespace bk

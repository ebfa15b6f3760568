#include "server/replay/replay_store.hpp"

#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/os/directories.hpp"
#include "common/os/private_file.hpp"
#include "server/replay/replay_player.hpp"
#include "server/save/run_id.hpp"

#include <fstream>
#include <ranges>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view RULES_INFIX = "-rules";
constexpr std::size_t MAX_PENDING_REPLAY_BYTES = std::size_t{32} << 20;
/// One replay may use the quota divided by this value, so that one party cannot evict all other replays.
constexpr std::uintmax_t MIN_REPLAYS_IN_QUOTA = 4;

} // namespace

ReplayStore::ReplayStore(fs::path directory, std::uintmax_t quota_bytes)
    : directory_(std::move(directory)), quota_bytes_(quota_bytes) {
    worker_.post_job([this] { scan_directory(); });
}

std::vector<fs::path> ReplayStore::list_replays(const fs::path& directory) {
    return list_newest_files(directory, ".replay");
}

fs::path ReplayStore::get_replay_path(FileKey key) const {
    const auto [run, rules_version] = key;
    return directory_ / fmt::format("{}{}.replay", format_run_id(run),
                                    rules_version > 0 ? fmt::format("{}{}", RULES_INFIX, rules_version) : "");
}

ReplayStore::FileKey ReplayStore::select_file(RunId run, ChunkPosition chunk_position) const {
    const FileKey versioned_key{run, RULES_VERSION};
    if (chunk_position == ChunkPosition::First) {
        std::ifstream stream(get_replay_path({run, 0}), std::ios::binary);
        if (read_rules_version(stream).value_or(RULES_VERSION) != RULES_VERSION) {
            return versioned_key;
        }
    }
    return files_.contains(versioned_key) ? versioned_key : FileKey{run, 0};
}

/// A file whose name is not a run ID has been renamed by the user, and is neither counted nor deleted.
void ReplayStore::scan_directory() {
    const std::vector<fs::path> paths = list_replays(directory_);
    for (const fs::path& path : paths | std::views::reverse) {
        const std::string name = path.stem().string();
        const std::size_t infix_index = name.find(RULES_INFIX);
        FileKey key{0, infix_index == std::string::npos
                           ? 0
                           : parse_number<std::uint32_t>(name.substr(infix_index + RULES_INFIX.size())).value_or(0)};
        std::from_chars(name.data(), name.data() + name.size(), key.first, 16);
        if (get_replay_path(key).filename() == path.filename()) {
            update_file_size(files_[key], fs::file_size(path));
        }
    }
}

ReplayChunkSink ReplayStore::make_sink() {
    return [this](RunId run, ChunkPosition chunk_position, Bytes chunk) {
        if (chunk_position == ChunkPosition::First) {
            truncated_runs_.erase(run);
        }
        if (pending_bytes_ > MAX_PENDING_REPLAY_BYTES && truncated_runs_.insert(run).second) {
            log::warning("Stopped recording run {:016x}: the write backlog is full", run);
        }
        if (chunk_position == ChunkPosition::Last ? truncated_runs_.erase(run) > 0 : truncated_runs_.contains(run)) {
            chunk.clear();
        }
        pending_bytes_ += chunk.size();
        worker_.post_job([this, run, chunk_position, bytes = std::move(chunk)] {
            pending_bytes_ -= bytes.size();
            write_chunk(run, chunk_position, bytes);
        });
    };
}

void ReplayStore::update_file_size(File& file, std::uintmax_t size) {
    total_bytes_ += size - std::exchange(file.size, size);
    file.write_sequence = ++write_count_;
}

/// Truncates the file to its last complete chunk, since a crash or a full disk may have left a partial one. A damaged
/// file is renamed and preserved unmodified.
void ReplayStore::reopen_file(const fs::path& path, File& file) {
    std::uintmax_t size = REPLAY_MAGIC.size();
    if (fs::exists(path)) {
        std::ifstream stream(path, std::ios::binary);
        if (const auto intact_length =
                fs::file_size(path) <= MAX_REPLAY_BYTES ? find_intact_length(stream) : std::nullopt) {
            fs::resize_file(path, size = *intact_length);
        } else {
            const fs::path damaged_path =
                directory_ / fmt::format("{}-damaged-{:016x}.replay", path.stem().string(), generate_random_uint64());
            fs::rename(path, damaged_path);
            log::warning("The replay {} is damaged, and is kept as {}", path.string(),
                         damaged_path.filename().string());
        }
    }
    if (!fs::exists(path)) {
        fs::create_directories(directory_);
        replace_file(path, REPLAY_MAGIC);
    }
    update_file_size(file, size);
    file.is_live = true;
    file.is_recording = true;
}

bool ReplayStore::evict_replays(std::uintmax_t bytes) {
    while (total_bytes_ + bytes > quota_bytes_) {
        const auto oldest = std::ranges::min_element(
            files_, {}, [](const auto& entry) { return std::pair(entry.second.is_live, entry.second.write_sequence); });
        if (oldest->second.is_live) {
            return false;
        }
        fs::remove(get_replay_path(oldest->first));
        total_bytes_ -= oldest->second.size;
        files_.erase(oldest);
    }
    return true;
}

void ReplayStore::write_chunk(RunId run, ChunkPosition chunk_position, const Bytes& chunk) {
    const FileKey key = select_file(run, chunk_position);
    if (!chunk.empty() &&
        (chunk_position == ChunkPosition::First || (files_.contains(key) && files_[key].is_recording))) {
        append_chunk(key, chunk_position, chunk);
    }
    if (const auto file = files_.find(key); file != files_.end() && chunk_position == ChunkPosition::Last) {
        file->second.is_live = file->second.is_recording = false;
        if (file->second.size == 0) { // It could not be opened, so eviction would never remove it.
            files_.erase(file);
        }
    }
}

void ReplayStore::append_chunk(FileKey key, ChunkPosition chunk_position, const Bytes& chunk) {
    const fs::path path = get_replay_path(key);
    File& file = files_[key];
    try {
        if (chunk_position == ChunkPosition::First) {
            reopen_file(path, file);
        }
        if (const std::uintmax_t limit =
                std::min<std::uintmax_t>(MAX_REPLAY_BYTES, quota_bytes_ / MIN_REPLAYS_IN_QUOTA);
            file.size + chunk.size() > limit) {
            throw std::runtime_error(fmt::format("it has reached the limit of {} bytes for one replay", limit));
        }
        if (!evict_replays(chunk.size())) {
            throw std::runtime_error("the replays that are being recorded fill the budget");
        }
        // std::ios::in prevents creation, so that a file that has been moved is not recreated without its header.
        std::ofstream stream(path, std::ios::binary | std::ios::in | std::ios::ate);
        if (!stream.write(reinterpret_cast<const char*>(chunk.data()), std::ssize(chunk)).flush()) {
            throw std::system_error(errno, std::generic_category());
        }
        update_file_size(file, file.size + chunk.size());
    } catch (const std::runtime_error& error) {
        file.is_recording = false;
        log::warning("Stopped recording the replay {}: {}", path.string(), error.what());
    }
}

} // namespace bk

#pragma once

#include "common/core/worker.hpp"
#include "server/replay/replay_chunk_sink.hpp"

#include <atomic>
#include <filesystem>
#include <map>
#include <set>

namespace bk {

/// A directory of replays, one file per run, written by a worker thread and limited to a quota. The least recently
/// written files are deleted first. If the active recordings alone fill the quota, they are truncated in turn.
class ReplayStore {
public:
    static constexpr int DEFAULT_MEGABYTES = 200;

    ReplayStore(std::filesystem::path directory, std::uintmax_t quota_bytes);

    /// Returns the sink for ServerSettings. The sink must not outlive this object.
    ReplayChunkSink make_sink();

    /// Returns the replays in `directory`, most recently modified first.
    static std::vector<std::filesystem::path> list_replays(const std::filesystem::path& directory);

private:
    struct File {
        std::uintmax_t size = 0;
        std::uint64_t write_sequence = 0; ///< Higher is more recent.
        bool is_live = false;             ///< Its party is still playing, so it is not deleted.
        bool is_recording = false;        ///< Live, and not truncated.
    };

    /// A run, and the rules version in its file's name, or 0 for none. A replay of other rules is never appended to, so
    /// a run that continues after an upgrade gets a second file, ID-rulesN.replay.
    using FileKey = std::pair<RunId, std::uint32_t>;

    std::filesystem::path get_replay_path(FileKey key) const;
    FileKey select_file(RunId run, ChunkPosition chunk_position) const;
    void scan_directory();
    void write_chunk(RunId run, ChunkPosition chunk_position, const Bytes& chunk);
    void append_chunk(FileKey key, ChunkPosition chunk_position, const Bytes& chunk);
    void reopen_file(const std::filesystem::path& path, File& file);
    bool evict_replays(std::uintmax_t bytes);
    void update_file_size(File& file, std::uintmax_t size);

    std::filesystem::path directory_;
    std::uintmax_t quota_bytes_;
    std::atomic<std::size_t> pending_bytes_ = 0; ///< Queued for the worker.
    std::set<RunId> truncated_runs_;             ///< Runs that lost a chunk to the write backlog. Calling thread only.

    // Accessed only by the worker thread.
    std::map<FileKey, File> files_;
    std::uintmax_t total_bytes_ = 0;
    std::uint64_t write_count_ = 0;

    Worker worker_;
};

} // namespace bk

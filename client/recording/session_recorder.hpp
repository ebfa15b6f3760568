#pragma once

#include "client/recording/recording_store.hpp"
#include "client/session/client_session.hpp"
#include "common/core/worker.hpp"
#include "common/recording/recorded_frame.hpp"

#include <atomic>

namespace bk {

/// Where a SessionRecorder writes.
struct RecorderOutput {
    /// Records each run to its own file in `store`, whose automatic files are limited to `budget_bytes`.
    static RecorderOutput make_store_output(const RecordingStore& store, std::uintmax_t budget_bytes);
    /// Records to `path`, which is first preserved as a .bak file if it exists. If the server's mods change, the rest
    /// goes to STEM-2.EXTENSION. Throws std::system_error if `path` cannot be written.
    static RecorderOutput make_file_output(const std::filesystem::path& path);

    // These are called on the recorder's thread.
    std::function<std::filesystem::path()> make_path;         ///< For each new file.
    std::function<void()> on_write;                           ///< Optional; called whenever a file has grown.
    std::uintmax_t max_frame_bytes = std::uintmax_t{1} << 30; ///< A longer recording continues in a new file.
    bool has_file_per_run = false;
};

/// Records what a session is sent. The calling thread only copies each snapshot; a worker encodes and writes it.
class SessionRecorder {
public:
    /// Takes over the callbacks of `session`, which must not move or be updated after this object is destroyed.
    SessionRecorder(ClientSession& session, DataFiles local_files, RecorderOutput output);
    SessionRecorder(const SessionRecorder&) = delete;
    SessionRecorder& operator=(const SessionRecorder&) = delete;
    /// Waits until everything is written.
    ~SessionRecorder();

    /// Writes the buffered frames, and waits for that.
    void flush_frames();
    /// Returns why recording has stopped, once.
    std::optional<std::string> take_error();

private:
    class FileSequence;

    void record_message(const ServerMessage& message);
    void record_snapshot(const Snapshot& snapshot);
    void begin_file_if_needed();

    const ClientSession& session_;
    DataFiles local_files_;
    bool has_file_per_run_;
    std::shared_ptr<const Content> content_; ///< Of the current file, as is the next field.
    DataFiles::Overlay downloaded_files_;
    bool was_run_over_ = false;
    std::uint32_t floor_instance_id_ = 0;
    std::shared_ptr<const NewFloor> floor_;
    std::shared_ptr<const RecordedParty> party_; ///< Null if it has changed since the last frame.
    std::vector<Ping> pings_;                    ///< Since the last frame.
    std::atomic<int> pending_frame_count_ = 0;
    std::future<std::string> error_;
    std::unique_ptr<FileSequence> files_; ///< Used only by `worker_`.
    Worker worker_;
};

} // namespace bk

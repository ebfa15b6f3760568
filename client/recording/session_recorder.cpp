#include "client/recording/session_recorder.hpp"

#include "common/os/private_file.hpp"
#include "common/recording/recording_writer.hpp"

#include <fstream>

namespace bk {
namespace {

/// A minute of frames. If the disk stalls for longer, frames are dropped, so that memory stays bounded.
constexpr int MAX_PENDING_FRAMES = 60 * TICKS_PER_SECOND / TICKS_PER_SNAPSHOT;
/// One file may use the budget divided by this value, so that a long run's oldest parts can be deleted.
constexpr std::uintmax_t MIN_FILES_IN_BUDGET = 4;
constexpr Ticks MAX_FILE_TICKS = 24 * 3600 * TICKS_PER_SECOND;
/// A longer interval without frames is stored as one tick.
constexpr Ticks MAX_FRAME_GAP = TICKS_PER_SECOND;

} // namespace

RecorderOutput RecorderOutput::make_store_output(const RecordingStore& store, std::uintmax_t budget_bytes) {
    return {[store] { return store.make_run_path(); }, [store, budget_bytes] { store.evict_recordings(budget_bytes); },
            std::min(budget_bytes / MIN_FILES_IN_BUDGET, RecorderOutput{}.max_frame_bytes), true};
}

RecorderOutput RecorderOutput::make_file_output(const std::filesystem::path& path) {
    if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)) {
        throw std::system_error(std::make_error_code(std::errc::invalid_argument),
                                path.string() + " is not a regular file");
    }
    preserve_existing_file(path);
    replace_file(path, "", READABLE_BY_ALL);
    std::filesystem::remove(path);
    return {[path] { return find_unused_path(path); }};
}

/// Writes frames to one file after another, and assigns their timeline positions.
class SessionRecorder::FileSequence {
public:
    explicit FileSequence(RecorderOutput output) : output_(std::move(output)) {}

    std::future<std::string> get_error() { return error_.get_future(); }

    /// Runs `operation`, unless an earlier one has failed.
    void run_operation(const std::function<void()>& operation) {
        try {
            if (!has_failed_) {
                operation();
            }
        } catch (const std::runtime_error& error) {
            has_failed_ = true;
            file_.reset();
            error_.set_value(error.what());
        }
    }

    /// The next frame starts a new file.
    void set_presentation(Presentation presentation) {
        close_file();
        presentation_ = std::move(presentation);
    }

    void add_frame(RecordedFrame frame) {
        if (file_ && (file_->writer.get_frame_bytes() > output_.max_frame_bytes || file_->position > MAX_FILE_TICKS)) {
            close_file();
        }
        if (!file_) {
            open_file(frame.party->roster.run_config.mode);
        }
        const Ticks elapsed_ticks = frame.tick - std::exchange(file_->tick, frame.tick);
        const bool is_same_floor = std::exchange(file_->floor, frame.floor) == frame.floor;
        frame.position = file_->position += is_same_floor && elapsed_ticks <= MAX_FRAME_GAP ? elapsed_ticks : 1;
        const std::uint64_t previous_bytes = file_->writer.get_frame_bytes();
        file_->writer.add_frame(std::move(frame));
        if (file_->writer.get_frame_bytes() != previous_bytes) {
            report_write();
        }
    }

    void flush_block() {
        if (file_) {
            file_->writer.flush_block();
            report_write();
        }
    }

private:
    struct OpenFile {
        OpenFile(PrivateFile file_lock, const std::filesystem::path& path, const RecordingHeader& header,
                 const Presentation& presentation)
            : lock(std::move(file_lock)), stream(path, std::ios::binary), writer(stream, header, presentation) {}

        PrivateFile lock; ///< Keeps any window from deleting the file.
        std::ofstream stream;
        RecordingWriter writer;
        // Of the last frame.
        Ticks position = 0;
        Ticks tick = 0;
        std::shared_ptr<const NewFloor> floor;
    };

    void open_file(RunConfig::Mode mode) {
        // Another window may choose the same path at the same time.
        while (!file_) {
            const std::filesystem::path path = output_.make_path();
            if (std::optional<PrivateFile> lock = PrivateFile::try_lock_file(path)) {
                file_.emplace(std::move(*lock), path, RecordingHeader{std::time(nullptr), mode}, presentation_);
            }
        }
    }

    void close_file() {
        flush_block();
        file_.reset();
    }

    void report_write() const {
        if (output_.on_write) {
            output_.on_write();
        }
    }

    RecorderOutput output_;
    Presentation presentation_;
    std::optional<OpenFile> file_;
    bool has_failed_ = false;
    std::promise<std::string> error_;
};

SessionRecorder::SessionRecorder(ClientSession& session, DataFiles local_files, RecorderOutput output)
    : session_(session), local_files_(std::move(local_files)), has_file_per_run_(output.has_file_per_run),
      files_(std::make_unique<FileSequence>(std::move(output))) {
    error_ = files_->get_error();
    session.on_message = [this](const ServerMessage& message) { record_message(message); };
    session.on_snapshot = [this](const Snapshot& snapshot) { record_snapshot(snapshot); };
}

SessionRecorder::~SessionRecorder() {
    flush_frames();
}

void SessionRecorder::flush_frames() {
    worker_.post_job([this] { files_->run_operation([&] { files_->flush_block(); }); }).wait();
}

std::optional<std::string> SessionRecorder::take_error() {
    return is_ready(error_) ? std::optional(error_.get()) : std::nullopt;
}

/// Chat is not recorded, since it may contain a pasted invite or password.
void SessionRecorder::record_message(const ServerMessage& message) {
    if (const Ping* ping = std::get_if<Ping>(&message); ping != nullptr && pings_.size() < MAX_PLAYER_SLOTS) {
        pings_.push_back(*ping);
    } else if (std::holds_alternative<Roster>(message) || std::holds_alternative<Scoreboard>(message)) {
        party_.reset();
    }
}

/// A file has one presentation, so other definitions or assets need a new one.
void SessionRecorder::begin_file_if_needed() {
    const bool is_new_run = std::exchange(was_run_over_, session_.get_scene().progress.is_over()) && !was_run_over_;
    if (content_ != session_.get_shared_content() || downloaded_files_ != session_.get_downloaded_files() ||
        (is_new_run && has_file_per_run_)) {
        content_ = session_.get_shared_content();
        downloaded_files_ = session_.get_downloaded_files();
        worker_.post_job([this, content = content_, data_files = local_files_.copy_with_overlay(downloaded_files_)] {
            files_->run_operation(
                [&] { files_->set_presentation(Presentation::capture_from_files(*content, data_files)); });
        });
    }
}

void SessionRecorder::record_snapshot(const Snapshot& snapshot) {
    begin_file_if_needed();
    if (floor_instance_id_ != session_.get_scene().floor_instance_id) {
        floor_instance_id_ = session_.get_scene().floor_instance_id;
        floor_ = std::make_shared<const NewFloor>(session_.get_floor_description());
    }
    if (!party_) {
        party_ = std::make_shared<const RecordedParty>(RecordedParty{session_.get_roster(), session_.get_scoreboard()});
    }
    if (pending_frame_count_ >= MAX_PENDING_FRAMES) {
        return;
    }
    const LocalPlayerState& local_state = snapshot.local_player_state;
    RecordedFrame frame{.tick = snapshot.header.tick,
                        .progress = local_state.progress,
                        .floor = floor_,
                        .party = party_,
                        .events = snapshot.events,
                        .pings = std::exchange(pings_, {})};
    std::ranges::copy(session_.get_confirmed_events(), std::back_inserter(frame.events));
    frame.set_party_inventory(local_state.party_inventory);
    frame.add_status(*content_, local_state.slot, local_state.actor);
    const TableSizes table_sizes = content_->get_table_sizes();
    for (const Entity& entity : snapshot.entities) {
        frame.add_entity(entity, local_state.slot, table_sizes);
    }
    ++pending_frame_count_;
    worker_.post_job([this, frame = std::move(frame)]() mutable {
        files_->run_operation([&] { files_->add_frame(std::move(frame)); });
        --pending_frame_count_;
    });
}

} // namespace bk

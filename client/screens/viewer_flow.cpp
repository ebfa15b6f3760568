#include "client/screens/screens.hpp"
#include "common/core/log.hpp"
#include "common/core/version.hpp"
#include "common/recording/recording_writer.hpp"
#include "server/export/replay_exporter.hpp"
#include "server/replay/content_hash.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

/// Exports a replay on a thread of its own. Its destructor cancels that.
class ExportJob {
public:
    /// Throws std::runtime_error if `replay` cannot be played with `loaded`.
    ExportJob(const std::filesystem::path& replay, const LoadedData& loaded, const RecordingStore& store)
        : ExportJob(read_replay_file(replay), loaded, store) {}
    ExportJob(const ExportJob&) = delete;
    ExportJob& operator=(const ExportJob&) = delete;
    ~ExportJob() { is_cancelled_ = true; }

    float get_progress() const { return progress_; }
    /// Returns what could not be exported, or an empty string. Call it only after the export.
    std::string get_notice() const {
        const std::vector<std::string> messages = describe_unplayable_parts(replay_player_);
        return messages.empty() && replay_player_.is_truncated()
                   ? "This replay is truncated, and plays up to its last whole chunk."
                   : fmt::to_string(fmt::join(messages, " "));
    }
    /// Returns the recording's path once it is complete. Throws std::runtime_error if the export has failed.
    std::optional<std::filesystem::path> poll_recording() {
        return is_ready(result_) ? std::optional(result_.get()) : std::nullopt;
    }

private:
    ExportJob(Bytes replay, const LoadedData& loaded, const RecordingStore& store)
        : data_(loaded.data), replay_hash_(compute_fnv_hash(replay)), replay_player_(std::move(replay), *data_),
          result_(std::async(std::launch::async, &ExportJob::run_export, this, loaded.files, store)) {}

    /// Covers everything that the recording depends on.
    std::uint64_t compute_cache_key() const {
        std::vector hashes{replay_hash_, compute_content_hash(*data_), compute_definitions_hash(data_->definitions),
                           compute_fnv_hash(to_byte_view(VERSION))};
        for (const AssetFile& asset : data_->assets) {
            hashes.push_back(compute_fnv_hash(to_byte_view(asset.name + asset.bytes)));
        }
        return compute_fnv_hash(encode_value(hashes));
    }

    std::filesystem::path run_export(const DataFiles& files, const RecordingStore& store) {
        std::filesystem::path path = store.make_export_path(compute_cache_key());
        const auto report_progress = [this](Ticks position) {
            progress_ = static_cast<float>(position) / static_cast<float>(replay_player_.get_length());
            if (is_cancelled_) {
                throw std::runtime_error("The export was cancelled.");
            }
        };
        if (!std::filesystem::exists(path)) {
            write_recording_file(path, [&](std::ostream& stream) {
                export_replay(replay_player_, Presentation::capture_from_files(data_->content, files), stream,
                              report_progress);
            });
        }
        return path;
    }

    std::shared_ptr<const GameData> data_;
    std::uint64_t replay_hash_;
    ReplayPlayer replay_player_;
    std::atomic<float> progress_ = 0;
    std::atomic<bool> is_cancelled_ = false;
    std::future<std::filesystem::path> result_; ///< Its destructor waits for the thread.
};

/// Runs `operation`, and shows the Replays screen with the error if it fails.
void run_viewer_operation(ScreenContext& context, const std::filesystem::path& path,
                          const std::function<void()>& operation) {
    try {
        operation();
    } catch (const std::runtime_error& error) {
        log::warning("{}: {}", path.string(), error.what());
        show_replays_screen(context, error.what());
    }
}

void start_viewer(ScreenContext& context, const std::filesystem::path& path) {
    context.viewer = std::make_unique<RecordingViewer>(
        RecordingPlayback(RecordingReader(path), context.loaded.data->content, context.loaded.files), path,
        RecordingStore(context.profile.get_recordings_directory()), context.settings, context.choices.is_first_person);
    log::info("Playing {}", path.string());
    context.screens.clear();
}

void show_export_screen(ScreenContext& context, const std::filesystem::path& replay) {
    const auto job =
        std::make_shared<ExportJob>(replay, context.loaded, RecordingStore(context.profile.get_recordings_directory()));
    const auto poll_export = [&context, job, replay] {
        context.get_screen().progress = job->get_progress();
        run_viewer_operation(context, replay, [&] {
            if (const std::optional<std::filesystem::path> recording = job->poll_recording()) {
                start_viewer(context, *recording);
                if (!job->get_notice().empty()) {
                    context.viewer->post_notice(job->get_notice());
                }
            }
        });
    };
    const auto cancel_export = [&context] { show_replays_screen(context); };
    context.screens.replace_all_screens(
        {"Replays", Menu({{"Cancel", cancel_export}}), cancel_export, "Preparing the replay...", poll_export});
}

} // namespace

void require_viewable_file(const std::filesystem::path& path, const GameData& data) {
    if (has_recording_magic(*open_recording_stream(path))) {
        const RecordingReader probe_reader(path);
    } else {
        const ReplayPlayer probe_player(read_replay_file(path), data);
    }
}

void open_in_viewer(ScreenContext& context, const std::filesystem::path& path) {
    run_viewer_operation(context, path, [&] {
        has_recording_magic(*open_recording_stream(path)) ? start_viewer(context, path)
                                                          : show_export_screen(context, path);
    });
}

} // namespace bk

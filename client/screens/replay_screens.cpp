#include "client/screens/screens.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/os/directories.hpp"
#include "server/replay/replay_player.hpp"

#include <fmt/chrono.h>
#include <ranges>

namespace bk {
namespace {

constexpr std::size_t MAX_LISTED_REPLAYS = 50;

struct ViewableFile {
    std::filesystem::path path;
    std::string title;
    std::string details;
};

struct ViewableFiles {
    std::vector<ViewableFile> recordings;
    std::vector<ViewableFile> replays;
};

std::string format_run_title(std::int64_t unix_time, const RunConfig& run_config) {
    return fmt::format("{:%Y-%m-%d %H:%M}, {}", fmt::localtime(static_cast<std::time_t>(unix_time)),
                       run_config.get_mode_name());
}

ViewableFile describe_recording(const std::filesystem::path& path, const RecordingStore& store) {
    const RecordingIndex index = RecordingIndex::scan_stream(*open_recording_stream(path));
    const RecordingStore::Retention retention = store.get_retention(path);
    const auto last_floor = std::ranges::find(index.markers | std::views::reverse, Marker::Kind::Floor, &Marker::kind);
    const std::string suffix = retention == RecordingStore::Retention::Unmanaged ? path.stem().string()
                               : last_floor != index.markers.rend()              ? last_floor->label
                                                                                 : "";
    return {path,
            fmt::format("{}, {}", format_run_title(index.header.unix_time, {index.header.mode}),
                        escape_unprintable(suffix)),
            fmt::format("{}{}{}", RecordingStore::is_clip(path) ? "clip  " : "",
                        retention == RecordingStore::Retention::Automatic ? "" : "kept  ",
                        format_minutes_seconds(index.get_length()))};
}

ViewableFile describe_replay(const std::filesystem::path& path) {
    const auto [header, length] = read_replay_summary(read_replay_file(path));
    return {path, format_run_title(header.unix_time, header.run_config), format_minutes_seconds(length)};
}

/// An unreadable file is listed by its name, so that selecting it shows the error.
void add_viewable_file(std::vector<ViewableFile>& files, const std::filesystem::path& path,
                       const std::function<ViewableFile()>& describe_file) {
    try {
        files.push_back(describe_file());
    } catch (const OtherRulesError&) {
        files.push_back({path, escape_unprintable(path.filename().string()), "from another release"});
    } catch (const std::runtime_error& error) {
        log::warning("{}: {}", path.string(), error.what());
        files.push_back({path, escape_unprintable(path.filename().string())});
    }
}

ViewableFiles list_viewable_files(const RecordingStore& store, const std::filesystem::path& replays_directory) {
    ViewableFiles files;
    // A converted replay's recording is written beside it.
    for (const std::filesystem::path& directory : {store.get_directory(), replays_directory}) {
        for (const std::filesystem::path& path : list_newest_files(directory, RECORDING_EXTENSION)) {
            if (!RecordingStore::is_cached_export(path)) {
                add_viewable_file(files.recordings, path, [&] { return describe_recording(path, store); });
            }
        }
    }
    const std::vector<std::filesystem::path> replay_paths = ReplayStore::list_replays(replays_directory);
    for (const std::filesystem::path& path : replay_paths | std::views::take(MAX_LISTED_REPLAYS)) {
        add_viewable_file(files.replays, path, [&] { return describe_replay(path); });
    }
    return files;
}

/// A solo or hosted run has both a recording and a replay, so only one kind is listed at a time.
void show_file_list(ScreenContext& context, const std::shared_ptr<const ViewableFiles>& files, bool shows_replays,
                    const std::string& notice) {
    std::vector<Menu::Entry> entries;
    if (!files->recordings.empty() && !files->replays.empty()) {
        entries.push_back({.label = "List",
                           .value = [shows_replays] { return shows_replays ? "server replays" : "recordings"; },
                           .adjust_value = [&context, files, shows_replays](
                                               int) { show_file_list(context, files, !shows_replays, {}); }});
    }
    for (const ViewableFile& file : shows_replays ? files->replays : files->recordings) {
        entries.push_back({.label = file.title,
                           .action = [&context, path = file.path] { open_in_viewer(context, path); },
                           .value = [details = file.details] { return details; }});
    }
    const std::string description =
        entries.empty() ? "The runs that you play or watch will be here."
        : shows_replays
            ? "In a replay of a run that you hosted, you can follow any player. They are in " +
                  context.profile.get_replays_directory().string()
            : "The oldest are deleted when they exceed the size in Settings, unless you keep them. They are in " +
                  context.profile.get_recordings_directory().string();
    const auto go_back = [&context] { show_title_screen(context); };
    entries.push_back({"Back", go_back});
    context.screens.replace_all_screens(
        {"Replays", Menu(std::move(entries), Menu::LIST_WIDTH), go_back, notice.empty() ? description : notice});
}

} // namespace

void show_replays_screen(ScreenContext& context, std::string notice) {
    context.end_game();
    const auto list_future = std::make_shared<std::future<ViewableFiles>>(run_in_background(
        [store = RecordingStore(context.profile.get_recordings_directory()),
         directory = context.profile.get_replays_directory()] { return list_viewable_files(store, directory); }));
    const auto poll_file_list = [&context, list_future, notice] {
        if (is_ready(*list_future)) {
            const auto files = std::make_shared<const ViewableFiles>(list_future->get());
            show_file_list(context, files, files->recordings.empty(), notice);
            context.get_screen().menu.select_entry(files->recordings.empty() || files->replays.empty() ? 0 : 1);
            log::info("Listed {} replay{} and {} recording{}", files->replays.size(),
                      files->replays.size() == 1 ? "" : "s", files->recordings.size(),
                      files->recordings.size() == 1 ? "" : "s");
        }
    };
    const auto go_back = [&context] { show_title_screen(context); };
    context.screens.replace_all_screens(
        {"Replays", Menu({{"Back", go_back}}, Menu::LIST_WIDTH), go_back, std::move(notice), poll_file_list});
}

} // namespace bk

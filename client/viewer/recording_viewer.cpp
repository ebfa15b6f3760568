#include "client/viewer/recording_viewer.hpp"

#include "client/viewer/timeline_panel.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/core/worker.hpp"
#include "common/recording/recording_writer.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

constexpr Ticks SEEK_STEP_TICKS = 10 * TICKS_PER_SECOND;
constexpr float NOTICE_SECONDS = 6;

/// Returns a message for the player.
std::string save_clip(std::unique_ptr<std::istream> source, const RecordingStore& store, Ticks start, Ticks end) {
    RecordingReader reader(std::move(source));
    const std::filesystem::path path = store.make_clip_path();
    write_recording_file(path, [&](std::ostream& stream) { write_recording_clip(reader, start, end, stream); });
    log::info("Saved the clip {}", path.string());
    return fmt::format("Saved {} to {} as a clip. It is listed in Replays.", format_minutes_seconds(start),
                       format_minutes_seconds(end));
}

} // namespace

RecordingViewer::RecordingViewer(RecordingPlayback playback, std::filesystem::path path, RecordingStore store,
                                 const Settings& settings, bool is_first_person)
    : playback_(std::move(playback)), path_(std::move(path)), store_(std::move(store)),
      retention_(store_.get_retention(path_)), is_first_person_(is_first_person), controls_(settings.bindings),
      view_controller_(settings, is_first_person_) {
    hud_.announcements.bottom_margin = 120;
    if (const RecordingIndex& index = playback_.get_index(); !index.damage.empty()) {
        post_notice(index.damage + " It plays up to there.");
    } else if (index.is_truncated) {
        post_notice("This recording is truncated, and plays up to its last whole block.");
    }
}

void RecordingViewer::post_notice(std::string text) {
    notice_ = std::move(text);
    notice_remaining_seconds_ = NOTICE_SECONDS;
}

bool RecordingViewer::handle_escape() {
    notice_remaining_seconds_ = 0;
    return std::exchange(clip_start_, std::nullopt) || hud_.close_panel();
}

void RecordingViewer::toggle_retention() {
    if (retention_ == RecordingStore::Retention::Unmanaged) {
        post_notice("This file is never deleted automatically.");
        return;
    }
    path_ = store_.toggle_retention(path_);
    retention_ = store_.get_retention(path_);
    post_notice(retention_ == RecordingStore::Retention::Kept
                    ? "Kept. This recording is never deleted automatically."
                    : "No longer kept. It may be deleted to make room for newer ones.");
}

void RecordingViewer::mark_clip_boundary() {
    const Ticks position = playback_.get_position();
    if (!clip_start_) {
        clip_start_ = position;
        post_notice(controls_.expand_placeholders("Play or seek to the clip's other end, and press {camp} again."));
    } else if (*clip_start_ == position) {
        post_notice("The clip is empty. Play or seek to its other end first.");
    } else if (!clip_result_.valid()) {
        const auto [start, end] = std::minmax({*std::exchange(clip_start_, std::nullopt), position});
        clip_result_ = std::async(std::launch::async, save_clip, open_recording_stream(path_), store_, start, end);
        post_notice("Saving the clip...");
    }
}

void RecordingViewer::handle_action(Action action) {
    if (action == get_button_action(Button::Roll)) {
        playback_.is_paused = !playback_.is_paused;
    } else if (action == get_button_action(Button::Interact)) {
        playback_.follow_next_player();
    } else if (action == get_button_action(Button::HealthPotion) || action == get_button_action(Button::ManaPotion)) {
        playback_.seek_to_marker(action == get_button_action(Button::HealthPotion) ? -1 : 1);
    } else if (action == get_button_action(Button::Lantern)) {
        toggle_retention();
    }
    switch (action) {
    case Action::Left: playback_.seek_to_position(playback_.get_position() - SEEK_STEP_TICKS); break;
    case Action::Right: playback_.seek_to_position(playback_.get_position() + SEEK_STEP_TICKS); break;
    case Action::Up: playback_.speed = std::min(playback_.speed * 2, 16.F); break;
    case Action::Down: playback_.speed = std::max(playback_.speed / 2, 0.25F); break;
    case Action::Camp: mark_clip_boundary(); break;
    case Action::View: is_first_person_ = !is_first_person_; break;
    case Action::ZoomIn: view_controller_.zoom_camera(1); break;
    case Action::ZoomOut: view_controller_.zoom_camera(-1); break;
    case Action::Map:
    case Action::Pack: hud_.toggle_panel(action); break;
    default: break;
    }
}

void RecordingViewer::handle_event(const sf::Event& event, const Canvas& canvas, sf::Vector2i pointer) {
    const bool is_press = event.type == sf::Event::MouseButtonPressed;
    is_dragging_ = is_dragging_ && event.type != sf::Event::MouseButtonReleased && event.type != sf::Event::LostFocus;
    if ((is_press && !hud_.is_map_open()) || (is_dragging_ && event.type == sf::Event::MouseMoved)) {
        const std::optional<Ticks> position =
            find_timeline_position(canvas, playback_, canvas.to_canvas_units(sf::Vector2f(pointer)), is_dragging_);
        is_dragging_ = position.has_value();
        position ? playback_.seek_to_position(*position) : hud_.dismiss_summary();
    }
    try {
        for (const Action action : controls_.handle_event(event)) {
            handle_action(action);
        }
    } catch (const std::system_error& error) {
        post_notice(error.what());
    }
}

void RecordingViewer::update_viewer(float delta_seconds) {
    playback_.update_playback(is_dragging_ ? 0 : delta_seconds);
    notice_remaining_seconds_ -= delta_seconds;
    if (const std::optional<std::string> error = playback_.take_error()) {
        log::warning("{}", *error);
        post_notice(*error + " That part is skipped.");
    }
    try {
        if (is_ready(clip_result_)) {
            post_notice(clip_result_.get());
        }
    } catch (const std::runtime_error& error) {
        post_notice(fmt::format("The clip was not saved. {}", error.what()));
    }
    if (playback_.has_seeked()) {
        hud_.reset_to_scene(playback_);
        scene_audio_ = {};
    }
}

void RecordingViewer::draw_viewer(sf::RenderTarget& target, GraphicsResources& graphics, sf::Vector2i pointer,
                                  float delta_seconds) {
    const float played_seconds = playback_.is_paused ? 0 : delta_seconds * playback_.speed;
    const Actor& player = playback_.get_scene().local_player;
    hud_.update_hud(playback_, played_seconds);
    view_controller_.follow_aim(player.aim, playback_.has_seeked() ? 1 : played_seconds);
    view_controller_.draw_view(target, graphics, playback_, player, &hud_, pointer, played_seconds);
    if (hud_.is_map_open()) { // The timeline would cover part of the map.
        return;
    }
    const TimelineStatus status{clip_start_,
                                retention_ == RecordingStore::Retention::Unmanaged
                                    ? std::nullopt
                                    : std::optional(retention_ == RecordingStore::Retention::Kept),
                                notice_remaining_seconds_ > 0 ? std::string_view(notice_) : ""};
    draw_timeline_panel(graphics.canvas, playback_, controls_, status,
                        graphics.canvas.to_canvas_units(sf::Vector2f(pointer)));
}

Theme RecordingViewer::update_audio(Mixer& mixer, float delta_seconds) {
    return scene_audio_.update_audio(
        playback_, mixer, view_controller_.get_facing(),
        playback_.is_paused || playback_.get_position() == playback_.get_length() ? 0 : delta_seconds);
}

} // namespace bk

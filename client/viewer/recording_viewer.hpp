#pragma once

#include "client/audio/scene_audio.hpp"
#include "client/play/view_controller.hpp"
#include "client/recording/recording_playback.hpp"
#include "client/recording/recording_store.hpp"

#include <future>

namespace bk {

/// The window's view of a recording: rendering, audio and the controls.
class RecordingViewer {
public:
    /// `playback` reads `path`. Clips are saved to `store`. `settings` must outlive this object.
    RecordingViewer(RecordingPlayback playback, std::filesystem::path path, RecordingStore store,
                    const Settings& settings, bool is_first_person);

    const RecordingPlayback& get_playback() const { return playback_; }
    /// Shows `text` above the timeline for a few seconds.
    void post_notice(std::string text);
    /// Cancels the clip or closes a panel. Returns false if there is neither.
    bool handle_escape();

    void handle_event(const sf::Event& event, const Canvas& canvas, sf::Vector2i pointer);
    /// Throws std::runtime_error if no part of the recording can be shown.
    void update_viewer(float delta_seconds);
    // Call these two once after each update, and only while the playback has a scene.
    void draw_viewer(sf::RenderTarget& target, GraphicsResources& graphics, sf::Vector2i pointer, float delta_seconds);
    Theme update_audio(Mixer& mixer, float delta_seconds);

private:
    void handle_action(Action action);
    void toggle_retention();
    void mark_clip_boundary();

    RecordingPlayback playback_;
    std::filesystem::path path_;
    RecordingStore store_;
    RecordingStore::Retention retention_;
    bool is_first_person_;
    bool is_dragging_ = false; ///< On the timeline.
    std::optional<Ticks> clip_start_;
    std::future<std::string> clip_result_; ///< Its destructor waits until the clip is saved.
    std::string notice_;
    float notice_remaining_seconds_ = 0;
    Controls controls_;
    ViewController view_controller_;
    Hud hud_{controls_};
    SceneAudio scene_audio_;
};

} // namespace bk

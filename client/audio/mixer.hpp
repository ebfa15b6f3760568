#pragma once

#include "common/vfs/data_files.hpp"

#include <cstdint>
#include <memory>

namespace bk {

enum class Theme : std::uint8_t { Title, Explore, Fight, Boss, Ending };

/// Plays sounds/NAME.ogg and the music. Does nothing if there is no audio device.
class Mixer {
public:
    explicit Mixer(const DataFiles& files);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    bool has_device() const { return device_ != nullptr; }
    /// `music` and `effects` range from 0 to 1.
    void set_volumes(float music, float effects);
    /// Returns false if there is no sound called `name`. `pan` ranges from -1 (left) to 1 (right).
    bool play_sound(std::string_view name, float gain = 1, float pan = 0);
    /// Fades towards `theme`. Fight is Explore plus a second, synchronized layer.
    void update_playback(Theme theme, float delta_seconds);

private:
    struct Device;

    std::unique_ptr<Device> device_;
    float music_volume_ = 0;
    float effects_volume_ = 0;
};

} // namespace bk

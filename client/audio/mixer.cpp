#include "client/audio/mixer.hpp"

#include "common/assets/asset_validation.hpp"
#include "common/core/log.hpp"
#include "common/core/random.hpp"

#include <SFML/Audio.hpp>
#include <SFML/System/Err.hpp>
#include <array>
#include <cmath>
#include <map>
#include <sstream>

namespace bk {
namespace {

constexpr int VOICE_COUNT = 16;
constexpr sf::Uint64 MAX_TOTAL_SAMPLES = MAX_MOD_SOUND_SAMPLES + 4'000'000; ///< Of all the effects together.
constexpr float MIN_REPEAT_SECONDS = 0.045F; ///< A repeat of a sound within this time is dropped.
constexpr float MUSIC_GAIN = 0.5F;
/// The maximum sum of the gains of all playing effects. Each peaks at half of full scale and they seldom peak together,
/// which leaves headroom for the music.
constexpr float GAIN_BUDGET = 1.8F;
constexpr float FADE_SECONDS = 1.5F;

enum Track : std::uint8_t { Title, Explore, FightLayer, Boss, Ending, TrackCount };
static_assert(MUSIC_TRACK_NAMES.size() == TrackCount);

bool is_track_in_theme(Theme theme, std::size_t track) {
    return track == static_cast<std::size_t>(theme) || (theme == Theme::Fight && track == Explore);
}

} // namespace

struct Mixer::Device {
    struct Effect {
        sf::SoundBuffer buffer;
        float seconds_since_played = MIN_REPEAT_SECONDS;
    };
    struct Voice {
        sf::Sound sound;
        float gain = 0;

        /// Returns `gain` scaled by the unplayed fraction of the sound.
        float get_weight() const {
            return sound.getStatus() == sf::Sound::Playing
                       ? gain * (1 - sound.getPlayingOffset() / sound.getBuffer()->getDuration())
                       : 0;
        }
    };

    std::map<std::string, Effect, std::less<>> effects;
    std::array<Voice, VOICE_COUNT> voices;
    std::array<std::string, TrackCount> music_files; ///< sf::Music streams from these, so they must outlive it.
    std::array<sf::Music, TrackCount> music;
    std::array<float, TrackCount> levels{};
    Random random;

    void load_audio_files(const DataFiles& files) {
        const auto read_bytes = [&](const std::filesystem::path& path) {
            Diagnostics ignored;
            return files.read_file(path, AssetFile::MAX_BYTES, ignored).value_or("");
        };
        sf::Uint64 remaining_samples = MAX_TOTAL_SAMPLES;
        for (const DataFiles::Entry& entry : files.list_files("sounds", ".ogg")) {
            // The header declares the sample count, and SFML allocates that much before decoding, so check it first.
            const std::string bytes = read_bytes(entry.path);
            sf::InputSoundFile file;
            const bool is_within_limits = file.openFromMemory(bytes.data(), bytes.size()) &&
                                          file.getSampleCount() <= remaining_samples &&
                                          file.getDuration() <= sf::seconds(MAX_SOUND_SECONDS);
            remaining_samples -= is_within_limits ? file.getSampleCount() : 0;
            if (const std::string name = std::filesystem::path(entry.name).stem();
                !is_within_limits || !effects[name].buffer.loadFromMemory(bytes.data(), bytes.size())) {
                log::warning("{} cannot be played: it is corrupt, over {} seconds long, or over the total sample limit",
                             entry.name, MAX_SOUND_SECONDS);
                effects.erase(name);
            }
        }
        for (std::size_t track = 0; track < TrackCount; ++track) {
            const auto path = files.find_file(fmt::format("music/{}.ogg", MUSIC_TRACK_NAMES[track]));
            const std::string& bytes = music_files[track] = path ? read_bytes(*path) : "";
            if (path && music[track].openFromMemory(bytes.data(), bytes.size())) {
                music[track].setLoop(track != Ending);
            }
        }
    }

    void balance_voices(float volume) {
        float total_weight = 0;
        for (const Voice& voice : voices) {
            total_weight += voice.get_weight();
        }
        for (Voice& voice : voices) {
            voice.sound.setVolume(100 * volume * voice.gain *
                                  std::min(1.F, GAIN_BUDGET / std::max(total_weight, 0.01F)));
        }
    }

    void set_track_playing(std::size_t track, bool should_play) {
        if (!should_play) {
            music[track].stop();
        } else if (music[track].getDuration() > sf::Time::Zero) {
            music[track].play();
        }
    }
};

Mixer::Mixer(const DataFiles& files) {
    // SFML reports a missing device only by writing to sf::err(), when its first sound is constructed.
    std::ostringstream error_output;
    std::streambuf* const original_buffer = sf::err().rdbuf(error_output.rdbuf());
    device_ = std::make_unique<Device>();
    if (!error_output.str().empty()) {
        device_.reset();
    }
    sf::err().rdbuf(original_buffer);
    if (device_) {
        device_->load_audio_files(files);
    }
}

Mixer::~Mixer() = default;

void Mixer::set_volumes(float music, float effects) {
    music_volume_ = music;
    effects_volume_ = effects;
}

bool Mixer::play_sound(std::string_view name, float gain, float pan) {
    if (!device_) {
        return false;
    }
    const auto effect = device_->effects.find(name);
    if (effect == device_->effects.end()) {
        return false;
    }
    Device::Voice& voice = *std::ranges::min_element(device_->voices, {}, &Device::Voice::get_weight);
    if (effect->second.seconds_since_played >= MIN_REPEAT_SECONDS && gain > voice.get_weight()) {
        effect->second.seconds_since_played = 0;
        voice.gain = gain;
        voice.sound.setBuffer(effect->second.buffer);
        voice.sound.setRelativeToListener(true);
        voice.sound.setPosition(pan, 0, -std::sqrt(std::max(0.F, 1 - pan * pan)));
        voice.sound.setPitch(1 + static_cast<float>(device_->random.generate_integer_in_range(-30, 30)) / 1000);
        voice.sound.setVolume(0);
        voice.sound.play();
        device_->balance_voices(effects_volume_);
    }
    return true;
}

void Mixer::update_playback(Theme theme, float delta_seconds) {
    if (!device_) {
        return;
    }
    for (auto& [name, effect] : device_->effects) {
        effect.seconds_since_played += delta_seconds;
    }
    device_->balance_voices(effects_volume_);
    const std::array previous_levels = device_->levels;
    for (std::size_t track = 0; track < TrackCount; ++track) {
        float& level = device_->levels[track];
        level = std::clamp(level + (is_track_in_theme(theme, track) ? delta_seconds : -delta_seconds) / FADE_SECONDS,
                           0.F, 1.F);
        device_->music[track].setVolume(100 * MUSIC_GAIN * music_volume_ * level);
        // The fight layer plays, muted if necessary, whenever its base track plays.
        const std::size_t base_track = track == FightLayer ? std::size_t{Explore} : track;
        if ((previous_levels[base_track] > 0) != (device_->levels[base_track] > 0)) {
            device_->set_track_playing(track, device_->levels[base_track] > 0);
        }
    }
}

} // namespace bk

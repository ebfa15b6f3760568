#pragma once

#include "client/settings/settings.hpp"

#include <SFML/Graphics/RenderWindow.hpp>

namespace bk {

/// The window, configured from the settings.
class GameWindow : public sf::RenderWindow {
public:
    /// Opens the window, or applies the settings that have changed.
    void apply_settings(const Settings& settings);
    /// Presents the frame and sleeps for the rest of the frame interval.
    void finish_frame(Time frame_start);

private:
    std::optional<bool> is_fullscreen_;
    std::optional<int> frame_cap_;
};

} // namespace bk

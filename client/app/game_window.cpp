#include "client/app/game_window.hpp"

#include "client/input/display.hpp"

#include <thread>

namespace bk {

void GameWindow::apply_settings(const Settings& settings) {
    if (const bool is_fullscreen = settings.fullscreen != 0;
        std::exchange(is_fullscreen_, is_fullscreen) != is_fullscreen) {
        const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
        create(is_fullscreen ? desktop : sf::VideoMode(1280, 720), "Brinekeep",
               is_fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
        center_window(*this);
        setMouseCursorVisible(false);
        frame_cap_.reset();
    }
    if (std::exchange(frame_cap_, settings.frame_cap) != settings.frame_cap) {
        setVerticalSyncEnabled(settings.frame_cap == 0);
    }
}

void GameWindow::finish_frame(Time frame_start) {
    constexpr int UNSYNCED_CAP = 250; // For drivers that ignore vertical sync.
    display();
    const int cap = frame_cap_.value_or(0);
    std::this_thread::sleep_for(
        frame_start + Time{std::chrono::seconds(1)} / (cap > 0 ? std::max(cap, 30) : UNSYNCED_CAP) - get_steady_time());
}

} // namespace bk

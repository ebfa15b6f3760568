#include "client/input/display.hpp"

#include <memory>
#include <stdexcept>

// Included last, because it defines macros with common names.
#include <X11/XKBlib.h>

namespace bk {
namespace {

auto open_display() {
    return std::unique_ptr<Display, decltype(&XCloseDisplay)>(XOpenDisplay(nullptr), &XCloseDisplay);
}

} // namespace

void require_display() {
    // It stays open, because an X server resets when its last client disconnects, and refuses connections meanwhile.
    static const auto display = open_display();
    if (!display) {
        throw std::runtime_error(
            "There is no display to open a window on. Run this from a desktop session, or set DISPLAY "
            "(over SSH, use ssh -X). brinekeep-server and brinekeep-bot need none.");
    }
}

Bindings::MovementKeys detect_movement_keys() {
    constexpr std::array<KeyCode, 4> WASD_KEYCODES{25, 38, 39, 40};
    constexpr KeySym LAST_ASCII = 0x7e;
    const auto display = open_display();
    Bindings::MovementKeys keys = Bindings::QWERTY;
    for (std::size_t direction_index = 0; display && direction_index < keys.size(); ++direction_index) {
        const KeySym symbol = XkbKeycodeToKeysym(display.get(), WASD_KEYCODES[direction_index], 0, 0);
        const std::optional<Control> key =
            symbol <= LAST_ASCII ? Control::from_name(std::string{static_cast<char>(symbol)}) : std::nullopt;
        if (!key) {
            return Bindings::QWERTY;
        }
        keys[direction_index] = static_cast<sf::Keyboard::Key>(key->code);
    }
    return keys;
}

void center_window(sf::Window& window) {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2i margin =
        sf::Vector2i(sf::Vector2u(desktop.width, desktop.height)) - sf::Vector2i(window.getSize());
    window.setPosition({std::max(0, margin.x / 2), std::max(0, margin.y / 2)});
}

} // namespace bk

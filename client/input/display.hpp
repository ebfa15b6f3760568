#pragma once

#include "client/input/bindings.hpp"

#include <SFML/Window/Window.hpp>

namespace bk {

/// SFML aborts if it cannot open the display, so this checks first. Throws std::runtime_error with instructions.
void require_display();

/// Returns the keys of the current layout at the physical positions of W, A, S and D on a QWERTY keyboard.
Bindings::MovementKeys detect_movement_keys();

/// SFML 2.5 centres a window vertically by the screen's width, which can leave it half off the screen.
void center_window(sf::Window& window);

} // namespace bk

#pragma once

#include "client/ui/canvas.hpp"

namespace bk {

/// Draws the castle behind the menus.
void draw_backdrop(Canvas& canvas);
// The next two functions return the y at which a menu should start.
float draw_logo(Canvas& canvas);
/// Also dims the background.
float draw_heading(Canvas& canvas, std::string_view heading, bool has_few_entries);

/// Draws a framed, centred paragraph. Returns the y of its bottom edge.
float draw_notice(Canvas& canvas, std::string_view text, float top, sf::Color colour = palette::BONE,
                  float opacity = 1);

} // namespace bk

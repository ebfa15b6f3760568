#include "client/ui/title_art.hpp"

#include <cmath>

namespace bk {

namespace {

float get_backdrop_scale(const Canvas& canvas) {
    const sf::Vector2f backdrop_size = canvas.get_atlas().get_sprite("title_backdrop").size;
    return std::max(canvas.get_size().x / backdrop_size.x, canvas.get_size().y / backdrop_size.y);
}

} // namespace

void draw_backdrop(Canvas& canvas) {
    const Sprite& backdrop = canvas.get_atlas().get_sprite("title_backdrop");
    const sf::Vector2f drawn_size = backdrop.size * get_backdrop_scale(canvas);
    canvas.get_batch().draw_textured_rect({(canvas.get_size() - drawn_size) / 2.F, drawn_size},
                                          backdrop.get_frame().area);
}

float draw_logo(Canvas& canvas) {
    const sf::Vector2f size = canvas.get_size();
    canvas.draw_icon(canvas.get_atlas().get_sprite("title_logo"), {size.x / 2, size.y * 0.14F},
                     {.scale = {get_backdrop_scale(canvas), get_backdrop_scale(canvas)}});
    return std::round(size.y * 0.29F);
}

float draw_heading(Canvas& canvas, std::string_view heading, bool has_few_entries) {
    const sf::Vector2f size = canvas.get_size();
    const float top = std::round(std::max(8.F, size.y / 2 - (has_few_entries ? 90 : 172)));
    canvas.get_batch().fill_rect({{}, size}, apply_opacity(palette::NIGHT, 0.55F));
    canvas.draw_text(canvas.truncate_text(heading, size.x / 2 - 10), {size.x / 2, top},
                     {palette::GOLD, Align::Centre, 2});
    return top + 25;
}

float draw_notice(Canvas& canvas, std::string_view text, float top, sf::Color colour, float opacity) {
    constexpr float MAX_WIDTH = 400;
    const std::vector<std::string> lines = canvas.wrap_text(text, MAX_WIDTH);
    if (lines.empty()) {
        return top;
    }
    float width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, canvas.measure_text(line));
    }
    const float height = static_cast<float>(lines.size()) * Canvas::LINE_HEIGHT + 14;
    const float centre_x = canvas.get_size().x / 2;
    canvas.draw_panel({centre_x - width / 2 - 12, top, width + 24, height}, false, opacity);
    canvas.draw_paragraph(text, {centre_x, top + 9}, MAX_WIDTH, {apply_opacity(colour, opacity), Align::Centre});
    return top + height + 4;
}

} // namespace bk

#include "client/ui/canvas.hpp"

#include "common/core/text.hpp"

#include <cmath>

namespace bk {
namespace {

constexpr int GLYPH_WIDTH = 8;
constexpr int GLYPH_HEIGHT = 10;
constexpr int GLYPHS_PER_ROW = 16;

bool is_plain_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char character) { return character >= ' ' && character <= '~'; });
}

sf::FloatRect get_glyph_rect(const Atlas& atlas, int index) {
    const sf::IntRect sheet(atlas.get_sprite("font").get_frame().area);
    return sf::FloatRect(sf::IntRect(sheet.left + index % GLYPHS_PER_ROW * GLYPH_WIDTH,
                                     sheet.top + index / GLYPHS_PER_ROW * GLYPH_HEIGHT, GLYPH_WIDTH, GLYPH_HEIGHT));
}

float get_alignment_fraction(Align align) {
    return static_cast<float>(align) / 2;
}

sf::Vector2f round_point(sf::Vector2f point) {
    return {std::round(point.x), std::round(point.y)};
}

} // namespace

Canvas::Canvas(SpriteBatch& batch) : batch_(batch) {
    const sf::Image& image = get_atlas().get_image();
    for (int index = 0; index < std::ssize(glyph_widths_); ++index) {
        const sf::IntRect area(get_glyph_rect(get_atlas(), index));
        int width = index == 0 ? 2 : 0;
        for (const Cell pixel : CellRect{{}, {GLYPH_WIDTH - 1, GLYPH_HEIGHT - 1}}) {
            const sf::Vector2u position(area.left + pixel.x, area.top + pixel.y);
            if (position.x < image.getSize().x && position.y < image.getSize().y &&
                image.getPixel(position.x, position.y).a > 0) {
                width = std::max(width, pixel.x + 1);
            }
        }
        glyph_widths_[index] = static_cast<float>(width + 1);
    }
}

void Canvas::begin_frame(sf::RenderTarget& target, int max_scale) {
    target_ = &target;
    const sf::Vector2f window(target.getSize());
    scale_ = std::max(1.F, std::floor(std::min(window.x / 480, window.y / 320)));
    scale_ = max_scale > 0 ? std::min(scale_, static_cast<float>(max_scale)) : scale_;
    size_ = window / scale_;
}

void Canvas::flush_batches() {
    target_->setView(sf::View(sf::FloatRect({}, size_)));
    batch_.flush_batch(*target_);
    target_->setView(sf::View(sf::FloatRect({}, size_ * scale_)));
    batch_.draw_call_count += text_batch_.flush_batch(*target_);
}

unsigned Canvas::get_font_size(float size) const {
    return static_cast<unsigned>(std::lround(7.5F * size * scale_));
}

float Canvas::measure_user_text(std::string_view utf8) const {
    return text_batch_.measure_text(utf8, get_font_size(1)) / scale_;
}

std::string Canvas::truncate_text(std::string_view utf8, float width, bool is_user_text) const {
    const auto fits_width = [&](std::string_view text) {
        return (is_user_text ? measure_user_text(text) : measure_text(text)) <= width;
    };
    constexpr std::size_t MAX_FITTING_BYTES = 400;
    if (utf8.size() <= MAX_FITTING_BYTES && fits_width(utf8)) {
        return std::string(utf8);
    }
    std::size_t size = std::min(utf8.size() - 1, MAX_FITTING_BYTES);
    while (size > 0 &&
           (is_utf8_continuation_byte(utf8[size]) || !fits_width(std::string(utf8.substr(0, size)) + "..."))) {
        --size;
    }
    return std::string(utf8.substr(0, size)) + "...";
}

float Canvas::measure_text(std::string_view utf8) const {
    if (!is_plain_ascii(utf8)) {
        return measure_user_text(utf8);
    }
    float width = -1;
    for (const char character : utf8) {
        width += glyph_widths_[character - ' '];
    }
    return width;
}

std::vector<std::string> Canvas::wrap_text(std::string_view utf8, float width) const {
    std::vector<std::string> lines;
    while (!utf8.empty()) {
        const std::string word(utf8.substr(0, utf8.find(' ')));
        utf8.remove_prefix(std::min(word.size() + 1, utf8.size()));
        if (lines.empty() || measure_text(lines.back() + " " + word) > width) {
            lines.push_back(word);
        } else {
            lines.back() += " " + word;
        }
    }
    return lines;
}

void Canvas::draw_user_text(std::string_view utf8, sf::Vector2f position, const TextStyle& style) {
    const unsigned size = get_font_size(style.size);
    const float alignment_offset =
        style.align == Align::Left ? 0 : text_batch_.measure_text(utf8, size) * get_alignment_fraction(style.align);
    text_batch_.add_text(utf8, round_point(position * scale_ - sf::Vector2f(alignment_offset, scale_)), size,
                         style.colour);
}

void Canvas::draw_glyphs(std::string_view ascii, sf::Vector2f position, sf::Color colour, float size) {
    for (const char character : ascii) {
        batch_.draw_textured_rect({position, sf::Vector2f(GLYPH_WIDTH, GLYPH_HEIGHT) * size},
                                  get_glyph_rect(get_atlas(), character - ' '), colour);
        position.x += glyph_widths_[character - ' '] * size;
    }
}

void Canvas::draw_text(std::string_view utf8, sf::Vector2f position, const TextStyle& style) {
    if (!is_plain_ascii(utf8)) {
        draw_user_text(utf8, position, style);
        return;
    }
    position =
        round_point(
            (position -
             sf::Vector2f(std::floor(measure_text(utf8) * style.size * get_alignment_fraction(style.align)), 0)) *
            scale_) /
        scale_;
    const float opacity = static_cast<float>(style.colour.a) / 255;
    for (const Cell step : std::span(NEIGHBOURS).first(5)) {
        draw_glyphs(utf8, position + sf::Vector2f(sf::Vector2i(step.x, step.y)) * style.size,
                    apply_opacity(palette::OUTLINE, opacity * opacity), style.size);
    }
    draw_glyphs(utf8, position, style.colour, style.size);
}

void Canvas::draw_icon(const Sprite& sprite, sf::Vector2f centre, const DrawStyle& draw_style) {
    const sf::FloatRect area = sprite.get_frame().area;
    batch_.draw_sprite({area, {-std::floor(area.width / 2), -std::floor(area.height / 2)}},
                       round_point(centre * scale_) / scale_, draw_style);
}

void Canvas::draw_slot(sf::Vector2f centre, const Sprite* sprite, bool is_usable) {
    draw_icon(get_atlas().get_sprite("hud_slot"), centre);
    if (sprite != nullptr) {
        draw_icon(*sprite, centre, {.colour = apply_opacity(sf::Color::White, is_usable ? 1 : 0.3F)});
    }
}

void Canvas::draw_slot_count(sf::Vector2f slot_centre, int number) {
    draw_text(std::to_string(number), slot_centre + sf::Vector2f(10, 3),
              {number > 0 ? palette::BONE : palette::MUTED, Align::Right});
}

float Canvas::draw_paragraph(std::string_view utf8, sf::Vector2f position, float width, const TextStyle& style) {
    for (const std::string& line : wrap_text(utf8, width)) {
        draw_text(line, position, style);
        position.y += LINE_HEIGHT;
    }
    return position.y;
}

/// Draws `sprite` over `area`, keeping `border` unscaled and stretching the interior.
void Canvas::draw_nine_slice(const Sprite& sprite, sf::FloatRect area, sf::Vector2f border, sf::Color colour) {
    const auto get_slice_edges = [](float start, float size, float edge) {
        return std::array{start, start + edge, start + size - edge, start + size};
    };
    const auto get_slice_rect = [&](sf::FloatRect rect, Cell cell) {
        const auto xs = get_slice_edges(rect.left, rect.width, border.x);
        const auto ys = get_slice_edges(rect.top, rect.height, border.y);
        return sf::FloatRect(xs[cell.x], ys[cell.y], xs[cell.x + 1] - xs[cell.x], ys[cell.y + 1] - ys[cell.y]);
    };
    const sf::FloatRect destination(round_point({area.left, area.top}), round_point({area.width, area.height}));
    for (const Cell cell : CellRect{{0, 0}, {2, 2}}) {
        batch_.draw_textured_rect(get_slice_rect(destination, cell), get_slice_rect(sprite.get_frame().area, cell),
                                  colour);
    }
}

void Canvas::draw_panel(sf::FloatRect area, bool is_highlighted, float opacity) {
    draw_nine_slice(get_atlas().get_sprite(is_highlighted ? "hud_panel_lit" : "hud_panel"), area, {8, 8},
                    apply_opacity(sf::Color::White, opacity));
}

void Canvas::draw_bar(sf::Vector2f position, float width, float fraction, sf::Color colour) {
    position = round_point(position);
    draw_nine_slice(get_atlas().get_sprite("hud_bar"), {position, {width, 9}}, {3, 0}, sf::Color::White);
    batch_.draw_textured_rect(
        {position.x + 2, position.y + 2, std::ceil((width - 4) * std::clamp(fraction, 0.F, 1.F)), 5},
        get_atlas().get_sprite("hud_fill").get_frame().area, colour);
}

void Canvas::draw_gauge(sf::Vector2f centre, float width, float fraction, sf::Color colour) {
    const sf::Vector2f position = round_point((centre - sf::Vector2f(width / 2, 1)) * scale_) / scale_;
    batch_.fill_rect({position.x - 1, position.y - 1, width + 2, 4}, palette::OUTLINE);
    batch_.fill_rect({position.x, position.y, std::ceil(width * std::clamp(fraction, 0.F, 1.F)), 2}, colour);
}

} // namespace bk

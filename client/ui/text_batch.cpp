#include "client/ui/text_batch.hpp"

#include "client/render/palette.hpp"
#include "client/render/sprite_batch.hpp"
#include "common/core/text.hpp"
#include "common/os/directories.hpp"

#include <cmath>

namespace bk {

namespace {

sf::String decode_printable_text(std::string_view utf8) {
    const std::string printable_text = escape_unprintable(utf8);
    return sf::String::fromUtf8(printable_text.begin(), printable_text.end());
}

void add_glyph(std::vector<sf::Vertex>& vertices, const sf::Glyph& glyph, sf::Vector2f corner, sf::Color colour) {
    const sf::FloatRect texture_rect(glyph.textureRect);
    for (const auto& [x, y] : {std::pair{0.F, 0.F}, {1.F, 0.F}, {1.F, 1.F}, {0.F, 0.F}, {1.F, 1.F}, {0.F, 1.F}}) {
        const sf::Vector2f offset(texture_rect.width * x, texture_rect.height * y);
        vertices.emplace_back(corner + offset, colour, sf::Vector2f(texture_rect.left, texture_rect.top) + offset);
    }
}

} // namespace

TextBatch::TextBatch() {
    font_.loadFromFile(get_font_path());
}

float TextBatch::measure_text(std::string_view utf8, unsigned size) const {
    float width = 0;
    for (const sf::Uint32 character : decode_printable_text(utf8)) {
        width += font_.getGlyph(character, size, true).advance;
    }
    return width;
}

void TextBatch::add_text(std::string_view utf8, sf::Vector2f position, unsigned size, sf::Color colour) {
    const float thickness = std::ceil(static_cast<float>(size) / 16) + 0.5F;
    const sf::Color outline_colour = apply_opacity(palette::OUTLINE, static_cast<float>(colour.a) / 255);
    const sf::String characters = decode_printable_text(utf8);
    for (const bool is_outline : {true, false}) {
        sf::Vector2f pen = position + sf::Vector2f(0, static_cast<float>(size));
        for (const sf::Uint32 character : characters) {
            const sf::Glyph& fill_glyph = font_.getGlyph(character, size, true);
            const sf::Glyph& drawn_glyph = is_outline ? font_.getGlyph(character, size, true, thickness) : fill_glyph;
            // SFML versions differ on an outline's bounds, so the outline is centred on its glyph.
            const sf::Vector2f size_difference(
                sf::Vector2i(drawn_glyph.textureRect.width - fill_glyph.textureRect.width,
                             drawn_glyph.textureRect.height - fill_glyph.textureRect.height));
            add_glyph(vertices_[size], drawn_glyph,
                      pen + sf::Vector2f(std::round(fill_glyph.bounds.left), std::round(fill_glyph.bounds.top)) -
                          size_difference / 2.F,
                      is_outline ? outline_colour : colour);
            pen.x += fill_glyph.advance;
        }
    }
}

int TextBatch::flush_batch(sf::RenderTarget& target) {
    int draw_call_count = 0;
    for (auto& [size, vertices] : vertices_) {
        if (!vertices.empty()) {
            target.draw(vertices.data(), vertices.size(), sf::Triangles, &font_.getTexture(size));
            vertices.clear();
            ++draw_call_count;
        }
    }
    return draw_call_count;
}

} // namespace bk

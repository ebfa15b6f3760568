#pragma once

#include "client/render/palette.hpp"
#include "client/render/sprite_batch.hpp"
#include "client/ui/text_batch.hpp"

#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Text.hpp>

namespace bk {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    sf::Color colour = palette::BONE;
    Align align = Align::Left;
    float size = 1; ///< An integer scale keeps the pixels uniform.
};

/// Draws the HUD and menus in canvas units. The window is at least 480 by 320 units, each a whole number of pixels.
class Canvas {
public:
    static constexpr float LINE_HEIGHT = 11;

    /// Throws std::runtime_error if the DejaVu font is missing.
    explicit Canvas(SpriteBatch& batch);

    /// `max_scale` is the maximum number of pixels per unit, or 0 for as many as fit.
    void begin_frame(sf::RenderTarget& target, int max_scale);
    /// Draws everything batched so far; later additions are drawn on top.
    void flush_batches();

    sf::Vector2f get_size() const { return size_; }
    sf::Vector2f to_canvas_units(sf::Vector2f pixels) const { return pixels / scale_; }
    SpriteBatch& get_batch() { return batch_; }
    const Atlas& get_atlas() const { return batch_.get_atlas(); }

    /// Uses the game's pixel font, unless `utf8` has characters that only DejaVu has. `position` is on the text's top
    /// edge.
    void draw_text(std::string_view utf8, sf::Vector2f position, const TextStyle& style = {});
    /// Uses DejaVu, for text that players have typed.
    void draw_user_text(std::string_view utf8, sf::Vector2f position, const TextStyle& style = {});
    float measure_text(std::string_view utf8) const;
    float measure_user_text(std::string_view utf8) const;
    /// Truncates `utf8` with an ellipsis if it is wider than `width`, in the font that `is_user_text` selects.
    std::string truncate_text(std::string_view utf8, float width, bool is_user_text = false) const;
    /// Breaks `utf8` at spaces into lines no wider than `width`.
    std::vector<std::string> wrap_text(std::string_view utf8, float width) const;

    void draw_icon(const Sprite& sprite, sf::Vector2f centre, const DrawStyle& draw_style = {});
    /// Draws a frame 20 units square, with an item or ability icon unless `sprite` is null.
    void draw_slot(sf::Vector2f centre, const Sprite* sprite, bool is_usable = true);
    /// Draws `number` in a slot's corner.
    void draw_slot_count(sf::Vector2f slot_centre, int number);
    /// Draws text wrapped to `width`. Returns the y of its bottom edge.
    float draw_paragraph(std::string_view utf8, sf::Vector2f position, float width, const TextStyle& style = {});
    void draw_panel(sf::FloatRect area, bool is_highlighted = false, float opacity = 1);
    /// Draws a framed bar nine units tall, filled to `fraction` (0 to 1).
    void draw_bar(sf::Vector2f position, float width, float fraction, sf::Color colour);
    /// Draws a thin bar without a frame, centred on `centre`.
    void draw_gauge(sf::Vector2f centre, float width, float fraction, sf::Color colour);

private:
    unsigned get_font_size(float size) const;
    void draw_glyphs(std::string_view ascii, sf::Vector2f position, sf::Color colour, float size);
    void draw_nine_slice(const Sprite& sprite, sf::FloatRect area, sf::Vector2f border, sf::Color colour);

    SpriteBatch& batch_;
    TextBatch text_batch_;
    std::array<float, 96> glyph_widths_{};
    sf::RenderTarget* target_ = nullptr;
    float scale_ = 1;
    sf::Vector2f size_;
};

} // namespace bk

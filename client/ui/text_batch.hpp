#pragma once

#include <SFML/Graphics.hpp>
#include <map>
#include <string_view>

namespace bk {

/// Batches outlined DejaVu text into one draw call per font size. Coordinates are in window pixels.
class TextBatch {
public:
    /// Throws std::runtime_error if the font is missing.
    TextBatch();

    float measure_text(std::string_view utf8, unsigned size) const;
    /// `position` is the top left of the text.
    void add_text(std::string_view utf8, sf::Vector2f position, unsigned size, sf::Color colour);
    /// Returns the number of draw calls.
    int flush_batch(sf::RenderTarget& target);

private:
    sf::Font font_;
    std::map<unsigned, std::vector<sf::Vertex>> vertices_; ///< Keyed by font size.
};

} // namespace bk

#pragma once

#include <SFML/Graphics.hpp>
#include <imgui.h>
#include <string>

namespace bk {

/// Dear ImGui, fed by an SFML window's events and drawn through SFML.
class Gui {
public:
    /// Throws std::runtime_error if the DejaVu font is missing.
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle_event(const sf::Event& event);
    void begin_frame(sf::Vector2u window, float seconds);
    void render_frame(sf::RenderTarget& target);

    static ImTextureID get_texture_id(const sf::Texture& texture);

private:
    sf::Texture font_;
    std::string clipboard_;
};

/// Returns true if `text` was changed.
bool draw_text_box(const char* label, std::string& text, const char* hint = "");

inline ImVec2 to_imgui_vector(sf::Vector2f point) {
    return {point.x, point.y};
}

} // namespace bk

#include "client/editor/gui.hpp"

#include "common/os/directories.hpp"

#include <bit>
#include <map>

namespace bk {
namespace {

const std::map<sf::Keyboard::Key, ImGuiKey>& get_text_key_map() {
    static const std::map<sf::Keyboard::Key, ImGuiKey> keys{{sf::Keyboard::Tab, ImGuiKey_Tab},
                                                            {sf::Keyboard::Left, ImGuiKey_LeftArrow},
                                                            {sf::Keyboard::Right, ImGuiKey_RightArrow},
                                                            {sf::Keyboard::Up, ImGuiKey_UpArrow},
                                                            {sf::Keyboard::Down, ImGuiKey_DownArrow},
                                                            {sf::Keyboard::Home, ImGuiKey_Home},
                                                            {sf::Keyboard::End, ImGuiKey_End},
                                                            {sf::Keyboard::Delete, ImGuiKey_Delete},
                                                            {sf::Keyboard::Backspace, ImGuiKey_Backspace},
                                                            {sf::Keyboard::Enter, ImGuiKey_Enter},
                                                            {sf::Keyboard::Escape, ImGuiKey_Escape},
                                                            {sf::Keyboard::A, ImGuiKey_A},
                                                            {sf::Keyboard::C, ImGuiKey_C},
                                                            {sf::Keyboard::V, ImGuiKey_V},
                                                            {sf::Keyboard::X, ImGuiKey_X},
                                                            {sf::Keyboard::Y, ImGuiKey_Y},
                                                            {sf::Keyboard::Z, ImGuiKey_Z}};
    return keys;
}

// Version 1.87 replaced the arrays that input is written into with a queue.
#if IMGUI_VERSION_NUM >= 18700
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
void set_modifiers(ImGuiIO& io, bool control, bool shift) {
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
}
void set_button(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
void set_pointer(ImGuiIO& io, sf::Vector2f at) {
    io.AddMousePosEvent(at.x, at.y);
}
void add_wheel_delta(ImGuiIO& io, float notches) {
    io.AddMouseWheelEvent(0, notches);
}
#else
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeyMap[key] = key;
    io.KeysDown[key] = down;
}
void set_modifiers(ImGuiIO& io, bool control, bool shift) {
    io.KeyCtrl = control;
    io.KeyShift = shift;
}
void set_button(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}
void set_pointer(ImGuiIO& io, sf::Vector2f at) {
    io.MousePos = to_imgui_vector(at);
}
void add_wheel_delta(ImGuiIO& io, float notches) {
    io.MouseWheel += notches;
}
#endif

void set_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.FrameRounding = 3;
    style.FramePadding = {6, 4};
    style.WindowBorderSize = 0;
    const auto set_colours = [&](std::initializer_list<ImGuiCol> elements, ImU32 colour) {
        for (const ImGuiCol element : elements) {
            style.Colors[element] = ImGui::ColorConvertU32ToFloat4(colour);
        }
    };
    set_colours({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, IM_COL32(18, 24, 34, 255));
    set_colours({ImGuiCol_MenuBarBg, ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Tab}, IM_COL32(32, 46, 58, 255));
    set_colours({ImGuiCol_Header, ImGuiCol_ButtonActive, ImGuiCol_TitleBgActive}, IM_COL32(40, 104, 112, 255));
    set_colours({ImGuiCol_HeaderHovered, ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered}, IM_COL32(48, 78, 90, 255));
    set_colours({ImGuiCol_TextDisabled}, IM_COL32(130, 171, 160, 255));
    set_colours({ImGuiCol_ModalWindowDimBg}, IM_COL32(5, 7, 16, 150));
}

} // namespace

Gui::Gui() {
    const std::filesystem::path font = get_font_path();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ClipboardUserData = &clipboard_;
    io.SetClipboardTextFn = [](void*, const char* text) {
        const std::string_view utf8 = text;
        sf::Clipboard::setString(sf::String::fromUtf8(utf8.begin(), utf8.end()));
    };
    io.GetClipboardTextFn = [](void* clipboard) {
        const auto utf8 = sf::Clipboard::getString().toUtf8();
        return static_cast<std::string*>(clipboard)->assign(utf8.begin(), utf8.end()).c_str();
    };
    set_style();

    static constexpr std::array<ImWchar, 5> GLYPH_RANGES{0x20, 0x52f, 0x2010, 0x2027, 0};
    io.Fonts->AddFontFromFileTTF(font.c_str(), 16, nullptr, GLYPH_RANGES.data());
    unsigned char* pixels = nullptr;
    sf::Vector2i size;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
    font_.create(size.x, size.y);
    font_.update(pixels);
    font_.setSmooth(true);
    io.Fonts->SetTexID(get_texture_id(font_));
}

Gui::~Gui() {
    ImGui::DestroyContext();
}

ImTextureID Gui::get_texture_id(const sf::Texture& texture) {
    return std::bit_cast<ImTextureID>(&texture);
}

void Gui::handle_event(const sf::Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (event.type == sf::Event::MouseMoved) {
        set_pointer(io, sf::Vector2f(sf::Vector2i(event.mouseMove.x, event.mouseMove.y)));
    } else if (event.type == sf::Event::MouseButtonPressed || event.type == sf::Event::MouseButtonReleased) {
        set_pointer(io, sf::Vector2f(sf::Vector2i(event.mouseButton.x, event.mouseButton.y)));
        set_button(io, event.mouseButton.button, event.type == sf::Event::MouseButtonPressed);
    } else if (event.type == sf::Event::MouseWheelScrolled &&
               event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
        add_wheel_delta(io, event.mouseWheelScroll.delta);
    } else if (event.type == sf::Event::TextEntered && event.text.unicode >= ' ' && event.text.unicode != 0x7f) {
        io.AddInputCharacter(event.text.unicode);
    } else if (event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased) {
        const bool down = event.type == sf::Event::KeyPressed;
        const auto is_held = [&](bool was_held, sf::Keyboard::Key left, sf::Keyboard::Key right) {
            return event.key.code == left || event.key.code == right ? down : was_held;
        };
        set_modifiers(io, is_held(event.key.control, sf::Keyboard::LControl, sf::Keyboard::RControl),
                      is_held(event.key.shift, sf::Keyboard::LShift, sf::Keyboard::RShift));
        if (const auto key = get_text_key_map().find(event.key.code); key != get_text_key_map().end()) {
            set_key(io, key->second, down);
        }
    } else if (event.type == sf::Event::LostFocus) {
        set_modifiers(io, false, false);
        for (const auto& [code, key] : get_text_key_map()) {
            set_key(io, key, false);
        }
    }
}

void Gui::begin_frame(sf::Vector2u window, float seconds) {
    ImGui::GetIO().DisplaySize = to_imgui_vector(sf::Vector2f(window));
    ImGui::GetIO().DeltaTime = std::max(seconds, 0.001F);
    ImGui::NewFrame();
}

void Gui::render_frame(sf::RenderTarget& target) {
    ImGui::Render();
    const sf::Vector2f window(target.getSize());
    std::vector<sf::Vertex> vertices;
    for (int index = 0; index < ImGui::GetDrawData()->CmdListsCount; ++index) {
        const ImDrawList& list = *ImGui::GetDrawData()->CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const auto* texture = std::bit_cast<const sf::Texture*>(command.GetTexID());
            const sf::Vector2f size(texture->getSize());
            vertices.clear();
            for (unsigned element = 0; element < command.ElemCount; ++element) {
                const ImDrawVert& vertex =
                    list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + element]];
                const auto get_channel = [&](int shift) { return static_cast<sf::Uint8>(vertex.col >> shift); };
                vertices.emplace_back(sf::Vector2f(vertex.pos.x, vertex.pos.y),
                                      sf::Color(get_channel(IM_COL32_R_SHIFT), get_channel(IM_COL32_G_SHIFT),
                                                get_channel(IM_COL32_B_SHIFT), get_channel(IM_COL32_A_SHIFT)),
                                      sf::Vector2f(vertex.uv.x * size.x, vertex.uv.y * size.y));
            }
            // A view whose viewport is the same rectangle clips without moving anything.
            const ImVec4& edges = command.ClipRect;
            const sf::FloatRect clip(
                sf::IntRect(sf::FloatRect(edges.x, edges.y, edges.z - edges.x, edges.w - edges.y)));
            if (clip.width > 0 && clip.height > 0) {
                sf::View view(clip);
                view.setViewport(
                    {clip.left / window.x, clip.top / window.y, clip.width / window.x, clip.height / window.y});
                target.setView(view);
                target.draw(vertices.data(), vertices.size(), sf::Triangles, texture);
            }
        }
    }
}

bool draw_text_box(const char* label, std::string& text, const char* hint) {
    constexpr std::size_t PASTE_CAPACITY = 1024;
    std::string buffer = text + std::string(PASTE_CAPACITY, '\0');
    const bool has_changed = ImGui::InputTextWithHint(label, hint, buffer.data(), buffer.size());
    text = buffer.substr(0, buffer.find('\0'));
    return has_changed;
}

} // namespace bk

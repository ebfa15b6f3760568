#include "client/editor/editor.hpp"

#include "client/editor/overlay.hpp"
#include "client/input/control.hpp"
#include "client/input/display.hpp"
#include "client/render/palette.hpp"
#include "common/core/text.hpp"
#include "common/os/signals.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

constexpr float LEFT_PANEL_WIDTH = 240;
constexpr float RIGHT_PANEL_WIDTH = 272;
constexpr float BAR_HEIGHT = 24; ///< Of the menu bar and of the status line.
constexpr float INSPECTOR_HEIGHT = 232;
constexpr int MAX_EDITOR_SCALE = 6;

void draw_panel(const char* name, sf::FloatRect area, const std::function<void()>& draw_contents) {
    ImGui::SetNextWindowPos({area.left, area.top});
    ImGui::SetNextWindowSize({area.width, area.height});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    draw_contents();
    ImGui::End();
}

} // namespace

Editor::Editor(const Content& content, const DataFiles& files, Document document, std::vector<std::string> game_command)
    : content_(content), files_(files), game_command_(std::move(game_command)), tools_(content, document) {
    window_.create({1280, 720}, "Brinekeep editor");
    center_window(window_);
    window_.setFramerateLimit(60);
    pointer_ = sf::Mouse::getPosition(window_);
    open_document(std::move(document));
}

Editor::~Editor() {
    playtest_process_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(playtest_directory_, ignored);
}

/// Opens `document` with as much of the level in view as possible.
void Editor::open_document(Document document) {
    tools_.open_document(std::move(document));
    preview_revision_.reset();
    validator_.invalidate_results();
    const sf::Vector2f map_size = to_pixels(tools_.document.get_level_source().tiles.get_bounds().size().get_corner());
    const sf::Vector2f viewport_size =
        sf::Vector2f(window_.getSize()) - sf::Vector2f(LEFT_PANEL_WIDTH + RIGHT_PANEL_WIDTH, 2 * BAR_HEIGHT);
    scale_ = std::clamp(static_cast<int>(std::min(viewport_size.x / map_size.x, viewport_size.y / map_size.y)), 1, 3);
    centre_ =
        map_size / 2.F + sf::Vector2f(RIGHT_PANEL_WIDTH - LEFT_PANEL_WIDTH, 0) / (2.F * static_cast<float>(scale_));
    update_camera();
}

void Editor::update_camera() {
    const sf::Vector2f map_size = to_pixels(tools_.document.get_level_source().tiles.get_bounds().size().get_corner());
    centre_ = {std::clamp(centre_.x, 0.F, map_size.x), std::clamp(centre_.y, 0.F, map_size.y)};
    camera_.set_fixed_view(centre_, window_.getSize(), scale_);
}

Vec2 Editor::get_pointer_position() const {
    return to_tiles(camera_.to_world_point(pointer_));
}

bool Editor::is_pointer_over_level() const {
    const sf::FloatRect area({LEFT_PANEL_WIDTH, BAR_HEIGHT},
                             sf::Vector2f(window_.getSize()) -
                                 sf::Vector2f(LEFT_PANEL_WIDTH + RIGHT_PANEL_WIDTH, 2 * BAR_HEIGHT));
    return area.contains(sf::Vector2f(pointer_)) && !dialogs_.is_open() &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

/// Keeps the point under the pointer fixed.
void Editor::adjust_zoom(int zoom_steps) {
    const sf::Vector2f previous_position = camera_.to_world_point(pointer_);
    scale_ = std::clamp(scale_ + zoom_steps, 1, MAX_EDITOR_SCALE);
    update_camera();
    centre_ += previous_position - camera_.to_world_point(pointer_);
}

void Editor::handle_pointer(const sf::Event& event) {
    const bool is_precise = ImGui::GetIO().KeyShift;
    if (event.type == sf::Event::MouseMoved) {
        const sf::Vector2i previous_position = std::exchange(pointer_, {event.mouseMove.x, event.mouseMove.y});
        centre_ +=
            is_panning_ ? sf::Vector2f(previous_position - pointer_) / static_cast<float>(scale_) : sf::Vector2f();
        tools_.handle_drag(get_pointer_position(), is_precise);
    } else if (event.type == sf::Event::MouseWheelScrolled && is_pointer_over_level()) {
        adjust_zoom(event.mouseWheelScroll.delta > 0 ? 1 : -1);
    } else if (event.type == sf::Event::MouseButtonReleased) {
        is_panning_ = false;
        tools_.handle_release(get_pointer_position());
    } else if (event.type == sf::Event::MouseButtonPressed) {
        pointer_ = {event.mouseButton.x, event.mouseButton.y};
        if (is_pointer_over_level() && event.mouseButton.button == sf::Mouse::Left) {
            tools_.handle_press(get_pointer_position(), is_precise);
        } else if (is_pointer_over_level() && event.mouseButton.button == sf::Mouse::Right) {
            tools_.pick_object_or_tile(get_pointer_position());
        }
        is_panning_ = is_pointer_over_level() && event.mouseButton.button == sf::Mouse::Middle;
    }
}

void Editor::handle_key(const sf::Event::KeyEvent& key) {
    if (dialogs_.is_open()) {
        if (key.code == sf::Keyboard::Enter || key.code == sf::Keyboard::Escape) {
            key.code == sf::Keyboard::Enter ? dialogs_.accept_dialog() : dialogs_.cancel_dialog();
        }
        return;
    }
    const std::string pressed_shortcut =
        fmt::format("{}{}{}", key.control ? "Ctrl+" : "", key.shift ? "Shift+" : "",
                    key.code == sf::Keyboard::Unknown ? "?" : Control::from_key(key.code).get_name());
    const auto command = std::ranges::find(commands_, pressed_shortcut, &EditorCommand::shortcut);
    const bool is_typing = ImGui::GetIO().WantTextInput;
    if (command != commands_.end() && (!is_typing || command->menu == std::string_view("File"))) {
        command->action();
    } else if (!is_typing) {
        for (const ToolController::ToolInfo& tool_info : ToolController::get_tool_infos()) {
            tools_.tool = pressed_shortcut == std::string{tool_info.key} ? tool_info.tool : tools_.tool;
        }
        const auto get_axis = [&](sf::Keyboard::Key negative_key, sf::Keyboard::Key positive_key) {
            return key.code == negative_key ? -1.F : key.code == positive_key ? 1.F : 0.F;
        };
        centre_ += sf::Vector2f(get_axis(sf::Keyboard::Left, sf::Keyboard::Right),
                                get_axis(sf::Keyboard::Up, sf::Keyboard::Down)) *
                   (64 / static_cast<float>(scale_));
    }
}

void Editor::handle_event(const sf::Event& event) {
    gui_.handle_event(event);
    if (event.type == sf::Event::Closed) {
        confirm_unsaved_changes([this] { window_.close(); });
    } else if (event.type == sf::Event::KeyPressed) {
        handle_key(event.key);
    } else {
        handle_pointer(event);
    }
    update_camera();
}

void Editor::draw_menus() {
    if (!ImGui::BeginMainMenuBar()) {
        return;
    }
    for (const std::string_view menu : {"File", "Edit", "View"}) {
        if (ImGui::BeginMenu(std::string(menu).c_str())) {
            for (const EditorCommand& command : commands_) {
                if (command.menu == menu && ImGui::MenuItem(command.title, command.shortcut.c_str())) {
                    command.action();
                }
            }
            ImGui::EndMenu();
        }
    }
    ImGui::EndMainMenuBar();
}

void Editor::draw_panels() {
    const sf::Vector2f size(window_.getSize());
    draw_panel("palette", {0, BAR_HEIGHT, LEFT_PANEL_WIDTH, size.y - 2 * BAR_HEIGHT},
               [&] { palette_.draw_palette(tools_, atlas_); });
    draw_panel("inspector", {size.x - RIGHT_PANEL_WIDTH, BAR_HEIGHT, RIGHT_PANEL_WIDTH, INSPECTOR_HEIGHT},
               [&] { draw_inspector(tools_); });
    draw_panel("findings",
               {size.x - RIGHT_PANEL_WIDTH, BAR_HEIGHT + INSPECTOR_HEIGHT, RIGHT_PANEL_WIDTH,
                size.y - 2 * BAR_HEIGHT - INSPECTOR_HEIGHT},
               [&] {
                   ImGui::Separator();
                   if (const std::optional<Vec2> position = draw_issues(validator_.get_issues())) {
                       centre_ = to_pixels(*position);
                   }
               });

    const auto tool = std::ranges::find(ToolController::get_tool_infos(), tools_.tool, &ToolController::ToolInfo::tool);
    const Cell cell = Cell::from_point(last_pointer_position_);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(8, 4));
    draw_panel("status", {0, size.y - BAR_HEIGHT, size.x, BAR_HEIGHT}, [&] {
        ImGui::Text("%d, %d", cell.x, cell.y);
        ImGui::SameLine(LEFT_PANEL_WIDTH / 2);
        ImGui::TextDisabled("%s", tools_.status_message.empty() && tool != ToolController::get_tool_infos().end()
                                      ? tool->help
                                      : escape_unprintable(tools_.status_message).c_str());
    });
    ImGui::PopStyleVar();
}

void Editor::draw_frame(float seconds) {
    gui_.begin_frame(window_.getSize(), seconds);
    draw_menus();
    draw_panels();
    dialogs_.draw_dialog();

    const Document& document = tools_.document;
    if (std::exchange(preview_revision_, document.get_revision()) != document.get_revision()) {
        preview_.emplace(content_, document.get_level_source());
        links_ = find_links(document.get_level_source(), content_);
    }
    const std::string title = fmt::format(
        "{}{} - Brinekeep editor", document.is_modified() ? "*" : "",
        document.get_path().empty() ? "Untitled" : escape_unprintable(document.get_path().filename().string()));
    if (std::exchange(title_, title) != title) {
        window_.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
    }
    validator_.sync_with_document(document);
    update_camera();
    last_pointer_position_ = is_pointer_over_level() ? get_pointer_position() : last_pointer_position_;
    draw_overlay(tools_, camera_, links_, validator_.get_issues(),
                 is_pointer_over_level() ? std::optional(get_pointer_position()) : std::nullopt, is_grid_visible_);

    window_.clear(palette::NIGHT);
    preview_->draw_preview(window_, batch_, camera_, lighting_, last_pointer_position_, seconds);
    gui_.render_frame(window_);
    window_.display();
}

void Editor::run_event_loop() {
    for (sf::Clock clock; window_.isOpen() && !was_stop_signalled();) {
        // The panels process one press or release per frame, so a quick click or key is never lost.
        sf::Event event{sf::Event::MouseMoved};
        while (event.type == sf::Event::MouseMoved && window_.pollEvent(event)) {
            handle_event(event);
        }
        if (window_.isOpen()) {
            draw_frame(std::min(clock.restart().asSeconds(), 0.25F));
        }
    }
    if (window_.isOpen()) {
        write_recovery_file();
    }
}

} // namespace bk

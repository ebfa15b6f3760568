#include "client/editor/dialogs.hpp"

#include "client/editor/gui.hpp"
#include "common/content/id.hpp"
#include "common/core/text.hpp"

#include <set>

namespace bk {
namespace {

namespace fs = std::filesystem;

constexpr float DIALOG_WIDTH = 480;
constexpr int MAX_LEVEL_SIDE = Grid<TileId>::MAX_SIDE_LENGTH;

/// Lists the subdirectories and maps in the directory of `path_text`. Clicking an entry updates `path_text`.
void draw_file_browser(std::string& path_text) {
    const fs::path directory = fs::path(path_text).parent_path();
    std::set<std::pair<bool, std::string>> entries{{false, ".."}};
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(directory.empty() ? "." : directory, ignored)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with('.') && (entry.is_directory(ignored) || name.ends_with(".tmx"))) {
            entries.emplace(!entry.is_directory(ignored), name);
        }
    }
    ImGui::BeginChild("files", {DIALOG_WIDTH, 260});
    for (const auto& [is_map, name] : entries) {
        if (ImGui::Selectable((escape_unprintable(name) + (is_map ? "" : "/")).c_str(),
                              fs::path(path_text).filename() == name)) {
            path_text = (is_map ? directory / name : directory / name / "").lexically_normal();
        }
    }
    ImGui::EndChild();
}

} // namespace

void Dialogs::accept_dialog() {
    if (const std::function<void()> action = std::exchange(dialog_, std::nullopt)->buttons.front().action) {
        action();
    }
}

void Dialogs::draw_dialog() {
    if (dialog_) {
        ImGui::OpenPopup("###dialog");
    }
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (!ImGui::BeginPopupModal((dialog_.value_or(Dialog{}).title + "###dialog").c_str(), nullptr,
                                ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
        return;
    }
    std::optional<Button> clicked_button;
    if (dialog_) {
        dialog_->draw_body();
        ImGui::Spacing();
        for (const Button& button : dialog_->buttons) {
            clicked_button = ImGui::Button(button.label.c_str(), {110, 0}) ? button : clicked_button;
            ImGui::SameLine();
        }
    }
    if (clicked_button || !dialog_) {
        ImGui::CloseCurrentPopup();
        dialog_.reset();
    }
    ImGui::EndPopup();
    if (clicked_button && clicked_button->action) {
        clicked_button->action();
    }
}

void Dialogs::show_question(std::string title, std::string question, std::vector<Button> buttons) {
    buttons.push_back({buttons.empty() ? "OK" : "Cancel"});
    const auto draw_body = [text = escape_unprintable(question)] {
        ImGui::PushTextWrapPos(DIALOG_WIDTH);
        ImGui::TextUnformatted(text.c_str());
        ImGui::PopTextWrapPos();
    };
    dialog_ = {std::move(title), draw_body, std::move(buttons)};
}

void Dialogs::show_message(std::string title, std::string message) {
    show_question(std::move(title), std::move(message), {});
}

void Dialogs::prompt_for_file(const std::string& verb, const fs::path& initial_path,
                              const std::function<void(const fs::path&)>& on_accept) {
    const auto path_text = std::make_shared<std::string>(initial_path);
    const auto draw_body = [path_text, is_first_frame = true]() mutable {
        if (std::exchange(is_first_frame, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(DIALOG_WIDTH);
        draw_text_box("##path", *path_text);
        draw_file_browser(*path_text);
    };
    dialog_ = {verb + " a level",
               draw_body,
               {{verb, [path_text, on_accept] { on_accept(trim_whitespace(*path_text)); }}, {"Cancel"}}};
}

void Dialogs::prompt_for_size(const std::function<void(Cell)>& on_accept) {
    const auto size = std::make_shared<Cell>(Cell{40, 30});
    const auto get_clamped_size = [size] {
        return Cell{std::clamp(size->x, 1, MAX_LEVEL_SIDE), std::clamp(size->y, 1, MAX_LEVEL_SIDE)};
    };
    const auto draw_body = [size, get_clamped_size] {
        ImGui::InputInt("Width", &size->x);
        ImGui::InputInt("Height", &size->y);
        ImGui::TextDisabled("It will be %d by %d tiles.", get_clamped_size().x, get_clamped_size().y);
    };
    dialog_ = {"A new level",
               draw_body,
               {{"Make it", [on_accept, get_clamped_size] { on_accept(get_clamped_size()); }}, {"Cancel"}}};
}

void Dialogs::prompt_for_margins(CellRect map_bounds, const std::function<void(CellRect)>& on_accept) {
    const auto margins = std::make_shared<std::array<Cell, 2>>();
    const auto get_resized_bounds = [margins, map_bounds] {
        const auto clamp_margin = [](Cell margin) {
            return Cell{std::clamp(margin.x, -MAX_LEVEL_SIDE, MAX_LEVEL_SIDE),
                        std::clamp(margin.y, -MAX_LEVEL_SIDE, MAX_LEVEL_SIDE)};
        };
        const Cell first = map_bounds.first - clamp_margin((*margins)[0]);
        const Cell size = CellRect{first, map_bounds.last + clamp_margin((*margins)[1])}.size();
        return CellRect{
            first, first + Cell{std::clamp(size.x, 1, MAX_LEVEL_SIDE) - 1, std::clamp(size.y, 1, MAX_LEVEL_SIDE) - 1}};
    };
    const auto draw_body = [margins, get_resized_bounds] {
        ImGui::TextUnformatted("Tiles to add to each side. Less than 0 cuts them off.");
        ImGui::InputInt("Left", &(*margins)[0].x);
        ImGui::InputInt("Right", &(*margins)[1].x);
        ImGui::InputInt("Top", &(*margins)[0].y);
        ImGui::InputInt("Bottom", &(*margins)[1].y);
        ImGui::TextDisabled("It will be %d by %d tiles.", get_resized_bounds().size().x, get_resized_bounds().size().y);
    };
    dialog_ = {"Resize the level",
               draw_body,
               {{"Resize", [on_accept, get_resized_bounds] { on_accept(get_resized_bounds()); }}, {"Cancel"}}};
}

} // namespace bk

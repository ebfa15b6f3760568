#pragma once

#include "common/core/grid.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace bk {

/// The editor's modal dialog, one at a time. A button's action may open the next dialog.
class Dialogs {
public:
    struct Button {
        std::string label;
        std::function<void()> action;
    };

    bool is_open() const { return dialog_.has_value(); }
    void cancel_dialog() { dialog_.reset(); }
    /// Activates the first button.
    void accept_dialog();
    void draw_dialog();

    /// Appends a Cancel button to `buttons`.
    void show_question(std::string title, std::string question, std::vector<Button> buttons);
    void show_message(std::string title, std::string message);
    void prompt_for_file(const std::string& verb, const std::filesystem::path& initial_path,
                         const std::function<void(const std::filesystem::path&)>& on_accept);
    void prompt_for_size(const std::function<void(Cell)>& on_accept);
    /// Prompts for the number of tiles to add to each side of `map_bounds`, and passes the new bounds to `on_accept`.
    void prompt_for_margins(CellRect map_bounds, const std::function<void(CellRect)>& on_accept);

private:
    struct Dialog {
        std::string title;
        std::function<void()> draw_body;
        std::vector<Button> buttons;
    };

    std::optional<Dialog> dialog_;
};

} // namespace bk

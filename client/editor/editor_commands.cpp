#include "client/editor/editor.hpp"
#include "client/editor/edits.hpp"
#include "common/core/log.hpp"
#include "common/core/text.hpp"
#include "common/os/directories.hpp"

namespace bk {

namespace fs = std::filesystem;

std::vector<Editor::EditorCommand> Editor::make_commands() {
    const auto create_level = [this] {
        dialogs_.prompt_for_size([this](Cell size) { open_document({content_, files_, {}, size}); });
    };
    const auto show_resize_dialog = [this] {
        dialogs_.prompt_for_margins(tools_.document.get_level_source().tiles.get_bounds(), [this](CellRect area) {
            tools_.clear_selection();
            tools_.document.apply_edit(
                [&](LevelSource& level_source) { resize_level(level_source, area, content_.rules.empty_tile); });
        });
    };
    const auto cut_selection = [this] {
        tools_.copy_selection();
        tools_.document.apply_edit([&](LevelSource& level_source) {
            cut_area(level_source, tools_.selected_area, content_.rules.empty_tile);
        });
        tools_.clear_selection();
    };
    const auto select_all = [this] {
        tools_.clear_selection();
        tools_.selected_area = tools_.document.get_level_source().tiles.get_bounds();
    };
    return {{"File", "New", "Ctrl+N", [=, this] { confirm_unsaved_changes(create_level); }},
            {"File", "Open", "Ctrl+O", [this] { confirm_unsaved_changes([this] { show_open_dialog(); }); }},
            {"File", "Save", "Ctrl+S", [this] { save_document(tools_.document.get_path(), {}); }},
            {"File", "Save as", "Ctrl+Shift+S", [this] { show_save_dialog({}); }},
            {"File", "Play from the pointer", "F5",
             [this] { run_with_error_dialog("The level cannot be played", [this] { start_playtest(); }); }},
            {"File", "Quit", "Ctrl+Q", [this] { confirm_unsaved_changes([this] { window_.close(); }); }},
            {"Edit", "Undo", "Ctrl+Z", [this] { tools_.undo_edit(); }},
            {"Edit", "Redo", "Ctrl+Y", [this] { tools_.redo_edit(); }},
            {"", "", "Ctrl+Shift+Z", [this] { tools_.redo_edit(); }},
            {"Edit", "Cut", "Ctrl+X", cut_selection},
            {"Edit", "Copy", "Ctrl+C", [this] { tools_.copy_selection(); }},
            {"Edit", "Paste", "Ctrl+V", [this] { tools_.begin_paste(); }},
            {"Edit", "Delete the selected objects", "Delete", [this] { tools_.remove_selection(); }},
            {"Edit", "Select all", "Ctrl+A", select_all},
            {"Edit", "Select nothing", "Esc", [this] { tools_.clear_selection(); }},
            {"Edit", "Resize", "Ctrl+R", show_resize_dialog},
            {"View", "Light, with the dark lifted", "F1", [this] { lighting_ = LevelPreview::Lighting::Brightened; }},
            {"View", "Light as it is played", "F2", [this] { lighting_ = LevelPreview::Lighting::InGame; }},
            {"View", "Even light", "F3", [this] { lighting_ = LevelPreview::Lighting::Off; }},
            {"View", "Grid", "F4", [this] { is_grid_visible_ = !is_grid_visible_; }},
            {"View", "Zoom in", "=", [this] { adjust_zoom(1); }},
            {"View", "Zoom out", "-", [this] { adjust_zoom(-1); }}};
}

void Editor::run_with_error_dialog(const std::string& error_title, const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        log::warning("{}", error.what());
        dialogs_.show_message(error_title, error.what());
    }
}

void Editor::confirm_unsaved_changes(const std::function<void()>& action) {
    if (!tools_.document.is_modified()) {
        action();
        return;
    }
    dialogs_.show_question(
        "Save your changes?", "This level has changes that are not saved.",
        {{"Save", [=, this] { save_document(tools_.document.get_path(), action); }}, {"Discard", action}});
}

void Editor::show_open_dialog() {
    dialogs_.prompt_for_file(
        "Open", fs::absolute("." / tools_.document.get_path()).lexically_normal().remove_filename(),
        [this](const fs::path& path) {
            run_with_error_dialog("The level cannot be opened", [&] { open_document({content_, files_, path}); });
        });
}

void Editor::show_save_dialog(const std::function<void()>& on_saved) {
    const fs::path& current_path = tools_.document.get_path();
    dialogs_.prompt_for_file(
        "Save", fs::absolute(current_path.empty() ? "untitled.tmx" : current_path), [=, this](fs::path path) {
            save_document(path.has_extension() || !path.has_filename() ? path : path += ".tmx", on_saved);
        });
}

void Editor::save_document(const fs::path& path, const std::function<void()>& on_saved) {
    const auto write_document = [=, this] {
        run_with_error_dialog("The level was not saved", [&] {
            tools_.document.save_file(path);
            validator_.invalidate_results();
            tools_.status_message = "Saved " + path.string();
            log::info("{}", tools_.status_message);
            if (on_saved) {
                on_saved();
            }
        });
    };
    run_with_error_dialog("The level was not saved", [&] {
        if (!path.has_filename()) {
            show_save_dialog(on_saved);
        } else if (tools_.document.would_overwrite_file(path)) {
            dialogs_.show_question("Replace it?",
                                   path.string() + (path == tools_.document.get_path()
                                                        ? " has been changed by another program."
                                                        : " exists already."),
                                   {{"Replace", write_document}});
        } else {
            write_document();
        }
    });
}

/// A stop signal leaves no time to prompt, so unsaved changes are written next to the document's file.
void Editor::write_recovery_file() const {
    const Document& document = tools_.document;
    fs::path path = document.get_path().empty() ? "untitled.tmx" : document.get_path();
    do {
        path.replace_extension(".unsaved.tmx");
    } while (fs::exists(path));
    if (document.is_modified()) {
        document.write_copy(document.get_level_source(), path);
        log::warning("The unsaved changes are in {}", path.string());
    }
}

/// Starts at the pointer, or at the level's start if the pointer is not on a passable tile.
void Editor::start_playtest() {
    LevelSource level_source = tools_.document.get_level_source();
    const Cell cell = Cell::from_point(last_pointer_position_);
    const auto start = std::ranges::find(content_.props, PropDef::InteractionKind::Start, &PropDef::use);
    if (start != content_.props.end() && level_source.tiles.contains(cell) &&
        !content_[level_source.tiles[cell]].is_solid) {
        auto start_placement = std::ranges::find(level_source.placements, start->name, &Placement::type);
        start_placement = start_placement != level_source.placements.end()
                              ? start_placement
                              : level_source.placements.insert(start_placement, {start->name});
        start_placement->position = last_pointer_position_;
    }

    playtest_directory_ = playtest_directory_.empty() ? create_temporary_directory() : playtest_directory_;
    const fs::path path = playtest_directory_ / "trial.tmx";
    tools_.document.write_copy(level_source, path);
    Diagnostics diagnostics;
    if (read_level(path, content_, files_, diagnostics); !diagnostics.errors.empty()) {
        throw std::runtime_error("Fix the level's errors first: " + diagnostics.errors.begin()->message + ".");
    }
    std::vector<std::string> command = game_command_;
    command.insert(command.end(), {"--trial", "--level", path});
    playtest_process_.emplace(std::move(command));
    tools_.status_message = "The game is starting. Its Esc menu has the invite for friends.";
}

} // namespace bk

#pragma once

#include "client/editor/document.hpp"
#include "client/render/camera.hpp"

namespace bk {

/// The editing tools, with the active tile, object type and selection. Positions are in level coordinates.
class ToolController {
public:
    enum class Tool : std::uint8_t { DrawStyle, Fill, Rectangle, Pick, Select, Place, Move, Link, Paste };

    struct ToolInfo {
        Tool tool;
        const char* title;
        char key;
        const char* help;
    };
    /// Returns every tool except Paste, which only the paste command activates.
    static std::span<const ToolInfo> get_tool_infos();

    /// `definitions` must outlive the controller.
    ToolController(const Content& definitions, Document opened);

    /// `is_precise` disables snapping objects to half tiles.
    void handle_press(Vec2 position, bool is_precise);
    void handle_drag(Vec2 position, bool is_precise);
    void handle_release(Vec2 position);
    /// Makes the object type at `position` active, or the tile if there is no object.
    void pick_object_or_tile(Vec2 position);

    void set_active_tile(TileId new_tile);
    void set_active_object_type(std::string type);
    void open_document(Document other);
    void clear_selection();
    void undo_edit();
    void redo_edit();
    void copy_selection();
    void remove_selection();
    void begin_paste();

    /// Returns the index of the object that a click at `position` would select.
    std::optional<std::size_t> find_object(Vec2 position) const;
    /// Returns the position at which an object of `type` would be placed.
    Vec2 snap_position(const std::string& type, Vec2 position, bool is_precise) const;
    /// Returns the cells that a click or the current drag would cover.
    CellRect get_target_area(Vec2 position) const;

    const Content& content;
    Document document;
    Tool tool = Tool::DrawStyle;
    TileId tile;
    std::string object_type;
    std::optional<std::size_t> selected_object;
    std::optional<Cell> selected_tile;
    CellRect selected_area;
    std::optional<LevelSource> clipboard;
    std::string status_message; ///< For the status line.

private:
    void select_link_endpoint(std::optional<std::size_t> other);

    std::optional<Vec2> press_position_;
    Vec2 last_position_;
    Vec2 drag_offset_; ///< From the pointer to the dragged object.
    bool is_moving_ = false;
};

} // namespace bk

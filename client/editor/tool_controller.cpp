#include "client/editor/tool_controller.hpp"

#include "client/editor/edits.hpp"
#include "client/editor/links.hpp"
#include "common/content/object_placement.hpp"

namespace bk {

std::span<const ToolController::ToolInfo> ToolController::get_tool_infos() {
    static constexpr auto TOOL_INFOS = std::to_array<ToolInfo>({
        {Tool::DrawStyle, "Paint", 'B', "Drag to paint the chosen tile."},
        {Tool::Fill, "Fill", 'G', "Click to fill an area with the chosen tile."},
        {Tool::Rectangle, "Rectangle", 'R', "Drag out a rectangle of the chosen tile."},
        {Tool::Pick, "Pick", 'I', "Click a tile or object to choose it. A right click does this with any tool."},
        {Tool::Select, "Select", 'S', "Drag out an area, then copy it or delete the objects in it."},
        {Tool::Place, "Place", 'E', "Click to place the chosen object. Hold Shift to place it freely."},
        {Tool::Move, "Move, edit", 'V', "Click an object or a tile to edit its properties. Drag an object to move it."},
        {Tool::Link, "Link", 'L',
         "Click a key, lever, plate, brazier or monster and then a door, or a portal and then its end."},
    });
    return TOOL_INFOS;
}

ToolController::ToolController(const Content& definitions, Document opened)
    : content(definitions), document(std::move(opened)), tile(content.descent.floor) {}

void ToolController::open_document(Document other) {
    document = std::move(other);
    clear_selection();
}

void ToolController::clear_selection() {
    selected_object.reset();
    selected_tile.reset();
    selected_area = {};
    press_position_.reset();
    tool = tool == Tool::Paste ? Tool::Select : tool;
}

void ToolController::undo_edit() {
    clear_selection();
    document.undo_edit();
}

void ToolController::redo_edit() {
    clear_selection();
    document.redo_edit();
}

void ToolController::set_active_tile(TileId new_tile) {
    tile = new_tile;
    tool = tool <= Tool::Rectangle ? tool : Tool::DrawStyle;
}

void ToolController::set_active_object_type(std::string type) {
    object_type = std::move(type);
    tool = Tool::Place;
}

std::optional<std::size_t> ToolController::find_object(Vec2 position) const {
    const std::vector<Placement>& placements = document.get_level_source().placements;
    std::optional<std::size_t> found;
    std::pair<bool, std::int64_t> best_rank;
    for (std::size_t index = 0; index < placements.size(); ++index) {
        const PropDef* prop = is_within_distance(position, placements[index].position, 2_fx)
                                  ? find_prop_definition(content, placements[index].type)
                                  : nullptr;
        const bool is_door = prop != nullptr && prop->use == PropDef::InteractionKind::Door;
        const bool is_decoration =
            prop != nullptr && prop->use == PropDef::InteractionKind::None && prop->layer == PropDef::Layer::Floor;
        // Most sprites are drawn above their position, and are clicked there.
        const Body body{placements[index].position - Vec2{0_fx, 0.25_fx},
                        is_door ? Shape{prop->shape.half_box, 0.3_fx} : Shape::make_circle(0.8_fx)};
        const std::pair rank(is_decoration, get_squared_length(position - body.centre));
        if (placements[index].type != TILE_OVERRIDE_TYPE && are_overlapping(body, {position, {}}) &&
            (!found || rank < best_rank)) {
            found = index;
            best_rank = rank;
        }
    }
    return found;
}

Vec2 ToolController::snap_position(const std::string& type, Vec2 position, bool is_precise) const {
    const int steps_per_tile = is_precise ? TILE_PIXELS : 2;
    const CellRect map_bounds = document.get_level_source().tiles.get_bounds();
    const auto snap_coordinate = [&](Fixed value, int last) {
        return Fixed::from_ratio(
            std::clamp((value * steps_per_tile).round_to_int(), 1, (last + 1) * steps_per_tile - 1), steps_per_tile);
    };
    const PropDef* prop = find_prop_definition(content, type);
    const Vec2 rounded_position{snap_coordinate(position.x, map_bounds.last.x),
                                snap_coordinate(position.y, map_bounds.last.y)};
    return prop != nullptr ? snap_to_grid(*prop, rounded_position) : rounded_position;
}

CellRect ToolController::get_target_area(Vec2 position) const {
    const Cell cell = Cell::from_point(position);
    if (tool == Tool::Paste) {
        return {cell, cell + clipboard->tiles.get_bounds().last};
    }
    const Cell from =
        tool == Tool::Rectangle || tool == Tool::Select ? Cell::from_point(press_position_.value_or(position)) : cell;
    return CellRect{cell, cell}
        .get_bounding_union({from, from})
        .get_intersection(document.get_level_source().tiles.get_bounds());
}

void ToolController::pick_object_or_tile(Vec2 position) {
    if (const std::optional<std::size_t> object = find_object(position)) {
        set_active_object_type(document.get_level_source().placements[*object].type);
    } else {
        set_active_tile(document.get_level_source().tiles.value_or(Cell::from_point(position), tile));
    }
}

void ToolController::select_link_endpoint(std::optional<std::size_t> other) {
    const std::optional<std::size_t> first = std::exchange(selected_object, other);
    if (first && other && first != other) {
        document.apply_edit([&](LevelSource& level_source) {
            status_message = toggle_link(level_source, content, *first, *other) ? "" : "Those two cannot be linked.";
        });
        selected_object.reset();
    }
}

void ToolController::handle_press(Vec2 position, bool is_precise) {
    const bool is_on_map = document.get_level_source().tiles.contains(Cell::from_point(position));
    const Tool active_tool = tool;
    status_message.clear();
    document.end_gesture();
    if (active_tool == Tool::Link) {
        selected_tile.reset();
        select_link_endpoint(find_object(position));
        return;
    }
    clear_selection();
    press_position_ = last_position_ = position;
    is_moving_ = false;
    if (active_tool == Tool::DrawStyle) {
        handle_drag(position, is_precise);
    } else if (active_tool == Tool::Fill) {
        document.apply_edit(
            [&](LevelSource& level_source) { flood_fill(level_source, Cell::from_point(position), tile); });
    } else if (active_tool == Tool::Pick || active_tool == Tool::Paste) {
        press_position_.reset();
        active_tool == Tool::Pick ? pick_object_or_tile(position) : document.apply_edit([&](LevelSource& level_source) {
            paste_area(level_source, *clipboard, Cell::from_point(position));
        });
    } else if (active_tool == Tool::Place && is_on_map && !object_type.empty()) {
        document.apply_edit([&](LevelSource& level_source) {
            // A level has one start, so placing another moves it.
            if (const PropDef* prop = find_prop_definition(content, object_type);
                prop != nullptr && prop->use == PropDef::InteractionKind::Start) {
                std::erase_if(level_source.placements,
                              [&](const Placement& other) { return other.type == object_type; });
            }
            selected_object = level_source.placements.size();
            level_source.placements.push_back({object_type, {}, snap_position(object_type, position, is_precise)});
        });
    } else if (active_tool == Tool::Move) {
        selected_object = find_object(position);
        selected_tile = !selected_object && is_on_map ? std::optional(Cell::from_point(position)) : std::nullopt;
        drag_offset_ =
            selected_object ? document.get_level_source().placements[*selected_object].position - position : Vec2{};
    }
}

void ToolController::handle_drag(Vec2 position, bool is_precise) {
    if (!press_position_) {
        return;
    }
    is_moving_ |= !is_within_distance(position, *press_position_, 0.3_fx);
    if (tool == Tool::DrawStyle) {
        document.apply_edit(
            [&](LevelSource& level_source) {
                paint_line(level_source, Cell::from_point(last_position_), Cell::from_point(position), tile);
            },
            "stroke");
    } else if (tool == Tool::Move && selected_object && is_moving_) {
        const auto move_object = [&](LevelSource& level_source) {
            Placement& moved = level_source.placements[*selected_object];
            moved.position = snap_position(moved.type, position + drag_offset_, is_precise);
        };
        document.apply_edit(move_object, "drag");
    }
    last_position_ = position;
}

void ToolController::handle_release(Vec2 position) {
    if (press_position_ && tool == Tool::Rectangle) {
        document.apply_edit(
            [&](LevelSource& level_source) { paint_area(level_source, get_target_area(position), tile); });
    } else if (press_position_ && tool == Tool::Select) {
        selected_area = get_target_area(position);
    }
    press_position_.reset();
}

void ToolController::copy_selection() {
    if (!selected_area.empty()) {
        clipboard = copy_area(document.get_level_source(), selected_area);
    }
}

void ToolController::remove_selection() {
    document.apply_edit([&](LevelSource& level_source) {
        selected_object ? remove_object(level_source, *selected_object) : remove_objects(level_source, selected_area);
    });
    selected_object.reset();
}

void ToolController::begin_paste() {
    clear_selection();
    tool = clipboard ? Tool::Paste : tool;
    status_message = clipboard ? "Click where its top left corner should go." : "Select an area and copy it first.";
}

} // namespace bk

#include "client/editor/overlay.hpp"

#include "client/editor/gui.hpp"
#include "common/content/object_placement.hpp"
#include "common/core/text.hpp"

#include <cmath>

namespace bk {
namespace {

using Tool = ToolController::Tool;

constexpr ImU32 GOLD = IM_COL32(255, 217, 94, 255);
constexpr ImU32 TEAL = IM_COL32(127, 240, 224, 255);
constexpr ImU32 VIOLET = IM_COL32(200, 140, 255, 255);
constexpr ImU32 RED = IM_COL32(255, 70, 56, 255);
constexpr ImU32 DARK = IM_COL32(5, 7, 16, 220);

struct OverlayRenderer {
    const Camera& camera;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    float tile_size = TILE * static_cast<float>(camera.get_scale());

    sf::Vector2f to_screen_position(Vec2 point) const { return camera.to_screen(to_pixels(point)); }
    bool is_visible(Vec2 point) const { return camera.get_visible_cells(1).contains(Cell::from_point(point)); }

    void draw_rect(CellRect area, ImU32 colour, float thickness = 2) const {
        if (!area.empty()) {
            list.AddRect(to_imgui_vector(to_screen_position(area.first.get_corner())),
                         to_imgui_vector(to_screen_position((area.last + Cell{1, 1}).get_corner())), colour, 0, 0,
                         thickness);
        }
    }

    void draw_ring(Vec2 centre, ImU32 colour) const {
        list.AddCircle(to_imgui_vector(to_screen_position(centre)), tile_size * 0.75F, colour, 24, 2);
    }

    void draw_label(Vec2 anchor, const std::string& text, ImU32 colour) const {
        const ImVec2 size = ImGui::CalcTextSize(text.c_str());
        const ImVec2 corner{std::floor(to_screen_position(anchor).x - size.x / 2),
                            std::floor(to_screen_position(anchor).y + tile_size / 4)};
        list.AddRectFilled({corner.x - 3, corner.y}, {corner.x + size.x + 3, corner.y + size.y}, DARK, 3);
        list.AddText(corner, colour, text.c_str());
    }

    void draw_arrow(Vec2 from, Vec2 to, ImU32 colour) const {
        const sf::Vector2f offset = to_screen_position(to) - to_screen_position(from);
        const sf::Vector2f head_length = offset * (12 / std::max(1.F, std::hypot(offset.x, offset.y)));
        const sf::Vector2f head_half_width(-head_length.y / 2, head_length.x / 2);
        list.AddLine(to_imgui_vector(to_screen_position(from)), to_imgui_vector(to_screen_position(to) - head_length),
                     DARK, 4);
        list.AddLine(to_imgui_vector(to_screen_position(from)), to_imgui_vector(to_screen_position(to) - head_length),
                     colour, 2);
        list.AddTriangleFilled(to_imgui_vector(to_screen_position(to)),
                               to_imgui_vector(to_screen_position(to) - head_length + head_half_width),
                               to_imgui_vector(to_screen_position(to) - head_length - head_half_width), colour);
    }

    void draw_grid(CellRect map_bounds) const {
        const CellRect visible_cells = camera.get_visible_cells(0).get_intersection(map_bounds);
        const Cell end = visible_cells.last + Cell{1, 1};
        const auto draw_line = [&](Cell from, Cell to) {
            list.AddLine(to_imgui_vector(to_screen_position(from.get_corner())),
                         to_imgui_vector(to_screen_position(to.get_corner())), IM_COL32(255, 255, 255, 18));
        };
        for (int x = visible_cells.first.x; x <= end.x && !visible_cells.empty(); ++x) {
            draw_line({x, visible_cells.first.y}, {x, end.y});
        }
        for (int y = visible_cells.first.y; y <= end.y && !visible_cells.empty(); ++y) {
            draw_line({visible_cells.first.x, y}, {end.x, y});
        }
    }

    void draw_invisible_objects(const ToolController& tools) const {
        constexpr int MAX_OBJECTS = 200; // A Dear ImGui draw list has a vertex limit.
        int drawn_count = 0;
        for (const Placement& placement : tools.document.get_level_source().placements) {
            const PropDef* prop =
                is_visible(placement.position) ? find_prop_definition(tools.content, placement.type) : nullptr;
            if (placement.type == TILE_OVERRIDE_TYPE && is_visible(placement.position) && ++drawn_count < MAX_OBJECTS) {
                draw_rect({Cell::from_point(placement.position), Cell::from_point(placement.position)}, VIOLET, 1);
            } else if (prop != nullptr && !prop->sprite && ++drawn_count < MAX_OBJECTS) {
                list.AddCircleFilled(to_imgui_vector(to_screen_position(placement.position)), 4, TEAL, 8);
                draw_label(placement.position, escape_unprintable(placement.type), TEAL);
            }
        }
    }

    void draw_tool_preview(const ToolController& tools, Vec2 pointer) const {
        const std::vector<Placement>& objects = tools.document.get_level_source().placements;
        const std::optional<std::size_t> hovered_index = tools.find_object(pointer);
        if (tools.tool == Tool::Place && !tools.object_type.empty()) {
            const Vec2 position = tools.snap_position(tools.object_type, pointer, ImGui::GetIO().KeyShift);
            const PropDef* prop = find_prop_definition(tools.content, tools.object_type);
            prop != nullptr && prop->use == PropDef::InteractionKind::Door
                ? draw_rect(Body{position, prop->shape}.get_covered_cells(), IM_COL32_WHITE)
                : draw_ring(position, IM_COL32_WHITE);
        } else if (hovered_index &&
                   (tools.tool == Tool::Move || tools.tool == Tool::Link || tools.tool == Tool::Pick)) {
            const Placement& object = objects[*hovered_index];
            draw_ring(object.position, IM_COL32_WHITE);
            draw_label(object.position + Vec2{0_fx, 0.6_fx},
                       escape_unprintable(object.name.empty() ? object.type : object.name), IM_COL32_WHITE);
        } else if (tools.tool != Tool::Link) {
            draw_rect(tools.get_target_area(pointer), IM_COL32_WHITE);
        }
        if (tools.tool == Tool::Link && tools.selected_object) {
            draw_arrow(objects[*tools.selected_object].position, pointer, IM_COL32_WHITE);
        }
    }
};

} // namespace

void draw_overlay(const ToolController& tools, const Camera& camera, std::span<const ObjectLink> links,
                  std::span<const ValidationIssue> issues, std::optional<Vec2> pointer, bool is_grid_visible) {
    constexpr std::size_t MAX_MARKERS = 300;
    const OverlayRenderer overlay{camera};
    const LevelSource& level_source = tools.document.get_level_source();
    if (is_grid_visible) {
        overlay.draw_grid(level_source.tiles.get_bounds());
    }
    overlay.draw_rect(level_source.tiles.get_bounds(), IM_COL32(130, 171, 160, 160), 1);
    overlay.draw_invisible_objects(tools);
    for (const ObjectLink& link : links.first(std::min(links.size(), MAX_MARKERS))) {
        overlay.draw_arrow(level_source.placements[link.from].position, level_source.placements[link.to].position,
                           std::array{GOLD, TEAL, VIOLET}[static_cast<std::size_t>(link.kind)]);
    }
    for (const ValidationIssue& issue : issues.first(std::min(issues.size(), MAX_MARKERS))) {
        if (issue.position && overlay.is_visible(*issue.position)) {
            overlay.draw_ring(*issue.position, RED);
            overlay.draw_label(*issue.position + Vec2{0_fx, 0.6_fx}, "!", RED);
        }
    }
    overlay.draw_rect(tools.selected_tile ? CellRect{*tools.selected_tile, *tools.selected_tile} : tools.selected_area,
                      GOLD);
    if (tools.selected_object) {
        overlay.draw_ring(level_source.placements[*tools.selected_object].position, GOLD);
    }
    if (pointer) {
        overlay.draw_tool_preview(tools, *pointer);
    }
}

} // namespace bk

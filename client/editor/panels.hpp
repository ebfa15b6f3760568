#pragma once

#include "client/editor/level_validator.hpp"
#include "client/editor/tool_controller.hpp"
#include "client/render/atlas.hpp"

namespace bk {

// The editor's side panels. Each draws into the current Dear ImGui window.

/// The tools, and the tiles and object types to choose from.
class Palette {
public:
    explicit Palette(const Content& content);

    void draw_palette(ToolController& tools, const Atlas& atlas);

private:
    struct Entry {
        std::string name;
        std::optional<SpriteId> sprite_id;
        std::optional<TileId> tile;
    };

    std::vector<std::pair<const char*, std::vector<Entry>>> groups_;
    std::string search_;
};

/// Draws the properties of the selection, or of the level if nothing is selected.
void draw_inspector(ToolController& tools);

/// Returns the position of the clicked issue, if any.
std::optional<Vec2> draw_issues(std::span<const ValidationIssue> issues);

} // namespace bk

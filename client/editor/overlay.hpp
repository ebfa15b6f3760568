#pragma once

#include "client/editor/level_validator.hpp"
#include "client/editor/links.hpp"
#include "client/editor/tool_controller.hpp"

namespace bk {

/// Draws what the game does not show: the level's border and grid, invisible objects, links, validation issues, the
/// selection, and a preview of the tool if `pointer` is over the level.
void draw_overlay(const ToolController& tools, const Camera& camera, std::span<const ObjectLink> links,
                  std::span<const ValidationIssue> issues, std::optional<Vec2> pointer, bool is_grid_visible);

} // namespace bk

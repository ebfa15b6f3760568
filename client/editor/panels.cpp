#include "client/editor/panels.hpp"

#include "client/editor/edits.hpp"
#include "client/editor/gui.hpp"
#include "client/editor/links.hpp"
#include "common/content/object_placement.hpp"
#include "common/core/text.hpp"

#include <fmt/format.h>

namespace bk {
namespace {

constexpr float PALETTE_ICON_SIZE = 26;

void draw_icon(const Atlas& atlas, SpriteId sprite_id, bool is_tile, ImVec2 corner) {
    sf::FloatRect area = atlas[sprite_id].get_frame().area;
    area = is_tile ? sf::FloatRect(area.left, area.top, std::min(area.width, PALETTE_ICON_SIZE),
                                   std::min(area.height, PALETTE_ICON_SIZE))
                   : area;
    const sf::Vector2f size =
        sf::Vector2f(area.width, area.height) * std::min(1.F, PALETTE_ICON_SIZE / std::max(area.width, area.height));
    const sf::Vector2f position(std::floor(corner.x + (PALETTE_ICON_SIZE - size.x) / 2),
                                std::floor(corner.y + (PALETTE_ICON_SIZE - size.y) / 2));
    const sf::Vector2f texture_size(atlas.get_texture().getSize());
    ImGui::GetWindowDrawList()->AddImage(
        Gui::get_texture_id(atlas.get_texture()), to_imgui_vector(position), to_imgui_vector(position + size),
        {area.left / texture_size.x, area.top / texture_size.y},
        {(area.left + area.width) / texture_size.x, (area.top + area.height) / texture_size.y});
}

void draw_tools(ToolController& tools) {
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    for (int count = 0; const ToolController::ToolInfo& tool_info : ToolController::get_tool_infos()) {
        if (count++ % 2 == 1) {
            ImGui::SameLine();
        }
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(tools.tool == tool_info.tool ? ImGuiCol_ButtonActive
                                                                                               : ImGuiCol_Button));
        if (ImGui::Button(fmt::format("{}  {}", tool_info.title, tool_info.key).c_str(), {width, 0})) {
            tools.tool = tool_info.tool;
        }
        ImGui::PopStyleColor();
    }
}

/// Draws a labelled text box whose consecutive edits are undone together. `hint` is shown while the box is blank.
void draw_property_box(ToolController& tools, const std::string& key, std::string value, const std::string& hint,
                       const std::function<void(LevelSource&, const std::string&)>& apply_value) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(escape_unprintable(key).c_str());
    ImGui::SameLine(96);
    ImGui::SetNextItemWidth(-1);
    ImGui::PushID(key.c_str());
    if (draw_text_box("##value", value, hint.c_str())) {
        tools.document.apply_edit([&](LevelSource& level_source) { apply_value(level_source, value); }, key);
    }
    ImGui::PopID();
}

/// Returns `keys` followed by any other keys in `properties`.
std::vector<std::string> merge_property_keys(std::vector<std::string> keys, const Properties& properties) {
    for (const auto& [key, value] : properties) {
        if (std::ranges::count(keys, key) == 0) {
            keys.push_back(key);
        }
    }
    return keys;
}

void draw_object_inspector(ToolController& tools, std::size_t index) {
    const Placement object = tools.document.get_level_source().placements[index];
    const PropDef* prop = find_prop_definition(tools.content, object.type);
    std::map<std::string, std::string> hints{
        {"key", prop != nullptr && prop->key ? tools.content[*prop->key].name : "no lock"},
        {"loot", "iron_key, coin x5"},
        {"opened_by", "names"},
        {"to", "a name"},
        {"delay", "seconds"}};
    ImGui::Text("%s at %d, %d", escape_unprintable(object.type).c_str(), object.position.x.floor_to_int(),
                object.position.y.floor_to_int());
    draw_property_box(tools, "name", object.name, "", [&](LevelSource& level_source, const std::string& name) {
        rename_object(level_source, index, name);
    });
    for (const std::string& key :
         merge_property_keys(get_supported_properties(tools.content, object.type), object.properties)) {
        draw_property_box(tools, key, std::string(object.get_property(key)), hints[key],
                          [&](LevelSource& level_source, const std::string& value) {
                              set_property(level_source.placements[index].properties, key, value);
                          });
    }
    if (ImGui::Button("Delete")) {
        tools.remove_selection();
    }
}

void draw_tile_inspector(ToolController& tools, Cell cell) {
    const TileDef& tile = tools.content[tools.document.get_level_source().tiles[cell]];
    const Placement* tile_override = find_tile_override(tools.document.get_level_source(), cell);
    const Placement override_placement = tile_override != nullptr ? *tile_override : Placement{};
    const auto format_value = [](Fixed value) { return fmt::format("{:.3g}", value.to_float()); };
    std::map<std::string, std::string> defaults{
        {"solid", tile.is_solid ? "true" : "false"},      {"absorption", std::to_string(tile.absorption)},
        {"light", std::to_string(tile.light.brightness)}, {"speed", format_value(tile.speed)},
        {"friction", format_value(tile.friction)},        {"damage", format_value(tile.damage)}};
    ImGui::Text("%s at %d, %d", escape_unprintable(tile.name).c_str(), cell.x, cell.y);
    for (const std::string& key : merge_property_keys(get_supported_properties(tools.content, TILE_OVERRIDE_TYPE),
                                                      override_placement.properties)) {
        draw_property_box(tools, key, std::string(override_placement.get_property(key)), defaults[key],
                          [&](LevelSource& level_source, const std::string& value) {
                              set_tile_property(level_source, cell, key, value);
                          });
    }
}

void draw_level_inspector(ToolController& tools) {
    Properties properties = tools.document.get_level_source().properties;
    ImGui::Text("The level, %d by %d", tools.document.get_level_source().tiles.get_width(),
                tools.document.get_level_source().tiles.get_height());
    for (const std::string& key : merge_property_keys({"title", "might", "boss_might"}, properties)) {
        draw_property_box(tools, key, properties[key], key.ends_with("might") ? "1" : "",
                          [&](LevelSource& level_source, const std::string& value) {
                              set_property(level_source.properties, key, value);
                          });
    }
}

} // namespace

Palette::Palette(const Content& content)
    : groups_{{"Doors and mechanisms", {}},
              {"Monsters", {}},
              {"Items", {}},
              {"Lights", {}},
              {"Scenery", {}},
              {"Tiles", {}}} {
    enum PaletteGroup : std::uint8_t { Mechanisms, Monsters, Items, Lights, Scenery, Tiles };
    for (const TileDef& tile : content.tiles) {
        if (!tile.is_surface()) {
            groups_[Tiles].second.push_back(
                {tile.name, tile.sprite, find_id_by_name<TileId>(content.tiles, tile.name)});
        }
    }
    for (const PropDef& prop : content.props) {
        groups_[!prop.is_scenery() || !prop.sprite ? Mechanisms
                : prop.light.brightness > 0        ? Lights
                                                   : Scenery]
            .second.push_back({prop.name, prop.sprite});
    }
    for (const CreatureDef& creature : content.creatures) {
        if (!find_shell(content, creature.name)) {
            groups_[Monsters].second.push_back({creature.name, creature.sprite});
        }
    }
    for (const ItemDef& item : content.items) {
        groups_[Items].second.push_back({item.name, item.sprite});
    }
}

void Palette::draw_palette(ToolController& tools, const Atlas& atlas) {
    draw_tools(tools);
    ImGui::SetNextItemWidth(-1);
    draw_text_box("##search", search_, "Search tiles and objects");
    std::string query(trim_whitespace(search_));
    std::ranges::transform(query, query.begin(),
                           [](unsigned char character) { return character == ' ' ? '_' : std::tolower(character); });

    ImGui::BeginChild("entries");
    for (const auto& [title, entries] : groups_) {
        if (query.empty() &&
            !ImGui::CollapsingHeader(title, entries.empty() || !entries[0].tile ? 0 : ImGuiTreeNodeFlags_DefaultOpen)) {
            continue;
        }
        for (const Entry& entry : entries) {
            if (entry.name.find(query) == std::string::npos) {
                continue;
            }
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            const bool is_selected = entry.tile
                                         ? tools.tool <= ToolController::Tool::Rectangle && tools.tile == entry.tile
                                         : tools.tool == ToolController::Tool::Place && tools.object_type == entry.name;
            ImGui::PushID(&entry);
            if (ImGui::Selectable("##entry", is_selected, 0, {0, PALETTE_ICON_SIZE})) {
                entry.tile ? tools.set_active_tile(*entry.tile) : tools.set_active_object_type(entry.name);
            }
            ImGui::PopID();
            if (entry.sprite_id) {
                draw_icon(atlas, *entry.sprite_id, entry.tile.has_value(), corner);
            }
            ImGui::GetWindowDrawList()->AddText({corner.x + PALETTE_ICON_SIZE + 8, corner.y + 5}, IM_COL32_WHITE,
                                                escape_unprintable(entry.name).c_str());
        }
    }
    ImGui::EndChild();
}

void draw_inspector(ToolController& tools) {
    // Each selection has its own widget IDs, so that text being typed never goes to another selection's box.
    const Cell cell = tools.selected_tile.value_or(Cell{-1, -1});
    ImGui::PushID(fmt::format("{} {} {}", tools.selected_object.value_or(SIZE_MAX), cell.x, cell.y).c_str());
    if (tools.selected_object) {
        draw_object_inspector(tools, *tools.selected_object);
    } else if (tools.selected_tile) {
        draw_tile_inspector(tools, cell);
    } else {
        draw_level_inspector(tools);
    }
    ImGui::PopID();
}

std::optional<Vec2> draw_issues(std::span<const ValidationIssue> issues) {
    std::optional<Vec2> clicked_position;
    ImGui::PushTextWrapPos();
    if (issues.empty()) {
        ImGui::TextColored({0.55F, 0.75F, 0.36F, 1}, "No errors. The level can be finished.");
    }
    for (const ValidationIssue& issue : issues) {
        ImGui::TextColored(issue.is_error ? ImVec4(1, 0.48F, 0.36F, 1) : ImVec4(1, 0.85F, 0.37F, 1), "%s: %s",
                           issue.is_error ? "Error" : "Warning", issue.message.c_str());
        clicked_position = ImGui::IsItemClicked() ? issue.position : clicked_position;
        ImGui::Spacing();
    }
    ImGui::PopTextWrapPos();
    return clicked_position;
}

} // namespace bk

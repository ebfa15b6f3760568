#include "common/assets/sprite_sheets.hpp"

#include "common/assets/asset_validation.hpp"

#include <fmt/core.h>

namespace bk {
namespace {

void check_frames(const SpriteDef& sprite, Cell size, Diagnostics& diagnostics) {
    Cell grid_size{1, 1};
    for (const Animation& pose : sprite.poses) {
        grid_size = {std::max(grid_size.x, pose.frame_count), std::max(grid_size.y, pose.row + 1)};
    }
    const Cell frame_size = sprite.frame_size.value_or(size);
    if (grid_size.x * frame_size.x > size.x || grid_size.y * frame_size.y > size.y) {
        diagnostics.add_error(sprite.location,
                              fmt::format("art/{}.png is {}x{}, but its frames need {}x{}", sprite.name, size.x, size.y,
                                          grid_size.x * frame_size.x, grid_size.y * frame_size.y));
    }
}

} // namespace

std::vector<std::string> list_sprite_sheet_names(const DataFiles& files) {
    std::vector<std::string> names;
    for (const DataFiles::Entry& entry : files.list_files("art", ".png")) {
        names.push_back(
            std::filesystem::path(entry.name).lexically_relative("art").replace_extension().generic_string());
    }
    return names;
}

std::optional<std::filesystem::path> find_sprite_sheet(const DataFiles& files, const std::string& name) {
    if (name.starts_with('/') || name.find("..") != std::string::npos || name.find('\0') != std::string::npos) {
        return std::nullopt;
    }
    return files.find_file("art/" + name + ".png");
}

void check_sprite_sheets(const Content& content, const DataFiles& files, Diagnostics& diagnostics) {
    const std::vector<std::string> names = list_sprite_sheet_names(files);
    for (const SpriteDef& sprite : content.sprites) {
        const auto path = find_sprite_sheet(files, sprite.name);
        if (!path) {
            diagnostics.report_unknown_name(sprite.location, "art", sprite.name, names);
        } else if (const auto bytes = files.read_file(*path, AssetFile::MAX_BYTES, diagnostics); !bytes) {
            continue;
        } else if (const std::optional<Cell> size = read_png_size(*bytes); !size) {
            diagnostics.add_error({path->string()}, "this is not a PNG");
        } else if (!CellRect{{1, 1}, {MAX_SPRITE_SHEET_SIDE, MAX_SPRITE_SHEET_SIDE}}.contains(*size)) {
            diagnostics.add_error({path->string()},
                                  fmt::format("art may be at most {0}x{0} pixels", MAX_SPRITE_SHEET_SIDE));
        } else {
            check_frames(sprite, *size, diagnostics);
        }
    }
}

} // namespace bk

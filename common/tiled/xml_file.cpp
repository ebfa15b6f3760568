#include "common/tiled/xml_file.hpp"

#include "common/core/text.hpp"
#include "common/tiled/tmx.hpp"

#include <cmath>
#include <fmt/format.h>
#include <sstream>

namespace bk {

XmlFile::XmlFile(const DataFiles& files, const std::filesystem::path& path, const char* root_name,
                 Diagnostics& diagnostics)
    : XmlFile(path, files.read_file(path, MAX_TILED_BYTES, diagnostics), root_name, diagnostics) {}

XmlFile::XmlFile(std::filesystem::path path, const std::optional<std::string>& text, const char* root_name,
                 Diagnostics& diagnostics)
    : path_(std::move(path)) {
    if (!text) {
        return;
    }
    for (std::uint32_t offset = 0; offset < text->size(); ++offset) {
        if ((*text)[offset] == '\n') {
            line_ends_.push_back(offset);
        }
    }
    if (trim_whitespace(*text).starts_with('{')) {
        diagnostics.add_error({path_.string()}, "this is JSON; save it from Tiled as TMX or TSX");
    } else if (const auto parsed =
                   document_.load_buffer(text->data(), text->size(), pugi::parse_default | pugi::parse_comments);
               !parsed) {
        diagnostics.add_error(get_location_at_offset(parsed.offset),
                              fmt::format("this is not valid XML: {}", parsed.description()));
    } else if (root_ = document_.child(root_name); root_.empty()) {
        diagnostics.add_error({path_.string()}, fmt::format("this is not a Tiled {}", root_name));
    }
}

SourceLocation XmlFile::get_location_at_offset(std::ptrdiff_t offset) const {
    return {path_.string(), static_cast<int>(std::ranges::lower_bound(line_ends_, static_cast<std::uint32_t>(offset)) -
                                             line_ends_.begin()) +
                                1};
}

std::string XmlFile::to_string() const {
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document_.save(text, " ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return std::move(text).str();
}

std::string read_tiled_type(pugi::xml_node node) {
    return std::string(trim_whitespace(node.attribute("type").as_string(node.attribute("class").as_string())));
}

bool is_known_property(std::string_view name) {
    return name == "foot" || std::ranges::count(MAP_PROPERTIES, name) + std::ranges::count(OBJECT_PROPERTIES, name) > 0;
}

bool resembles_known_property(std::string_view name) {
    constexpr std::size_t MIN_COMPARED_SIZE = 4;
    const auto resembles_name = [&](std::string_view known_name) {
        return known_name.size() >= MIN_COMPARED_SIZE &&
               (std::ranges::is_permutation(name, known_name) || get_edit_distance(name, known_name) <= 1);
    };
    return is_known_property(name) || std::ranges::any_of(MAP_PROPERTIES, resembles_name) ||
           std::ranges::any_of(OBJECT_PROPERTIES, resembles_name);
}

std::string normalize_property_name(std::string_view name) {
    const std::string normalized = to_lowercase(trim_whitespace(name));
    return is_known_property(normalized) ? normalized : std::string(name);
}

Properties read_tiled_properties(pugi::xml_node node) {
    Properties properties;
    const pugi::xml_node list = node.child("properties");
    for (const pugi::xml_node property : list.children("property")) {
        const std::string name = property.attribute("name").as_string();
        const std::string normalized = normalize_property_name(name);
        // A second spelling of one property keeps its own name, and so is reported as unknown.
        const bool is_duplicate =
            normalized != name && (properties.contains(normalized) ||
                                   !list.find_child_by_attribute("property", "name", normalized.c_str()).empty());
        properties[is_duplicate ? name : normalized] =
            trim_whitespace(property.attribute("value").as_string(property.child_value()));
    }
    return properties;
}

Properties remove_empty_properties(Properties properties) {
    std::erase_if(properties, [](const auto& entry) { return entry.second.empty(); });
    return properties;
}

void warn_of_unread_properties(const XmlFile& file, pugi::xml_node node, Diagnostics& diagnostics) {
    for (const auto& [name, value] : remove_empty_properties(read_tiled_properties(node))) {
        if (resembles_known_property(name)) {
            diagnostics.add_warning(
                file.get_location(node),
                fmt::format("the property '{}' has no effect on a <{}>; set it on the map or on an object", name,
                            node.name()));
        }
    }
}

Vec2 convert_pixels_to_tiles(PixelVector pixels) {
    constexpr double MAX_TILE_COORDINATE = 10'000;
    const auto convert_coordinate = [](double tiles) {
        return Fixed::from_raw(
            std::llround((std::abs(tiles) < MAX_TILE_COORDINATE ? tiles : MAX_TILE_COORDINATE) * Fixed::ONE));
    };
    return {convert_coordinate(pixels.x / TILE_PIXELS), convert_coordinate(pixels.y / TILE_PIXELS)};
}

} // namespace bk

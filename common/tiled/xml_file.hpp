#pragma once

#include "common/content/level_source.hpp"
#include "common/vfs/data_files.hpp"

#include <filesystem>
#include <pugixml.hpp>

namespace bk {

struct PixelVector {
    double x = 0;
    double y = 0;
};

/// A parsed Tiled file that maps each node to its line number.
class XmlFile {
public:
    /// Reports an error and leaves the root empty if the file cannot be read or its root element is not `root_name`.
    XmlFile(const DataFiles& files, const std::filesystem::path& path, const char* root_name, Diagnostics& diagnostics);
    /// For a file that has been read already.
    XmlFile(std::filesystem::path path, const std::optional<std::string>& text, const char* root_name,
            Diagnostics& diagnostics);

    const std::filesystem::path& get_path() const { return path_; }
    pugi::xml_node get_root() const { return root_; }
    SourceLocation get_location(pugi::xml_node node) const { return get_location_at_offset(node.offset_debug()); }

    /// Serializes the document, including changes made through its nodes.
    std::string to_string() const;

private:
    SourceLocation get_location_at_offset(std::ptrdiff_t offset) const;

    std::filesystem::path path_;
    std::vector<std::uint32_t> line_ends_;
    pugi::xml_document document_;
    pugi::xml_node root_;
};

/// Tiled 1.9 names the attribute "class"; earlier and later versions name it "type".
std::string read_tiled_type(pugi::xml_node node);

/// Returns the game's property that `name` spells, ignoring case and surrounding space; otherwise `name` itself.
std::string normalize_property_name(std::string_view name);
/// Whether the game reads a property of this name from a map, an object or a tile.
bool is_known_property(std::string_view name);
/// Like `is_known_property`, but allows one typing error. Any other name is treated as user-defined.
bool resembles_known_property(std::string_view name);

/// Returns the custom properties of `node`. Empty values are included, since they may override inherited ones.
Properties read_tiled_properties(pugi::xml_node node);
Properties remove_empty_properties(Properties properties);
/// For a layer, group or tileset, whose properties the game does not read: warns of each property that the game reads
/// on other elements.
void warn_of_unread_properties(const XmlFile& file, pugi::xml_node node, Diagnostics& diagnostics);

/// Converts `pixels` to a level position.
Vec2 convert_pixels_to_tiles(PixelVector pixels);

} // namespace bk

#pragma once

#include "common/tiled/xml_file.hpp"
#include "common/vfs/data_files.hpp"

#include <memory>

namespace bk {

/// The top four bits of a Tiled global tile id (GID) are flip flags.
constexpr std::uint32_t GID_MASK = 0x0fffffff;

/// One tile's entry in a tileset.
struct TilesetTile {
    std::string type; ///< The name of a definition.
    SourceLocation location;
    PixelVector size;
    PixelVector alignment;  ///< The image's anchor for objects, as fractions of its size.
    double foot_offset = 0; ///< Pixels from the bottom of the image up to the object's position.
    Properties properties;  ///< Inherited by objects that use the tile.
    PixelVector offset;     ///< The drawing offset: the tileset's <tileoffset>.
};

struct Tileset {
    std::map<std::uint32_t, TilesetTile> tiles;
    std::uint32_t gid_count = 0; ///< The size of the tileset's GID range.
};

/// A map's tilesets, by first GID.
struct Tilesets {
    std::map<std::uint32_t, std::shared_ptr<const Tileset>> by_first_gid;

    /// Returns null if no tileset has an entry for `gid`.
    const TilesetTile* find_tile(std::uint32_t gid) const;
};

/// An object, including the values inherited from its template and its tile.
struct TiledObject {
    std::string type;
    std::string name;
    PixelVector size;
    double rotation = 0;
    std::optional<TilesetTile> tile;
    Properties properties;

    /// Returns the offset from the object's x and y attributes to its position in the level.
    PixelVector get_centre_offset() const;
};

/// Caches the tilesets and templates that maps refer to. A file that is not at the referenced path is looked up by file
/// name in the game's tilesets/ or templates/.
class TiledFiles {
public:
    /// The arguments must outlive this object.
    TiledFiles(const DataFiles& files, Diagnostics& diagnostics) : files_(files), diagnostics_(diagnostics) {}

    const DataFiles& get_files() const { return files_; }
    Diagnostics& get_diagnostics() const { return diagnostics_; }

    // These return null or nullopt, and report an error, if a file cannot be read.
    std::shared_ptr<const Tileset> load_tileset(const std::filesystem::path& path);
    std::optional<Tilesets> load_tilesets(const XmlFile& file);
    std::optional<TiledObject> resolve_object(const XmlFile& map, pugi::xml_node object, const Tilesets& tilesets);

    std::optional<std::filesystem::path> locate_file(const XmlFile& referrer, const std::filesystem::path& source,
                                                     const char* directory) const;

private:
    std::optional<TiledObject> read_template(const std::filesystem::path& path);

    const DataFiles& files_;
    Diagnostics& diagnostics_;
    std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::filesystem::path, std::optional<TiledObject>> templates_;
};

} // namespace bk

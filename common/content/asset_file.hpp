#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace bk {

/// An image, sound or music track from a mod, which may be sent to a joining client.
struct AssetFile {
    static constexpr std::size_t MAX_COUNT = 1024;
    static constexpr std::size_t MAX_BYTES = std::size_t{8} << 20;
    static constexpr std::size_t MAX_TOTAL_BYTES = std::size_t{64} << 20;
    static constexpr std::int64_t MAX_TOTAL_PIXELS = 8'000'000;

    std::string name; ///< As in art/rat.png.
    std::string bytes;
};

/// Each directory of assets, with the extension of its files.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> ASSET_DIRECTORIES{
    {{"art", ".png"}, {"music", ".ogg"}, {"sounds", ".ogg"}}};

/// Returns true if `name` is a PNG under art/, or an Ogg under sounds/ or music/, and is within the length limit.
bool is_valid_asset_name(std::string_view name);

} // namespace bk

#include "common/content/asset_file.hpp"

#include "common/core/text.hpp"

#include <algorithm>

namespace bk {

bool is_valid_asset_name(std::string_view name) {
    constexpr std::size_t MAX_ASSET_NAME_BYTES = 128;
    const auto matches_directory = [&](const auto& directory) {
        return name.starts_with(std::string(directory.first) + "/") && name.ends_with(directory.second);
    };
    return name.size() <= MAX_ASSET_NAME_BYTES && escape_unprintable(name) == name &&
           name.find("/.") == std::string_view::npos && std::ranges::any_of(ASSET_DIRECTORIES, matches_directory);
}

} // namespace bk

#include "common/recording/presentation.hpp"

#include "common/assets/asset_validation.hpp"
#include "common/core/bytes.hpp"

#include <ranges>

namespace bk {
namespace {

/// Returns 0 for a sprite that has no sheet.
std::vector<std::uint32_t> compute_sheet_hashes(const std::vector<SpriteDef>& sprites, const DataFiles& files) {
    std::map<std::string, std::uint32_t> hashes_by_file;
    for (const DataFiles::Entry& entry : files.list_files("art", ".png")) {
        Diagnostics ignored;
        hashes_by_file[entry.name] = static_cast<std::uint32_t>(
            compute_fnv_hash(to_byte_view(files.read_file(entry.path, AssetFile::MAX_BYTES, ignored).value_or(""))));
    }
    std::vector<std::uint32_t> hashes;
    hashes.reserve(sprites.size());
    for (const SpriteDef& sprite : sprites) {
        hashes.push_back(hashes_by_file["art/" + sprite.name + ".png"]);
    }
    return hashes;
}

} // namespace

Presentation Presentation::capture_from_files(const Content& content, const DataFiles& files) {
    Diagnostics ignored; // The files were validated when they were loaded or downloaded.
    return {content, compute_sheet_hashes(content.sprites, files), read_mod_assets(files, ignored)};
}

Content Presentation::adapt_to_files(const DataFiles& files, const Content& local_content) const {
    std::map<std::string_view, const SpriteDef*> local_sprites;
    for (const SpriteDef& sprite : local_content.sprites) {
        local_sprites[sprite.name] = &sprite;
    }
    Content adapted = content;
    const std::vector<std::uint32_t> local_hashes = compute_sheet_hashes(content.sprites, files);
    for (std::size_t index = 0; index < content.sprites.size(); ++index) {
        if (const auto local_sprite = local_sprites.extract(content.sprites[index].name);
            local_sprite && local_hashes[index] != sheet_hashes[index]) {
            adapted.sprites[index] = *local_sprite.mapped();
        }
    }
    for (const SpriteDef* sprite : local_sprites | std::views::values) {
        adapted.sprites.push_back(*sprite);
    }
    return adapted;
}

} // namespace bk

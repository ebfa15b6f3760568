#include "client/render/atlas.hpp"

#include "common/assets/asset_validation.hpp"
#include "common/assets/sprite_sheets.hpp"
#include "common/core/log.hpp"

#include <deque>
#include <utility>

namespace bk {
namespace {

constexpr int ATLAS_WIDTH =
    2 * MAX_SPRITE_SHEET_SIDE; ///< Any card that accepts the widest sheet with its margins accepts this.
constexpr int WHITE_PATCH_SIZE = 4;
constexpr std::size_t MAX_FRAMES = 100'000;
constexpr std::array<sf::Uint32, 6> SHELL_RAMP{0x3d1028ff, 0x7a1a32ff, 0xbd2a35ff, 0xea5038ff, 0xff8a54ff, 0xffc08aff};

struct AtlasEntry {
    const sf::Image* image;
    sf::IntRect source;
    Sprite* sprite;
    std::size_t frame_index;
};

sf::IntRect find_visible_bounds(const sf::Image& image, sf::IntRect area) {
    CellRect bounds{{area.left + area.width, area.top + area.height}, {area.left - 1, area.top - 1}};
    for (int y = area.top; y < area.top + area.height; ++y) {
        for (int x = area.left; x < area.left + area.width; ++x) {
            if (image.getPixel(x, y).a > 0) {
                bounds = {{std::min(bounds.first.x, x), std::min(bounds.first.y, y)},
                          {std::max(bounds.last.x, x), std::max(bounds.last.y, y)}};
            }
        }
    }
    return bounds.empty() ? sf::IntRect(area.left, area.top, 1, 1)
                          : sf::IntRect(bounds.first.x, bounds.first.y, bounds.last.x - bounds.first.x + 1,
                                        bounds.last.y - bounds.first.y + 1);
}

void split_frames(const sf::Image& image, const SpriteDef& definition, Sprite& sprite,
                  std::vector<AtlasEntry>& entries) {
    const sf::Vector2i image_size(image.getSize());
    const Cell requested_size = definition.frame_size.value_or(Cell{image_size.x, image_size.y});
    const sf::Vector2i size(std::min(requested_size.x, image_size.x), std::min(requested_size.y, image_size.y));
    const Cell anchor = definition.anchor.value_or(Cell{size.x / 2, size.y - std::min(3, size.y / 4)});
    sprite = {sf::Vector2f(size), sf::Vector2f(sf::Vector2i(anchor.x, anchor.y)), definition.poses,
              image_size.x / size.x};
    sprite.is_flat = definition.is_flat;
    if (entries.size() + sprite.column_count * (image_size.y / size.y) > MAX_FRAMES) {
        throw std::runtime_error("The sprites have too many frames for the texture atlas.");
    }
    for (const Cell cell : CellRect{{}, {sprite.column_count - 1, image_size.y / size.y - 1}}) {
        const sf::Vector2i corner(cell.x * size.x, cell.y * size.y);
        // A single-frame image may be a texture or a panel, which must not be trimmed.
        const sf::IntRect source =
            size == image_size ? sf::IntRect(corner, size) : find_visible_bounds(image, {corner, size});
        entries.push_back({&image, source, &sprite, sprite.frames.size()});
        sprite.frames.push_back({{}, sf::Vector2f(sf::Vector2i(source.left, source.top) - corner) - sprite.anchor});
    }
}

/// Packs `entries` into rows, tallest first. Returns the required atlas height.
int pack_entries(std::vector<AtlasEntry>& entries) {
    std::ranges::sort(entries, std::greater{}, [](const AtlasEntry& entry) { return entry.source.height; });
    sf::Vector2i next_position(WHITE_PATCH_SIZE + 2, 2);
    int bottom = WHITE_PATCH_SIZE + 2;
    for (const AtlasEntry& entry : entries) {
        if (next_position.x + entry.source.width + 2 > ATLAS_WIDTH) {
            next_position = {2, bottom};
        }
        entry.sprite->frames[entry.frame_index].area =
            sf::FloatRect(sf::IntRect(next_position, {entry.source.width, entry.source.height}));
        next_position.x += entry.source.width + 2;
        bottom = std::max(bottom, next_position.y + entry.source.height + 2);
    }
    return bottom;
}

void copy_entry_pixels(const AtlasEntry& entry, sf::Image& atlas) {
    const sf::IntRect destination(entry.sprite->frames[entry.frame_index].area);
    for (int y = 0; y < destination.height; ++y) {
        for (int x = 0; x < destination.width; ++x) {
            sf::Color pixel = entry.image->getPixel(entry.source.left + x, entry.source.top + y);
            pixel.a = std::ranges::count(SHELL_RAMP, pixel.toInteger()) > 0 ? Atlas::SHELL_ALPHA : pixel.a;
            atlas.setPixel(destination.left + x, destination.top + y, pixel);
        }
    }
}

} // namespace

const Frame& Sprite::get_frame(Pose pose, float seconds) const {
    const Animation& animation = poses[static_cast<std::size_t>(has_pose(pose) ? pose : Pose::Idle)];
    const int count = std::max(1, animation.frame_count);
    const auto step = static_cast<int>(std::clamp(seconds, 0.F, 1e6F) * static_cast<float>(animation.fps));
    const int index = animation.row * column_count + (animation.is_looping ? step % count : std::min(step, count - 1));
    return frames[std::min<std::size_t>(index, frames.size() - 1)];
}

sf::FloatRect Sprite::get_tile_rect(Cell cell, float side_length) const {
    const sf::FloatRect frame_area = get_frame().area;
    const auto wrap_offset = [&](int index, float length) {
        const int count = std::max(1, static_cast<int>(length / side_length));
        return static_cast<float>((index % count + count) % count) * side_length;
    };
    return {frame_area.left + wrap_offset(cell.x, frame_area.width),
            frame_area.top + wrap_offset(cell.y, frame_area.height), std::min(side_length, frame_area.width),
            std::min(side_length, frame_area.height)};
}

float Sprite::get_duration(Pose pose) const {
    const Animation& animation = poses[static_cast<std::size_t>(pose)];
    return static_cast<float>(std::max(1, animation.frame_count)) / static_cast<float>(animation.fps);
}

Atlas::Atlas(const Content& content, const DataFiles& files) {
    std::deque<sf::Image> images;
    std::vector<AtlasEntry> entries;
    for (const std::string& name : list_sprite_sheet_names(files)) {
        sf::Image& image = images.emplace_back();
        const auto path = find_sprite_sheet(files, name);
        Diagnostics ignored;
        const auto bytes = path ? files.read_file(*path, AssetFile::MAX_BYTES, ignored) : std::nullopt;
        if (!bytes || !image.loadFromMemory(bytes->data(), bytes->size()) ||
            std::max(image.getSize().x, image.getSize().y) > MAX_SPRITE_SHEET_SIDE) {
            log::warning("art/{}.png is unreadable or too large", name);
            continue;
        }
        const auto sprite_id = find_id_by_name<SpriteId>(content.sprites, name);
        split_frames(image, sprite_id ? content[*sprite_id] : SpriteDef{}, sprites_[name], entries);
    }
    const int height = pack_entries(entries);
    if (std::cmp_greater(height, sf::Texture::getMaximumSize())) {
        throw std::runtime_error("The texture atlas is too large for this graphics card.");
    }
    image_.create(ATLAS_WIDTH, height, sf::Color::Transparent);
    for (const Cell pixel : CellRect{{}, {WHITE_PATCH_SIZE - 1, WHITE_PATCH_SIZE - 1}}) {
        image_.setPixel(pixel.x, pixel.y, sf::Color::White);
    }
    for (const AtlasEntry& entry : entries) {
        copy_entry_pixels(entry, image_);
    }
    if (!sprites_.contains("missing") || !texture_.loadFromImage(image_)) {
        throw std::runtime_error(
            "The game's sprites are incomplete, or the texture atlas is too large for this graphics card.");
    }
    for (const SpriteDef& sprite : content.sprites) {
        sprites_by_id_.push_back(&get_sprite(sprite.name));
    }
}

const Sprite& Atlas::get_sprite(std::string_view name) const {
    const auto found = sprites_.find(name);
    return found != sprites_.end() ? found->second : sprites_.at("missing");
}

} // namespace bk

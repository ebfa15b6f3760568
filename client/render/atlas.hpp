#pragma once

#include "common/content/content.hpp"
#include "common/vfs/data_files.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <map>

namespace bk {

/// One image in the atlas, trimmed of its transparent margin.
struct Frame {
    sf::FloatRect area;
    sf::Vector2f offset; ///< From the anchor to the top left of `area`.
};

struct Sprite {
    sf::Vector2f size; ///< Frame size before trimming.
    sf::Vector2f anchor;
    std::array<Animation, static_cast<std::size_t>(Pose::Count)> poses{};
    int column_count = 1;
    std::vector<Frame> frames;
    bool is_flat = false;

    bool has_pose(Pose pose) const { return poses[static_cast<std::size_t>(pose)].frame_count > 0; }
    /// Falls back to Idle if the sprite has no frames for `pose`.
    const Frame& get_frame(Pose pose = Pose::Idle, float seconds = 0) const;
    float get_duration(Pose pose) const;
    /// Returns the square at `cell` of a repeating texture divided into squares of `side_length`.
    sf::FloatRect get_tile_rect(Cell cell, float side_length) const;
    /// Returns the height of the idle frame above the anchor.
    float get_height() const { return -get_frame().offset.y; }
};

/// All sprites in one texture, so that a whole layer is one draw call.
class Atlas {
public:
    // Reserved alpha values. Source images set the first two; the atlas sets the third on pixels in the shell's
    // colours.
    static constexpr sf::Uint8 GLOW_ALPHA = 254;
    static constexpr sf::Uint8 SKY_ALPHA = 252;
    static constexpr sf::Uint8 SHELL_ALPHA = 253;

    /// Missing images fall back to the sprite "missing". Throws std::runtime_error if the sprites do not fit.
    Atlas(const Content& content, const DataFiles& files);

    const Sprite& operator[](SpriteId id) const { return *sprites_by_id_[id.index]; }
    /// Looks up a sprite that the client refers to by name.
    const Sprite& get_sprite(std::string_view name) const;
    const sf::Texture& get_texture() const { return texture_; }
    const sf::Image& get_image() const { return image_; }
    /// Returns the centre of a plain white patch, for solid fills.
    static sf::Vector2f get_white_texel() { return {2, 2}; }

private:
    std::map<std::string, Sprite, std::less<>> sprites_;
    std::vector<const Sprite*> sprites_by_id_;
    sf::Image image_;
    sf::Texture texture_;
};

} // namespace bk

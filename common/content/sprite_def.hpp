#pragma once

#include "common/content/diagnostics.hpp"
#include "common/content/id.hpp"
#include "common/core/grid.hpp"

namespace bk {

constexpr int TILE_PIXELS = 16;

enum class Pose : std::uint8_t {
    Idle,
    Walk,
    Windup,
    Attack,
    Hurt,
    Death,
    Roll,
    Dash,
    Spin,
    Cast,
    Guard,
    Drink,
    Heave,
    Slam,
    Roar,
    Open,
    Locked,
    Count
};

struct Animation {
    int row = 0;
    int frame_count = 0; ///< 0 where the sprite lacks this pose.
    int fps = 8;
    bool is_looping = true;
};

/// The frame layout of art/NAME.png. Sizes are in pixels.
struct SpriteDef {
    std::string name;
    SourceLocation location;        ///< Of the definition, or else of the first use.
    std::optional<Cell> frame_size; ///< The whole image if not given.
    std::optional<Cell> anchor;     ///< Just above the frame's bottom centre if not given.
    std::array<Animation, static_cast<std::size_t>(Pose::Count)> poses{};
    bool is_flat = false; ///< As a first-person effect, drawn horizontally instead of facing the camera.
};

struct LightDef {
    int brightness = 0;              ///< 255 is fully lit; more reaches further.
    std::uint32_t colour = 0xffb060; ///< As 0xRRGGBB.
    Vec2 offset;
};

} // namespace bk

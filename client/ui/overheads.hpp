#pragma once

#include "client/input/controls.hpp"
#include "client/render/world_view.hpp"
#include "client/ui/canvas.hpp"

namespace bk {

/// The most recent ping of each player.
struct PingMarkers {
    static constexpr float LIFETIME_SECONDS = 5;

    struct Marker {
        Ping ping;
        float age = 0;
    };

    std::vector<Marker> markers;

    void update_markers(const ClientGameState& session, float seconds);
};

/// Draws the HUD elements anchored to world positions: names, health, floating text, prompts and arrows to teammates.
void draw_world_overlays(Canvas& canvas, const ClientGameState& session, const WorldView& world,
                         const PingMarkers& pings, const SceneRenderer& renderer, const Controls& controls);

} // namespace bk

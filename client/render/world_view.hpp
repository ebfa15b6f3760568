#pragma once

#include "client/render/entity_renderer.hpp"
#include "client/session/client_game_state.hpp"

namespace bk {

/// The visual state of one floor, for any SceneRenderer. Each floor gets a new WorldView, so no state carries over.
class WorldView {
public:
    explicit WorldView(const ClientGameState& session) : light_(session.get_terrain(), session.get_footprints()) {
        entity_renderer_.skip_pickup_animations(session.get_scene());
    }

    /// Call once after each update of the session.
    void update_world(const ClientGameState& session, const Atlas& atlas, CellRect visible_cells, float seconds);
    /// `local_player` is the session's preview of the local player.
    void draw_world(SceneRenderer& renderer, const Atlas& atlas, const ClientGameState& session,
                    const Actor& local_player, float flash_intensity);

    const VisualEffects& get_effects() const { return effects_; }
    const LightField& get_light_field() const { return light_; }

private:
    LightField light_;

    EntityRenderer entity_renderer_;
    VisualEffects effects_;
    std::optional<int> wipe_count_;
};

} // namespace bk

#pragma once

#include "common/replication/scene.hpp"
#include "common/replication/snapshot.hpp"
#include "common/sim/abilities.hpp"
#include "common/sim/terrain.hpp"

#include <deque>

namespace bk {

/// Client-side prediction of the local actor, doors, pickups and projectiles, using the server's simulation code.
/// Maintains a scene's `local_player`, `party_inventory` and `floor`, and the terrain derived from them.
class Prediction {
public:
    /// Simulates one step, appends its events to `events`, and returns the number of projectiles cast.
    int predict_step(Terrain& terrain, Scene& scene, const Input& input, std::vector<Event>& events);

    /// Resets to the server's state and replays the inputs that the server has not stepped, without emitting their
    /// events again. Returns true on a correction: the server's actor differs from the prediction for the same input.
    bool reconcile_state(Terrain& terrain, Scene& scene, const LocalPlayerState& local_state, FloorState floor);
    // For a client without prediction.
    void record_input(const Input& input) { pending_inputs_.push_back({input}); }
    void discard_inputs_before(Sequence stepped_sequence);

    /// Returns the events that were predicted for the inputs that the last call discarded, other than the bursts of
    /// projectiles.
    std::span<const Event> get_confirmed_events() const { return confirmed_events_; }

    void clear_projectiles() { projectiles_.clear(); }

    /// Adds the predicted projectiles to `scene`, advanced by `fraction` of a step.
    void add_projectiles_to_scene(Scene& scene, Fixed fraction) const;

    Sequence get_next_sequence() const { return first_sequence_ + static_cast<Sequence>(pending_inputs_.size()); }
    /// Returns the newest inputs from `received_sequence` on, up to the packet's capacity.
    InputPacket make_input_packet(Sequence received_sequence) const;

private:
    struct PendingInput {
        Input input;
        Actor result;
        std::vector<Event> events;
    };
    struct PredictedProjectile {
        Trajectory trajectory;
        AbilityModifiers modifiers;
        Ticks age = 0;
        std::vector<EntityId> pierced_ids;
    };

    void simulate_input(Terrain& terrain, Scene& scene, const Input& input, std::vector<Event>& events);
    void begin_attacks(const Content& content, const Scene& scene, std::vector<Event>& events);
    void advance_projectiles(const Terrain& terrain, const Scene& scene, std::vector<Event>& events);

    std::deque<PendingInput> pending_inputs_;
    Sequence first_sequence_ = 0;          ///< Of the oldest pending input.
    std::optional<Actor> confirmed_actor_; ///< The expected actor before that input.
    std::vector<Event> confirmed_events_;
    std::vector<PredictedProjectile> projectiles_;
    std::vector<PendingEffect> pending_effects_;
};

} // namespace bk

#include "client/session/prediction.hpp"

#include "common/sim/area.hpp"
#include "common/sim/interaction.hpp"

namespace bk {
namespace {

Body get_visible_creature_body(const Content& content, const VisibleCreature& creature) {
    return {creature.position, content[creature.view.kind].shape};
}

} // namespace

void Prediction::simulate_input(Terrain& terrain, Scene& scene, const Input& input, std::vector<Event>& events) {
    const auto is_space_free = [&](std::size_t /*fixture*/, const Body& space) {
        return std::ranges::none_of(scene.creatures, [&](const VisibleCreature& other) {
            return are_overlapping(space, get_visible_creature_body(terrain.get_content(), other));
        });
    };
    step_player({terrain, scene.floor, scene.party_inventory, is_space_free, events}, scene.local_player, scene.slot,
                input, pending_effects_);
}

int Prediction::predict_step(Terrain& terrain, Scene& scene, const Input& input, std::vector<Event>& events) {
    PendingInput& pending = pending_inputs_.emplace_back(PendingInput{input});
    simulate_input(terrain, scene, input, pending.events);
    pending.result = scene.local_player;
    const std::size_t previous_count = projectiles_.size();
    begin_attacks(terrain.get_content(), scene, pending.events);
    std::ranges::copy(pending.events, std::back_inserter(events));
    const auto cast_count = static_cast<int>(projectiles_.size() - previous_count);
    advance_projectiles(terrain, scene, events);
    return cast_count;
}

void Prediction::begin_attacks(const Content& content, const Scene& scene, std::vector<Event>& events) {
    const Actor& actor = scene.local_player;
    for (const PendingEffect& pending_effect : pending_effects_) {
        if (const auto* area = std::get_if<AreaId>(&pending_effect.effect)) {
            if (content[*area].sprite) {
                events
                    .emplace_back(
                        make_area_event(content[*area], actor.position, pending_effect.aim, pending_effect.modifiers))
                    .instigator = scene.slot;
            }
        } else if (const auto* projectile = std::get_if<ProjectileId>(&pending_effect.effect)) {
            for (const Trajectory& trajectory :
                 launch_projectiles(content, *projectile, actor.position, actor.velocity, pending_effect)) {
                projectiles_.push_back({trajectory, pending_effect.modifiers});
            }
        }
    }
}

void Prediction::advance_projectiles(const Terrain& terrain, const Scene& scene, std::vector<Event>& events) {
    const Content& content = terrain.get_content();
    const auto advance_and_check_end = [&](PredictedProjectile& projectile) {
        const auto hit_creature = [&]() -> std::ptrdiff_t {
            const auto target = std::ranges::find_if(scene.creatures, [&](const VisibleCreature& other) {
                return !other.is_player() && !other.is_down() &&
                       std::ranges::count(projectile.pierced_ids, other.id) == 0 &&
                       intersects_body(content, projectile.trajectory, projectile.age,
                                       get_visible_creature_body(content, other));
            });
            if (target == scene.creatures.end()) {
                return 0;
            }
            projectile.pierced_ids.push_back(target->id);
            return std::ssize(projectile.pierced_ids);
        };
        const ProjectileStepResult step = step_projectile(terrain, projectile.trajectory, projectile.age,
                                                          projectile.modifiers.pierce_count, hit_creature);
        if (step != ProjectileStepResult::Flying) {
            events
                .emplace_back(make_impact_event(content, projectile.trajectory, projectile.age,
                                                projectile.modifiers.get_extra_scale()))
                .instigator = scene.slot;
        }
        if (const std::optional<Trajectory> return_trajectory =
                step == ProjectileStepResult::Ended
                    ? make_return_trajectory(content, projectile.trajectory, projectile.age,
                                             scene.local_player.position)
                    : std::nullopt) {
            projectile = {*return_trajectory, projectile.modifiers};
            return false;
        }
        return step == ProjectileStepResult::Ended;
    };
    for (auto projectile = projectiles_.begin(); projectile != projectiles_.end();) {
        projectile = advance_and_check_end(*projectile) ? projectiles_.erase(projectile) : projectile + 1;
    }
}

void Prediction::discard_inputs_before(Sequence stepped_sequence) {
    confirmed_events_.clear();
    for (; first_sequence_ < stepped_sequence && !pending_inputs_.empty(); ++first_sequence_) {
        confirmed_actor_ = pending_inputs_.front().result;
        std::ranges::copy(pending_inputs_.front().events, std::back_inserter(confirmed_events_));
        pending_inputs_.pop_front();
    }
    if (first_sequence_ < stepped_sequence) {
        // The server has stepped the player with idle input past every generated input, so those sequence numbers are
        // consumed.
        first_sequence_ = stepped_sequence;
        confirmed_actor_.reset();
    }
}

bool Prediction::reconcile_state(Terrain& terrain, Scene& scene, const LocalPlayerState& local_state,
                                 FloorState floor) {
    discard_inputs_before(local_state.queue.processed_count);
    const bool is_correction = first_sequence_ == local_state.queue.processed_count && confirmed_actor_ &&
                               *confirmed_actor_ != local_state.actor;
    confirmed_actor_ = local_state.actor;

    scene.local_player = local_state.actor;
    scene.party_inventory = local_state.party_inventory;
    scene.floor = std::move(floor);
    terrain.sync_floor_state(scene.floor);
    std::vector<Event> discarded_events;
    for (PendingInput& pending : pending_inputs_) {
        simulate_input(terrain, scene, pending.input, discarded_events);
        pending.result = scene.local_player;
    }
    return is_correction;
}

void Prediction::add_projectiles_to_scene(Scene& scene, Fixed fraction) const {
    for (const PredictedProjectile& projectile : projectiles_) {
        scene.projectiles.push_back(
            {projectile.trajectory, projectile.age,
             projectile.trajectory.get_position(projectile.age) + projectile.trajectory.velocity * fraction});
    }
}

InputPacket Prediction::make_input_packet(Sequence received_sequence) const {
    InputPacket packet{.first_sequence =
                           std::clamp(std::max(received_sequence, get_next_sequence() - InputPacket::MAX_INPUTS),
                                      first_sequence_, get_next_sequence())};
    for (Sequence sequence = packet.first_sequence; sequence < get_next_sequence(); ++sequence) {
        packet.inputs.push_back(pending_inputs_[sequence - first_sequence_].input);
    }
    return packet;
}

} // namespace bk

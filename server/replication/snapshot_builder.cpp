#include "server/replication/snapshot_builder.hpp"

#include "common/sim/area.hpp"

namespace bk {
namespace {

using Kind = EntityId::Kind;

constexpr int DARK_VISIBILITY_TILES = 3; ///< Distance beyond a light at which a creature is still visible.
constexpr Fixed DODGE_MARGIN = 4_fx;     ///< How far a player may move before an attack arrives.

constexpr int MAX_EVENT_BITS = 240 * 8;

/// Returns whole tiles, accurate to 1/12. The result is only used for ordering, and a square root would dominate the
/// cost.
std::uint16_t estimate_distance(Vec2 offset) {
    const Fixed distance_x = abs(offset.x);
    const Fixed distance_y = abs(offset.y);
    return static_cast<std::uint16_t>(
        (std::max(distance_x, distance_y) + std::min(distance_x, distance_y) * 3 / 8).floor_to_int());
}

/// Allocates a budget among requests, nearest first, without sorting them. Make every request before granting any.
class NearestFirstBudget {
public:
    void request_units(int distance, int size) { get_bucket(distance) += size; }
    void allocate_budget(int budget) {
        for (int& bucket : buckets_) {
            bucket = std::min(bucket, budget);
            budget -= bucket;
        }
    }
    bool try_grant_units(int distance, int size) { return (get_bucket(distance) -= size) >= 0; }

private:
    int& get_bucket(int distance) { return buckets_[std::min<std::size_t>(distance, buckets_.size() - 1)]; }

    std::array<int, 64> buckets_{};
};

/// The camera is clamped to `map`, so near an edge the view is centred further in than the player.
Vec2 get_widest_view_centre(CellRect map, Vec2 player_position) {
    const auto clamp_axis = [](Fixed coordinate, int last_cell, int half_view) {
        const Fixed size = Fixed::from_int(last_cell + 1);
        const Fixed margin = std::min(Fixed::from_int(half_view), size / 2);
        return std::clamp(coordinate, margin, size - margin);
    };
    return {clamp_axis(player_position.x, map.last.x, 20), clamp_axis(player_position.y, map.last.y, 12)};
}

/// Extends the interest radius by the range of `light`.
Fixed get_interest_radius(const World& world, const LightDef& light) {
    return INTEREST_RADIUS +
           Fixed::from_int(light.brightness > 0 ? world.get_terrain().get_light_range(light.brightness) : 0);
}

CreatureView make_player_view(const Content& content, const Player& player) {
    CreatureView view = CreatureView::from_actor(content, player.actor);
    view.is_companion = player.is_companion;
    if (player.actor.is_down()) {
        view.revival_progress = static_cast<std::uint8_t>(player.revive_progress.floor_to_int() *
                                                          CreatureView::FULL_FRACTION / content.rules.revive_time);
        view.respawn_seconds =
            static_cast<std::uint16_t>((player.respawn_timer + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    }
    return view;
}

} // namespace

void SnapshotBuilder::capture_world(const World& world, Ticks oldest_baseline_tick) {
    history_.begin_snapshot(world.state.tick, oldest_baseline_tick);
    filters_.clear();
    add_creatures(world);
    add_attacks(world);
    add_floor(world);
    encoded_events_.clear();
    event_spans_.clear();
    for (const Event& event : world.events) {
        event_spans_.push_back(write_event(encoded_events_, event));
    }
}

void SnapshotBuilder::add_entity(EntityId id, const EntityFields& fields, const InterestFilter& filter) {
    history_.add_entity(id, fields);
    filters_.push_back(filter);
}

void SnapshotBuilder::add_creatures(const World& world) {
    for (const Player& player : world.state.players) {
        if (player.is_present) {
            add_entity({Kind::Player, player.slot}, flatten_view(make_player_view(world.content, player)),
                       {player.actor.position});
        }
    }
    monsters_.clear();
    for (const Monster& monster : world.state.monsters) {
        monsters_.emplace_back(monster.serial, &monster);
    }
    std::ranges::sort(monsters_);
    for (const auto& [serial, monster] : monsters_) {
        const CreatureDef& creature = world.content[monster->actor.kind];
        CreatureView view = CreatureView::from_actor(world.content, monster->actor);
        view.is_awake = monster->is_awake();
        InterestFilter filter{monster->actor.position};
        if (!creature.is_boss || !monster->is_awake()) {
            filter.radius = get_interest_radius(world, creature.light);
            filter.light = InterestFilter::Light::Unknown;
        }
        add_entity({Kind::Monster, serial}, flatten_view(view), filter);
    }
}

void SnapshotBuilder::add_attacks(const World& world) {
    projectiles_.clear();
    const auto collect_projectile = [&](const Projectile& projectile, std::uint8_t source) {
        if (!projectile.end_tick || world.state.tick - *projectile.end_tick < IMPACT_RETENTION_TICKS) {
            projectiles_.emplace_back(projectile.serial, &projectile, source);
        }
    };
    for (const Projectile& projectile : world.state.projectiles) {
        if (!projectile.is_reflected) {
            collect_projectile(projectile, ProjectileView::HOSTILE);
        }
    }
    for (const Player& player : world.state.players) {
        for (const Projectile& projectile : player.projectiles) {
            collect_projectile(projectile, projectile.is_predicted ? ProjectileView::get_player_source(player.slot)
                                                                   : ProjectileView::UNPREDICTED);
        }
    }
    std::ranges::sort(projectiles_);
    for (const auto& [serial, projectile, source] : projectiles_) {
        const ProjectileView view{projectile->spawn_tick, projectile->end_tick ? projectile->age + 1 : 0,
                                  projectile->trajectory, source, projectile->modifiers.get_extra_scale()};
        add_entity(
            {Kind::Projectile, serial}, flatten_view(view),
            {.position = projectile->trajectory.get_position(projectile->age),
             .radius = get_interest_radius(world, world.content[projectile->trajectory.kind].light),
             .danger_radius = view.is_hostile()
                                  ? get_length(projectile->trajectory.velocity) * (TICKS_PER_SECOND / 2) + DODGE_MARGIN
                                  : 0_fx});
    }
    for (const MonsterAreaAttack& area_attack : world.state.area_attacks) {
        const AreaDef& area = world.content[area_attack.area];
        if (area.telegraph_duration > 0 && world.state.tick <= area_attack.impact_tick + area.duration) {
            add_entity(
                {Kind::Warning, area_attack.serial},
                flatten_view(WarningView{area_attack.area, area_attack.from, area_attack.aim, area_attack.impact_tick}),
                {.position = get_area_origin(area, area_attack.from, area_attack.aim),
                 .radius = INTEREST_RADIUS + area.reach + area.width,
                 .danger_radius = area.reach + area.width + DODGE_MARGIN});
        }
    }
}

void SnapshotBuilder::add_floor(const World& world) {
    const FloorState& floor = world.state.floor;
    for (const Pickup& pickup : floor.pickups) {
        // Loot accumulates for absent players, and is relevant to no client.
        if (pickup.owner && world.find_present_player(*pickup.owner) == nullptr) {
            continue;
        }
        add_entity({Kind::Pickup, pickup.serial},
                   flatten_view(PickupView{pickup.item, pickup.position, pickup.owner.has_value()}),
                   {.position = pickup.position, .radius = INTEREST_RADIUS, .owner = pickup.owner});
    }
    for (std::uint32_t index = 0; index < floor.fixtures.size(); ++index) {
        if (floor.fixtures[index] != FixtureState{.is_open = world.get_terrain().get_prop(index).starts_open}) {
            add_entity({Kind::Fixture, index}, flatten_view(floor.fixtures[index]),
                       {world.get_terrain().get_fixture_body(index).centre});
        }
    }
    const auto get_tile_key = [](const TileChange& change) {
        return static_cast<std::uint32_t>(change.cell.y * Grid<TileId>::MAX_SIDE_LENGTH + change.cell.x);
    };
    std::vector<TileChange> tiles = floor.tiles;
    std::ranges::sort(tiles, {}, get_tile_key);
    for (const TileChange& change : tiles) {
        add_entity({Kind::Tile, get_tile_key(change)}, flatten_view(change), {change.cell.get_centre()});
    }
}

SnapshotParts SnapshotBuilder::build_snapshot_parts(const World& world, const Player& player, Recipient recipient) {
    select_entities(world, player);
    select_events(world, player, recipient);
    return {world.state.floor_instance_id, encoded_events_, relevant_events_, history_, relevant_entities_};
}

void SnapshotBuilder::select_entities(const World& world, const Player& player) {
    using Light = InterestFilter::Light;
    const Vec2 player_position = player.actor.position;
    const Vec2 centre = get_widest_view_centre(world.get_terrain().get_bounds(), player_position);
    // The range test is unpredictable, so this loop is branchless.
    in_range_indices_.resize(filters_.size());
    std::size_t in_range_count = 0;
    for (std::uint32_t index = 0; const InterestFilter& filter : filters_) {
        in_range_indices_[in_range_count] = index++;
        in_range_count += std::min(get_squared_length(filter.position - player_position),
                                   get_squared_length(filter.position - centre)) <= compute_square(filter.radius)
                              ? 1
                              : 0;
    }
    relevant_entities_.resize(in_range_count);
    auto next = relevant_entities_.begin();
    for (const std::uint32_t index : std::span(in_range_indices_).first(in_range_count)) {
        InterestFilter& filter = filters_[index];
        if (filter.light == Light::Unknown) {
            filter.light =
                world.has_light(filter.position, 1, DARK_VISIBILITY_TILES) ? Light::Sufficient : Light::Insufficient;
        }
        next->id = history_.get_entities()[index].id;
        next->index = index;
        next->distance = estimate_distance(filter.position - player_position);
        next->is_urgent =
            is_within_distance(player_position, filter.position, filter.danger_radius); // Includes the player itself.
        next->is_deferred = false;
        next += filter.light == Light::Sufficient && filter.owner.value_or(player.slot) == player.slot ? 1 : 0;
    }
    relevant_entities_.erase(next, relevant_entities_.end());
    if (std::ssize(relevant_entities_) > MAX_RELEVANT_ENTITIES) {
        const auto get_cost = [&](const DeltaEncoder::Candidate& candidate) {
            return filters_[candidate.index].radius < InterestFilter::UNLIMITED_RADIUS ? 1 : 0;
        };
        const auto get_rank = [](const DeltaEncoder::Candidate& candidate) {
            return candidate.is_urgent ? 0 : candidate.distance + 1;
        };
        NearestFirstBudget budget;
        for (const DeltaEncoder::Candidate& candidate : relevant_entities_) {
            budget.request_units(get_rank(candidate), get_cost(candidate));
        }
        budget.allocate_budget(MAX_RELEVANT_ENTITIES);
        std::erase_if(relevant_entities_, [&](const DeltaEncoder::Candidate& candidate) {
            return get_cost(candidate) > 0 && !budget.try_grant_units(get_rank(candidate), 1);
        });
    }
}

void SnapshotBuilder::select_events(const World& world, const Player& player, Recipient recipient) {
    relevant_events_.clear();
    distances_.clear();
    NearestFirstBudget budget;
    for (std::size_t index = 0; index < event_spans_.size(); ++index) {
        const Event& event = world.events[index];
        const bool is_global = event.kind == Event::Kind::Wipe || event.kind == Event::Kind::Checkpoint ||
                               event.kind == Event::Kind::Triggered;
        const bool is_predicted_locally =
            recipient == Recipient::Player && event.is_predicted && event.instigator == player.slot;
        if (!is_predicted_locally &&
            (is_global || is_within_distance(player.actor.position, event.position, INTEREST_RADIUS))) {
            relevant_events_.push_back(event_spans_[index]);
            distances_.push_back(estimate_distance(event.position - player.actor.position));
            budget.request_units(distances_.back(), relevant_events_.back().count);
        }
    }
    budget.allocate_budget(MAX_EVENT_BITS);
    std::size_t retained_count = 0;
    for (std::size_t index = 0; index < relevant_events_.size(); ++index) {
        if (budget.try_grant_units(distances_[index], relevant_events_[index].count)) {
            relevant_events_[retained_count++] = relevant_events_[index];
        }
    }
    relevant_events_.resize(retained_count);
}

} // namespace bk

#include "common/replication/replica.hpp"

namespace bk {
namespace {

using Kind = EntityId::Kind;

constexpr Fixed MAX_EXTRAPOLATION = 4_fx; ///< In ticks.
constexpr std::size_t MAX_SAMPLES = 64;

/// A move too fast for walking snaps instead of being interpolated.
bool is_teleport(Vec2 from, Vec2 to, Ticks ticks) {
    return !is_within_distance(from, to, Fixed::from_int(std::min(ticks, 6)));
}

/// Synchronizes `tracks` with the snapshot's entities of kinds `first_kind` to `last_kind`, and calls `read_view` for
/// each updated entity.
template <class Track>
void sync_tracks(std::vector<Track>& tracks, const Snapshot& snapshot, Kind first_kind, Kind last_kind,
                 auto read_view) {
    const Ticks tick = snapshot.header.tick;
    const std::size_t known_count = tracks.size();
    std::size_t next_index = 0;
    const auto mark_next_removed = [&] {
        tracks[next_index].removed_tick = tracks[next_index].removed_tick.value_or(tick);
        ++next_index;
    };
    for (auto entity = std::ranges::lower_bound(snapshot.entities, EntityId{first_kind}, {}, &Entity::id);
         entity != snapshot.entities.end() && entity->id.kind <= last_kind; ++entity) {
        while (next_index < known_count && tracks[next_index].id < entity->id) {
            mark_next_removed();
        }
        const bool is_known = next_index < known_count && tracks[next_index].id == entity->id;
        if (entity->tick == tick) {
            Track& track = is_known ? tracks[next_index] : tracks.emplace_back(Track{entity->id});
            track.removed_tick.reset();
            read_view(track.view, *entity);
        }
        next_index += is_known ? 1 : 0;
    }
    while (next_index < known_count) {
        mark_next_removed();
    }
    if (!std::ranges::is_sorted(tracks, {}, &Track::id)) {
        std::ranges::sort(tracks, {}, &Track::id);
    }
}

} // namespace

void Replica::apply_snapshot(const Snapshot& snapshot) {
    const auto read_view = [&]<class View>(View& view, const Entity& entity) {
        view = unflatten_view<View>(entity.fields, table_sizes_);
    };
    sync_tracks(creatures_, snapshot, Kind::Player, Kind::Monster,
                [&](std::vector<Sample>& samples, const Entity& entity) {
                    if (samples.size() == MAX_SAMPLES) {
                        samples.erase(samples.begin());
                    }
                    read_view(samples.emplace_back(Sample{entity.tick}).view, entity);
                });
    sync_tracks(projectiles_, snapshot, Kind::Projectile, Kind::Projectile,
                [&](ProjectileState& state, const Entity& entity) { read_view(state.projectile, entity); });
    sync_tracks(warnings_, snapshot, Kind::Warning, Kind::Warning, read_view);
    sync_tracks(pickups_, snapshot, Kind::Pickup, Kind::Pickup, read_view);
    sync_tracks(fixtures_, snapshot, Kind::Fixture, Kind::Fixture, [&](FixtureState& state, const Entity& entity) {
        BitReader::require_valid(entity.id.key < terrain_.get_layout().fixtures.size(),
                                 "a fixture index is out of range");
        read_view(state, entity);
    });
    sync_tracks(tiles_, snapshot, Kind::Tile, Kind::Tile, [&](TileChange& change, const Entity& entity) {
        read_view(change, entity);
        BitReader::require_valid(terrain_.get_bounds().contains(change.cell), "a changed tile is out of bounds");
    });
}

FloorState Replica::build_floor_state(PlayerSlot local_slot) const {
    FloorState floor = FloorState::make_initial_state(terrain_.get_content(), terrain_.get_layout());
    const auto visit_present_tracks = [](const auto& tracks, auto visit_track) {
        for (const auto& track : tracks) {
            if (!track.removed_tick) {
                visit_track(track.id.key, track.view);
            }
        }
    };
    visit_present_tracks(fixtures_, [&](std::uint32_t index, FixtureState state) { floor.fixtures[index] = state; });
    visit_present_tracks(tiles_, [&](std::uint32_t, const TileChange& change) { floor.tiles.push_back(change); });
    visit_present_tracks(pickups_, [&](std::uint32_t serial, const PickupView& view) {
        floor.pickups.push_back(
            {serial, view.item, view.position, view.is_personal ? std::optional(local_slot) : std::nullopt});
    });
    return floor;
}

void Replica::populate_scene(Scene& scene, std::vector<Event>& events) {
    populate_projectiles(scene, events);
    const auto erase_removed_tracks = [&](auto&... tracks) {
        (std::erase_if(tracks,
                       [&](const auto& track) { return track.removed_tick && *track.removed_tick <= scene.tick; }),
         ...);
    };
    erase_removed_tracks(creatures_, projectiles_, warnings_, pickups_, fixtures_, tiles_);
    populate_creatures(scene);

    scene.warnings.clear();
    for (const Track<WarningView>& track : warnings_) {
        const AreaDef& area = terrain_.get_content()[track.view.area];
        if (scene.tick >= track.view.impact_tick - area.telegraph_duration &&
            scene.tick < track.view.impact_tick + area.duration) {
            scene.warnings.push_back(track.view);
        }
    }
}

void Replica::populate_creatures(Scene& scene) {
    scene.creatures.clear();
    for (auto& [id, samples, removed_tick] : creatures_) {
        while (samples.size() > 2 && samples[1].tick <= scene.tick) {
            samples.erase(samples.begin());
        }
        const bool is_local = id == EntityId{Kind::Player, scene.slot};
        if (is_local && !is_observer) {
            scene.local_player_view = samples.back().view;
            continue;
        }
        const Sample& before = samples[0];
        if (before.tick > scene.tick && !is_local) {
            continue;
        }
        const Sample& after = samples[std::min<std::size_t>(1, samples.size() - 1)];
        VisibleCreature visible_creature{id, after.tick <= scene.tick ? after.view : before.view};
        visible_creature.position = visible_creature.view.position.to_vec2();
        const Ticks span_ticks = after.tick - before.tick;
        const Vec2 from = before.view.position.to_vec2();
        const Vec2 to = after.view.position.to_vec2();
        const bool is_moving = span_ticks > 0 && span_ticks <= TICKS_PER_SECOND && !is_teleport(from, to, span_ticks);
        if (is_moving) {
            const Fixed elapsed =
                Fixed::from_int(std::clamp(scene.tick - before.tick, 0, 2 * TICKS_PER_SECOND)) + scene.subtick;
            visible_creature.position =
                from + (to - from) * (std::min(elapsed, Fixed::from_int(span_ticks) + MAX_EXTRAPOLATION) / span_ticks);
        }
        if (is_local) {
            scene.local_player_view = visible_creature.view;
            scene.local_player.position = visible_creature.position;
            scene.local_player.velocity = is_moving ? (to - from) / span_ticks : Vec2{};
        } else {
            scene.creatures.push_back(visible_creature);
        }
    }
}

void Replica::populate_projectiles(Scene& scene, std::vector<Event>& events) {
    scene.projectiles.clear();
    for (Track<ProjectileState>& track : projectiles_) {
        auto& [projectile, checked_age, is_finished, has_burst] = track.view;
        const Ticks age = scene.tick - projectile.spawn_tick;
        if (age < 0 || has_burst ||
            (projectile.source == ProjectileView::get_player_source(scene.slot) && !is_observer)) {
            continue;
        }
        const bool is_removed = track.removed_tick && *track.removed_tick <= scene.tick;
        if (projectile.lifetime > 0 && (age >= projectile.lifetime || is_removed)) {
            has_burst = true;
            events.push_back(make_impact_event(
                terrain_.get_content(), projectile.trajectory,
                std::min(projectile.lifetime - 1, terrain_.get_content()[projectile.trajectory.kind].lifetime),
                projectile.enlargement));
            events.back().instigator = projectile.get_owner_slot(scene.slot);
            continue;
        }
        while (checked_age < age && !is_finished) {
            is_finished = is_trajectory_finished(terrain_, projectile.trajectory, ++checked_age);
        }
        if (!is_finished && !is_removed) {
            scene.projectiles.push_back(
                {projectile.trajectory, age,
                 projectile.trajectory.get_position(age) + projectile.trajectory.velocity * scene.subtick,
                 projectile.is_hostile()});
        }
    }
}

} // namespace bk

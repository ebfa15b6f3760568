#pragma once

#include "common/replication/replica.hpp"

#include <bitset>

namespace bk {

struct SessionStats {
    int snapshot_count = 0;
    int correction_count = 0;
    int cast_count = 0;
    int reconnection_count = 0;
    std::int64_t visible_creature_count = 0; ///< Summed over all snapshots, as is the next field.
    std::int64_t visible_projectile_count = 0;
    std::int64_t received_bytes = 0;
    int inputs_in_flight = 0; ///< Generated, but not yet confirmed by a snapshot.
    double view_delay = 0;    ///< In ticks.
};

/// The state that the renderer, HUD and audio read at one moment, for a live game or a recording.
class ClientGameState {
public:
    /// Whether this is a spectator's game or a recording. The local player is then the player who is being followed.
    bool is_observer() const { return is_observer_; }
    PlayerSlot get_local_slot() const { return scene_.slot; }
    const SpectatorList& get_spectator_list() const { return spectator_list_; }
    const Roster& get_roster() const { return roster_; }
    const Scoreboard& get_scoreboard() const { return scoreboard_; }
    const SessionStats& get_stats() const { return stats_; }
    /// Returns the scene's definitions if there is a scene, else those for the next floor.
    const std::shared_ptr<const Content>& get_shared_content() const { return floor_ ? floor_->content : content_; }
    const Content& get_content() const { return *get_shared_content(); }

    bool has_scene() const { return floor_ != nullptr; }
    // These require a scene. References are valid until the scene's floor instance ID changes.
    const Terrain& get_terrain() const { return floor_->terrain; }
    std::uint32_t get_floor_index() const { return floor_->description.index; }
    const std::vector<Cell>& get_footprints() const { return floor_->description.visited_cells; }
    const Scene& get_scene() const { return scene_; }
    /// Returns the pose and appearance of the local player, whose actor is drawn as `drawn_actor`.
    CreatureView get_local_view(const Actor& drawn_actor) const {
        return is_observer_ ? scene_.local_player_view : CreatureView::from_actor(get_content(), drawn_actor);
    }
    /// Whether the local player can pay for the ability in `slot`.
    bool is_ability_usable(int slot) const {
        return recorded_hud_ ? recorded_hud_->usable_abilities.test(slot)
                             : can_afford_ability(get_content(), scene_.local_player, slot);
    }
    /// Returns the local player's maximum for `resource`, which is health, stamina or mana.
    Fixed get_maximum(Stat resource) const {
        const int recorded_maximum = recorded_hud_ ? recorded_hud_->maxima[static_cast<std::size_t>(resource)] : 0;
        return recorded_maximum > 0 ? Fixed::from_int(recorded_maximum)
                                    : get_stat(get_content(), scene_.local_player, resource);
    }

    /// The events, chat messages and pings produced by the last update.
    const std::vector<Event>& get_events() const { return events_; }
    const std::vector<Chat>& get_chat_messages() const { return chat_; }
    const std::vector<Ping>& get_pings() const { return pings_; }

protected:
    struct Floor {
        Floor(std::shared_ptr<const Content> definitions, NewFloor floor_description, bool is_observer)
            : content(std::move(definitions)), description(std::move(floor_description)),
              terrain(*content, description.layout), replica(terrain) {
            replica.is_observer = is_observer;
        }

        std::shared_ptr<const Content> content;
        NewFloor description;
        Terrain terrain;
        DeltaDecoder decoder;
        Replica replica;
    };

    ClientGameState(std::shared_ptr<const Content> definitions, bool is_observer)
        : is_observer_(is_observer), content_(std::move(definitions)) {}

    void set_roster(const Roster& roster) {
        roster_ = roster;
        for (const Roster::Entry& entry : roster.entries) {
            scene_.colours[entry.slot] = entry.colour;
        }
    }
    /// Takes the doors, tiles and pickups from the newest snapshot, where no prediction does so.
    void sync_floor_state() {
        scene_.floor = floor_->replica.build_floor_state(scene_.slot);
        floor_->terrain.sync_floor_state(scene_.floor);
    }

    bool is_observer_;
    std::shared_ptr<const Content> content_; ///< For the next floor.
    std::unique_ptr<Floor> floor_;
    Roster roster_;
    SpectatorList spectator_list_;
    Scoreboard scoreboard_;
    /// A recording has no rules to derive these from.
    struct RecordedHud {
        std::bitset<MAX_ABILITY_SLOTS> usable_abilities;
        std::array<int, 3> maxima;
    };
    std::optional<RecordedHud> recorded_hud_;
    Scene scene_;
    std::vector<Event> events_;
    std::vector<Chat> chat_;
    std::vector<Ping> pings_;
    SessionStats stats_;
};

} // namespace bk

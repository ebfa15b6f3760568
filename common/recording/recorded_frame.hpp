#pragma once

#include "common/replication/snapshot.hpp"

#include <bitset>
#include <memory>

namespace bk {

// The rows of a frame. Each has a key that is unique and ascending within its list.

template <class View>
struct RecordedEntity {
    std::uint32_t key = 0;           ///< As in EntityId.
    bool is_stale = false;           ///< The snapshot reached MAX_SNAPSHOT_BYTES, so `view` is from an earlier frame.
    std::optional<PlayerSlot> owner; ///< If set, it is shown only while this player is followed.
    View view;

    std::uint32_t get_key() const { return key; }
};

/// What the HUD shows of a player who can be followed.
struct RecordedStatus {
    PlayerSlot player = 0;
    CreatureId shell;
    Angle aim;
    int health = 0; ///< Rounded up, as are the next two.
    int stamina = 0;
    int mana = 0;
    Ticks immunity_ticks = 0;
    std::uint32_t coins = 0;
    std::array<int, 3> maxima{}; ///< Of health, stamina and mana. Version 1 has none, which reads as 0.
    decltype(Actor::weapons) weapons{};

    std::uint32_t get_key() const { return player; }
};

struct RecordedAbility {
    PlayerSlot player = 0;
    std::uint8_t index = 0; ///< The ability slot.
    Ticks cooldown = 0;
    bool is_usable = false;

    std::uint32_t get_key() const { return player << 8 | index; }
};

struct RecordedActiveStatus {
    PlayerSlot player = 0;
    std::uint8_t index = 0;
    ActiveStatus value;

    std::uint32_t get_key() const { return player << 8 | index; }
};

/// A stack in a player's pack, one of their relics, or a stack of the party's keys.
struct RecordedItem {
    PlayerSlot player = 0; ///< 0 for a key.
    std::uint8_t index = 0;
    ItemStack stack;

    std::uint32_t get_key() const { return player << 8 | index; }
};

/// The part of a frame that seldom changes.
struct RecordedParty {
    Roster roster; ///< Only the entries and the run's mode and seed are stored.
    Scoreboard scoreboard;
};

/// What was visible at one snapshot. It contains no simulation state.
struct RecordedFrame {
    /// `entity` must be valid for `table_sizes`, and follow those of its kind that were already added. `viewer` is the
    /// player who was sent it.
    void add_entity(const Entity& entity, PlayerSlot viewer, const TableSizes& table_sizes);
    /// Makes the player in `slot` one who can be followed. Players must be added in order of slot.
    void add_status(const Content& content, PlayerSlot slot, const Actor& actor);
    void set_party_inventory(const PartyInventory& inventory);

    /// Returns the entities to show while the player in `slot` is followed, in order of id. A stale entity's tick is
    /// before the frame's.
    std::vector<Entity> get_entities(PlayerSlot slot) const;
    /// Returns the status of the first player at or after `slot`, wrapping around, or null if there is none.
    const RecordedStatus* find_next_status(int slot) const;
    /// Returns an actor with the values that the HUD shows. It has no position, and cannot be stepped.
    Actor make_hud_actor(const Content& content, const RecordedStatus& status) const;
    std::bitset<MAX_ABILITY_SLOTS> get_usable_abilities(PlayerSlot slot) const;
    PartyInventory get_party_inventory() const;

    /// Whether this frame follows `previous` on the same floor and clock, so that the two can be interpolated.
    bool is_continuation_of(const RecordedFrame& previous) const {
        return floor == previous.floor && position - tick == previous.position - previous.tick;
    }

    Ticks position = 0; ///< On the recording's timeline, from 1.
    Ticks tick = 0;     ///< Of the world, which traps, projectiles and warnings are timed by.
    std::int64_t score = 0;
    RunProgress progress;
    /// A different object marks a discontinuity: a new floor, a reconnection or a resumed run.
    std::shared_ptr<const NewFloor> floor;
    std::shared_ptr<const RecordedParty> party;

    std::vector<RecordedEntity<CreatureView>> players;
    std::vector<RecordedEntity<CreatureView>> monsters;
    std::vector<RecordedEntity<ProjectileView>> projectiles;
    std::vector<RecordedEntity<WarningView>> warnings;
    std::vector<RecordedEntity<PickupView>> pickups;
    std::vector<RecordedEntity<FixtureState>> fixtures;
    std::vector<RecordedEntity<TileChange>> tiles;
    std::vector<RecordedStatus> statuses;
    std::vector<RecordedAbility> abilities;
    std::vector<RecordedActiveStatus> active_statuses;
    std::vector<RecordedItem> pack_items;
    std::vector<RecordedItem> relics;
    std::vector<RecordedItem> keys;
    std::vector<Event> events;
    std::vector<Ping> pings;
};

/// Consecutive frames on one floor. The first is a keyframe, so a block can be read without any other.
struct RecordedBlock {
    static constexpr Ticks MAX_TICKS = 5 * TICKS_PER_SECOND;
    static constexpr std::size_t MAX_VISITED_CELLS = 4096;

    std::vector<Cell> visited_cells; ///< Before the first frame. They restore the explored map after a seek.
    std::vector<RecordedFrame> frames;
};

/// Appends the cell of each of `frame`'s players, unless `visited_cells` has one near it.
void add_visited_cells(std::vector<Cell>& visited_cells, const RecordedFrame& frame);

} // namespace bk

#pragma once

#include "common/sim/abilities.hpp"
#include "common/sim/event.hpp"
#include "common/sim/terrain.hpp"

#include <functional>

namespace bk {

/// A target for the Interact button.
struct Interactable {
    enum class Kind : std::uint8_t { Fixture, Pickup };

    Kind kind = Kind::Fixture;
    std::size_t index = 0;
};

/// The state that a player can interact with. The server's is authoritative; each client has a predicted copy.
struct InteractionContext {
    Terrain& terrain;
    FloorState& floor;
    PartyInventory& party_inventory;
    /// Whether a door may close, or a crate move, into `space`. Neither may overlap a creature.
    std::function<bool(std::size_t fixture, const Body& space)> can_occupy;
    std::vector<Event>& events;
};

bool is_locked(const Terrain& terrain, const FloorState& floor, std::size_t fixture);
/// Puts `weapon` in the weapon slot with `index`, and ends that button's abilities. Returns the previous weapon.
std::optional<ItemId> replace_weapon(const Content& content, Actor& actor, std::size_t index,
                                     std::optional<ItemId> weapon);
/// Stores `item` in the appropriate inventory, without its pickup effects. Returns false if there is no room.
bool try_store_item(const Content& content, Actor& actor, PartyInventory& party_inventory, ItemId item);
/// Whether the appropriate inventory has room for `item`.
bool can_take_item(const Content& content, const Actor& actor, const PartyInventory& party_inventory, ItemId item);
/// Stores `item` for the player, or for the party if it is a party item, and applies its pickup effects. Returns false
/// if there is no room.
bool try_grant_item(const Content& content, Actor& actor, PartyInventory& party_inventory, ItemId item);
/// Returns the one-cell step of a crate at `crate` that is pushed from `pusher`.
Cell get_push_direction(Vec2 pusher, Vec2 crate);
/// Whether `crate` can occupy `cells`, ignoring creatures.
bool can_place_crate(const Terrain& terrain, std::size_t crate, CellRect cells);
/// Returns the offset of `tick` in the trap's period. The attack is telegraphed at 0.
Ticks get_trap_phase(const PropDef& kind, const Fixture& trap, Ticks tick);
/// Whether `point` is close to the boss door `door`, outside the arena.
bool is_outside_boss_door(const Terrain& terrain, const Fixture& door, Vec2 point);
/// Whether a player at `reviver_position` is close enough to revive a player at `downed_position`.
bool can_revive_player(const Terrain& terrain, Vec2 reviver_position, Vec2 downed_position);
std::optional<Interactable> find_nearest_interactable(const Terrain& terrain, const FloorState& floor,
                                                      const PartyInventory& party_inventory, const Actor& actor,
                                                      PlayerSlot slot);

/// Applies one player input, on the server and in prediction: the actor step, then pickups and fixtures. Returns the
/// index of the fixture opened or pushed, if any, since only the server drops chest loot and applies fountain healing.
std::optional<std::size_t> step_player(const InteractionContext& context, Actor& actor, PlayerSlot slot,
                                       const Input& input, std::vector<PendingEffect>& world_effects);

} // namespace bk

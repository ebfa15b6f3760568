#pragma once

#include "common/sim/interaction.hpp"
#include "server/tick/tick.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {

constexpr Angle EAST = Angle::from_degrees(0);
constexpr Angle SOUTH = Angle::from_degrees(90);
constexpr Angle WEST = Angle::from_degrees(180);

constexpr Ticks convert_seconds_to_ticks(double seconds) {
    return static_cast<Ticks>(seconds * TICKS_PER_SECOND);
}

inline Input make_walk_input(Angle heading) {
    return {.heading = heading, .strength = Input::FULL_STRENGTH, .aim = heading};
}

inline Input make_press_input(Button button, Input base_input = {}) {
    base_input.buttons.press_button(button);
    return base_input;
}

/// A world on an ASCII map with the frozen definitions, which a test steps directly, without a network.
class Scenario {
public:
    /// The players spawn exactly at the start position, without immunity.
    explicit Scenario(std::string_view ascii_map, std::string_view patch = {}, int player_count = 1);

    explicit Scenario(GameData game, int player_count = 1, std::uint8_t difficulty = 0);

    /// Runs `tick_count` ticks, applying `inputs[i]` to player slot i in each. Players without an input stand still.
    void run_ticks(Ticks tick_count, std::vector<Input> inputs = {});
    void run_ticks(Ticks tick_count, const Input& input) { run_ticks(tick_count, std::vector{input}); }
    /// Presses `button` for one tick, then releases it for one tick.
    void tap_button(Button button, const Input& base_input = {});
    /// Runs until `predicate` returns true; returns false after 30 simulated seconds.
    bool run_until(const std::function<bool()>& predicate, const std::vector<Input>& inputs = {});
    void apply_item_command(ItemCommand::Kind kind, ItemId item, PlayerSlot slot = 0);
    void grant_item(std::string_view item, PlayerSlot slot = 0) {
        ASSERT_TRUE(try_store_item(data.content, get_lobster(slot), world.state.party_inventory, get_item_id(item)));
    }
    void apply_presence_event(PresenceEvent::Kind kind, PlayerSlot slot);

    Player& get_player(PlayerSlot slot = 0) { return world.state.players.at(slot); }
    Actor& get_lobster(PlayerSlot slot = 0) { return get_player(slot).actor; }
    Monster& get_monster(std::uint32_t slot = 0) { return world.state.monsters.get_slot_item(slot); }
    ItemId get_item_id(std::string_view name) const {
        return find_id_by_name<ItemId>(data.content.items, name).value();
    }
    StatusId get_status_id(std::string_view name) const {
        return find_id_by_name<StatusId>(data.content.statuses, name).value();
    }
    bool has_active_status(const Actor& actor, std::string_view name) const {
        return find_status(actor, get_status_id(name)) != nullptr;
    }
    Pose get_pose(PlayerSlot slot = 0) { return compute_active_modifiers(data.content, get_lobster(slot)).pose; }
    int get_brightness(Cell cell) const {
        int brightness = 0;
        while (world.has_light(cell.get_centre(), brightness + 1)) {
            ++brightness;
        }
        return brightness;
    }
    int count_events(Event::Kind kind) const {
        return static_cast<int>(std::ranges::count(world.events, kind, &Event::kind));
    }

    GameData data;
    World world;
    Ticks lag_ticks = 0; ///< How far each input's view tick is behind the world.
};

} // namespace bk

#include "tests/scenario/scenario.hpp"

namespace bk {

Scenario::Scenario(std::string_view ascii_map, std::string_view patch, int player_count)
    : Scenario(load_frozen_game(ascii_map, patch), player_count) {}

Scenario::Scenario(GameData game, int player_count, std::uint8_t difficulty)
    : data(std::move(game)), world(data, 1, difficulty) {
    for (int slot = 0; slot < player_count; ++slot) {
        apply_presence_event(PresenceEvent::Kind::Join, static_cast<PlayerSlot>(slot));
        world.state.players.back().actor.position = world.get_level().start;
        world.state.players.back().actor.immunity_ticks = 0;
    }
}

void Scenario::run_ticks(Ticks tick_count, std::vector<Input> inputs) {
    inputs.resize(world.state.players.size());
    for (Ticks elapsed_ticks = 0; elapsed_ticks < tick_count; ++elapsed_ticks) {
        TickRecord record;
        for (const Player& player : world.state.players) {
            inputs[player.slot].view_tick = world.state.tick - lag_ticks;
            record.steps.push_back({player.slot, inputs[player.slot]});
        }
        run_tick(world, record);
    }
}

void Scenario::tap_button(Button button, const Input& base_input) {
    run_ticks(1, make_press_input(button, base_input));
    run_ticks(1, base_input);
}

bool Scenario::run_until(const std::function<bool()>& predicate, const std::vector<Input>& inputs) {
    for (Ticks remaining_ticks = convert_seconds_to_ticks(30); remaining_ticks > 0 && !predicate(); --remaining_ticks) {
        run_ticks(1, inputs);
    }
    return predicate();
}

void Scenario::apply_item_command(ItemCommand::Kind kind, ItemId item, PlayerSlot slot) {
    run_tick(world, {.commands = {{slot, {kind, item}}}});
}

void Scenario::apply_presence_event(PresenceEvent::Kind kind, PlayerSlot slot) {
    run_tick(world, {.presence_events = {{kind, slot}}});
}

} // namespace bk

#include "client/play/game.hpp"
#include "client/render/palette.hpp"
#include "common/cli/command_line.hpp"
#include "common/cli/report.hpp"
#include "common/core/log.hpp"
#include "common/os/directories.hpp"
#include "tests/bench/frames/views.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/support/games.hpp"

#include <numeric>

namespace bk {

namespace {

using namespace std::chrono_literals;

constexpr int CREATURE_COUNT = 500;
constexpr int LIGHT_COUNT = 100;
constexpr int FRAME_COUNT = 1200;
const sf::Vector2u WINDOW_SIZE(1920, 1080);

/// Discards draw calls, so that the timing covers the game's work and not the driver's.
struct NullRenderTarget : sf::RenderTarget {
    NullRenderTarget() { initialize(); }
    sf::Vector2u getSize() const override { return WINDOW_SIZE; }
    bool setActive(bool /*active*/) override { return false; }
};

/// Returns a game whose room fills the widest view. Every monster is awake and walking, and a fifth carry lights.
GameData make_crowded_game() {
    GameData data = load_shipped_game({"tests/bench/frames/crowd"});
    Level& level = data.floors[0] = parse_ascii_level(data.content, make_ascii_room(36, 20));
    for (int index = 0; index < CREATURE_COUNT; ++index) {
        const auto kind = find_id_by_name<CreatureId>(
            data.content.creatures, index % (CREATURE_COUNT / LIGHT_COUNT) == 0 ? "torchbearer" : "marcher");
        level.monsters.push_back(
            {kind.value(), Vec2{2_fx + Fixed::from_int(index % 29) * 1.2_fx, 2_fx + Fixed::from_int(index / 29)}});
    }
    return data;
}

void measure_frame_time(const std::string& screenshot_path) {
    log::set_threshold(log::Level::Error);
    const GameData data = make_crowded_game();
    Simulation simulation(data, 1);
    for (int player_number = 2; player_number <= 8; ++player_number) {
        simulation.add_bot(Simulation::make_connect_params(player_number), {}, Bot::Goal::Brawl);
    }
    const Settings settings;
    bool is_first_person = false;
    Game game({[&](DatagramSize) { return simulation.network.connect_client({50ms}); },
               Simulation::make_connect_params(1),
               simulation.local_content,
               {}},
              settings, is_first_person, false);
    GraphicsResources graphics(simulation.local_content.content, DataFiles(list_data_directories({})));
    sf::Vector2i pointer(WINDOW_SIZE / 2U);
    const auto draw_frame = [&](sf::RenderTarget& target) {
        graphics.canvas.begin_frame(target, 0);
        game.draw_game(target, graphics, pointer, 1.F / TICKS_PER_SECOND);
    };

    NullRenderTarget null_target;
    sf::Event zoom_out{sf::Event::MouseWheelScrolled};
    zoom_out.mouseWheelScroll = {sf::Mouse::VerticalWheel, -1};
    std::vector<double> milliseconds;
    int max_draw_calls = 0;
    std::size_t min_creature_count = SIZE_MAX;
    for (int frame = -2 * TICKS_PER_SECOND; frame < FRAME_COUNT; ++frame) {
        simulation.run_for_duration(get_tick_start_time(1));
        const Time start_time = get_steady_time();
        game.update_game(simulation.get_time(), pointer, 1.F / TICKS_PER_SECOND);
        if (game.get_session().has_scene()) {
            draw_frame(null_target);
        }
        const int draw_call_count = std::exchange(graphics.batch.draw_call_count, 0);
        if (frame < 0) {
            game.handle_event(zoom_out, graphics.canvas, pointer);
            continue;
        }
        milliseconds.push_back(std::chrono::duration<double, std::milli>(get_steady_time() - start_time).count());
        max_draw_calls = std::max(max_draw_calls, draw_call_count);
        min_creature_count = std::min(min_creature_count, game.get_session().get_scene().creatures.size());
    }
    if (sf::RenderTexture texture; !screenshot_path.empty() && texture.create(WINDOW_SIZE.x, WINDOW_SIZE.y)) {
        texture.clear(palette::NIGHT);
        draw_frame(texture);
        texture.display();
        texture.getTexture().copyToImage().saveToFile(screenshot_path);
    }
    std::ranges::sort(milliseconds);
    print_report({{"mean_ms", std::reduce(milliseconds.begin(), milliseconds.end()) / FRAME_COUNT},
                  {"p99_ms", milliseconds[FRAME_COUNT * 99 / 100]},
                  {"most_draw_calls", max_draw_calls},
                  {"fewest_creatures", min_creature_count}},
                 false);
}

} // namespace

} // namespace bk

int main(int argc, char** argv) {
    std::string screenshot_path;
    bk::CommandLine command_line("brinekeep-frames",
                                 "Measures the client's own work in a frame with 500 creatures and 100 lights.");
    command_line.add_option("--picture", "FILE.png", screenshot_path, "Save the last frame");
    return command_line.run_program(argc, argv, [&] {
        bk::measure_frame_time(screenshot_path);
        bk::compare_view_modes();
        return true;
    });
}

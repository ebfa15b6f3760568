#include "tests/bench/frames/views.hpp"

#include "client/play/game.hpp"
#include "common/os/directories.hpp"
#include "tests/netsim/harness/simulation.hpp"
#include "tests/support/games.hpp"

#include <SFML/OpenGL.hpp>
#include <fmt/core.h>

namespace bk {
namespace {

constexpr int SAMPLE_COUNT = 60;
constexpr int FRAMES_PER_SAMPLE = 30;

/// Returns the mean frame time in milliseconds, top-down and first-person, while a bot plays a floor's first 30
/// seconds.
std::array<double, 2> measure_floor_frame_times(const GameData& data, GraphicsResources& graphics,
                                                sf::RenderTexture& screen) {
    Simulation simulation(data, 1);
    const Settings settings;
    bool is_first_person = false;
    Game game({[&](DatagramSize) { return simulation.network.connect_client({}); },
               Simulation::make_connect_params(1),
               simulation.local_content,
               {}},
              settings, is_first_person, true);
    sf::Vector2i pointer(screen.getSize() / 2U);
    std::array<double, 2> means{};
    for (int sample_index = -2; sample_index < SAMPLE_COUNT; ++sample_index) {
        for (int frame = 0; frame < FRAMES_PER_SAMPLE; ++frame) {
            simulation.run_for_duration(get_tick_start_time(1));
            game.update_game(simulation.get_time(), pointer, 1.F / TICKS_PER_SECOND);
        }
        for (const bool use_first_person : {false, true}) {
            is_first_person = use_first_person;
            const Time start_time = get_steady_time();
            screen.clear(palette::NIGHT);
            graphics.canvas.begin_frame(screen, 0);
            game.draw_game(screen, graphics, pointer, 1.F / TICKS_PER_SECOND);
            screen.display();
            glFinish();
            means[use_first_person ? 1 : 0] +=
                sample_index < 0
                    ? 0
                    : std::chrono::duration<double, std::milli>(get_steady_time() - start_time).count() / SAMPLE_COUNT;
        }
    }
    return means;
}

} // namespace

void compare_view_modes() {
    const GameData campaign = load_shipped_game();
    GraphicsResources graphics(std::make_shared<const Content>(campaign.content), DataFiles(list_data_directories({})));
    sf::RenderTexture screen;
    screen.create(1280, 720);
    screen.setActive();
    fmt::print("\nA whole frame at 1280x720, drawn by {}\n\n| Floor | From above, ms | First person, ms |\n| --- | --- "
               "| --- |\n",
               reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    for (const Level& floor : campaign.floors) {
        GameData data = campaign;
        data.floors = {floor};
        const auto [top_down_ms, first_person_ms] = measure_floor_frame_times(data, graphics, screen);
        fmt::print("| {} | {:.1f} | {:.1f} |\n", floor.layout.title, top_down_ms, first_person_ms);
    }
}

} // namespace bk

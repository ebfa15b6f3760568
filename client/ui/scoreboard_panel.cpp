#include "client/ui/scoreboard_panel.hpp"

#include "client/ui/overheads.hpp"
#include "common/core/text.hpp"

#include <fmt/format.h>

namespace bk {

namespace {

constexpr float SCOREBOARD_WIDTH = 400;
constexpr float SCOREBOARD_PADDING = 14;
constexpr std::size_t MAX_SCOREBOARD_ROWS = 8;
constexpr std::size_t MAX_HIGH_SCORE_ROWS = 3;
constexpr float SCOREBOARD_ROW_HEIGHT = 13;

struct ScoreboardColumn {
    std::string_view title;
    std::int64_t PlayerStats::* field;
};

constexpr std::array<ScoreboardColumn, 5> SCOREBOARD_COLUMNS{{{"Score", &PlayerStats::score},
                                                              {"Slain", &PlayerStats::kill_count},
                                                              {"Dealt", &PlayerStats::damage_dealt},
                                                              {"Taken", &PlayerStats::damage_taken},
                                                              {"Revivals", &PlayerStats::revive_count}}};

/// Returns the rows with the highest scores, always including the local player's.
std::vector<Scoreboard::Row> select_visible_rows(const ClientGameState& session) {
    std::vector<Scoreboard::Row> rows = session.get_scoreboard().rows;
    std::erase_if(rows,
                  [&](const Scoreboard::Row& row) { return session.get_roster().find_entry(row.slot) == nullptr; });
    std::ranges::sort(rows, std::greater{}, [&](const Scoreboard::Row& row) {
        return std::pair(row.slot == session.get_local_slot(), row.stats.score);
    });
    rows.resize(std::min(rows.size(), MAX_SCOREBOARD_ROWS));
    std::ranges::sort(rows, std::greater{},
                      [](const Scoreboard::Row& row) { return std::pair(row.stats.score, row.slot); });
    return rows;
}

float get_table_height(std::size_t row_count) {
    return static_cast<float>(row_count + 1) * SCOREBOARD_ROW_HEIGHT;
}

void draw_table(Canvas& canvas, const ClientGameState& session, std::span<const Scoreboard::Row> rows,
                sf::Vector2f corner) {
    for (float right = corner.x + SCOREBOARD_WIDTH - 2 * SCOREBOARD_PADDING - 4 * 50;
         const ScoreboardColumn& column : SCOREBOARD_COLUMNS) {
        canvas.draw_text(column.title, {right, corner.y}, {palette::MUTED, Align::Right});
        for (float y = corner.y; const Scoreboard::Row& row : rows) {
            y += SCOREBOARD_ROW_HEIGHT;
            canvas.draw_text(std::to_string(row.stats.*column.field), {right, y},
                             {column.field == &PlayerStats::score ? palette::GOLD : palette::BONE, Align::Right});
        }
        right += 50;
    }
    for (const Scoreboard::Row& row : rows) {
        corner.y += SCOREBOARD_ROW_HEIGHT;
        canvas.draw_user_text(canvas.truncate_text(session.get_roster().get_player_name(row.slot), 125, true), corner,
                              {get_shell_colour(session.get_scene().get_player_colour(row.slot))});
    }
}

/// Returns the top left of the panel's content area.
sf::Vector2f draw_scoreboard_frame(Canvas& canvas, float height, std::string_view title, std::string_view subtitle,
                                   std::string_view footer) {
    const float total_height = height + 2 * SCOREBOARD_PADDING + 58;
    const sf::Vector2f corner((canvas.get_size().x - SCOREBOARD_WIDTH) / 2, (canvas.get_size().y - total_height) / 2);
    const float centre_x = canvas.get_size().x / 2;
    canvas.draw_panel({corner, {SCOREBOARD_WIDTH, total_height}}, false, 0.94F);
    canvas.draw_text(title, {centre_x, corner.y + SCOREBOARD_PADDING}, {palette::GOLD, Align::Centre, 2});
    canvas.draw_text(subtitle, {centre_x, corner.y + SCOREBOARD_PADDING + 23}, {palette::BONE, Align::Centre});
    canvas.draw_text(footer, {centre_x, corner.y + total_height - SCOREBOARD_PADDING - 7},
                     {palette::MUTED, Align::Centre});
    return corner + sf::Vector2f(SCOREBOARD_PADDING, SCOREBOARD_PADDING + 42);
}

} // namespace

void draw_floor_summary(Canvas& canvas, const ClientGameState& session) {
    const std::vector<Scoreboard::Row> rows = select_visible_rows(session);
    const std::string subtitle =
        fmt::format("It took {}. Next: {}.", format_minutes_seconds(session.get_scoreboard().time),
                    session.get_terrain().get_layout().title);
    draw_table(canvas, session, rows,
               draw_scoreboard_frame(canvas, get_table_height(rows.size()),
                                     fmt::format("Floor {} is behind you", session.get_floor_index()),
                                     canvas.truncate_text(subtitle, SCOREBOARD_WIDTH - 2 * SCOREBOARD_PADDING),
                                     "Click to go on"));
}

void draw_run_summary(Canvas& canvas, const ClientGameState& session) {
    const Scene& scene = session.get_scene();
    const Scoreboard& scoreboard = session.get_scoreboard();
    const bool has_won_treasure = std::ranges::any_of(scene.creatures, [&](const VisibleCreature& other) {
        return session.get_content()[other.view.kind].is_final_boss;
    });
    const std::vector<Scoreboard::Row> rows = select_visible_rows(session);
    const auto high_scores =
        std::span(scoreboard.high_scores).first(std::min(scoreboard.high_scores.size(), MAX_HIGH_SCORE_ROWS));
    const int wipe_count = scene.progress.wipe_count;
    const RunConfig& run_config = session.get_roster().run_config;
    const std::string run_details = run_config.is_generated()
                                        ? fmt::format("on seed {}", run_config.seed)
                                        : fmt::format("with {} wipe{}", wipe_count, wipe_count == 1 ? "" : "s");
    sf::Vector2f position =
        draw_scoreboard_frame(canvas, get_table_height(rows.size()) + get_table_height(high_scores.size()) + 6,
                              scene.progress.has_lost ? fmt::format("Lost at depth {}", session.get_floor_index() + 1)
                              : has_won_treasure      ? "The lost treasure is yours!"
                                                      : "You are free!",
                              fmt::format("{} points in {}, {}", scene.party_inventory.score,
                                          format_minutes_seconds(scoreboard.time), run_details),
                              fmt::format("A new run begins in {}", to_whole_seconds(scene.progress.countdown)));
    draw_table(canvas, session, rows, position);
    position.y += get_table_height(rows.size()) + 6;
    canvas.draw_text(run_config.mode == RunConfig::Mode::Daily ? "The best runs here on this day"
                                                               : "The best runs here",
                     position, {palette::MUTED});
    for (const HighScore& run : high_scores) {
        position.y += SCOREBOARD_ROW_HEIGHT;
        canvas.draw_user_text(canvas.truncate_text(run.names, 125, true), position);
        canvas.draw_text(std::to_string(run.score),
                         position + sf::Vector2f(SCOREBOARD_WIDTH - 2 * SCOREBOARD_PADDING - 200, 0),
                         {palette::GOLD, Align::Right});
        canvas.draw_text(
            canvas.truncate_text(
                fmt::format("floor {}, {}, {}", run.floor, run.difficulty, format_minutes_seconds(run.time)), 180),
            position + sf::Vector2f(SCOREBOARD_WIDTH - 2 * SCOREBOARD_PADDING, 0), {palette::BONE, Align::Right});
    }
}

} // namespace bk

#include "client/viewer/timeline_panel.hpp"

#include "client/ui/observer_panel.hpp"
#include "common/core/text.hpp"

#include <cmath>
#include <fmt/core.h>

namespace bk {
namespace {

constexpr float TIMELINE_PANEL_HEIGHT = 84;
constexpr float MARKER_HOVER_DISTANCE = 3;

/// The bar's rectangle, and the mapping of positions onto its interior.
struct Timeline {
    Timeline(const Canvas& canvas, const RecordingPlayback& playback)
        : panel(get_observer_panel_rect(canvas, TIMELINE_PANEL_HEIGHT)),
          bar(panel.left + OBSERVER_PANEL_PADDING, panel.top + 27, panel.width - 2 * OBSERVER_PANEL_PADDING, 9),
          length(static_cast<float>(playback.get_length())) {}

    float get_x(Ticks position) const {
        return std::round(bar.left + 2 + (bar.width - 4) * static_cast<float>(position) / length);
    }
    Ticks get_position(float x) const {
        return static_cast<Ticks>(std::clamp((x - bar.left - 2) / (bar.width - 4), 0.F, 1.F) * length);
    }
    /// The markers above and below the bar count as part of it.
    bool contains_point(sf::Vector2f point) const {
        return sf::FloatRect(bar.left, bar.top - 9, bar.width, bar.height + 16).contains(point);
    }

    sf::FloatRect panel;
    sf::FloatRect bar;
    float length;
};

/// Each kind has its own shape and row: a line through the bar, a skull above it, and a cross below it.
void draw_marker(Canvas& canvas, const Timeline& timeline, Marker::Kind kind, float x) {
    SpriteBatch& batch = canvas.get_batch();
    const float top = timeline.bar.top;
    if (kind == Marker::Kind::Floor) {
        batch.fill_rect({x - 1, top - 2, 3, 13}, palette::OUTLINE);
        batch.fill_rect({x, top - 1, 1, 11}, palette::BONE);
    } else if (kind == Marker::Kind::Boss) {
        canvas.draw_icon(canvas.get_atlas().get_sprite("hud_skull"), {x, top - 4});
    } else {
        for (const float offset : {-2.F, -1.F, 0.F, 1.F, 2.F}) {
            batch.fill_rect({x + offset, top + 12 + offset, 1, 1}, palette::HEALTH);
            batch.fill_rect({x + offset, top + 12 - offset, 1, 1}, palette::HEALTH);
        }
    }
}

/// Returns the marker that is nearest to `pointer`, or null if none is close.
const Marker* draw_markers(Canvas& canvas, const Timeline& timeline, const std::vector<Marker>& markers,
                           sf::Vector2f pointer) {
    const Marker* hovered_marker = nullptr;
    std::pair best_rank(true, MARKER_HOVER_DISTANCE);
    const Marker::Kind hovered_kind = pointer.y < timeline.bar.top                         ? Marker::Kind::Boss
                                      : pointer.y > timeline.bar.top + timeline.bar.height ? Marker::Kind::Down
                                                                                           : Marker::Kind::Floor;
    std::array<float, 3> last_x{}; // By kind. Markers on the same pixel are drawn once.
    for (const Marker& marker : markers) {
        const float x = timeline.get_x(marker.position);
        if (std::exchange(last_x[static_cast<std::size_t>(marker.kind)], x) != x) {
            draw_marker(canvas, timeline, marker.kind, x);
        }
        if (const std::pair rank(marker.kind != hovered_kind, std::abs(x - pointer.x));
            rank < best_rank && rank.second <= MARKER_HOVER_DISTANCE) {
            best_rank = rank;
            hovered_marker = &marker;
        }
    }
    return hovered_marker;
}

std::string describe_marker(const Marker& marker) {
    return fmt::format("{}  {}{}", format_minutes_seconds(marker.position), marker.label,
                       marker.kind == Marker::Kind::Down ? " is down" : "");
}

/// Draws `text` in a box that sits on top of the panel.
void draw_panel_notice(Canvas& canvas, const sf::FloatRect& panel, std::string_view text) {
    const std::vector<std::string> lines = canvas.wrap_text(text, panel.width - 2 * OBSERVER_PANEL_PADDING);
    const float height = static_cast<float>(lines.size()) * Canvas::LINE_HEIGHT + 10;
    canvas.draw_panel({panel.left, panel.top - height - 1, panel.width, height}, false, 0.9F);
    canvas.draw_paragraph(text, {panel.left + OBSERVER_PANEL_PADDING, panel.top - height + 6},
                          panel.width - 2 * OBSERVER_PANEL_PADDING);
}

} // namespace

std::optional<Ticks> find_timeline_position(const Canvas& canvas, const RecordingPlayback& playback, sf::Vector2f point,
                                            bool is_dragging) {
    const Timeline timeline(canvas, playback);
    return is_dragging || timeline.contains_point(point) ? std::optional(timeline.get_position(point.x)) : std::nullopt;
}

void draw_timeline_panel(Canvas& canvas, const RecordingPlayback& playback, const Controls& controls,
                         const TimelineStatus& status, sf::Vector2f pointer) {
    const Timeline timeline(canvas, playback);
    const Ticks position = playback.get_position();
    const std::string speed_label = position == playback.get_length() ? "ended"
                                    : playback.is_paused              ? "paused"
                                                                      : fmt::format("{}x", playback.speed);
    const std::array control_lines{
        controls.expand_placeholders("{roll} pause  {left} {right} skip  {up} {down} speed"),
        controls.expand_placeholders(std::string("{health_potion}/{mana_potion} marker  {view} view") +
                                     (playback.count_followable_players() > 1 ? "  {interact} next player" : "")),
        controls.expand_placeholders(std::string(status.clip_start ? "{camp} save clip" : "{camp} start clip") +
                                     (!status.is_kept   ? ""
                                      : *status.is_kept ? "  {lantern} unkeep"
                                                        : "  {lantern} keep") +
                                     (status.clip_start ? "  Esc cancel" : "  Esc leave"))};
    draw_observer_panel(canvas, playback, TIMELINE_PANEL_HEIGHT,
                        fmt::format("{}  {} / {}", speed_label, format_minutes_seconds(position),
                                    format_minutes_seconds(playback.get_length())),
                        control_lines);
    canvas.draw_bar({timeline.bar.left, timeline.bar.top}, timeline.bar.width,
                    static_cast<float>(position) / timeline.length, palette::GOLD);
    if (status.clip_start) {
        const auto [left, right] = std::minmax({timeline.get_x(*status.clip_start), timeline.get_x(position)});
        canvas.get_batch().fill_rect({left, timeline.bar.top + 1, right - left + 1, 7}, palette::MANA);
    }
    const Marker* hovered_marker = draw_markers(canvas, timeline, playback.get_index().markers, pointer);
    canvas.flush_batches();
    if (!status.notice.empty()) {
        draw_panel_notice(canvas, timeline.panel, status.notice);
    } else if (timeline.contains_point(pointer)) {
        draw_panel_notice(canvas, timeline.panel,
                          hovered_marker != nullptr ? describe_marker(*hovered_marker)
                                                    : format_minutes_seconds(timeline.get_position(pointer.x)));
    }
    canvas.flush_batches();
}

} // namespace bk

#include "client/ui/network_panel.hpp"

#include <fmt/core.h>

namespace bk {

void NetworkPanel::update_statistics(const SessionStats& stats, float seconds) {
    ++frame_count_;
    elapsed_seconds_ += seconds;
    if (elapsed_seconds_ < 1) {
        return;
    }
    const auto compute_rate = [&](auto count) { return static_cast<float>(count) / elapsed_seconds_; };
    const auto format_milliseconds = [](double ticks) {
        return fmt::format("{:.0f} ms", ticks * 1000 / TICKS_PER_SECOND);
    };
    rows_ = {
        {"Frames", fmt::format("{:.0f} /s", compute_rate(frame_count_))},
        {"Snapshots", fmt::format("{:.0f} /s", compute_rate(stats.snapshot_count - previous_stats_.snapshot_count))},
        {"Received",
         fmt::format("{:.1f} kB/s", compute_rate(stats.received_bytes - previous_stats_.received_bytes) / 1000)},
        {"Input to reply", format_milliseconds(stats.inputs_in_flight)},
        {"View behind", format_milliseconds(stats.view_delay)},
        {"Corrections", std::to_string(stats.correction_count)}};
    previous_stats_ = stats;
    elapsed_seconds_ = 0;
    frame_count_ = 0;
}

void NetworkPanel::draw_statistics(Canvas& canvas) const {
    const float height = static_cast<float>(rows_.size()) * Canvas::LINE_HEIGHT + 16;
    const sf::FloatRect area(canvas.get_size().x - 147, canvas.get_size().y - 80 - height, 140, height);
    canvas.draw_panel(area, false, 0.9F);
    for (float y = area.top + 10; const auto& [label, value] : rows_) {
        canvas.draw_text(label, {area.left + 9, y}, {palette::MUTED});
        canvas.draw_text(value, {area.left + area.width - 9, y}, {palette::BONE, Align::Right});
        y += Canvas::LINE_HEIGHT;
    }
}

} // namespace bk

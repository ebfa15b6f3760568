#include "client/ui/announcements.hpp"

#include "client/ui/title_art.hpp"

#include <fmt/core.h>
#include <ranges>

namespace bk {
namespace {

constexpr std::size_t MAX_NOTIFICATIONS = 6;

const Fixture* find_nearest_hint(const Terrain& terrain, Vec2 position) {
    const Fixture* nearest = nullptr;
    for (const std::size_t index : terrain.get_fixtures(PropDef::InteractionKind::Hint)) {
        const Fixture& hint = terrain.get_layout().fixtures[index];
        if (are_overlapping(terrain.get_fixture_body(index), {position, {}}) &&
            terrain.has_line_of_sight(position, hint.position) &&
            (nearest == nullptr ||
             get_squared_length(hint.position - position) < get_squared_length(nearest->position - position))) {
            nearest = &hint;
        }
    }
    return nearest;
}

void draw_headline(Canvas& canvas, std::string_view headline, std::string_view detail, sf::Color colour,
                   float opacity = 1) {
    const sf::Vector2f position(canvas.get_size().x / 2, canvas.get_size().y * 0.2F);
    canvas.draw_text(headline, position, {apply_opacity(colour, opacity), Align::Centre, 2});
    canvas.draw_text(detail, position + sf::Vector2f(0, 24), {apply_opacity(palette::BONE, opacity), Align::Centre});
}

} // namespace

void Announcements::post_notification(std::string line, float seconds) {
    if (notifications_.size() == MAX_NOTIFICATIONS) {
        notifications_.erase(notifications_.begin());
    }
    notifications_.push_back({std::move(line), seconds});
}

void Announcements::reset_to_scene(const ClientGameState& session) {
    banner_ = hint_ = {};
    notifications_.clear();
    roster_ = session.get_roster();
    floor_instance_id_ = session.get_scene().floor_instance_id;
    wipe_count_ = session.get_scene().progress.wipe_count;
}

void Announcements::sync_roster(const ClientGameState& session) {
    const auto post_differences = [&](const Roster& source, const Roster& excluded, std::string_view verb) {
        for (const Roster::Entry& entry : source.entries) {
            if ((entry.slot != session.get_local_slot() || session.is_observer()) &&
                excluded.find_entry(entry.slot) == nullptr) {
                post_notification(fmt::format("{} {}", entry.name, verb));
            }
        }
    };
    if (!roster_.entries.empty()) {
        post_differences(session.get_roster(), roster_, "joined");
        post_differences(roster_, session.get_roster(), "left");
    }
    roster_ = session.get_roster();
}

void Announcements::sync_spectators(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (spectator_names_ && std::ranges::count(*spectator_names_, name) == 0) {
            post_notification(name + " is watching");
        }
    }
    spectator_names_ = names;
}

void Announcements::update_messages(const ClientGameState& session, float seconds) {
    const Scene& scene = session.get_scene();
    banner_.remaining_seconds -= seconds;
    hint_.remaining_seconds -= seconds;
    std::erase_if(notifications_, [&](TimedText& line) { return (line.remaining_seconds -= seconds) < 0; });
    if (std::exchange(floor_instance_id_, scene.floor_instance_id) != scene.floor_instance_id) {
        banner_ = {session.get_terrain().get_layout().title, 3};
        hint_ = {};
    } else if (scene.progress.wipe_count > wipe_count_) {
        banner_ = {"The dark takes you back", 3};
    }
    wipe_count_ = scene.progress.wipe_count;
    if (std::ranges::count(session.get_events(), Event::Kind::Checkpoint, &Event::kind) > 0) {
        banner_ = {"Checkpoint", 2};
    }
    if (std::ranges::count(session.get_events(), Event::Kind::Triggered, &Event::kind) > 0) {
        post_notification("A gate grinds open");
    }
    if (const Fixture* hint = find_nearest_hint(session.get_terrain(), scene.local_player.position)) {
        hint_ = {hint->text, 2};
    }
    sync_roster(session);
    sync_spectators(session.get_spectator_list().names);
}

void Announcements::draw_messages(Canvas& canvas, const ClientGameState& session, const Controls& controls) const {
    const Scene& scene = session.get_scene();
    const sf::Vector2f size = canvas.get_size();
    if (scene.local_player.is_down()) {
        draw_headline(canvas,
                      session.is_observer()
                          ? fmt::format("{} is down", session.get_roster().get_player_name(scene.slot))
                          : "You are down",
                      fmt::format("{}Respawning in {}.", session.is_observer() ? "" : "A friend can revive you. ",
                                  scene.local_player_view.respawn_seconds),
                      palette::HEALTH);
        canvas.draw_gauge({size.x / 2, size.y * 0.2F + 40}, 80,
                          static_cast<float>(scene.local_player_view.revival_progress) / CreatureView::FULL_FRACTION,
                          palette::GOLD);
    } else if (scene.progress.countdown > 0) {
        draw_headline(canvas,
                      fmt::format("{} in {}", scene.progress.is_at_boss_door ? "Entering" : "Leaving",
                                  to_whole_seconds(scene.progress.countdown)),
                      session.is_observer() ? "" : "Stay here, and the whole party comes along", palette::GOLD);
    } else if (banner_.remaining_seconds > 0) {
        draw_headline(canvas, banner_.text, "", palette::BONE, banner_.remaining_seconds * 2);
    }
    if (hint_.remaining_seconds > 0 && !session.is_observer()) {
        draw_notice(canvas, controls.expand_placeholders(hint_.text), size.y - 72, palette::BONE,
                    hint_.remaining_seconds * 3);
    }
    float y = size.y - bottom_margin;
    for (const TimedText& notification : std::views::reverse(notifications_)) {
        const std::vector<std::string> lines = canvas.wrap_text(notification.text, size.x - 300);
        for (const std::string& line : std::views::reverse(lines)) {
            y -= Canvas::LINE_HEIGHT;
            canvas.draw_user_text(line, {size.x - 7, y},
                                  {apply_opacity(palette::BONE, notification.remaining_seconds * 2), Align::Right});
        }
    }
}

} // namespace bk

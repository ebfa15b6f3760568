#include "common/recording/marker_detector.hpp"

namespace bk {

void MarkerDetector::detect_markers(const RecordedFrame& frame, const Content& content, std::vector<Marker>& markers) {
    const bool is_new_run = std::exchange(was_over_, frame.progress.is_over()) && !was_over_;
    if (std::exchange(floor_index_, frame.floor->index) != frame.floor->index || is_new_run) {
        markers.push_back({Marker::Kind::Floor, frame.position, frame.floor->layout.title});
    }
    const auto boss = std::ranges::find_if(frame.monsters, [&](const RecordedEntity<CreatureView>& monster) {
        return content[monster.view.kind].is_boss && monster.view.is_awake && monster.view.health > 0;
    });
    if (!std::exchange(was_boss_awake_, boss != frame.monsters.end()) && was_boss_awake_) {
        markers.push_back({Marker::Kind::Boss, frame.position, content[boss->view.kind].title});
    }
    const auto previous_standing_players = std::exchange(standing_players_, {});
    for (const RecordedEntity<CreatureView>& player : frame.players) {
        const std::size_t slot = player.key % MAX_PLAYER_SLOTS;
        standing_players_[slot] = player.view.health > 0;
        // A wipe revives everyone in the tick in which the last player goes down, so no frame shows that player down.
        const bool is_wiped = wipe_count_ && frame.progress.wipe_count > *wipe_count_;
        if (previous_standing_players[slot] && (!standing_players_[slot] || is_wiped)) {
            markers.push_back(
                {Marker::Kind::Down, frame.position, std::string(frame.party->roster.get_player_name(player.key))});
        }
    }
    wipe_count_ = frame.progress.wipe_count;
}

} // namespace bk

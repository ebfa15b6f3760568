#pragma once

#include "client/session/client_session.hpp"
#include "client/ui/announcements.hpp"
#include "client/ui/camp_panel.hpp"
#include "client/ui/chat_box.hpp"
#include "client/ui/damage_indicators.hpp"
#include "client/ui/network_panel.hpp"
#include "client/ui/overheads.hpp"
#include "client/ui/pack_panel.hpp"

namespace bk {

/// Everything drawn over the world during play, and which of its panels is open.
class Hud {
public:
    /// `controls` must outlive the Hud.
    explicit Hud(const Controls& controls) : controls_(controls) {}

    /// Opens or closes the panel bound to `action`, if any.
    void toggle_panel(Action action);
    /// Call only while the chat input is open.
    void handle_chat_event(const sf::Event& event, ClientSession& session);
    /// Returns false if `point` is on no panel, so that the click is gameplay input.
    bool handle_click(sf::Vector2f point, ClientSession& session);
    /// Closes the floor's summary, unless it has only just opened.
    void dismiss_summary();
    /// Discards whatever refers to an earlier moment, such as a summary, a notification or a ping. Call it after a
    /// seek.
    void reset_to_scene(const ClientGameState& session);
    /// Call once after each update of the session.
    void update_hud(const ClientGameState& session, float seconds);
    void draw_hud(Canvas& canvas, const ClientGameState& session, const WorldView& world, const SceneRenderer& renderer,
                  const FirstPersonCamera& camera, sf::Vector2f pointer);

    bool is_typing() const { return chat_.is_open(); }
    bool needs_pointer() const { return panel_ == Panel::Pack || panel_ == Panel::Camp; }
    bool is_map_open() const { return panel_ == Panel::Map; }
    /// Returns false if no panel was open.
    bool close_panel();

    Announcements announcements;

private:
    enum class Panel : std::uint8_t { None, Pack, Camp, Map, Summary };

    const Controls& controls_;
    Panel panel_ = Panel::None;
    PackPanel pack_;
    CampPanel camp_;
    ChatBox chat_;
    PingMarkers pings_;
    DamageIndicators damage_indicators_;
    NetworkPanel network_;
    bool is_network_panel_open_ = false;
    std::uint32_t floor_instance_id_ = 0;
    std::optional<std::uint32_t> floor_index_;
    float summary_remaining_seconds_ = 0;
    int wipe_count_ = 0;
    decltype(Camp::offer) previous_offer_;
    float seconds_since_change_ = 0;
    bool was_camp_shown_ = false; ///< The camp panel opens automatically once per floor.
};

} // namespace bk

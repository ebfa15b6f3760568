#include "client/ui/hud.hpp"

#include "client/ui/item_card.hpp"
#include "client/ui/map_panel.hpp"
#include "client/ui/scoreboard_panel.hpp"
#include "client/ui/status_panels.hpp"
#include "common/sim/interaction.hpp"

namespace bk {
namespace {

/// How long a panel ignores clicks after it changes, since they were meant for its previous content.
constexpr float CLICK_DELAY_SECONDS = 0.6F;
constexpr float SUMMARY_SECONDS = 6;

/// Shows the relic or weapon that the Interact button would take.
void draw_nearby_pickup(Canvas& canvas, const Terrain& terrain, const Scene& scene) {
    const std::optional<Interactable> nearest =
        find_nearest_interactable(terrain, scene.floor, scene.party_inventory, scene.local_player, scene.slot);
    if (nearest && nearest->kind == Interactable::Kind::Pickup) {
        if (const ItemId item = scene.floor.pickups[nearest->index].item;
            terrain.get_content()[item].owner >= ItemDef::Owner::Relics) {
            draw_item_comparison(canvas, terrain.get_content(), scene.local_player, item,
                                 {canvas.get_size().x - 7, 70});
        }
    }
}

} // namespace

void Hud::toggle_panel(Action action) {
    const auto toggle_selection = [&](Panel panel) { panel_ = panel_ == panel ? Panel::None : panel; };
    switch (action) {
    case Action::Chat: chat_.open_input(); break;
    case Action::Pack: toggle_selection(Panel::Pack); break;
    case Action::Camp: toggle_selection(Panel::Camp); break;
    case Action::Map: toggle_selection(Panel::Map); break;
    case Action::Network: is_network_panel_open_ = !is_network_panel_open_; break;
    default: break;
    }
}

void Hud::handle_chat_event(const sf::Event& event, ClientSession& session) {
    if (const std::optional<Chat> line = chat_.handle_event(event)) {
        session.send_message(*line);
    }
}

void Hud::dismiss_summary() {
    if (panel_ == Panel::Summary && summary_remaining_seconds_ < SUMMARY_SECONDS - CLICK_DELAY_SECONDS) {
        panel_ = Panel::None;
    }
}

void Hud::reset_to_scene(const ClientGameState& session) {
    panel_ = panel_ == Panel::Summary ? Panel::None : panel_;
    floor_instance_id_ = session.get_scene().floor_instance_id;
    floor_index_ = session.get_floor_index();
    wipe_count_ = session.get_scene().progress.wipe_count;
    pings_ = {};
    damage_indicators_ = {};
    announcements.reset_to_scene(session);
}

bool Hud::handle_click(sf::Vector2f point, ClientSession& session) {
    if (panel_ == Panel::Summary) {
        dismiss_summary();
        return true;
    }
    const auto try_click_panel = [&](const auto& panel) {
        if (const std::optional<ItemCommand> command = panel.get_command();
            panel.contains_point(point) && command && !session.is_observer() &&
            seconds_since_change_ > CLICK_DELAY_SECONDS) {
            session.send_message(*command);
        }
        return panel.contains_point(point);
    };
    return (panel_ == Panel::Pack && try_click_panel(pack_)) || (panel_ == Panel::Camp && try_click_panel(camp_));
}

bool Hud::close_panel() {
    if (chat_.is_open()) {
        chat_.close_input();
        return true;
    }
    return std::exchange(panel_, Panel::None) != Panel::None;
}

void Hud::update_hud(const ClientGameState& session, float seconds) {
    const Scene& scene = session.get_scene();
    const bool is_new_floor = std::exchange(floor_instance_id_, scene.floor_instance_id) != scene.floor_instance_id;
    if (std::exchange(wipe_count_, scene.progress.wipe_count) != scene.progress.wipe_count || is_new_floor) {
        panel_ = Panel::None;
        pings_ = {};
        was_camp_shown_ = was_camp_shown_ && !is_new_floor;
    }
    summary_remaining_seconds_ -= seconds;
    if (const auto previous_floor = std::exchange(floor_index_, session.get_floor_index());
        previous_floor && *previous_floor < session.get_floor_index()) {
        panel_ = Panel::Summary;
        summary_remaining_seconds_ = SUMMARY_SECONDS;
    } else if (panel_ == Panel::Summary && summary_remaining_seconds_ < 0) {
        panel_ = Panel::None;
    }
    if (!CampPanel::has_content(scene.camp)) {
        panel_ = panel_ == Panel::Camp ? Panel::None : panel_;
    } else if (panel_ != Panel::Summary && scene.camp.is_shop_open && !std::exchange(was_camp_shown_, true)) {
        panel_ = Panel::Camp;
        seconds_since_change_ = 0;
    }
    seconds_since_change_ =
        std::exchange(previous_offer_, scene.camp.offer) == scene.camp.offer ? seconds_since_change_ + seconds : 0;
    announcements.update_messages(session, panel_ == Panel::Camp || panel_ == Panel::Summary ? 0 : seconds);
    chat_.update_lines(session, seconds);
    pings_.update_markers(session, seconds);
    damage_indicators_.update_indicators(session, seconds);
    network_.update_statistics(session.get_stats(), seconds);
}

void Hud::draw_hud(Canvas& canvas, const ClientGameState& session, const WorldView& world,
                   const SceneRenderer& renderer, const FirstPersonCamera& camera, sf::Vector2f pointer) {
    const Scene& scene = session.get_scene();
    draw_world_overlays(canvas, session, world, pings_, renderer, controls_);
    if (renderer.is_first_person()) {
        damage_indicators_.draw_indicators(canvas, session, camera);
    }
    canvas.flush_batches();
    draw_status_panels(canvas, session, controls_);
    if (panel_ != Panel::Camp && panel_ != Panel::Summary && !scene.progress.is_over()) {
        announcements.draw_messages(canvas, session, controls_);
        if (CampPanel::has_content(scene.camp)) {
            canvas.draw_text(
                controls_.expand_placeholders(scene.camp.offer.empty() ? "{camp}: shop" : "{camp}: choose your relic"),
                {canvas.get_size().x - 7, 58}, {palette::GOLD, Align::Right});
        }
    }
    chat_.draw_chat(canvas);
    if (is_network_panel_open_ && panel_ == Panel::None) {
        network_.draw_statistics(canvas);
    }
    canvas.flush_batches();
    if (scene.progress.is_over()) {
        draw_run_summary(canvas, session);
    } else if (panel_ == Panel::Summary) {
        draw_floor_summary(canvas, session);
    } else if (panel_ == Panel::Pack) {
        pack_.draw_inventory(canvas, session.get_content(), scene, pointer, !session.is_observer());
    } else if (panel_ == Panel::Camp) {
        camp_.draw_camp(canvas, session.get_content(), scene, pointer, controls_.get_control_name(Action::Camp));
    } else if (panel_ == Panel::Map) {
        draw_map(canvas, session.get_terrain(), scene, world.get_light_field(),
                 session.is_observer() ? session.get_roster().get_player_name(scene.slot) : "You");
    } else if (!session.is_observer()) {
        draw_nearby_pickup(canvas, session.get_terrain(), scene);
    }
    canvas.flush_batches();
}

} // namespace bk

#include "client/ui/overheads.hpp"

#include "client/ui/name_tag_layout.hpp"
#include "common/sim/interaction.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>
#include <tuple>

namespace bk {
namespace {

float to_fraction(int wire_value) {
    return static_cast<float>(wire_value) / CreatureView::FULL_FRACTION;
}

std::string_view get_interaction_verb(PropDef::InteractionKind use) {
    switch (use) {
    case PropDef::InteractionKind::Lever: return "Pull";
    case PropDef::InteractionKind::Crate: return "Push";
    case PropDef::InteractionKind::Portal: return "Step through";
    case PropDef::InteractionKind::Fountain: return "Heal the party";
    default: return "Open";
    }
}

struct WorldOverlayRenderer {
    Canvas& canvas;
    const ClientGameState& session;
    const Content& content;
    const Scene& scene;
    const SceneRenderer& renderer;

    sf::Vector2f project_to_canvas(Vec2 position, float height) const {
        return canvas.to_canvas_units(renderer.project_point(to_pixels(position), height).screen_position);
    }

    void draw_prompt(sf::Vector2f anchor, std::string_view key_name, std::string_view action) const {
        // In first person, an object within interaction range is too near to anchor a prompt to.
        anchor = renderer.is_first_person()
                     ? sf::Vector2f(canvas.get_size().x / 2, std::floor(canvas.get_size().y * 0.58F))
                     : anchor;
        const float key_width = key_name.empty() ? 0 : canvas.measure_text(key_name) + 11;
        anchor.x -= std::floor((key_width + canvas.measure_text(action)) / 2);
        if (!key_name.empty()) {
            canvas.get_batch().fill_rect({anchor.x - 1, anchor.y - 3, key_width - 3, 13}, palette::GOLD);
            canvas.get_batch().fill_rect({anchor.x, anchor.y - 2, key_width - 5, 11}, palette::OUTLINE);
            canvas.draw_text(key_name, {anchor.x + 3, anchor.y}, {palette::GOLD});
        }
        canvas.draw_text(action, {anchor.x + key_width, anchor.y});
    }

    void draw_edge_arrow(sf::Vector2f target, sf::Color colour) const {
        const sf::Vector2f canvas_centre = canvas.get_size() / 2.F;
        const sf::Vector2f offset = target - canvas_centre;
        const float edge_scale = std::min((canvas_centre.x - 10) / std::max(1.F, std::abs(offset.x)),
                                          (canvas_centre.y - 10) / std::max(1.F, std::abs(offset.y)));
        canvas.draw_icon(canvas.get_atlas().get_sprite("hud_arrow"), canvas_centre + offset * edge_scale,
                         {.colour = colour, .degrees = std::atan2(offset.y, offset.x) / DEGREE});
    }

    void draw_name_tag(std::string_view name, sf::Vector2f anchor, sf::Color colour, NameTagLayout& tag_layout) const {
        constexpr float TEXT_SCALE = 0.9F;
        constexpr float TAG_HEIGHT = 8;
        const float width = canvas.measure_user_text(name) * TEXT_SCALE + 2;
        if (const std::optional<sf::FloatRect> tag_rect =
                tag_layout.place_tag({anchor.x - width / 2, anchor.y - 9, width, TAG_HEIGHT})) {
            canvas.draw_user_text(name, {anchor.x, tag_rect->top}, {colour, Align::Centre, TEXT_SCALE});
        }
    }

    void draw_teammate_tag(const VisibleCreature& creature, NameTagLayout& tag_layout) const {
        if (renderer.is_first_person() && !creature.is_down() &&
            is_within_distance(creature.position, scene.local_player.position, 0.6_fx)) {
            return;
        }
        const sf::Color colour = get_shell_colour(scene.get_player_colour(creature.id.key));
        const sf::Vector2f anchor = project_to_canvas(
            creature.position, canvas.get_atlas()[content[creature.view.kind].sprite].get_height() + 1);
        if (!sf::FloatRect({0, -40}, canvas.get_size() + sf::Vector2f(0, 20)).contains(anchor)) {
            draw_edge_arrow(anchor, colour);
            return;
        }
        draw_name_tag(session.get_roster().get_player_name(creature.id.key), anchor, colour, tag_layout);
        if (creature.is_down()) {
            canvas.draw_gauge(anchor + sf::Vector2f(0, 4), 30, to_fraction(creature.view.revival_progress),
                              palette::GOLD);
        }
    }

    /// Earlier tags get the best positions: downed players first, then teammates who are not behind a wall.
    void draw_teammate_tags() const {
        struct TeammateTag {
            const VisibleCreature* creature;
            bool is_hidden;
        };
        std::vector<TeammateTag> teammates;
        for (const VisibleCreature& creature : scene.creatures) {
            if (creature.is_player()) {
                teammates.push_back({&creature, renderer.project_point(to_pixels(creature.position), 0).is_hidden});
            }
        }
        std::ranges::sort(teammates, {}, [](const TeammateTag& teammate) {
            return std::tuple(!teammate.creature->is_down(), teammate.is_hidden, teammate.creature->id.key);
        });
        NameTagLayout tag_layout;
        for (const TeammateTag& teammate : teammates) {
            draw_teammate_tag(*teammate.creature, tag_layout);
        }
    }

    void draw_health_bars(const LightField& light) const {
        for (const VisibleCreature& creature : scene.creatures) {
            const CreatureDef& kind = content[creature.view.kind];
            if (!creature.is_player() && !creature.is_down() && !kind.is_boss &&
                creature.view.health < CreatureView::FULL_FRACTION &&
                light.sample_floor(to_pixels(creature.position)).level > 0.02F &&
                !renderer.project_point(to_pixels(creature.position), 0).is_hidden) {
                canvas.draw_gauge(
                    project_to_canvas(creature.position, canvas.get_atlas()[kind.sprite].get_height() + 2), 22,
                    to_fraction(creature.view.health), palette::HEALTH);
            }
        }
    }

    void draw_ping(const PingMarkers::Marker& marker) const {
        const sf::Color colour = apply_opacity(get_shell_colour(scene.get_player_colour(marker.ping.sender_slot)),
                                               (PingMarkers::LIFETIME_SECONDS - marker.age) * 2);
        const sf::Vector2f anchor = project_to_canvas(marker.ping.position, 0);
        if (sf::FloatRect({}, canvas.get_size()).contains(anchor)) {
            canvas.get_batch().draw_sprite(canvas.get_atlas().get_sprite("ping").get_frame(Pose::Idle, marker.age),
                                           anchor, {.colour = colour, .scale = {2, 2}});
        } else {
            draw_edge_arrow(anchor, colour);
        }
    }

    void draw_fixture_prompt(std::size_t index, std::string_view key_name) const {
        const Fixture& fixture = session.get_terrain().get_layout().fixtures[index];
        const Vec2 fixture_centre = session.get_terrain().get_fixture_body(index).centre;
        const sf::Vector2f anchor =
            project_to_canvas(fixture_centre, fixture_centre.y < scene.local_player.position.y + 0.6_fx ? 36 : -14);
        if (scene.progress.is_at_boss_door && fixture.destination) {
            return;
        }
        if (!fixture.opened_by.empty()) {
            draw_prompt(anchor, "", fixture.destination ? "Sealed" : "Opens from elsewhere");
        } else if (!fixture.key || scene.floor.fixtures[index].is_unlocked) {
            draw_prompt(anchor, key_name,
                        scene.floor.fixtures[index].is_open ? "Close"
                                                            : get_interaction_verb(content[fixture.prop].use));
        } else if (scene.party_inventory.keys.count_item(*fixture.key) > 0) {
            draw_prompt(anchor, key_name, "Unlock");
        } else {
            draw_prompt(anchor, "", fmt::format("Locked: {}", content[*fixture.key].title));
        }
    }

    void draw_prompts(std::string_view key_name) const {
        for (const VisibleCreature& other : scene.creatures) {
            if (other.is_player() && other.is_down() && !scene.local_player.is_down() &&
                can_revive_player(session.get_terrain(), scene.local_player.position, other.position)) {
                draw_prompt(project_to_canvas(other.position, -10), key_name, "Hold to revive");
                return;
            }
        }
        const std::optional<Interactable> interactable = find_nearest_interactable(
            session.get_terrain(), scene.floor, scene.party_inventory, scene.local_player, scene.slot);
        if (interactable && interactable->kind == Interactable::Kind::Pickup) {
            const Pickup& pickup = scene.floor.pickups[interactable->index];
            draw_prompt(project_to_canvas(pickup.position, -9), key_name, content[pickup.item].title);
        } else if (interactable) {
            draw_fixture_prompt(interactable->index, key_name);
        }
    }
};

} // namespace

void PingMarkers::update_markers(const ClientGameState& session, float seconds) {
    std::erase_if(markers, [&](Marker& marker) { return (marker.age += seconds) > LIFETIME_SECONDS; });
    for (const Ping& ping : session.get_pings()) {
        std::erase_if(markers, [&](const Marker& marker) { return marker.ping.sender_slot == ping.sender_slot; });
        markers.push_back({ping});
    }
}

void draw_world_overlays(Canvas& canvas, const ClientGameState& session, const WorldView& world,
                         const PingMarkers& pings, const SceneRenderer& renderer, const Controls& controls) {
    const WorldOverlayRenderer overlays{canvas, session, session.get_content(), session.get_scene(), renderer};
    overlays.draw_health_bars(world.get_light_field());
    overlays.draw_teammate_tags();
    for (const VisualEffects::FloatingText& floating_text : world.get_effects().get_floating_texts()) {
        if (const auto [anchor, is_hidden] =
                renderer.project_point(floating_text.ground_position, floating_text.height);
            !is_hidden) {
            canvas.draw_text(
                floating_text.text, canvas.to_canvas_units(anchor) - sf::Vector2f(0, 8),
                {apply_opacity(floating_text.colour, (floating_text.lifetime - floating_text.age) * 5), Align::Centre});
        }
    }
    for (const PingMarkers::Marker& marker : pings.markers) {
        overlays.draw_ping(marker);
    }
    if (!session.is_observer()) {
        overlays.draw_prompts(controls.get_control_name(get_button_action(Button::Interact)));
    }
}

} // namespace bk

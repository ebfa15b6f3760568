#include "client/ui/status_panels.hpp"

#include "client/ui/observer_panel.hpp"
#include "client/ui/overheads.hpp"

#include <cmath>
#include <fmt/core.h>

namespace bk {
namespace {

constexpr float STATUS_MARGIN = 7;
constexpr float STATUS_SLOT_SIZE = 20;
constexpr int MAX_VISIBLE_TEAMMATES = 7;

void draw_active_statuses(Canvas& canvas, const Content& content, const Actor& local_player) {
    sf::Vector2f centre(STATUS_MARGIN + 104, STATUS_MARGIN + 17);
    for (const ActiveStatus& active : local_player.statuses) {
        if (const StatusDef& status = content[active.status]; status.icon) {
            canvas.draw_icon(canvas.get_atlas()[*status.icon], centre);
            canvas.draw_gauge(centre + sf::Vector2f(0, 8), 9,
                              std::min(1.F, static_cast<float>(active.remaining_ticks) /
                                                static_cast<float>(std::max(1, status.duration))),
                              palette::BONE);
            if (active.stack_count > 1) {
                canvas.draw_text(std::to_string(active.stack_count), centre + sf::Vector2f(6, -3));
                centre.x += 6;
            }
            centre.x += 13;
        }
    }
}

void draw_vitals(Canvas& canvas, const ClientGameState& session) {
    const Actor& local_player = session.get_scene().local_player;
    float y = STATUS_MARGIN;
    const auto draw_row = [&](const char* icon, Fixed value, Fixed max_value, sf::Color colour, float width) {
        canvas.draw_icon(canvas.get_atlas().get_sprite(icon), {STATUS_MARGIN + 4, y + 4});
        canvas.draw_bar({STATUS_MARGIN + 11, y}, width, value.to_float() / std::max(1.F, max_value.to_float()), colour);
        y += 10;
    };
    draw_row("hud_health", local_player.health, session.get_maximum(Stat::Health), palette::HEALTH, 104);
    draw_row("hud_stamina", local_player.stamina, session.get_maximum(Stat::Stamina), palette::STAMINA, 84);
    draw_row("hud_mana", local_player.mana, session.get_maximum(Stat::Mana), palette::MANA, 84);
    canvas.draw_text(std::to_string(local_player.health.ceil_to_int()), {STATUS_MARGIN + 119, STATUS_MARGIN + 1});
}

void draw_teammates(Canvas& canvas, const ClientGameState& session) {
    float y = STATUS_MARGIN + 37;
    int teammate_count = 0;
    for (const VisibleCreature& other : session.get_scene().creatures) {
        if (!other.is_player() || ++teammate_count > MAX_VISIBLE_TEAMMATES) {
            continue;
        }
        canvas.draw_user_text(
            session.get_roster().get_player_name(other.id.key), {STATUS_MARGIN, y},
            {get_shell_colour(session.get_scene().get_player_colour(other.id.key)), Align::Left, 0.9F});
        canvas.draw_gauge({STATUS_MARGIN + 26, y + 11}, 50,
                          static_cast<float>(other.view.health) / CreatureView::FULL_FRACTION, palette::HEALTH);
        if (other.is_down()) {
            canvas.draw_text(fmt::format("Down {}", other.view.respawn_seconds), {STATUS_MARGIN + 56, y + 7},
                             {palette::HEALTH});
        }
        y += 17;
    }
    if (teammate_count > MAX_VISIBLE_TEAMMATES) {
        canvas.draw_text(fmt::format("and {} more", teammate_count - MAX_VISIBLE_TEAMMATES), {STATUS_MARGIN, y},
                         {palette::MUTED});
        y += Canvas::LINE_HEIGHT;
    }
    if (const std::string spectators = describe_spectators(session.get_spectator_list()); !spectators.empty()) {
        canvas.draw_user_text(spectators, {STATUS_MARGIN, y + 2}, {palette::MUTED, Align::Left, 0.9F});
    }
}

void draw_abilities(Canvas& canvas, const ClientGameState& session, const Controls& controls) {
    const Content& content = session.get_content();
    const Actor& local_player = session.get_scene().local_player;
    sf::Vector2f centre(STATUS_MARGIN + 12, canvas.get_size().y - STATUS_MARGIN - 19);
    for (const int slot : list_displayed_slots(content, local_player)) {
        const AbilityDef& ability = get_slot_ability(content, local_player, slot);
        const std::optional<ItemId> item =
            slot >= MAX_ABILITIES && !ability.icon ? local_player.weapons[slot - MAX_ABILITIES].item : ability.item;
        const std::optional<SpriteId> sprite_id = item ? content[*item].sprite : ability.icon;
        if (!sprite_id || !ability.button) {
            continue;
        }
        const bool is_usable = session.is_ability_usable(slot);
        const std::string key =
            session.is_observer() ? "" : controls.get_control_name(get_button_action(*ability.button));
        const float padding = std::ceil(std::max(0.F, canvas.measure_text(key) - STATUS_SLOT_SIZE) / 2);
        centre.x += padding;
        canvas.draw_slot(centre, &canvas.get_atlas()[*sprite_id], is_usable);
        if (local_player.cooldowns[slot] > 0 && ability.cooldown > TICKS_PER_SECOND / 4) {
            const float height = 16 * std::min(1.F, static_cast<float>(local_player.cooldowns[slot]) /
                                                        static_cast<float>(ability.cooldown));
            canvas.get_batch().fill_rect({centre.x - 8, centre.y + 8 - height, 16, height},
                                         apply_opacity(palette::OUTLINE, 0.75F));
        }
        if (ability.item) {
            canvas.draw_slot_count(centre, local_player.inventory.count_item(*ability.item));
        }
        canvas.draw_text(key, centre + sf::Vector2f(0, 13), {palette::MUTED, Align::Centre});
        centre.x += STATUS_SLOT_SIZE + padding + 5;
    }
}

void draw_party_inventory(Canvas& canvas, const Content& content, const PartyInventory& party_inventory,
                          std::uint32_t coin_count) {
    const float right = canvas.get_size().x - STATUS_MARGIN;
    const std::string score = std::to_string(party_inventory.score);
    canvas.draw_text(score, {right, STATUS_MARGIN + 1}, {palette::GOLD, Align::Right});
    canvas.draw_text("Score", {right - canvas.measure_text(score) - 6, STATUS_MARGIN + 1},
                     {palette::MUTED, Align::Right});
    const std::string coin_text = std::to_string(coin_count);
    canvas.draw_text(coin_text, {right, STATUS_MARGIN + 13}, {palette::BONE, Align::Right});
    canvas.draw_icon(canvas.get_atlas().get_sprite("coin"),
                     {right - canvas.measure_text(coin_text) - 8, STATUS_MARGIN + 17});
    sf::Vector2f centre(right - STATUS_SLOT_SIZE / 2, STATUS_MARGIN + 35);
    for (const ItemStack& stack : party_inventory.keys.stacks) {
        canvas.draw_slot(centre, &canvas.get_atlas()[content[stack.item].sprite]);
        if (stack.count > 1) {
            canvas.draw_slot_count(centre, stack.count);
        }
        centre.x -= STATUS_SLOT_SIZE + 1;
    }
}

void draw_bosses(Canvas& canvas, const Content& content, const Scene& scene) {
    constexpr float BOSS_BAR_WIDTH = 190;
    const float left = (canvas.get_size().x - BOSS_BAR_WIDTH) / 2;
    float y = STATUS_MARGIN;
    for (const VisibleCreature& other : scene.creatures) {
        if (content[other.view.kind].is_boss && other.view.is_awake) {
            canvas.draw_text(content[other.view.kind].title, {canvas.get_size().x / 2, y},
                             {palette::BONE, Align::Centre});
            canvas.draw_bar({left, y + 10}, BOSS_BAR_WIDTH,
                            static_cast<float>(other.view.health) / CreatureView::FULL_FRACTION, palette::HEALTH);
            canvas.draw_icon(canvas.get_atlas().get_sprite("hud_skull"), {left - 4, y + 14});
            y += 23;
        }
    }
}

} // namespace

void draw_status_panels(Canvas& canvas, const ClientGameState& session, const Controls& controls) {
    draw_vitals(canvas, session);
    draw_active_statuses(canvas, session.get_content(), session.get_scene().local_player);
    draw_teammates(canvas, session);
    draw_abilities(canvas, session, controls);
    draw_party_inventory(canvas, session.get_content(), session.get_scene().party_inventory,
                         session.get_scene().local_player.coins);
    draw_bosses(canvas, session.get_content(), session.get_scene());
}

} // namespace bk

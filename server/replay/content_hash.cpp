#include "server/replay/content_hash.hpp"

#include "common/serialization/archive.hpp"

#include <ranges>

namespace bk {
namespace {

/// Each struct is taken apart with a structured binding, so adding a field does not compile until it is listed here. A
/// name that is bound but not added is presentation.
class ContentHasher {
public:
    void add_values(const auto&... values) { (add_value(values), ...); }
    std::uint64_t get_hash() const { return compute_fnv_hash(writer_.get_written_bytes()); }

private:
    template <class T>
    void add_value(const T& value) {
        static_assert(!std::same_as<T, SpriteId>, "a sprite does not affect play");
        if constexpr (std::ranges::sized_range<T>) {
            writer_.write_number(value.size());
            for (const auto& element : value) {
                add_value(element);
            }
        } else if constexpr (std::is_enum_v<T> || std::integral<T>) {
            writer_.write_number(encode_zigzag(static_cast<std::int64_t>(value)));
        } else if constexpr (!std::is_empty_v<T>) {
            writer_(value);
        }
    }

    template <class T>
    void add_value(const std::optional<T>& value) {
        value ? add_values(true, *value) : add_value(false);
    }

    template <class First, class Second>
    void add_value(const std::pair<First, Second>& value) {
        add_values(value.first, value.second);
    }

    void add_value(const Effect& effect) {
        std::visit([&](const auto& alternative) { add_values(effect.index(), alternative); }, effect);
    }

    void add_value(const Properties& properties) {
        for (const auto& [key, text] : properties) {
            if (key != "title" && key != "text") {
                add_values(key, text);
            }
        }
        add_value(std::string());
    }

    void add_value(const LightDef& value) {
        const auto& [brightness, colour, offset] = value;
        add_values(brightness, offset);
    }

    void add_value(const Shape& value) {
        const auto& [half_box, radius] = value;
        add_values(half_box, radius);
    }

    void add_value(const Loot& value) {
        const auto& [item, count, chance] = value;
        add_values(item, count, chance);
    }

    void add_value(const TileDef::Conversion& value) {
        const auto& [tags, tile, effects] = value;
        add_values(tags, tile, effects);
    }

    void add_value(const TileDef& value) {
        const auto& [name, kind, is_solid, absorption, light, speed, friction, damage, breaks_into, sprite, top_sprite,
                     face_sprite, ceiling_sprite, status, spares_players, lifetime, conversions] = value;
        add_values(name, kind, is_solid, absorption, light, speed, friction, damage, breaks_into, status,
                   spares_players, lifetime, conversions);
    }

    void add_value(const PropDef& value) {
        const auto& [name, title, sprite, face_sprite, shape, is_solid, use, layer, light, key, starts_open, trap_area,
                     period, loot, break_effects, break_sprite, debris_sprite] = value;
        add_values(name, shape, is_solid, use, layer, light, key, starts_open, trap_area, period, loot, break_effects);
    }

    void add_value(const ItemDef::Roll& value) {
        const auto& [owner, weights] = value;
        add_values(owner, weights);
    }

    void add_value(const ItemDef& value) {
        const auto& [name, title, description, sprite, owner, is_collected_on_touch, is_consumable_key, max_stack_size,
                     score, status, coin_value, traits, rarity, roll, ability, held_sprite, view_sprite] = value;
        add_values(name, owner, is_collected_on_touch, is_consumable_key, max_stack_size, score, status, coin_value,
                   traits, rarity, roll, ability);
    }

    void add_value(const StatModifier& value) {
        const auto& [stat, addend, factor, needs_shuttered_lantern] = value;
        add_values(stat, addend, factor, needs_shuttered_lantern);
    }

    void add_value(const Requirements& value) {
        const auto& [tags, abilities, owner_status, target_status, conditions, chance] = value;
        add_values(tags, abilities, owner_status, target_status, conditions, chance);
    }

    void add_value(const DamageRule& value) {
        const auto& [requirements, dealt_factor, taken_factor, is_critical] = value;
        add_values(requirements, dealt_factor, taken_factor, is_critical);
    }

    void add_value(const TriggerDef& value) {
        const auto& [id, event, requirements, required_item, cooldown, is_at_target, effects] = value;
        add_values(id, event, requirements, required_item, cooldown, is_at_target, effects);
    }

    void add_value(const Traits& value) {
        const auto& [stat_modifiers, ability_modifiers, damage_rules, triggers] = value;
        add_values(stat_modifiers, ability_modifiers, damage_rules, triggers);
    }

    void add_value(const ReactionDef& value) {
        const auto& [name, title, status, requirements, consumes_status, damage_factor, is_critical, effects, sprite] =
            value;
        add_values(name, status, requirements, consumes_status, damage_factor, is_critical, effects);
    }

    void add_value(const AbilityModifierDef& value) {
        const auto& [abilities, tags, required_item, modifiers, stage_index, repeat_interval, effects] = value;
        add_values(abilities, tags, required_item, modifiers, stage_index, repeat_interval, effects);
    }

    void add_value(const AttackChoice& value) {
        const auto& [slot, weight, min_range, max_range] = value;
        add_values(slot, weight, min_range, max_range);
    }

    void add_value(const PhaseDef& value) {
        const auto& [health_threshold, requires_dead_twin, opening_slot, attack_interval, attacks] = value;
        add_values(health_threshold, requires_dead_twin, opening_slot, attack_interval, attacks);
    }

    void add_value(const AiDef& value) {
        const auto& [movement, aggro_radius, preferred_distance, pursuit_timeout, turn_rate, sees_in_dark,
                     seeks_braziers, light_response, light_threshold, lit_damage_multiplier] = value;
        add_values(movement, aggro_radius, preferred_distance, pursuit_timeout, turn_rate, sees_in_dark, seeks_braziers,
                   light_response, light_threshold, lit_damage_multiplier);
    }

    void add_value(const CreatureDef& value) {
        const auto& [name, title, description, sprite, shape, is_solid, is_boss, is_immortal, is_disguised,
                     is_final_boss, twin, shield_half_arc, mass, speed, friction, health, stamina, mana, stamina_rate,
                     mana_rate, stamina_delay, inventory_size, score, light, shuttered_brightness, abilities,
                     slots_by_priority, ai, phases, loot, starting_items, passive, is_shell, view_sprite] = value;
        add_values(name, shape, is_solid, is_boss, is_immortal, is_disguised, is_final_boss, twin, shield_half_arc,
                   mass, speed, friction, health, stamina, mana, stamina_rate, mana_rate, stamina_delay, inventory_size,
                   score, light, shuttered_brightness, abilities, slots_by_priority, ai, phases, loot, starting_items,
                   passive, is_shell);
    }

    void add_value(const HitPayload& value) {
        const auto& [tags, status] = value;
        add_values(tags, status);
    }

    void add_value(const AreaDef& value) {
        const auto& [form, reach, half_arc, width, offset, at_target, damage, knockback, telegraph_duration, duration,
                     is_stationary, heal_amount, breaks_walls, ignites, extinguishes, sprite, payload, ally_status,
                     surface, taunts] = value;
        add_values(form, reach, half_arc, width, offset, at_target, damage, knockback, telegraph_duration, duration,
                   is_stationary, heal_amount, breaks_walls, ignites, extinguishes, payload, ally_status, surface,
                   taunts);
    }

    void add_value(const ProjectileDef& value) {
        const auto& [speed, radius, lifetime, count, spread, inherited_velocity_fraction, damage, knockback, blast,
                     light, sprite, end_sprite, payload, pierce_count, return_projectile, shot, shot_interval] = value;
        add_values(speed, radius, lifetime, count, spread, inherited_velocity_fraction, damage, knockback, blast, light,
                   payload, pierce_count, return_projectile, shot, shot_interval);
    }

    void add_value(const StatusDef& value) {
        const auto& [name, title, duration, stacking, max_stack_count, health_rate, mana_rate, damage_per_second, stuns,
                     tags, traits, light, sprite, icon] = value;
        add_values(name, duration, stacking, max_stack_count, health_rate, mana_rate, damage_per_second, stuns, tags,
                   traits, light);
    }

    void add_value(const Restore& value) {
        const auto& [mana, stamina, cooldown_ticks] = value;
        add_values(mana, stamina, cooldown_ticks);
    }

    void add_value(const DirectHit& value) {
        const auto& [damage, knockback, payload, sprite] = value;
        add_values(damage, knockback, payload);
    }

    void add_value(const Chain& value) {
        const auto& [damage, reach, count, required_status, payload, sprite] = value;
        add_values(damage, reach, count, required_status, payload);
    }

    void add_value(const Impulse& value) {
        const auto& [strength] = value;
        add_values(strength);
    }

    void add_value(const Heal& value) {
        const auto& [amount] = value;
        add_values(amount);
    }

    void add_value(const Summon& value) {
        const auto& [creature, count, distance, max_alive_count] = value;
        add_values(creature, count, distance, max_alive_count);
    }

    void add_value(const Blink& value) {
        const auto& [destination, distance, sprite] = value;
        add_values(destination, distance);
    }

    void add_value(const StageDef& value) {
        const auto& [duration, hold, speed_multiplier, travel, travel_speed, pose, is_immune, is_interruptible,
                     locks_aim, blocks_projectiles, is_exposed, damage_taken_multiplier, stamina_regen_multiplier,
                     stamina_drain, stamina_per_damage, effects, repeat_interval, aim_rotation_rate] = value;
        add_values(duration, hold, speed_multiplier, travel, travel_speed, is_immune, is_interruptible, locks_aim,
                   blocks_projectiles, is_exposed, damage_taken_multiplier, stamina_regen_multiplier, stamina_drain,
                   stamina_per_damage, effects, repeat_interval, aim_rotation_rate);
    }

    void add_value(const AbilityDef& value) {
        const auto& [name, button, trigger, precondition, priority, is_background, stamina, mana, item, cooldown,
                     min_range, max_range, icon, stages, tags, selector_tags, main_stage_index, description] = value;
        add_values(name, button, trigger, precondition, priority, is_background, stamina, mana, item, cooldown,
                   min_range, max_range, stages, tags, selector_tags, main_stage_index);
    }

    void add_value(const Difficulty& value) {
        const auto& [name, damage_multiplier, health_multiplier, attack_interval_multiplier] = value;
        add_values(name, damage_multiplier, health_multiplier, attack_interval_multiplier);
    }

    void add_value(const ShopEntry& value) {
        const auto& [item, price] = value;
        add_values(item, price);
    }

    void add_value(const Rules& value) {
        const auto& [shells, difficulties, default_difficulty, shop, relic_price, weapon_price, reroll_price,
                     upgrade_price, curse_price, relic_weights, upgrade_damage, critical_factor, team_reaction_factor,
                     empty_tile, input_buffer_time, hit_immunity, spawn_immunity, respawn_time, revive_time,
                     exit_countdown, idle_timeout, revived_health, crawl_speed, interaction_range, detection_brightness,
                     monster_health_per_player, boss_health_per_player] = value;
        add_values(shells, difficulties, default_difficulty, shop, relic_price, weapon_price, reroll_price,
                   upgrade_price, curse_price, relic_weights, upgrade_damage, critical_factor, team_reaction_factor,
                   empty_tile, input_buffer_time, hit_immunity, spawn_immunity, respawn_time, revive_time,
                   exit_countdown, idle_timeout, revived_health, crawl_speed, interaction_range, detection_brightness,
                   monster_health_per_player, boss_health_per_player);
    }

    void add_value(const ThemeDef& value) {
        const auto& [name, title, min_depth, bosses, torch, wall_decorations, dark_room_monsters, substitutions] =
            value;
        add_values(name, min_depth, bosses, torch, wall_decorations, dark_room_monsters, substitutions);
    }

    void add_value(const DescentRules& value) {
        const auto& [wall, floor, door, lock, boss_door, gate, key, exit, marker, fountain, beacon, secret_wall_marker,
                     dark_room_light, stat_multiplier_per_floor, boss_stat_multiplier_per_floor] = value;
        add_values(wall, floor, door, lock, boss_door, gate, key, exit, marker, fountain, beacon, secret_wall_marker,
                   dark_room_light, stat_multiplier_per_floor, boss_stat_multiplier_per_floor);
    }

    void add_value(const Content& value) {
        const auto& [rules, floors, proving_ground, themes, descent, sprites, tiles, props, items, creatures, abilities,
                     areas, projectiles, statuses, reactions, tags, trigger_count] = value;
        add_values(rules, themes, descent, tiles, props, items, creatures, abilities, areas, projectiles, statuses,
                   reactions);
    }

    void add_value(const Fixture& value) {
        const auto& [prop, position, key, text, opened_by, destination, delay, line] = value;
        add_values(prop, position, key, opened_by, destination, delay);
    }

    void add_value(const PlacedMonster& value) {
        const auto& [kind, position, loot] = value;
        add_values(kind, position, loot);
    }

    void add_value(const PlacedItem& value) {
        const auto& [item, position] = value;
        add_values(item, position);
    }

    void add_value(const Layout& value) {
        const auto& [title, tiles, fixtures, tile_overrides] = value;
        add_values(tiles, fixtures, tile_overrides);
    }

    void add_value(const Level& value) {
        const auto& [file, layout, start, stat_multiplier, boss_stat_multiplier, fixture_loot, monsters, items] = value;
        add_values(layout, start, stat_multiplier, boss_stat_multiplier, fixture_loot, monsters, items);
    }

    void add_value(const Placement& value) {
        const auto& [type, name, position, properties, location, source_index] = value;
        add_values(type, name, position, properties);
    }

    void add_value(const LevelSource& value) {
        const auto& [properties, tiles, placements, origin] = value;
        add_values(properties, tiles, placements);
    }

    BitWriter writer_;
};

} // namespace

std::uint64_t compute_content_hash(const GameData& data) {
    ContentHasher hasher;
    hasher.add_values(data.content, data.floors, data.templates.rooms, data.templates.arenas, data.templates.secrets);
    return hasher.get_hash();
}

} // namespace bk

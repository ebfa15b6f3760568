#include "tests/scenario/scenario.hpp"

// Invariants of the shipped definitions that must hold for any tuning.

namespace bk {
namespace {

bool can_deal_damage(const Content& content, const Effect& effect) {
    const auto* area = std::get_if<AreaId>(&effect);
    return area != nullptr ? content[*area].damage > 0_fx : std::holds_alternative<ProjectileId>(effect);
}

/// Returns the ticks from the first ground marker of `ability` to its first damage; nullopt if it deals none.
std::optional<Ticks> get_telegraph_ticks(const Content& content, const AbilityDef& ability) {
    std::optional<Ticks> marker_tick;
    Ticks elapsed = 0;
    for (const StageDef& stage : ability.stages) {
        for (const Effect& effect : stage.effects) {
            const Ticks warning =
                std::holds_alternative<AreaId>(effect) ? content[std::get<AreaId>(effect)].telegraph_duration : 0;
            marker_tick = warning > 0 ? marker_tick.value_or(elapsed) : marker_tick;
            if (can_deal_damage(content, effect)) {
                return marker_tick ? elapsed + warning - *marker_tick : 0;
            }
        }
        elapsed += stage.duration;
    }
    return std::nullopt;
}

TEST(Campaign, EveryAttackIsTelegraphedAndEveryBossHasPhasesAndThreeAttacks) {
    const Content content = load_shipped_game().content;
    for (const CreatureDef& creature : content.creatures) {
        if (find_shell(content, creature.name)) {
            continue;
        }
        int attack_count = 0;
        for (const AbilityId id : creature.abilities) {
            if (const std::optional<Ticks> telegraph_ticks = get_telegraph_ticks(content, content[id])) {
                ++attack_count;
                EXPECT_GE(*telegraph_ticks, convert_seconds_to_ticks(0.4)) << content[id].name;
                EXPECT_TRUE(content[id].stages[0].pose) << content[id].name;
            }
        }
        EXPECT_TRUE(!creature.is_boss || (attack_count >= 3 && creature.phases.size() >= 2)) << creature.name;
    }
}

TEST(Campaign, EveryMonsterAppearsOnSomeFloor) {
    const GameData data = load_shipped_game();
    for (std::uint16_t index = 0; std::cmp_less(index, data.content.creatures.size()); ++index) {
        const auto has_creature = [&](const Level& floor) {
            return std::ranges::count(floor.monsters, CreatureId{index}, &PlacedMonster::kind) > 0;
        };
        const std::string& name = data.content.creatures[index].name;
        EXPECT_TRUE(find_shell(data.content, name) || std::ranges::any_of(data.floors, has_creature)) << name;
    }
}

} // namespace
} // namespace bk

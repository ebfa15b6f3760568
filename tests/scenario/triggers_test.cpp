#include "server/world/damage.hpp"
#include "server/world/triggers.hpp"
#include "tests/scenario/scenario.hpp"

namespace bk {
namespace {

constexpr std::string_view TRAIT_DEFINITIONS = R"(
    creature.dummy.mass = 1000
    [tag.echo]
    [status.venom]
    seconds = 2
    stack = 2
    hurts = 4
    [item]
    base = { art = "x", keeper = "relics" }
    echo = { extends = "base", stack = 16, triggers = [{ on = "hit", tags = ["attack", "echo"], effects = [{ type = "hit", damage = 1, tags = ["echo"] }] }] }
    fang = { extends = "base", triggers = [{ on = "hit", effects = [{ type = "hit", inflicts = "venom" }] }] }
    spur = { extends = "base", stack = 2, triggers = [{ on = "hit", cooldown = 10, effects = [{ type = "hit", damage = 100 }] }] }
    egg = { extends = "base", triggers = [{ on = "down", cooldown = 60, effects = [{ type = "heal", amount = 30 }] }] }
    heart = { extends = "base", stack = 2, plus = { health = 20 }, times = { health = 1.5 } })";

TEST(Traits, AddendsApplyBeforeFactorsAndCopiesStack) {
    Scenario game("@", TRAIT_DEFINITIONS);
    game.grant_item("heart");
    game.grant_item("heart");
    EXPECT_EQ(get_stat(game.data.content, game.get_lobster(), Stat::Health), 315_fx);
}

TEST(Triggers, ATriggerThatCausesItselfStopsAtTheDepthLimit) {
    Scenario game("@T", TRAIT_DEFINITIONS);
    game.grant_item("echo");
    game.tap_button(Button::Attack);
    EXPECT_EQ(game.count_events(Event::Kind::MonsterHit), 1 + MAX_TRIGGER_DEPTH);
}

TEST(Triggers, EffectsBeyondTheTickBudgetAreDropped) {
    Scenario game("@T", TRAIT_DEFINITIONS);
    for (int copy_index = 0; copy_index < 16; ++copy_index) {
        game.grant_item("echo");
    }
    game.tap_button(Button::Attack);
    game.run_ticks(10);
    EXPECT_EQ(game.count_events(Event::Kind::MonsterHit), 1 + MAX_QUEUED_EFFECTS_PER_TICK);
}

TEST(Triggers, EachCopyOfARelicHasItsOwnCooldown) {
    Scenario game("@T", TRAIT_DEFINITIONS);
    game.grant_item("spur");
    game.grant_item("spur");
    for (int attack_index = 0; attack_index < 2; ++attack_index) {
        game.tap_button(Button::Attack);
        game.run_ticks(convert_seconds_to_ticks(1));
    }
    EXPECT_EQ(game.get_player().stats.damage_dealt, 2 * 14 + 2 * 100);
}

TEST(Triggers, StatusDamageStacksIsCreditedAndFiresNoHitTrigger) {
    Scenario game("@T", TRAIT_DEFINITIONS);
    game.grant_item("fang");
    for (int attack_index = 0; attack_index < 3; ++attack_index) {
        game.tap_button(Button::Attack);
        game.run_ticks(convert_seconds_to_ticks(0.35));
    }
    EXPECT_EQ(game.get_monster().actor.statuses[0].stack_count, 2);
    const std::int64_t damage_before = game.get_player().stats.damage_dealt;
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_EQ(game.get_player().stats.damage_dealt - damage_before, 8);
    game.run_ticks(convert_seconds_to_ticks(1));
    EXPECT_TRUE(game.get_monster().actor.statuses.empty());
}

TEST(Triggers, AnIntervalRollsItsChanceOnceForEachPeriod) {
    Scenario game(
        "@",
        R"(item.purse = { art = "x", keeper = "relics", triggers = [{ on = "interval", every = 1, chance = 0.25, effects = [{ type = "drop", item = "mana_potion" }] }] })");
    game.grant_item("purse");
    game.run_ticks(convert_seconds_to_ticks(200));
    EXPECT_NEAR(game.world.state.floor.pickups.size(), 50, 15);
}

TEST(Triggers, AHealOnBeingDownedPreventsOneWipe) {
    Scenario game("@", TRAIT_DEFINITIONS);
    game.grant_item("egg");
    for (const int expected_wipe_count : {0, 1}) {
        apply_hit(game.world, Combatant(game.get_player()), {.damage = 999_fx, .is_unavoidable = true});
        game.run_ticks(1);
        EXPECT_EQ(game.world.state.progress.wipe_count, expected_wipe_count);
        EXPECT_EQ(game.get_lobster().health.round_to_int(), expected_wipe_count == 0 ? 30 : 100);
    }
}

TEST(Triggers, AMonstersPassiveHurtsItsAttackerAndExplodesOnDeath) {
    Scenario game("@X", R"(
        [creature.subject]
        extends = "dummy"
        health = 20
        passive.triggers = [
          { on = "hurt", effects = [{ type = "hit", damage = 3 }] },
          { on = "down", effects = [{ type = "area", reach = 3, damage = 40, warning = 0.5 }] },
        ])");
    for (int attack_index = 0; attack_index < 2; ++attack_index) {
        game.tap_button(Button::Attack);
        game.run_ticks(convert_seconds_to_ticks(1));
    }
    EXPECT_TRUE(game.get_monster().actor.is_down());
    EXPECT_EQ(game.get_lobster().health, 54_fx);
}

/// Returns a patch in which the subject stands still and uses one ability with `effect`.
std::string make_caster_patch(const std::string& effect, const std::string& extra_lines = "") {
    return R"(
        [ability.attack_once]
        cooldown = 600
        stages = [{ seconds = 0.1, effects = [)" +
           effect + R"(] }]
        [creature.subject]
        art = "x"
        health = 200
        mind = { movement = "stand", aggro = 20, sees_in_dark = true }
        abilities = ["attack_once"]
        )" +
           extra_lines;
}

TEST(CombatKeys, AMonstersProjectileBlastsOnADirectHit) {
    Scenario game(
        "@...X",
        make_caster_patch(
            R"({ type = "projectile", art = "x", speed = 8, seconds = 2, damage = 5, blast = { reach = 1, damage = 20 } })"));
    game.run_ticks(convert_seconds_to_ticks(3));
    EXPECT_EQ(game.get_lobster().health, 75_fx);
}

TEST(CombatKeys, KnockbackWorksWithoutDamage) {
    Scenario game(".....@.X", make_caster_patch(R"({ type = "area", reach = 4, knockback = 20 })"));
    game.run_ticks(convert_seconds_to_ticks(3));
    EXPECT_LT(game.get_lobster().position.x, 5_fx);
    EXPECT_EQ(game.get_lobster().health, 100_fx);
}

TEST(CombatKeys, TheFirstPhaseUsesItsOpening) {
    Scenario game(
        "@.X",
        make_caster_patch(
            R"({ type = "area", reach = 4, damage = 9 })",
            R"(phases = [{ opening = "attack_once", attacks = [{ ability = "attack_once", min_range = 50 }] }])"));
    game.run_ticks(convert_seconds_to_ticks(3));
    EXPECT_EQ(game.get_lobster().health, 91_fx);
}

TEST(CombatKeys, AShellsShieldArcDeflectsHitsFromTheFront) {
    for (const Angle aim : {EAST, WEST}) {
        Scenario game("@.X", make_caster_patch(R"({ type = "area", reach = 4, damage = 9 })",
                                               "[creature.lobster]\nshield_arc = 120"));
        game.run_ticks(convert_seconds_to_ticks(3), Input{.aim = aim});
        EXPECT_EQ(game.get_lobster().health, aim == EAST ? 100_fx : 91_fx);
    }
}

} // namespace
} // namespace bk

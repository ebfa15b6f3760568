#include "server/world/damage.hpp"
#include "server/world/monsters.hpp"
#include "tests/scenario/scenario.hpp"

#include <set>

namespace bk {
namespace {

/// A seeded sequence of situations for two players that meets the requirements of every shipped relic. Random numbers
/// restart at each tick and monsters drop nothing, so a relic does not change the outcome only by rolling.
class TrialScript {
public:
    static constexpr Ticks DURATION = convert_seconds_to_ticks(300);

    static GameData make_game() {
        GameData data =
            load_shipped_room("..............> ............... ......@........ ............... s..............");
        data.floors.resize(3, data.floors[0]);
        for (CreatureDef& creature : data.content.creatures) {
            creature.loot.clear();
        }
        return data;
    }

    explicit TrialScript(const GameData& data) : game(data, 2) {}

    /// Runs one tick, and returns what a player could observe after it.
    std::vector<std::int64_t> run_step() {
        constexpr Ticks SITUATION_TICKS = 90;
        if (game.world.state.tick % SITUATION_TICKS == 2) {
            set_up_situation();
        }
        Input input = input_;
        // Attacks are tapped, and held in every other situation.
        input.buttons = is_holding_ || game.world.state.tick % 8 < 4 ? input.buttons : Buttons{};
        game.world.state.random = {static_cast<std::uint64_t>(game.world.state.tick)};
        game.run_ticks(1, input);
        return observe_outcome();
    }

    Scenario game;

private:
    bool roll_one_in(int count) { return random_.generate_integer_below(count) == 0; }

    void set_up_situation() {
        const Content& content = game.data.content;
        const Vec2 centre = game.world.get_level().start;
        for (Player& player : game.world.state.players) {
            player.actor.position = centre - Vec2{Fixed::from_int(player.slot), 0_fx};
            player.actor.health = roll_one_in(8) ? 8_fx : roll_one_in(4) ? 30_fx : 70_fx;
            player.actor.stamina = player.actor.mana = 60_fx;
            player.actor.is_shuttered = player.slot == 1 || roll_one_in(2);
            player.actor.inventory.try_add_item(content, game.get_item_id("health_potion"), 1);
        }
        constexpr std::array BUTTONS{Button::Attack,    Button::Attack,       Button::Attack,  Button::Cast,
                                     Button::Cast,      Button::Guard,        Button::Spin,    Button::Roll,
                                     Button::Signature, Button::HealthPotion, Button::Interact};
        input_ = make_press_input(random_.pick_element(BUTTONS));
        is_holding_ = !is_holding_;
        if (input_.buttons.has_button(Button::Interact) || roll_one_in(5)) {
            apply_hit(game.world, Combatant(game.get_player(1)), {.damage = 999_fx, .is_unavoidable = true});
            game.get_player(1).revive_progress = 40_fx;
        }
        for (const Monster& monster : game.world.state.monsters) {
            game.world.state.monsters.remove_item(monster.handle);
        }
        for (const auto& [name, distance] :
             {std::pair("skeleton", 1.3_fx), std::pair("skeleton", 2.6_fx), std::pair("drowned", 5_fx)}) {
            spawn_target(name, centre + Vec2{distance, 0_fx});
        }
        if (game.world.state.tick == 9002) {
            game.world.state.progress.countdown = 2;
            game.get_lobster(0).position = game.get_lobster(1).position = Cell{14, 0}.get_centre();
        }
    }

    void spawn_target(std::string_view name, Vec2 position) {
        const Content& content = game.data.content;
        Monster& monster =
            spawn_monster(game.world, find_id_by_name<CreatureId>(content.creatures, name).value(), position);
        monster.placement_index = 0;
        monster.ai.target = 0;
        monster.ai.last_sighting_tick = game.world.state.tick;
        monster.actor.health = roll_one_in(2) ? monster.actor.health : 12_fx;
        constexpr std::array STATUSES{"burning", "soaked",   "oiled",  "chilled",
                                      "frozen",  "poisoned", "marked", "staggered"};
        if (const StatusId status = game.get_status_id(random_.pick_element(STATUSES)); !roll_one_in(3)) {
            apply_hit(game.world, Combatant(monster),
                      {.source = {static_cast<PlayerSlot>(roll_one_in(2))}, .status = status});
        }
    }

    std::vector<std::int64_t> observe_outcome() {
        std::vector<std::int64_t> values{std::ssize(game.world.state.floor.pickups), game.world.state.floor_index};
        const auto add_actor = [&](const Actor& actor) {
            values.insert(values.end(), {actor.health.raw, actor.stamina.raw, actor.mana.raw, actor.position.x.raw,
                                         actor.ability_use_count});
            std::ranges::transform(actor.statuses, std::back_inserter(values), &ActiveStatus::remaining_ticks);
        };
        std::ranges::for_each(game.world.state.players, add_actor, &Player::actor);
        for (const Monster& monster : game.world.state.monsters) {
            add_actor(monster.actor);
        }
        values.push_back(list_shop_offers(game.data.content, game.get_lobster(), {.is_shop_open = true}).front().price);
        game.world.events.clear();
        return values;
    }

    Random random_{1};
    Input input_;
    bool is_holding_ = false;
};

TEST(Builds, EveryRelicAndWeaponChangesAnOutcome) {
    const GameData data = TrialScript::make_game();
    std::vector<std::vector<std::int64_t>> baseline(TrialScript::DURATION);
    std::ranges::generate(baseline, [script = std::make_shared<TrialScript>(data)] { return script->run_step(); });
    const auto matches_baseline = [&](TrialScript& script) {
        return std::ranges::all_of(
            baseline, [&](const std::vector<std::int64_t>& outcome) { return script.run_step() == outcome; });
    };
    TrialScript control(data);
    ASSERT_TRUE(matches_baseline(control));
    for (const ItemDef& item : data.content.items) {
        if (item.owner >= ItemDef::Owner::Relics) {
            TrialScript script(data);
            script.game.grant_item(item.name);
            EXPECT_FALSE(matches_baseline(script)) << item.name;
        }
    }
}

TEST(Builds, TheRelicsAreVariedAndHaveTheirOwnIconAndTooltip) {
    const Content content = load_shipped_room("@").content;
    std::set<SpriteId> icons;
    std::set<std::string> descriptions;
    std::set<Rarity> rarities;
    std::size_t relic_count = 0;
    std::size_t numeric_count = 0;
    for (const ItemDef& item : content.items) {
        if (item.owner == ItemDef::Owner::Relics) {
            ++relic_count;
            icons.insert(item.sprite);
            descriptions.insert(item.description);
            rarities.insert(item.rarity);
            const auto has_behaviour = [](const AbilityModifierDef& change) {
                const AbilityModifiers& modifiers = change.modifiers;
                return !change.effects.empty() || modifiers.reflects || modifiers.tags != 0 ||
                       modifiers.extra_projectile_count + modifiers.pierce_count > 0;
            };
            numeric_count +=
                item.traits.triggers.empty() && std::ranges::none_of(item.traits.ability_modifiers, has_behaviour) ? 1
                                                                                                                   : 0;
            EXPECT_LT(item.description.size(), 220U) << item.name << " does not fit on its card";
        }
    }
    EXPECT_GE(relic_count, 100U);
    EXPECT_LE(numeric_count * 3, relic_count);
    EXPECT_EQ(icons.size(), relic_count);
    EXPECT_EQ(descriptions.size(), relic_count);
    EXPECT_EQ(rarities.size(), 4U);
}

TEST(Builds, EveryShellAndSecondaryWeaponLightsADistantBrazier) {
    GameData data = load_shipped_room("@=====b");
    for (const CreatureId shell : data.content.rules.shells) {
        for (const ItemDef& item : data.content.items) {
            // The potion stands for having no weapon.
            if (item.name == "health_potion" || (item.ability && data.content[*item.ability].button == Button::Cast &&
                                                 shell == data.content.rules.shells[1])) {
                Scenario game(data);
                game.get_lobster() = make_actor(data.content, shell, game.get_lobster().position);
                game.grant_item(item.name);
                game.tap_button(Button::Cast);
                game.run_ticks(convert_seconds_to_ticks(1));
                EXPECT_TRUE(game.world.state.floor.fixtures.back().is_open)
                    << data.content[shell].name << " with " << item.name;
            }
        }
    }
}

TEST(Builds, TheCutlassContinuesItsComboOnlyOnAPress) {
    for (const int press_count : {1, 3}) {
        Scenario game(load_shipped_room("@W"));
        game.grant_item("cutlass");
        game.get_lobster().immunity_ticks = 600;
        for (int press_index = 0; press_index < press_count; ++press_index) {
            game.tap_button(Button::Attack);
            game.run_ticks(16);
        }
        game.run_ticks(convert_seconds_to_ticks(1.5));
        EXPECT_EQ(game.count_events(Event::Kind::MonsterHit), press_count);
    }
}

TEST(Builds, AChargedTridentDealsTheDamageThatItsTextStates) {
    std::vector<double> damages;
    for (const Ticks held_ticks : {1, 60}) {
        Scenario game(load_shipped_room("@.W"));
        game.grant_item("trident");
        game.get_lobster().immunity_ticks = 600;
        game.run_ticks(held_ticks, make_press_input(Button::Attack));
        game.run_ticks(10);
        damages.push_back(static_cast<double>(game.get_player().stats.damage_dealt));
    }
    EXPECT_NEAR(damages[1] / damages[0], 2.1, 0.1);
}

} // namespace
} // namespace bk

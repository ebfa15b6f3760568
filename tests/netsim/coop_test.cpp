#include "server/world/damage.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

// Common co-op bugs: stranded players, duplicated items and inconsistent state. Each test runs the real server and
// clients on a poor link.

namespace bk {
namespace {

using Client = Simulation::Client;

struct CoopTest : testing::Test {
    std::optional<GameData> data;
    std::optional<Simulation> simulation;

    void start_simulation(std::string_view ascii_map, std::string_view patch = {}, std::string_view next_floor = {}) {
        data = load_frozen_game(ascii_map, patch);
        if (!next_floor.empty()) {
            data->floors.push_back(parse_ascii_level(data->content, next_floor));
        }
        simulation.emplace(*data, 1);
    }

    void TearDown() override {
        for (const std::string& violation : simulation->get_violations()) {
            EXPECT_EQ(violation, "a client was dropped: You left.");
        }
    }

    Client& join_client(int player_number) {
        Client& client = simulation->add_client(Simulation::make_connect_params(player_number), POOR_LINK);
        simulation->run_for_duration(3s);
        return client;
    }

    World& get_world() { return simulation->get_world(); }
    Actor& get_actor(PlayerSlot slot) { return get_world().state.players.at(slot).actor; }
    ItemId find_item_id(std::string_view name) { return find_id_by_name<ItemId>(data->content.items, name).value(); }

    void knock_down_player(PlayerSlot slot) {
        get_actor(slot).immunity_ticks = 0;
        ASSERT_EQ(apply_hit(get_world(), Combatant(get_world().state.players[slot]), {1000_fx}), HitResult::Landed);
    }

    /// Each of `clients` presses `button` briefly; the server processes all the presses in one tick.
    void press_button_for_all_players(Button button, const std::vector<Client*>& clients) {
        simulation->is_server_frozen = true;
        simulation->run_for_duration(50ms);
        for (Client* client : clients) {
            client->controls = make_constant_controls({.buttons = Buttons::from_button(button)});
        }
        simulation->run_for_duration(400ms);
        simulation->is_server_frozen = false;
        for (Client* client : clients) {
            client->controls = make_constant_controls({});
        }
        simulation->run_for_duration(2s);
    }

    static auto make_bot_controls() {
        return [bot = Bot(Bot::Goal::Win, 1)](const ClientSession& session) mutable {
            return bot.compute_input(session.get_terrain(), session.get_scene());
        };
    }
};

TEST_F(CoopTest, LateJoinerAndReconnectingPlayerSeeTheSameStateAsOthers) {
    start_simulation("############## @Ee.+.%.B.l..b ###C##########", "rules.respawn_time = 500");
    Client& returning_client = join_client(1);
    Client& active_client = join_client(2);
    join_client(3);
    returning_client.session.leave_party();
    active_client.controls = make_bot_controls();
    simulation->run_for_duration(15s);
    active_client.controls = make_constant_controls({});
    knock_down_player(2);
    const Scene& late_scene = join_client(4).session.get_scene();
    const Scene& rejoined_scene = join_client(1).session.get_scene();
    const Scene& expected_scene = active_client.session.get_scene();
    ASSERT_FALSE(expected_scene.floor.tiles.empty());
    ASSERT_GE(std::ranges::count(expected_scene.floor.fixtures, true, &FixtureState::is_open), 2);
    for (const Scene* scene : {&late_scene, &rejoined_scene}) {
        EXPECT_EQ(scene->floor.fixtures, expected_scene.floor.fixtures);
        EXPECT_EQ(scene->floor.tiles, expected_scene.floor.tiles);
        EXPECT_EQ(scene->party_inventory.keys, expected_scene.party_inventory.keys);
        EXPECT_EQ(std::ranges::count_if(scene->creatures, &VisibleCreature::is_down), 1);
    }
}

TEST_F(CoopTest, AnItemTakenByTwoInOneTickIsTakenOnce) {
    start_simulation("@p");
    const std::vector clients{&join_client(1), &join_client(2)};
    get_actor(1).position = get_actor(0).position;
    press_button_for_all_players(Button::Interact, clients);
    EXPECT_EQ(clients[0]->session.get_scene().local_player.inventory.count_item(find_item_id("health_potion")) +
                  clients[1]->session.get_scene().local_player.inventory.count_item(find_item_id("health_potion")),
              3);
}

TEST_F(CoopTest, TheLastKeySpentByTwoInOneTickOpensOneLock) {
    start_simulation("L@k..L");
    const std::vector clients{&join_client(1), &join_client(2)};
    get_actor(1).position = Cell{2, 0}.get_centre();
    simulation->run_for_duration(1s);
    get_actor(1).position = Cell{4, 0}.get_centre();
    simulation->run_for_duration(1s);
    press_button_for_all_players(Button::Interact, clients);
    for (const Client* client : clients) {
        EXPECT_NE(client->session.get_terrain().is_solid({0, 0}), client->session.get_terrain().is_solid({5, 0}));
        EXPECT_TRUE(client->session.get_scene().party_inventory.keys.stacks.empty());
    }
}

TEST_F(CoopTest, ItemDroppedBeforeLeavingIsNotDuplicated) {
    start_simulation("@..");
    Client& giver = join_client(1);
    Client& taker = join_client(2);
    giver.session.send_message(ItemCommand{ItemCommand::Kind::Drop, find_item_id("health_potion")});
    giver.session.send_message(ItemCommand{ItemCommand::Kind::Drop, find_item_id("health_potion")});
    simulation->run_for_duration(1s);
    giver.session.leave_party();
    press_button_for_all_players(Button::Interact, {&taker});
    const Scene& rejoined_scene = join_client(1).session.get_scene();
    EXPECT_EQ(rejoined_scene.local_player.inventory.count_item(find_item_id("health_potion")), 0);
    EXPECT_EQ(taker.session.get_scene().local_player.inventory.count_item(find_item_id("health_potion")), 2);
    EXPECT_TRUE(rejoined_scene.floor.pickups.empty());
}

TEST_F(CoopTest, ThePartyKeepsAKeyOnceWhenItsFinderDiesOrLeaves) {
    start_simulation("@....k");
    const Scene& other_scene = join_client(1).session.get_scene();
    Client& finder = join_client(2);
    finder.controls = make_constant_controls(make_walk_input(0));
    simulation->run_for_duration(3s);
    knock_down_player(1);
    simulation->run_for_duration(1s);
    EXPECT_EQ(other_scene.party_inventory.keys.count_item(find_item_id("iron_key")), 1);
    finder.session.leave_party();
    join_client(2);
    EXPECT_EQ(other_scene.party_inventory.keys.count_item(find_item_id("iron_key")), 1);
    EXPECT_TRUE(other_scene.floor.pickups.empty());
}

TEST_F(CoopTest, BossFightContinuesAfterTheLeaderLeaves) {
    start_simulation(R"(###............#
             ###............#
             @.A.a......W...G
             ###............#
             ###............#
             ###............#
             ###............#)",
                     "creature.warden.health = 300");
    Client& leader = join_client(1);
    join_client(2).controls = make_bot_controls();
    ASSERT_TRUE(
        simulation->run_until([&] { return get_world().state.monsters.get_slot_item(0).actor.health < 250_fx; }, 1min));
    leader.session.leave_party();
    EXPECT_TRUE(simulation->run_until(
        [&] { return get_world().state.party_inventory.keys.count_item(find_item_id("warden_key")) == 1; }, 2min));
}

TEST_F(CoopTest, OfflineIdleOrDeadPlayersDoNotBlockTheExitOrEnding) {
    start_simulation("@......>", "rules.respawn_time = 500", "..@.......>");
    Client& offline = join_client(1);
    const Scene& idle = join_client(2).session.get_scene();
    join_client(3);
    const Scene& dead = join_client(4).session.get_scene();
    Client& active_client = join_client(5);
    offline.session.leave_party();
    knock_down_player(3);
    active_client.controls = make_bot_controls();
    ASSERT_TRUE(simulation->run_until([&] { return get_world().state.floor_index == 1; }, 30s));
    active_client.controls = make_constant_controls({});
    const ClientSession& rejoined_session = join_client(1).session;
    EXPECT_EQ(rejoined_session.get_floor_index(), 1U);
    EXPECT_TRUE(
        is_within_distance(rejoined_session.get_scene().local_player.position, idle.local_player.position, 3_fx));
    EXPECT_FALSE(dead.local_player.is_down());
    knock_down_player(3);
    active_client.controls = make_bot_controls();
    EXPECT_TRUE(simulation->run_until([&] { return idle.progress.has_won && dead.progress.has_won; }, 30s));
}

TEST_F(CoopTest, RespawnAndJoinPlacePlayersOnFreeTilesInsideASealedRoom) {
    start_simulation("@.A.a..o.T");
    Client& first = join_client(1);
    join_client(2);
    first.controls = make_constant_controls(make_walk_input(0));
    ASSERT_TRUE(simulation->run_until([&] { return get_actor(1).position.x > 3_fx; }, 10s));
    knock_down_player(1);
    ASSERT_TRUE(simulation->run_until([&] { return !get_actor(1).is_down(); }, 25s));
    EXPECT_GT(get_actor(1).position.x, 3_fx);
    EXPECT_GT(join_client(3).session.get_scene().local_player.position.x, 3_fx);
}

TEST_F(CoopTest, DoorClosedOnAPlayerLeavesClientAndServerConsistent) {
    start_simulation("....@+.....");
    Client& door_client = join_client(1);
    Client& walker = join_client(2);
    door_client.controls = [step_count = 0](const ClientSession&) mutable {
        return Input{.buttons = ++step_count % 23 == 0 ? Buttons::from_button(Button::Interact) : Buttons{}};
    };
    walker.controls = [step_count = 0](const ClientSession&) mutable {
        return make_walk_input(++step_count / 41 % 2 * 180);
    };
    simulation->run_for_duration(1min);
    EXPECT_GT(walker.session.get_stats().correction_count, 0) << "the door must have blocked the player";
    door_client.controls = walker.controls = make_constant_controls({});
    simulation->run_for_duration(2s);
    EXPECT_EQ(walker.session.get_scene().local_player, get_actor(1));
    EXPECT_EQ(walker.session.get_terrain().is_solid({5, 0}), get_world().get_terrain().is_solid({5, 0}));
}

TEST_F(CoopTest, EightPlayersUsingOnePortalArriveAtPredictedPositions) {
    start_simulation("@1#2#");
    std::vector<Client*> clients;
    clients.reserve(8);
    for (int player_number = 1; player_number <= 8; ++player_number) {
        clients.push_back(&join_client(player_number));
    }
    press_button_for_all_players(Button::Interact, clients);
    for (const Client* client : clients) {
        EXPECT_EQ(client->session.get_scene().local_player.position, (Cell{3, 0}.get_centre()));
        EXPECT_EQ(client->session.get_scene().local_player, get_actor(client->session.get_scene().slot));
    }
}

TEST_F(CoopTest, TransientStateIsClearedAfterAWipeOrWin) {
    start_simulation(
        "@" + std::string(24, '.') + "d>",
        "rules.exit_countdown = 0.1\ncreature.lobster.mana_return = 500\ncreature.drowned.immortal = true");
    Client& client = join_client(1);
    const Scene& scene = client.session.get_scene();
    for (const bool is_win : {false, true}) {
        client.controls = make_constant_controls(make_walk_input(0, Buttons::from_button(Button::Cast)));
        ASSERT_TRUE(simulation->run_until(
            [&] {
                return is_win ? scene.progress.has_won && scene.progress.countdown < 20
                              : !scene.warnings.empty() && !scene.projectiles.empty();
            },
            1min));
        client.controls = make_constant_controls({});
        add_status(data->content, get_actor(0), data->content[find_item_id("speed_potion")].status.value());
        if (!is_win) {
            knock_down_player(0);
        }
        ASSERT_TRUE(simulation->run_until([&] { return scene.local_player.position.x < 3_fx; }, 5s));
        simulation->run_for_duration(200ms);
        EXPECT_TRUE(scene.projectiles.empty() && scene.warnings.empty() && scene.local_player.statuses.empty());
        EXPECT_FALSE(scene.progress.has_won || scene.local_player.is_down());
        EXPECT_FALSE(simulation->run_until([&] { return !client.session.get_events().empty(); }, 2s));
    }
}

} // namespace
} // namespace bk

#include "common/loader/loader.hpp"
#include "server/replay/state_codec.hpp"
#include "server/tick/tick.hpp"
#include "tests/netsim/harness/fault_run.hpp"
#include "tests/netsim/links.hpp"
#include "tests/support/games.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

void add_winning_bots(Simulation& simulation, int bot_count, const LinkQuality& link) {
    for (int player_number = 1; player_number <= bot_count; ++player_number) {
        simulation.add_bot(Simulation::make_connect_params(player_number), link, Bot::Goal::Win);
    }
}

GameData load_first_floor_game() {
    GameData data = load_shipped_game();
    data.floors.resize(1);
    return data;
}

TEST(Bots, FinishTheCellsAloneAndInAPartyOnGoodAndBadLinks) {
    const GameData data = load_first_floor_game();
    for (const int player_count : {1, 4}) {
        for (const LinkQuality& link : {PERFECT_LINK, POOR_LINK}) {
            Simulation simulation(data, player_count);
            add_winning_bots(simulation, player_count, link);
            EXPECT_TRUE(simulation.run_until([&] { return simulation.has_won(); }, 15min))
                << player_count << " at " << link.round_trip.count();
            EXPECT_EQ(simulation.get_violations(), std::set<std::string>{});
        }
    }
}

TEST(Bots, WinTheCampaign) {
    const GameData data = load_shipped_game();
    Simulation simulation(data, 1);
    simulation.add_bot_party(2, {}, {}, POOR_LINK, Bot::Goal::Win);
    EXPECT_TRUE(simulation.run_until([&] { return simulation.has_won(); }, 60min))
        << "stuck on floor " << simulation.get_world().state.floor_index + 1;
    EXPECT_EQ(simulation.get_violations(), std::set<std::string>{});
    EXPECT_GE(simulation.get_world().state.players[1].actor.relics.size(), 4);
}

TEST(Bots, DodgingBossWarningsHalvesDamageAndIgnoringThemCausesWipes) {
    for (const char* boss : {"warden", "gullet", "archivist", "breakwater"}) {
        const GameData data = require_game_data(DataFiles({get_source_directory() / "data"}), {.monster = boss});
        TrialFloorResult dodging_total;
        TrialFloorResult non_dodging_total;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            dodging_total.damage += BalanceTrial{.is_single_fight = true}.run_trial(data, seed)[0].damage;
            const TrialFloorResult fight =
                BalanceTrial{.skill = {.can_dodge = false}, .is_single_fight = true}.run_trial(data, seed)[0];
            non_dodging_total.damage += fight.damage;
            non_dodging_total.wipe_count += fight.wipe_count;
        }
        EXPECT_GT(non_dodging_total.wipe_count, 3) << boss;
        EXPECT_LT(dodging_total.damage, non_dodging_total.damage / 2) << boss;
    }
}

TEST(Bots, FetchAKeyFromAChestOnAnUnknownLevel) {
    const GameData data = load_frozen_game(R"(###############
                                         #>.L...#...s.C#
                                         ####.#.+.####.#
                                         #@...#.#....o.#
                                         ###############)");
    Simulation simulation(data, 1);
    add_winning_bots(simulation, 1, POOR_LINK);
    EXPECT_TRUE(simulation.run_until([&] { return simulation.has_won(); }, 1min));
}

TEST(Bots, ReviveADownedPlayer) {
    const GameData data = load_frozen_game("^@............", "tile.embers.damage = 500");
    Simulation simulation(data, 1);
    const auto& downed_client =
        simulation.add_client(Simulation::make_connect_params(9), POOR_LINK, [](const ClientSession& session) {
            Input input;
            input.set_move_direction(
                {session.get_scene().local_player.is_down() || session.get_scene().tick > 400 ? 1_fx : -1_fx, 0_fx});
            return input;
        });
    simulation.add_bot(Simulation::make_connect_params(1), POOR_LINK, Bot::Goal::Idle);
    ASSERT_TRUE(simulation.run_until(
        [&] {
            return downed_client.session.get_phase() == ClientSession::Phase::Playing &&
                   downed_client.session.get_scene().local_player.is_down();
        },
        10s));
    simulation.add_bot(Simulation::make_connect_params(2), POOR_LINK, Bot::Goal::Win);
    EXPECT_TRUE(
        simulation.run_until([&] { return downed_client.session.get_scene().local_player.health == 50_fx; }, 15s));
}

struct LossyRunTest : testing::Test {
    GameData data = load_shipped_game();
    std::vector<TickRecord> records;
    std::vector<std::uint64_t> hashes; ///< At every 600th tick.
    std::vector<Bytes> saves;

    void SetUp() override {
        // The short first floor exercises relics and the shop, and the last floor has every mechanism.
        data.floors = {parse_ascii_level(data.content, "##### #@..# #...# #.>.# #...# #####"), data.floors.back()};
        Simulation simulation(data, 5);
        simulation.on_tick = [&](const Party& party, const TickRecord& record) {
            records.push_back(record);
            if (party.get_world().state.tick % 600 == 0) {
                hashes.push_back(compute_state_hash(party.get_world().state));
                saves.push_back(encode_state(party.get_world().state));
            }
        };
        add_winning_bots(simulation, 3, VERY_POOR_LINK);
        simulation.run_for_duration(20s);
        simulation.clients.back().session.send_message(LobbyCommand{LobbyCommand::Kind::Companions, 1});
        simulation.clients.front().session.leave_party();
        simulation.network.stall_links(simulation.get_time() + 1s, true);
        simulation.run_for_duration(5s);
        simulation.add_bot(Simulation::make_connect_params(1), VERY_POOR_LINK, Bot::Goal::Win);
        simulation.run_until([&] { return simulation.has_won(); }, 150s);
        ASSERT_GE(hashes.size(), 6U);
        ASSERT_EQ(decode_state(saves.back(), data.content).floor_index, 1U);
    }
};

TEST_F(LossyRunTest, ReplaysFromItsRecordsToTheSameHash) {
    World world(data, 5, data.content.rules.default_difficulty);
    for (const TickRecord& record : std::span(records).first(hashes.size() * 600)) {
        run_tick(world, record);
    }
    EXPECT_EQ(compute_state_hash(world.state), hashes.back());
}

TEST_F(LossyRunTest, ReloadedWorldMatchesTheOriginalAfter600Ticks) {
    for (std::size_t save_index = 0; save_index + 1 < saves.size(); ++save_index) {
        World world(data, decode_state(saves[save_index], data.content));
        ASSERT_EQ(compute_state_hash(world.state), hashes[save_index]);
        for (const TickRecord& record : std::span(records).subspan((save_index + 1) * 600, 600)) {
            run_tick(world, record);
        }
        EXPECT_EQ(compute_state_hash(world.state), hashes[save_index + 1]) << "from tick " << (save_index + 1) * 600;
    }
}

} // namespace
} // namespace bk

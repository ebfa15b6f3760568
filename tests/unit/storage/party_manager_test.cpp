#include "server/party/party_manager.hpp"
#include "server/save/memory_save_store.hpp"
#include "tests/support/games.hpp"
#include "tests/support/network/virtual_network.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

using namespace std::chrono_literals;

/// Contains runs 1 to 3, saved in that order. A load completes only when the test calls `complete_last_load`.
class DeferredSaveStore final : public MemorySaveStore {
public:
    explicit DeferredSaveStore(const GameData& data) {
        for (const int id : {1, 2, 3}) {
            save_run({{.id = static_cast<RunId>(id), .saved_at = id}, World(data, 1).state});
        }
    }

    std::future<SavedRun> load_run(RunId run) override {
        return pending_loads.emplace_back(PendingLoad{run}).promise.get_future();
    }
    void complete_last_load() {
        pending_loads.back().promise.set_value(MemorySaveStore::load_run(pending_loads.back().run).get());
    }

    struct PendingLoad {
        RunId run = 0;
        std::promise<SavedRun> promise;
    };
    std::vector<PendingLoad> pending_loads;
};

struct PartyLoadingTest : testing::Test {
    const GameData data = load_frozen_game("@..");
    VirtualNetwork network{1};
    ServerSettings settings;
    PartyContext context{network.get_server_transport(), data, settings};
    DeferredSaveStore save_store{data};
    PartyManager party_manager{context, save_store, save_store.get_persistent_state()};
};

TEST_F(PartyLoadingTest, RepeatedRequestsLoadARunOnce) {
    for (Time now{}; now < 10s; now += 1s) {
        EXPECT_EQ(party_manager.open_party(1, now), nullptr);
        party_manager.update_parties(now);
    }
    save_store.complete_last_load();
    EXPECT_NE(party_manager.open_party(1, 10s), nullptr);
    EXPECT_EQ(save_store.pending_loads.size(), 1U);
}

TEST_F(PartyLoadingTest, AbandonedLoadIsDiscarded) {
    party_manager.open_party(1, 0s);
    party_manager.update_parties(1s);
    save_store.complete_last_load();
    EXPECT_EQ(party_manager.open_party(1, 2s), nullptr);
    EXPECT_EQ(save_store.pending_loads.size(), 2U);
}

TEST_F(PartyLoadingTest, SavedRunLimitSkipsARunWithAPendingLoad) {
    settings.max_saved_runs = 1;
    for (const Time now : {0min, 2min}) {
        party_manager.open_party(1, now);
        party_manager.update_parties(now);
    }
    EXPECT_TRUE(save_store.find_runs({.id = 2}).get().empty());
    save_store.complete_last_load();
    EXPECT_NE(party_manager.open_party(1, 2min), nullptr);
}

} // namespace
} // namespace bk

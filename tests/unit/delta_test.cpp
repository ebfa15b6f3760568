#include "common/core/random.hpp"
#include "common/replication/snapshot.hpp"
#include "tests/support/property.hpp"

#include <deque>
#include <gtest/gtest.h>
#include <map>
#include <set>

namespace bk {
namespace {

using DecodedSnapshot = DeltaDecoder::Baseline;

EntityId make_monster_id(std::uint32_t key) {
    return {EntityId::Kind::Monster, key};
}

/// A client whose distance from each entity is that entity's key.
struct DeltaClient {
    std::set<std::uint32_t> out_of_view;
    std::set<std::uint32_t> urgent;
    DeltaEncoder encoder;
    DeltaDecoder decoder;
};

/// A server's entities, and a built-in client for single-client tests.
struct DeltaLink : DeltaClient {
    std::map<std::uint32_t, EntityFields> entities;
    std::vector<std::int32_t> local_fields;
    SnapshotHistory history;

    void set_entity(std::uint32_t key, int value) { entities[key] = {value, 0, 0, value, -value}; }

    void advance_tick(Ticks ticks = 2, Ticks oldest_needed = 0) {
        history.begin_snapshot(history.get_tick() + ticks, oldest_needed);
        for (const auto& [key, fields] : entities) {
            history.add_entity(make_monster_id(key), fields);
        }
    }

    Bytes encode_snapshot(DeltaClient& client, int budget_bits = 8000) {
        std::vector<DeltaEncoder::Candidate> candidates;
        for (std::uint32_t index = 0; const auto& [key, fields] : entities) {
            if (!client.out_of_view.contains(key)) {
                candidates.push_back(
                    {make_monster_id(key), index, static_cast<std::uint16_t>(key), client.urgent.contains(key)});
            }
            ++index;
        }
        BitWriter writer;
        client.encoder.encode_delta(history, local_fields, candidates, budget_bits, writer);
        return {writer.get_written_bytes().begin(), writer.get_written_bytes().end()};
    }

    const DecodedSnapshot& receive_snapshot(DeltaClient& client, ByteView bytes) const {
        BitReader reader(bytes, {});
        return client.decoder.decode_delta(history.get_tick(), reader);
    }

    const DecodedSnapshot& exchange_snapshot(int budget_bits = 8000) {
        advance_tick();
        const Bytes bytes = encode_snapshot(*this, budget_bits);
        encoder.acknowledge_snapshot(history.get_tick());
        return receive_snapshot(*this, bytes);
    }
};

std::vector<std::uint32_t> get_entity_keys(const DecodedSnapshot& snapshot, bool is_current) {
    std::vector<std::uint32_t> keys;
    for (const Entity& entity : snapshot.entities) {
        if ((entity.tick == snapshot.tick) == is_current) {
            keys.push_back(entity.id.key);
        }
    }
    return keys;
}

TEST(Delta, UnchangedEntitiesCostNoBits) {
    DeltaLink link;
    link.local_fields.assign(100, 7);
    for (std::uint32_t key = 0; key < 100; ++key) {
        link.set_entity(key, 7);
    }
    EXPECT_EQ(get_entity_keys(link.exchange_snapshot(), true).size(), 100U);
    link.advance_tick();
    const Bytes bytes = link.encode_snapshot(link);
    EXPECT_LE(bytes.size(), 2U);
    EXPECT_EQ(get_entity_keys(link.receive_snapshot(link, bytes), true).size(), 100U);
}

TEST(Delta, ConstantVelocityCreatureCostsThreeBits) {
    DeltaLink link;
    Bytes bytes;
    for (int round = 1; round <= 4; ++round) {
        for (std::uint32_t key = 0; key < 80; ++key) {
            link.entities[key] = {0, 0, 0, round * 11, round * -7};
        }
        link.advance_tick();
        bytes = link.encode_snapshot(link);
        link.encoder.acknowledge_snapshot(link.history.get_tick());
    }
    EXPECT_LE(bytes.size(), 80U * 3 / 8 + 2);
}

TEST(Delta, DistinguishesUnchangedDeferredOutOfViewAndDestroyed) {
    DeltaLink link;
    for (const std::uint32_t key : {1, 2, 3, 4}) {
        link.set_entity(key, 0);
    }
    link.exchange_snapshot();
    link.set_entity(2, 1 << 28);
    link.out_of_view.insert(3);
    link.entities.erase(4);
    const DecodedSnapshot& snapshot = link.exchange_snapshot(100);
    EXPECT_EQ(get_entity_keys(snapshot, true), std::vector{1U});
    EXPECT_EQ(get_entity_keys(snapshot, false), std::vector{2U});
    EXPECT_EQ(snapshot.destroyed, std::vector{make_monster_id(4)});
}

TEST(Delta, OverflowPrioritizesUrgentAndNearEntitiesWithoutStarvation) {
    DeltaLink link;
    link.urgent.insert(59);
    std::map<std::uint32_t, int> update_counts;
    for (int round = 1; round <= 64; ++round) {
        for (std::uint32_t key = 0; key < 60; ++key) {
            link.set_entity(key, round * round);
        }
        for (const std::uint32_t key : get_entity_keys(link.exchange_snapshot(1200), true)) {
            ++update_counts[key];
        }
    }
    EXPECT_EQ(update_counts[59], 64);
    EXPECT_GT(update_counts[0], 4 * update_counts[58]);
    for (std::uint32_t key = 0; key < 60; ++key) {
        EXPECT_GE(update_counts[key], 2) << key;
    }
}

TEST(Delta, UrgentEntitiesAreSentUnderOverflowWithoutAcknowledgements) {
    DeltaLink link;
    link.urgent.insert(690);
    for (std::uint32_t key = 0; key < 700; ++key) {
        link.set_entity(key, 1000);
    }
    for (int round = 0; round < 40; ++round) {
        link.exchange_snapshot();
    }
    for (int round = 0; round < 100; ++round) {
        link.advance_tick();
        const Bytes bytes = link.encode_snapshot(link);
        EXPECT_LE(bytes.size(), 1000U);
        const std::vector<std::uint32_t> current_keys = get_entity_keys(link.receive_snapshot(link, bytes), true);
        EXPECT_EQ(std::ranges::count(current_keys, 690U), 1) << round;
        EXPECT_GT(current_keys.size(), 20U) << round;
    }
}

TEST(Delta, UnresponsiveClientRetainsNoHistoryAndResumesDeltasAfterOneRoundTrip) {
    constexpr int ROUND_TRIP_SNAPSHOTS = 8;
    DeltaLink link;
    for (std::uint32_t key = 0; key < 100; ++key) {
        link.set_entity(key, 7);
    }
    const auto send_next_snapshot = [&] {
        link.advance_tick(2, link.encoder.get_oldest_needed_tick());
        return link.encode_snapshot(link);
    };
    link.exchange_snapshot();
    const Ticks last_acknowledged_tick = link.history.get_tick();
    for (int round = 0; round < 40; ++round) {
        send_next_snapshot();
    }
    EXPECT_EQ(link.encoder.get_oldest_needed_tick(), link.history.get_tick() - 2);

    std::deque<Ticks> acknowledgements(ROUND_TRIP_SNAPSHOTS, last_acknowledged_tick);
    Bytes bytes;
    for (int round = 0; round <= ROUND_TRIP_SNAPSHOTS; ++round) {
        link.encoder.acknowledge_snapshot(acknowledgements.front());
        acknowledgements.pop_front();
        bytes = send_next_snapshot();
        EXPECT_EQ(get_entity_keys(link.receive_snapshot(link, bytes), true).size(), 100U);
        acknowledgements.push_back(link.history.get_tick());
    }
    EXPECT_LE(bytes.size(), 3U);
}

TEST(Delta, ClientsMatchTheServerUnderLossAndOverflow) {
    EXPECT_TRUE(check_property([] {
        Random random{static_cast<std::uint64_t>(pick_integer(0, 1'000'000))};
        const int budget_bits = pick_integer(400, 3000);
        const int loss_percent = pick_integer(0, 60);
        DeltaLink link;
        DeltaClient other_client;
        const std::array<DeltaClient*, 2> clients{&link, &other_client};
        std::array acknowledgements{std::deque<Ticks>(pick_integer(0, 8)), std::deque<Ticks>(pick_integer(0, 40))};
        for (int round = 0; round < 80; ++round) {
            for (int change = random.generate_integer_below(30); round < 50 && change > 0; --change) {
                const auto key = static_cast<std::uint32_t>(random.generate_integer_below(40));
                random.generate_integer_below(6) == 0
                    ? void(link.entities.erase(key))
                    : link.set_entity(key, random.generate_integer_in_range(-5000, 5000));
            }
            other_client.out_of_view = {static_cast<std::uint32_t>(random.generate_integer_below(40))};
            link.local_fields.assign(random.generate_integer_below(4), random.generate_integer_below(9));
            link.advance_tick(
                random.generate_integer_in_range(1, 3),
                std::min(link.encoder.get_oldest_needed_tick(), other_client.encoder.get_oldest_needed_tick()));
            for (std::size_t client_index = 0; client_index < clients.size(); ++client_index) {
                const Bytes bytes = link.encode_snapshot(*clients[client_index], budget_bits);
                if (std::ssize(bytes) * 8 >= budget_bits + 8) {
                    return false;
                }
                if (random.generate_integer_below(100) < loss_percent) {
                    continue;
                }
                const DecodedSnapshot& snapshot = link.receive_snapshot(*clients[client_index], bytes);
                const auto matches_server = [&](const Entity& entity) {
                    return entity.tick != snapshot.tick ||
                           entity.fields ==
                               std::ranges::find(link.history.get_entities(), entity.id, &Entity::id)->fields;
                };
                if (snapshot.local_player_fields != link.local_fields ||
                    !std::ranges::all_of(snapshot.entities, matches_server)) {
                    return false;
                }
                acknowledgements[client_index].push_back(snapshot.tick);
                clients[client_index]->encoder.acknowledge_snapshot(acknowledgements[client_index].front());
                acknowledgements[client_index].pop_front();
            }
        }
        for (int round = 0; round < 40; ++round) {
            link.exchange_snapshot(std::max(budget_bits, 1000));
        }
        return get_entity_keys(link.exchange_snapshot(budget_bits), true).size() == link.entities.size();
    }));
}

TEST(Delta, DeltaWithAnUnknownBaselineIsMalformed) {
    DeltaLink link;
    link.set_entity(1, 1);
    link.exchange_snapshot();
    link.advance_tick();
    DeltaClient new_client;
    EXPECT_THROW(link.receive_snapshot(new_client, link.encode_snapshot(link)), MalformedDataError);
}

} // namespace

} // namespace bk

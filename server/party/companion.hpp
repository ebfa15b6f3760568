#pragma once

#include "common/bot/bot.hpp"
#include "common/replication/replica.hpp"
#include "server/replication/snapshot_builder.hpp"
#include "server/world/record.hpp"

namespace bk {

/// A server-controlled bot for a party with free slots. Like a human player, it sees only what a client in its slot
/// would be sent, and affects the world only through the `TickRecord`.
class Companion {
public:
    explicit Companion(PlayerSlot slot)
        : bot_(Bot::Goal::Follow, slot, BotSkill::make_human_skill()), scene_{.slot = slot} {}

    static std::string get_name(int number);

    void observe_snapshot(const World& world, const SnapshotParts& parts);
    void record_actions(const World& world, TickRecord& record);

private:
    bool update_separation_timer(const World& world);

    Bot bot_;
    Scene scene_;
    std::optional<Replica> replica_; ///< Of the floor in `scene_`.
    std::vector<Entity> entities_;
    Ticks separated_ticks_ = 0; ///< Time spent out of range of every human player.
};

} // namespace bk

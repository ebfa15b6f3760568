#pragma once

#include "common/sim/input.hpp"

namespace bk {

/// A one-shot visual or audio cue. Delivery is unreliable, so persistent state is never sent only as an event.
struct Event {
    enum class Kind : std::uint8_t {
        VisualEffect, ///< A slash, blast or puff: only a sprite.
        MonsterHit,
        PlayerHit,
        Blocked,
        Deflected,
        Healed,
        ItemTaken,
        InventoryFull,
        Opened,
        Closed,
        Unlocked,
        Locked,
        Triggered,
        Checkpoint,
        Revived,
        Wipe,
        Reaction,
        Count
    };
    /// Of a hit or a reaction.
    enum class Style : std::uint8_t { Normal, Critical, Periodic, Team, Count };

    Kind kind = Kind::VisualEffect;
    Vec2 position;
    Angle angle;
    std::optional<SpriteId> sprite;
    std::uint8_t extra_scale = 0; ///< Of the sprite, in tenths.
    std::optional<ItemId> item;
    int amount = 0; ///< Damage or health. For a visual effect, how many more times its sprite repeats, a tile apart.
    std::uint32_t subject = 0;            ///< The serial of the affected monster or the slot of the affected player.
    std::optional<PlayerSlot> instigator; ///< The player who caused the event.
    bool is_predicted = false;            ///< The instigator's client has already shown the event.
    Ticks tick = 0;
    Style style = Style::Normal;
    std::optional<ReactionId> reaction;

    void serialize(auto& archive) {
        archive(kind, position, angle, sprite, extra_scale, item, amount, subject, instigator, tick, style);
        if (kind == Kind::Reaction) {
            archive(reaction);
        }
    }
};

} // namespace bk

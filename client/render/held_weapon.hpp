#pragma once

#include "common/protocol/views.hpp"

namespace bk {

/// Returns the weapon that a creature in `pose` shows: the one that it is using, or at rest the first that it has. Null
/// if there is none, or if the pose moves the claws off the grip.
inline const ItemDef* find_held_weapon(const Content& content, const CreatureView& view, Pose pose) {
    const auto [primary, secondary] = view.weapons;
    const std::optional<ItemId> weapon = pose == Pose::Cast                             ? secondary
                                         : pose == Pose::Windup || pose == Pose::Attack ? primary
                                         : pose != Pose::Idle && pose != Pose::Walk     ? std::nullopt
                                         : primary                                      ? primary
                                                                                        : secondary;
    return weapon ? &content[*weapon] : nullptr;
}

} // namespace bk

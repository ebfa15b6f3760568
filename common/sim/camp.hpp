#pragma once

#include "common/sim/actor.hpp"

namespace bk {

/// What one player may pick and buy between floors. It stays available to that player and blocks no other player.
struct Camp {
    SmallVector<ItemId, 3> offer;   ///< Relics, of which the player may pick one.
    std::optional<ItemId> for_sale; ///< A relic sold in addition to the default shop entries.
    bool is_shop_open = false;      ///< The player is near the start of a floor after the first.
    std::optional<ItemId> weapon_for_sale;
    std::uint8_t reroll_count = 0; ///< On this floor.

    void serialize(auto& archive) { archive(offer, for_sale, is_shop_open, weapon_for_sale, reroll_count); }
};

/// A player's menu command. Ignored if it is no longer valid when it arrives.
struct ItemCommand {
    enum class Kind : std::uint8_t {
        PickRelic,
        Buy,
        Drop,
        Reroll,
        UpgradePrimary,
        UpgradeSecondary,
        RemoveCurse,
        Count
    };

    Kind kind = Kind::PickRelic;
    ItemId item; ///< The default for a reroll or an upgrade.

    bool operator==(const ItemCommand&) const = default;
    void serialize(auto& archive) { archive(kind, item); }
};

struct ShopOffer {
    ItemCommand command;
    int price = 0;
    bool is_useful = true; ///< If not, the shop refuses it, since the player would gain nothing.
};

/// Returns the goods, and then the services. The list is empty while the shop is closed.
std::vector<ShopOffer> list_shop_offers(const Content& content, const Actor& actor, const Camp& camp);

} // namespace bk

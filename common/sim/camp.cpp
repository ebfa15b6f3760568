#include "common/sim/camp.hpp"

#include "common/sim/traits.hpp"

namespace bk {
namespace {

/// In percent of `Rules::relic_price`, indexed by Rarity.
constexpr std::array RARITY_PRICE_PERCENTS{55, 100, 170, 40};

/// Returns false for an item that only restores resources that are full.
bool is_useful_item(const Content& content, const Actor& actor, const ItemDef& item) {
    if (item.owner != ItemDef::Owner::None || !item.status || item.score > 0 || item.coin_value > 0) {
        return true;
    }
    const StatusDef& status = content[*item.status];
    return !status.traits.empty() ||
           (status.health_rate > 0_fx && actor.health < get_stat(content, actor, Stat::Health)) ||
           (status.mana_rate > 0_fx && actor.mana < get_stat(content, actor, Stat::Mana));
}

} // namespace

std::vector<ShopOffer> list_shop_offers(const Content& content, const Actor& actor, const Camp& camp) {
    using Kind = ItemCommand::Kind;
    const Rules& rules = content.rules;
    std::vector<ShopOffer> offers;
    if (!camp.is_shop_open) {
        return offers;
    }
    const auto add_offer = [&](ItemCommand command, std::int64_t price, bool is_useful = true) {
        offers.push_back(
            {command,
             static_cast<int>((price * get_stat(content, actor, Stat::Price).raw + Fixed::ONE / 2) / Fixed::ONE),
             is_useful});
    };
    for (const auto& [item, price] : rules.shop) {
        add_offer({Kind::Buy, item}, price, is_useful_item(content, actor, content[item]));
    }
    if (camp.for_sale) {
        add_offer({Kind::Buy, *camp.for_sale},
                  rules.relic_price * RARITY_PRICE_PERCENTS[static_cast<std::size_t>(content[*camp.for_sale].rarity)] /
                      100);
    }
    if (const std::optional<ItemId> weapon = camp.weapon_for_sale) {
        add_offer({Kind::Buy, *weapon}, rules.weapon_price,
                  std::ranges::count(actor.weapons, weapon, &WeaponSlot::item) == 0);
    }
    add_offer({Kind::Reroll}, rules.reroll_price * (camp.reroll_count + 1), camp.reroll_count < UINT8_MAX);
    for (std::size_t index = 0; index < actor.weapons.size(); ++index) {
        if (const int level = actor.weapons[index].level; level < MAX_WEAPON_LEVEL) {
            add_offer({index == 0 ? Kind::UpgradePrimary : Kind::UpgradeSecondary}, rules.upgrade_price * (level + 1));
        }
    }
    // One curse is offered at a time, starting with the oldest.
    if (const ItemId* curse =
            std::ranges::find(actor.relics, Rarity::Cursed, [&](ItemId relic) { return content[relic].rarity; });
        curse != actor.relics.end()) {
        add_offer({Kind::RemoveCurse, *curse}, rules.curse_price);
    }
    return offers;
}

} // namespace bk

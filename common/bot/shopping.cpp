#include "common/bot/shopping.hpp"

#include "common/bot/item_scoring.hpp"

namespace bk {
namespace {

constexpr int TARGET_STOCK_COUNT = 2;
/// Coins that upgrades leave for potions.
constexpr std::uint32_t COIN_RESERVE = 40;

bool is_offer_needed(const Content& content, const Actor& actor, const ShopOffer& offer) {
    const auto [kind, item] = offer.command;
    if (kind != ItemCommand::Kind::Buy) {
        return kind != ItemCommand::Kind::Reroll && actor.coins >= offer.price + COIN_RESERVE;
    }
    switch (content[item].owner) {
    case ItemDef::Owner::None:
        return actor.health < get_stat(content, actor, Stat::Health) / 3 &&
               std::ranges::none_of(
                   actor.statuses,
                   [&](const ActiveStatus& active) { return content[active.status].health_rate > 0_fx; });
    case ItemDef::Owner::Player:
    case ItemDef::Owner::Party: return actor.inventory.count_item(item) < TARGET_STOCK_COUNT;
    default: return score_item(content, actor, item) > 0;
    }
}

} // namespace

std::optional<ItemCommand> choose_camp_command(const Content& content, const Scene& scene) {
    const Actor& actor = scene.local_player;
    if (!scene.camp.offer.empty() && !actor.relics.is_full()) {
        return ItemCommand{ItemCommand::Kind::PickRelic, std::ranges::max(scene.camp.offer, {}, [&](ItemId relic) {
                               return score_item(content, actor, relic);
                           })};
    }
    std::vector<ShopOffer> offers = list_shop_offers(content, actor, scene.camp);
    std::erase_if(offers, [&](const ShopOffer& offer) {
        return !offer.is_useful || std::cmp_less(actor.coins, offer.price) || !is_offer_needed(content, actor, offer);
    });
    return offers.empty() ? std::nullopt : std::optional(std::ranges::max(offers, {}, &ShopOffer::price).command);
}

} // namespace bk

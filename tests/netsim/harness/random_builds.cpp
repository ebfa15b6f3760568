#include "tests/netsim/harness/random_builds.hpp"

#include "common/core/random.hpp"

namespace bk {

GameData make_random_builds(GameData data, std::uint64_t seed) {
    Random random{seed};
    std::vector<ItemId> relics;
    std::vector<ItemId> weapons;
    for (std::uint16_t index = 0; std::cmp_less(index, data.content.items.size()); ++index) {
        if (const ItemDef::Owner owner = data.content.items[index].owner; owner >= ItemDef::Owner::Relics) {
            (owner == ItemDef::Owner::Relics ? relics : weapons).push_back({index});
        }
    }
    for (const CreatureId shell : data.content.rules.shells) {
        const auto add_items = [&](const std::vector<ItemId>& items, int count) {
            for (; count > 0 && !items.empty(); --count) {
                data.content.creatures[shell.index].starting_items.push_back({random.pick_element(items)});
            }
        };
        add_items(relics, std::min(random.generate_integer_in_range(10, 50), 40));
        add_items(weapons, random.generate_integer_below(4));
    }
    return data;
}

} // namespace bk

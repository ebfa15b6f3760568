#pragma once

#include "common/content/content.hpp"
#include "common/core/small_vector.hpp"

namespace bk {

struct ItemStack {
    ItemId item;
    std::uint16_t count = 0;

    bool operator==(const ItemStack&) const = default;
    void serialize(auto& archive) { archive(item, count); }
};

struct Inventory {
    SmallVector<ItemStack, MAX_STACKS> stacks;

    int count_item(ItemId item) const;
    /// Adds one `item`. Returns false if that needs more than `max_stacks` stacks.
    bool try_add_item(const Content& content, ItemId item, int max_stacks);
    /// Removes one `item`. Returns false if there is none.
    bool try_remove_item(ItemId item);

    bool operator==(const Inventory&) const = default;
    void serialize(auto& archive) { archive(stacks); }
};

} // namespace bk

#include "common/sim/inventory.hpp"

namespace bk {

int Inventory::count_item(ItemId item) const {
    int total = 0;
    for (const ItemStack& stack : stacks) {
        total += stack.item == item ? stack.count : 0;
    }
    return total;
}

bool Inventory::try_add_item(const Content& content, ItemId item, int max_stacks) {
    for (ItemStack& stack : stacks) {
        if (stack.item == item && stack.count < content[item].max_stack_size) {
            ++stack.count;
            return true;
        }
    }
    if (stacks.size() >= max_stacks) {
        return false;
    }
    stacks.push_back({item, 1});
    return true;
}

bool Inventory::try_remove_item(ItemId item) {
    for (int index = stacks.size() - 1; index >= 0; --index) {
        if (stacks[index].item == item) {
            --stacks[index].count;
            stacks.erase_if([](const ItemStack& stack) { return stack.count == 0; });
            return true;
        }
    }
    return false;
}

} // namespace bk

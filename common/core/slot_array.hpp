#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <vector>

namespace bk {

/// Identifies one item in a slot. Once the item is removed, the handle is stale and never refers to another item.
struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0; ///< Odd while occupied, so the default handle is invalid.

    auto operator<=>(const Handle&) const = default;
    void serialize(auto& archive) { archive(index, generation); }
};

/// Entities of one kind, iterated in slot order. Each stores its own `handle`. Adding an entity may move the others.
template <class T>
class SlotArray {
    template <class Item>
    struct Iterator {
        Item* current;
        Item* last;

        Iterator& skip_free_slots() {
            while (current != last && !is_occupied(*current)) {
                ++current;
            }
            return *this;
        }
        Iterator& operator++() {
            ++current;
            return skip_free_slots();
        }
        Item& operator*() const { return *current; }
        bool operator==(const Iterator&) const = default;
    };

public:
    /// Uses the lowest free slot, so the choice depends only on the current slots.
    T& add_item(T item) {
        auto slot = std::ranges::find_if_not(slots_, is_occupied);
        if (slot == slots_.end()) {
            // Entities are large, and most arrays never gain more than a few, so doubling would waste half.
            if (slots_.size() == slots_.capacity()) {
                slots_.reserve(slots_.size() + slots_.size() / 8 + 1);
            }
            slot = slots_.emplace(slots_.end());
        }
        item.handle = {static_cast<std::uint32_t>(slot - slots_.begin()), slot->handle.generation + 1};
        return *slot = std::move(item);
    }

    void reserve(std::size_t slot_count) { slots_.reserve(slot_count); }

    /// Safe to call while iterating.
    void remove_item(Handle handle) {
        if (T* item = find(handle)) {
            *item = T{};
            item->handle = {handle.index, handle.generation + 1};
        }
    }

    T* find(Handle handle) { return contains_handle(handle) ? &slots_[handle.index] : nullptr; }
    const T* find(Handle handle) const { return contains_handle(handle) ? &slots_[handle.index] : nullptr; }
    /// For caches, which identify entities by slot index.
    T& get_slot_item(std::uint32_t index) { return slots_[index]; }
    /// Returns all slots, including free slots.
    const std::vector<T>& get_slots() const { return slots_; }
    int size() const { return static_cast<int>(std::ranges::count_if(slots_, is_occupied)); }

    auto begin() { return Iterator<T>{slots_.data(), end().last}.skip_free_slots(); }
    auto begin() const { return Iterator<const T>{slots_.data(), end().last}.skip_free_slots(); }
    Iterator<T> end() { return {slots_.data() + slots_.size(), slots_.data() + slots_.size()}; }
    Iterator<const T> end() const { return {slots_.data() + slots_.size(), slots_.data() + slots_.size()}; }

    void serialize(auto& archive) { archive(slots_); }

private:
    static bool is_occupied(const T& item) { return item.handle.generation % 2 == 1; }

    bool contains_handle(Handle handle) const {
        return handle.index < slots_.size() && slots_[handle.index].handle == handle &&
               is_occupied(slots_[handle.index]);
    }

    std::vector<T> slots_;
};

} // namespace bk

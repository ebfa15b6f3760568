#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

namespace bk {

/// A fixed-capacity list, stored inline so that state is cheap to copy. `CAPACITY` also bounds its serialized size.
template <class T, int CAPACITY>
class SmallVector {
public:
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool is_full() const { return size_ == CAPACITY; }

    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return begin() + size_; }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }

    void push_back(const T& item) {
        assert(!is_full());
        items_[size_++] = item;
    }

    void insert(T* position, const T& item) {
        push_back(item);
        std::rotate(position, end() - 1, end());
    }

    void erase_if(auto predicate) {
        size_ = static_cast<std::uint8_t>(std::remove_if(begin(), end(), predicate) - begin());
    }
    void clear() { size_ = 0; }

    bool operator==(const SmallVector& other) const { return std::ranges::equal(*this, other); }

    void serialize(auto& archive) {
        archive(size_);
        archive.require_valid(size_ <= CAPACITY, "a list's size exceeds its capacity");
        for (T& item : *this) {
            archive(item);
        }
    }

private:
    std::uint8_t size_ = 0;
    std::array<T, CAPACITY> items_{};
};

} // namespace bk

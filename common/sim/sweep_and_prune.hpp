#pragma once

#include "common/core/shape.hpp"

#include <algorithm>
#include <vector>

namespace bk {

/// A broad phase: bodies, each with an id, sorted by minimum x for proximity and overlap queries.
class SweepAndPrune {
public:
    struct Entry {
        Fixed min_x;
        std::uint32_t id = 0;
        Body body;
    };

    void clear() {
        entries_.clear();
        max_width_ = {};
    }
    void add_body(std::uint32_t id, const Body& body) {
        entries_.push_back({body.centre.x - body.shape.get_extent().x, id, body});
        max_width_ = std::max(max_width_, body.shape.get_extent().x * 2);
    }
    /// Call after `add_body` and before any query.
    void sort_entries() {
        std::ranges::sort(entries_, {},
                          [](const Entry& entry) { return std::int64_t{entry.min_x.raw} << 32 | entry.id; });
    }

    /// Whether any entry satisfies `predicate`. Tests, in order, at least the entries within `range` of `centre`.
    bool test_nearby_entries(Vec2 centre, Fixed range, auto predicate) const {
        auto entry = std::ranges::lower_bound(entries_, centre.x - range - max_width_, {}, &Entry::min_x);
        for (; entry != entries_.end() && entry->min_x <= centre.x + range; ++entry) {
            if (abs(entry->body.centre.y - centre.y) <= range + entry->body.shape.get_extent().y && predicate(*entry)) {
                return true;
            }
        }
        return false;
    }

    /// Calls `callback` once for each overlapping pair.
    void visit_overlapping_pairs(auto callback) const {
        for (auto current = entries_.begin(); current != entries_.end(); ++current) {
            const Vec2 extent = current->body.shape.get_extent();
            for (auto other = current + 1; other != entries_.end() && other->min_x <= current->body.centre.x + extent.x;
                 ++other) {
                if (abs(other->body.centre.y - current->body.centre.y) <= extent.y + other->body.shape.get_extent().y &&
                    are_overlapping(current->body, other->body)) {
                    callback(*current, *other);
                }
            }
        }
    }

private:
    std::vector<Entry> entries_;
    Fixed max_width_;
};

} // namespace bk

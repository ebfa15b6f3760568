#pragma once

#include "common/core/vec2.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace bk {

/// One tile-sized square of a map.
struct Cell {
    int x = 0;
    int y = 0;

    static constexpr Cell from_point(Vec2 point) { return {point.x.floor_to_int(), point.y.floor_to_int()}; }
    constexpr Vec2 get_corner() const { return {Fixed::from_int(x), Fixed::from_int(y)}; }
    constexpr Vec2 get_centre() const { return get_corner() + Vec2{0.5_fx, 0.5_fx}; }

    constexpr auto operator<=>(const Cell&) const = default;
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }

    constexpr void serialize(auto& archive) { archive(x, y); }
};

/// The four orthogonal offsets, then the four diagonal offsets.
constexpr std::array<Cell, 8> NEIGHBOURS{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr std::array<Cell, 4> ORTHOGONAL_STEPS{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr bool is_diagonal(Cell step) {
    return step.x != 0 && step.y != 0;
}

/// A rectangle of cells with inclusive corners, iterated in row-major order. The default is empty.
struct CellRect {
    Cell first;
    Cell last{-1, -1};

    struct Iterator {
        Cell cell;
        int left;
        int right;

        constexpr Cell operator*() const { return cell; }
        constexpr bool operator==(const Iterator& other) const { return cell == other.cell; }
        constexpr void operator++() { cell = cell.x < right ? Cell{cell.x + 1, cell.y} : Cell{left, cell.y + 1}; }
    };

    static constexpr CellRect make_rect_around_cell(Cell cell, int margin) {
        return CellRect{cell, cell}.expand_by_margin(margin);
    }

    constexpr bool operator==(const CellRect&) const = default;
    constexpr bool empty() const { return last.x < first.x || last.y < first.y; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    constexpr CellRect expand_by_margin(int margin) const {
        return {first + Cell{-margin, -margin}, last + Cell{margin, margin}};
    }
    constexpr CellRect get_intersection(CellRect other) const {
        return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
                {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
    }

    /// Returns the smallest rectangle that contains this rectangle and `other`. Neither may be empty.
    constexpr CellRect get_bounding_union(CellRect other) const {
        return {{std::min(first.x, other.first.x), std::min(first.y, other.first.y)},
                {std::max(last.x, other.last.x), std::max(last.y, other.last.y)}};
    }

    constexpr Cell size() const { return last - first + Cell{1, 1}; }

    constexpr Iterator begin() const { return empty() ? end() : Iterator{first, first.x, last.x}; }
    constexpr Iterator end() const { return {{first.x, last.y + 1}, first.x, last.x}; }
};

/// A value for each cell of a map.
template <class T>
class Grid {
public:
    static constexpr int MAX_SIDE_LENGTH = 1024;

    Grid() = default;
    Grid(int width, int height, const T& fill = {})
        : width_(width), height_(height), cells_(static_cast<std::size_t>(width) * height, fill) {}

    int get_width() const { return width_; }
    int get_height() const { return height_; }
    CellRect get_bounds() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
    bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width_) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(height_);
    }

    T& operator[](Cell cell) { return cells_[cell.y * width_ + cell.x]; }
    const T& operator[](Cell cell) const { return cells_[cell.y * width_ + cell.x]; }
    T value_or(Cell cell, const T& default_value) const { return contains(cell) ? (*this)[cell] : default_value; }
    void fill(const T& value) { std::ranges::fill(cells_, value); }

    bool operator==(const Grid&) const = default;

    void serialize(auto& archive) {
        archive(width_, height_, cells_);
        archive.require_valid(width_ > 0 && width_ <= MAX_SIDE_LENGTH && height_ > 0 && height_ <= MAX_SIDE_LENGTH &&
                                  width_ * height_ == std::ssize(cells_),
                              "a grid's width, height or cell count is invalid");
    }

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> cells_;
};

} // namespace bk

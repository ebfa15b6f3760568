#pragma once

#include "client/ui/canvas.hpp"

#include <SFML/Window/Event.hpp>
#include <functional>

namespace bk {

/// Returns `index` moved by `step` in a list of `size` elements, wrapping at both ends.
constexpr std::size_t cycle_index(std::ptrdiff_t index, int step, std::size_t size) {
    return (index + size + step) % size;
}

/// Applies typing, paste, Backspace and Ctrl+Backspace (clear) to the UTF-8 `line`, limited to `max_bytes`.
void edit_line(std::string& line, const sf::Event& event, std::size_t max_bytes);

/// A column of buttons, text boxes and spinners, operated by mouse or keyboard. It scrolls if it does not fit.
class Menu {
public:
    static constexpr float DEFAULT_WIDTH = 220;
    static constexpr float LIST_WIDTH = 420;

    struct Entry {
        std::string label;
        std::function<void()> action;          ///< For a text box, called on Enter.
        std::string* text = nullptr;           ///< If set, the entry is a text box.
        std::function<std::string()> value;    ///< Shown on the right of the entry.
        std::function<void(int)> adjust_value; ///< If set, the entry is a spinner. Called with 1 or -1.
        bool is_masked = false;                ///< The text box shows only asterisks.
    };
    enum class Response : std::uint8_t { None, Moved, Activated };

    explicit Menu(std::vector<Entry> entries, float width = DEFAULT_WIDTH)
        : entries_(std::move(entries)), width_(width) {}

    std::size_t get_entry_count() const { return entries_.size(); }
    /// A wide menu is a list that may grow, so it is never short.
    bool has_few_entries() const { return entries_.size() <= 3 && width_ == DEFAULT_WIDTH; }
    int get_selected_index() const { return selected_index_; }
    void select_entry(int index) { selected_index_ = std::min(index, static_cast<int>(entries_.size()) - 1); }
    void insert_entry_before_last(Entry entry) { entries_.insert(entries_.end() - 1, std::move(entry)); }

    /// An action may replace or destroy the menu.
    Response handle_event(const sf::Event& event, const Canvas& canvas);
    /// Returns the y of the menu's bottom edge.
    float draw_menu(Canvas& canvas, sf::Vector2f top_centre, float bottom);

private:
    /// Returns the direction (1 or -1) in which `event` activates the selected entry, or 0 if it does not.
    int update_selection(const sf::Event& event, const Canvas& canvas);

    std::vector<Entry> entries_;
    float width_;
    std::vector<sf::FloatRect> areas_; ///< Of the visible entries, from `first_visible_index_` on.
    int first_visible_index_ = 0;
    int selected_index_ = 0;
};

} // namespace bk

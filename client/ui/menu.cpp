#include "client/ui/menu.hpp"

#include "common/core/text.hpp"

#include <SFML/Window/Clipboard.hpp>

namespace bk {
namespace {

constexpr float SPINNER_WIDTH = 96;
constexpr float MENU_ENTRY_HEIGHT = 23;
constexpr std::size_t MAX_TEXT_BOX_BYTES = 512;

void append_typed_text(std::string& line, const sf::String& typed, std::size_t max_bytes) {
    for (const sf::Uint32 character : typed) {
        const auto bytes = sf::String(character).toUtf8();
        if (character >= ' ' && character != 0x7f && line.size() + bytes.size() <= max_bytes) {
            line.append(bytes.begin(), bytes.end());
        }
    }
}

bool is_paste_event(const sf::Event& event) {
    return event.type == sf::Event::KeyPressed && ((event.key.code == sf::Keyboard::V && event.key.control) ||
                                                   (event.key.code == sf::Keyboard::Insert && event.key.shift));
}

/// Line breaks become spaces, so that the next line does not run into the last word.
sf::String read_clipboard_line() {
    const auto bytes = sf::Clipboard::getString().toUtf8();
    const std::string line(trim_whitespace(strip_invisible_characters(std::string(bytes.begin(), bytes.end()))));
    return sf::String::fromUtf8(line.begin(), line.end());
}

void draw_button(Canvas& canvas, const Menu::Entry& entry, sf::FloatRect area, bool is_selected) {
    const sf::Color colour = is_selected ? palette::GOLD : palette::BONE;
    const float y = area.top + 8;
    const float right = area.left + area.width - 10;
    if (!entry.value) {
        canvas.draw_text(canvas.truncate_text(entry.label, area.width - 20), {area.left + area.width / 2, y},
                         {colour, Align::Centre});
        return;
    }
    const std::string value =
        canvas.truncate_text(entry.value(), entry.adjust_value ? SPINNER_WIDTH - 12 : area.width / 2);
    canvas.draw_text(canvas.truncate_text(entry.label, area.width - 28 - canvas.measure_text(value)),
                     {area.left + 10, y}, {colour});
    if (entry.adjust_value) {
        canvas.draw_text("<", {right - SPINNER_WIDTH, y}, {palette::MUTED});
        canvas.draw_text(value, {right - SPINNER_WIDTH / 2, y}, {palette::BONE, Align::Centre});
    }
    canvas.draw_text(entry.adjust_value ? ">" : value, {right, y}, {palette::MUTED, Align::Right});
}

void draw_text_box(Canvas& canvas, const Menu::Entry& entry, sf::FloatRect area, bool is_selected) {
    canvas.draw_text(entry.label, {area.left + 10, area.top + 8}, {palette::MUTED});
    const float left = area.left + 18 + canvas.measure_text(entry.label);
    const std::string masked_text(entry.text->size(), '*');
    std::string_view visible_text = entry.is_masked ? masked_text : *entry.text;
    while (!visible_text.empty() && (is_utf8_continuation_byte(visible_text[0]) ||
                                     left + canvas.measure_user_text(visible_text) > area.left + area.width - 12)) {
        visible_text.remove_prefix(1);
    }
    canvas.draw_user_text(visible_text, {left, area.top + 8});
    if (is_selected) {
        canvas.get_batch().fill_rect({left + canvas.measure_user_text(visible_text) + 1, area.top + 7, 1, 9},
                                     palette::GOLD);
    }
}

} // namespace

void edit_line(std::string& line, const sf::Event& event, std::size_t max_bytes) {
    if (event.type == sf::Event::TextEntered) {
        append_typed_text(line, event.text.unicode, max_bytes);
    } else if (is_paste_event(event)) {
        append_typed_text(line, read_clipboard_line(), max_bytes);
    } else if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::Backspace) {
        line.resize(event.key.control ? 0 : line.size());
        for (bool has_more_bytes = !line.empty(); has_more_bytes; line.pop_back()) {
            has_more_bytes = is_utf8_continuation_byte(line.back()) && line.size() > 1;
        }
    }
}

int Menu::update_selection(const sf::Event& event, const Canvas& canvas) {
    const auto entry_count = static_cast<int>(entries_.size());
    const auto is_key = [&](sf::Keyboard::Key key) {
        return event.type == sf::Event::KeyPressed && event.key.code == key;
    };
    const auto select_at_pointer = [&](int x, int y) {
        const sf::Vector2f point = canvas.to_canvas_units(sf::Vector2f(sf::Vector2i(x, y)));
        const auto area = std::ranges::find_if(areas_, [&](const sf::FloatRect& rect) { return rect.contains(point); });
        if (area == areas_.end()) {
            return 0;
        }
        selected_index_ = first_visible_index_ + static_cast<int>(area - areas_.begin());
        return entries_[selected_index_].adjust_value && point.x < area->left + area->width - SPINNER_WIDTH / 2 - 8 ? -1
                                                                                                                    : 1;
    };
    if (event.type == sf::Event::MouseMoved && entries_[selected_index_].text == nullptr) {
        select_at_pointer(event.mouseMove.x, event.mouseMove.y);
    } else if (event.type == sf::Event::MouseButtonPressed && event.mouseButton.button == sf::Mouse::Left) {
        const int step = select_at_pointer(event.mouseButton.x, event.mouseButton.y);
        return entries_[selected_index_].text == nullptr ? step : 0;
    } else if (event.type == sf::Event::MouseWheelScrolled) {
        const auto visible_count = static_cast<int>(areas_.size());
        first_visible_index_ = std::clamp(first_visible_index_ + (event.mouseWheelScroll.delta > 0 ? -1 : 1), 0,
                                          entry_count - std::max(1, visible_count));
        selected_index_ =
            std::clamp(selected_index_, first_visible_index_, first_visible_index_ + std::max(1, visible_count) - 1);
    } else if (is_key(sf::Keyboard::Down) || is_key(sf::Keyboard::Tab) || is_key(sf::Keyboard::Up)) {
        selected_index_ = (selected_index_ + entry_count + (is_key(sf::Keyboard::Up) ? -1 : 1)) % entry_count;
    } else if (entries_[selected_index_].adjust_value && (is_key(sf::Keyboard::Left) || is_key(sf::Keyboard::Right))) {
        return is_key(sf::Keyboard::Left) ? -1 : 1;
    }
    return is_key(sf::Keyboard::Enter) ? 1 : 0;
}

Menu::Response Menu::handle_event(const sf::Event& event, const Canvas& canvas) {
    if (entries_.empty()) {
        return Response::None;
    }
    const int previous_index = selected_index_;
    const int step = update_selection(event, canvas);
    if (std::string* text = entries_[selected_index_].text) {
        edit_line(*text, event, MAX_TEXT_BOX_BYTES);
    }
    if (step == 0) {
        return selected_index_ != previous_index ? Response::Moved : Response::None;
    }
    const Entry entry = entries_[selected_index_]; // A copy, since the menu may not outlive the call.
    if (entry.adjust_value) {
        entry.adjust_value(step);
    } else if (entry.action) {
        entry.action();
    }
    return Response::Activated;
}

float Menu::draw_menu(Canvas& canvas, sf::Vector2f top_centre, float bottom) {
    float top = top_centre.y;
    const auto entry_count = static_cast<int>(entries_.size());
    const int visible_count =
        std::min(entry_count, std::max(1, static_cast<int>((bottom - top) / (MENU_ENTRY_HEIGHT + 2))));
    first_visible_index_ =
        std::min(std::clamp(first_visible_index_, selected_index_ - std::max(0, visible_count - 1), selected_index_),
                 entry_count - visible_count);
    const float start = top;
    const float left = top_centre.x - width_ / 2;
    areas_.clear();
    for (int index = first_visible_index_; index < first_visible_index_ + visible_count;
         ++index, top += MENU_ENTRY_HEIGHT + 2) {
        const sf::FloatRect area = areas_.emplace_back(left, top, width_, MENU_ENTRY_HEIGHT);
        canvas.draw_panel(area, index == selected_index_);
        (entries_[index].text != nullptr ? draw_text_box : draw_button)(canvas, entries_[index], area,
                                                                        index == selected_index_);
    }
    if (visible_count < entry_count) {
        const float track_per_entry = (top - start - 2) / static_cast<float>(entry_count);
        canvas.get_batch().fill_rect({left + width_ + 3, start, 4, top - start - 2}, palette::OUTLINE);
        canvas.get_batch().fill_rect({left + width_ + 4,
                                      start + track_per_entry * static_cast<float>(first_visible_index_), 2,
                                      track_per_entry * static_cast<float>(visible_count)},
                                     palette::GOLD);
    }
    return top;
}

} // namespace bk

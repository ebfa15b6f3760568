#pragma once

#include "client/ui/menu.hpp"

namespace bk {

/// A menu with its heading and notice.
struct Screen {
    std::string heading; ///< If empty, the game's logo is drawn instead.
    Menu menu;
    std::function<void()> on_escape;
    std::string notice;
    std::function<void()> on_frame; ///< May change the stack.
    bool shows_party = false;
    std::optional<float> progress; ///< Drawn as a bar under `notice`.
    /// While it is set, it receives every event in place of the menu.
    std::function<void(const sf::Event&)> capture_event;
};

/// The open screens. Only the top one is drawn and receives events; with none, the game or the viewer does.
class ScreenStack {
public:
    /// `on_change` is called whenever another screen has become the top one.
    explicit ScreenStack(std::function<void()> on_change) : on_change_(std::move(on_change)) {}

    /// Returns null if the stack is empty.
    Screen* get_top_screen() { return screens_.empty() ? nullptr : &screens_.back(); }

    void push_screen(Screen screen) {
        screens_.push_back(std::move(screen));
        on_change_();
    }
    /// Returns to the screen below, as the player left it.
    void pop_screen() {
        screens_.pop_back();
        on_change_();
    }
    void replace_top_screen(Screen screen) {
        screens_.pop_back();
        push_screen(std::move(screen));
    }
    void replace_all_screens(Screen screen) {
        screens_.clear();
        push_screen(std::move(screen));
    }
    void clear() { screens_.clear(); }

private:
    std::vector<Screen> screens_;
    std::function<void()> on_change_;
};

} // namespace bk

#pragma once

#include "common/core/grid.hpp"
#include "tests/support/process.hpp"

#include <cstdint>
#include <memory>

namespace bk {

/// A private Xvfb display, driven by real key presses and clicks.
class VirtualDesktop {
public:
    static constexpr std::uint32_t SHELL_RED = 0xbd2a35;

    static constexpr std::uint32_t NAME_RED = 0xff7a5c;
    static constexpr std::uint32_t MANA_BLUE = 0x40a8e0;
    static constexpr std::uint32_t SELECTION_GOLD = 0xffd95e;

    VirtualDesktop();

    const TemporaryDirectory& get_profile_directory() const { return profile_directory_; }

    /// Starts the game with this desktop's profile directory, and waits for its window.
    std::unique_ptr<Process> start_game(std::vector<std::string> options,
                                        std::vector<std::string> environment = {}) const {
        return start_program("brinekeep", std::move(options), std::move(environment));
    }
    std::unique_ptr<Process> start_program(const std::string& program, std::vector<std::string> options,
                                           std::vector<std::string> environment = {}) const;
    /// Runs `command` on this display and returns its stdout. Throws std::runtime_error if it fails.
    std::string run_command(const std::vector<std::string>& command) const;
    /// Runs xdotool.
    void run_xdotool(std::vector<std::string> arguments) const;
    /// Presses each of `keys` in order, with a delay that lets a screen appear between them.
    void press_keys(std::vector<std::string> keys) const;
    std::string read_clipboard() const { return run_command({"xclip", "-selection", "clipboard", "-out"}); }
    /// Returns a process that keeps `text` on the clipboard until it exits.
    std::unique_ptr<Process> set_clipboard(const std::string& text) const;
    /// Returns the number of screen pixels that equal `colour` (0xRRGGBB).
    int count_pixels(std::uint32_t colour) const { return static_cast<int>(find_pixels(colour).size()); }
    /// Returns the bounding box of the pixels that equal `colour`; empty if there are none.
    CellRect get_colour_bounds(std::uint32_t colour) const;
    bool wait_for_pixels(std::uint32_t colour, int min_pixel_count) const {
        return wait_until([&] { return count_pixels(colour) >= min_pixel_count; });
    }

    /// Waits for the HUD and a lobster; returns false on timeout. A lobster alone also appears on earlier screens.
    bool wait_for_gameplay() const { return wait_for_pixels(MANA_BLUE, 300) && wait_for_pixels(SHELL_RED, 300); }

private:
    std::vector<Cell> find_pixels(std::uint32_t colour) const;

    TemporaryDirectory profile_directory_;
    Process x_server_;
    std::string display_variable_; ///< Formatted as DISPLAY=:N.
};

} // namespace bk

#include "tests/support/virtual_desktop.hpp"

#include "common/core/text.hpp"

namespace bk {

VirtualDesktop::VirtualDesktop()
    : x_server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}) {
    if (!wait_until([&] { return x_server_.read_stdout().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + x_server_.read_stderr());
    }
    display_variable_ = "DISPLAY=:" + std::string(trim_whitespace(x_server_.read_stdout()));
}

std::unique_ptr<Process> VirtualDesktop::start_program(const std::string& program, std::vector<std::string> options,
                                                       std::vector<std::string> environment) const {
    environment.insert(environment.begin(), {display_variable_, "ALSOFT_DRIVERS=null"});
    options.insert(options.begin(), {program, "--profile-dir", profile_directory_.get_path()});
    auto process = std::make_unique<Process>(options, environment);
    run_xdotool({"search", "--sync", "--onlyvisible", "--name", "Brinekeep", "windowfocus"});
    return process;
}

void VirtualDesktop::run_xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    run_command(arguments);
}

void VirtualDesktop::press_keys(std::vector<std::string> keys) const {
    keys.insert(keys.begin(), {"key", "--delay", "120"});
    run_xdotool(keys);
}

std::string VirtualDesktop::run_command(const std::vector<std::string>& command) const {
    Process tool(command, {display_variable_});
    if (tool.wait_for_exit() != 0) {
        throw std::runtime_error(command[0] + " failed: " + tool.read_stderr());
    }
    return tool.read_stdout();
}

std::unique_ptr<Process> VirtualDesktop::set_clipboard(const std::string& text) const {
    auto owner = std::make_unique<Process>(std::vector<std::string>{"xclip", "-selection", "clipboard", "-quiet",
                                                                    profile_directory_.write_file("clipboard", text)},
                                           std::vector{display_variable_});
    owner->wait_for_log("Waiting");
    return owner;
}

std::vector<Cell> VirtualDesktop::find_pixels(std::uint32_t colour) const {
    Process dump({"xwd", "-root", "-silent"}, {display_variable_});
    dump.wait_for_exit();
    // The file ends with the pixel data: blue, green, red and one padding byte per pixel.
    const std::string bytes = dump.read_stdout();
    const std::string expected_bytes{static_cast<char>(colour), static_cast<char>(colour >> 8),
                                     static_cast<char>(colour >> 16)};
    std::vector<Cell> pixels;
    std::size_t offset = bytes.size() - std::size_t{1280} * 720 * 4;
    for (const Cell pixel : CellRect{{}, {1279, 719}}) {
        if (bytes.compare(std::exchange(offset, offset + 4), 3, expected_bytes) == 0) {
            pixels.push_back(pixel);
        }
    }
    return pixels;
}

CellRect VirtualDesktop::get_colour_bounds(std::uint32_t colour) const {
    CellRect bounds;
    for (const Cell pixel : find_pixels(colour)) {
        bounds = (bounds.empty() ? CellRect{pixel, pixel} : bounds).get_bounding_union({pixel, pixel});
    }
    return bounds;
}

} // namespace bk

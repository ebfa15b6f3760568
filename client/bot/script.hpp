#pragma once

#include "common/core/grid.hpp"
#include "common/sim/input.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace bk {

constexpr std::size_t MAX_SCRIPT_BYTES = std::size_t{1} << 20;

/// One step of a bot script. docs/loopback-tests.md has the syntax.
struct ScriptCommand {
    enum class Kind : std::uint8_t {
        HoldInput,
        MoveTo,
        Aim,
        Say,
        WaitForPlayers,
        WaitForFloor,
        WaitForOpen,
        WaitForChat
    };

    Kind kind = Kind::HoldInput;
    int line = 0;
    Input input;
    int count = 0; ///< The number of steps for HoldInput, of players for WaitForPlayers, or the floor for WaitForFloor.
    Cell cell;
    std::string text;

    bool operator==(const ScriptCommand&) const = default;
};

struct Script {
    std::string name; ///< For error messages.
    std::vector<ScriptCommand> commands;
};

/// Throws std::invalid_argument with `name`, the line and the cause if `text` is not a script with a command.
Script parse_script(const std::string& name, std::string_view text);
/// Throws std::invalid_argument if the file is unreadable, exceeds `MAX_SCRIPT_BYTES` or is not a script.
Script read_script(const std::filesystem::path& path);

} // namespace bk

#include "client/bot/script.hpp"

#include "common/core/text.hpp"
#include "common/protocol/control_messages.hpp"
#include "common/vfs/data_files.hpp"

#include <cmath>
#include <fmt/format.h>
#include <sstream>

namespace bk {

namespace {

using Kind = ScriptCommand::Kind;

constexpr int MAX_SECONDS = 3600;

/// Indexed by the number of eighths of a turn, clockwise from east.
constexpr auto DIRECTION_NAMES = std::to_array<std::string_view>(
    {"east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"});

/// Reads the words of one line from left to right. Every function throws std::invalid_argument for a wrong word.
class LineReader {
public:
    explicit LineReader(const std::string& line) : stream_(line) {}

    /// Returns an empty string at the end of the line or at a comment.
    std::string read_word() {
        std::string word;
        stream_ >> word;
        if (const std::size_t comment_index = word.find('#'); comment_index != std::string::npos) {
            word.resize(comment_index);
            stream_.setstate(std::ios::failbit); // Every later read returns nothing.
        }
        return to_lowercase(word);
    }

    int read_integer(std::string_view description, int min_value, int max_value) {
        const std::string word = read_word();
        const std::optional<int> value = parse_number<int>(word);
        if (!value || *value < min_value || *value > max_value) {
            reject_word(fmt::format("{} from {} to {}", description, min_value, max_value), word);
        }
        return *value;
    }

    Ticks read_duration() {
        const std::string word = read_word();
        const double seconds = parse_number<double>(word).value_or(0);
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            reject_word(fmt::format("a number of seconds, such as 1.5, above 0 and at most {}", MAX_SECONDS), word);
        }
        return static_cast<Ticks>(std::max(1L, std::lround(seconds * TICKS_PER_SECOND)));
    }

    Cell read_cell() {
        constexpr int MAX_INDEX = Grid<TileId>::MAX_SIDE_LENGTH - 1;
        return {read_integer("a column", 0, MAX_INDEX), read_integer("a row", 0, MAX_INDEX)};
    }

    Angle read_direction() { return Angle::from_degrees(45 * read_choice("a direction", DIRECTION_NAMES)); }

    Buttons read_button() {
        std::vector<std::string_view> names;
        std::ranges::transform(BUTTON_NAMES, std::back_inserter(names), &ButtonName::key);
        return Buttons::from_button(static_cast<Button>(read_choice("a button", names)));
    }

    /// Returns the rest of the line, in which # does not start a comment.
    std::string read_chat_text() {
        std::string rest;
        std::getline(stream_, rest);
        std::string text(trim_whitespace(rest));
        if (text.empty() || text.size() > Chat::MAX_BYTES) {
            throw std::invalid_argument(
                fmt::format("expected 1 to {} bytes of text, but found {}", Chat::MAX_BYTES, text.size()));
        }
        return text;
    }

    void require_line_end() {
        if (const std::string word = read_word(); !word.empty()) {
            reject_word("the end of the line", word);
        }
    }

    [[noreturn]] static void reject_word(std::string_view expected, const std::string& word) {
        throw std::invalid_argument(fmt::format("expected {}, but found {}", expected,
                                                word.empty() ? "nothing" : fmt::format("'{:.40}'", word)));
    }

private:
    int read_choice(std::string_view description, std::span<const std::string_view> names) {
        const std::string word = read_word();
        const auto found = std::ranges::find(names, word);
        if (found == names.end()) {
            reject_word(fmt::format("{} ({})", description, fmt::join(names, ", ")), word);
        }
        return static_cast<int>(found - names.begin());
    }

    std::istringstream stream_;
};

ScriptCommand parse_command(const std::string& name, LineReader& reader) {
    if (name == "move") {
        return {.input = {.heading = reader.read_direction(), .strength = Input::FULL_STRENGTH},
                .count = reader.read_duration()};
    }
    if (name == "press" || name == "hold") {
        return {.input = {.buttons = reader.read_button()}, .count = name == "hold" ? reader.read_duration() : 1};
    }
    if (name == "wait") {
        return {.count = reader.read_duration()};
    }
    if (name == "aim") {
        return {.kind = Kind::Aim, .input = {.aim = reader.read_direction()}};
    }
    if (name == "move_to" || name == "wait_for_open") {
        return {.kind = name == "move_to" ? Kind::MoveTo : Kind::WaitForOpen, .cell = reader.read_cell()};
    }
    if (name == "say" || name == "wait_for_chat") {
        return {.kind = name == "say" ? Kind::Say : Kind::WaitForChat, .text = reader.read_chat_text()};
    }
    if (name == "wait_for_players") {
        return {.kind = Kind::WaitForPlayers, .count = reader.read_integer("a player count", 1, MAX_PLAYER_SLOTS)};
    }
    if (name == "wait_for_floor") {
        return {.kind = Kind::WaitForFloor, .count = reader.read_integer("a floor", 1, 1'000'000)};
    }
    LineReader::reject_word("a command (move, move_to, aim, press, hold, say, wait, wait_for_players, wait_for_floor, "
                            "wait_for_open, wait_for_chat)",
                            name);
}

void append_commands(std::vector<ScriptCommand>& commands, std::string_view raw_line, int line_number) {
    const std::string line = strip_invisible_characters(trim_whitespace(raw_line));
    LineReader reader(line);
    const std::string name = reader.read_word();
    if (name.empty()) {
        return;
    }
    if (escape_unprintable(line) != line) {
        throw std::invalid_argument("the line has a control character or is not UTF-8; save the file as UTF-8");
    }
    commands.push_back(parse_command(name, reader));
    commands.back().line = line_number;
    reader.require_line_end();
    if (commands.back().input.buttons != Buttons{}) {
        commands.push_back({.line = line_number, .count = 1}); // Releases the button, so that a second press counts.
    }
}

} // namespace

Script parse_script(const std::string& name, std::string_view text) {
    Script script{name};
    for (int line_number = 1; !text.empty(); ++line_number) {
        const std::size_t line_size = std::min(text.find_first_of("\r\n"), text.size());
        try {
            append_commands(script.commands, text.substr(0, line_size), line_number);
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(fmt::format("{}:{}: {}", name, line_number, error.what()));
        }
        text.remove_prefix(std::min(line_size + (text.substr(line_size).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    if (script.commands.empty()) {
        throw std::invalid_argument(name + ": the script has no command");
    }
    return script;
}

Script read_script(const std::filesystem::path& path) {
    Diagnostics diagnostics;
    const std::optional<std::string> text = read_file(path, MAX_SCRIPT_BYTES, diagnostics);
    if (!text) {
        throw std::invalid_argument(diagnostics.errors.begin()->to_string());
    }
    return parse_script(path.string(), *text);
}

} // namespace bk

#include "client/bot/script.hpp"
#include "tests/support/temporary_directory.hpp"
#include "tests/support/testing.hpp"

namespace bk {

namespace {

TEST(Script, ParsesDurationsDirectionsAndButtons) {
    const std::vector<ScriptCommand> expected{
        {.line = 1, .input = {.heading = Angle::from_degrees(270), .strength = Input::FULL_STRENGTH}, .count = 90},
        {.line = 3, .input = {.buttons = Buttons::from_button(Button::Cast)}, .count = 1},
        {.line = 3, .count = 1},
        {.kind = ScriptCommand::Kind::Say, .line = 4, .text = "Door #2 {}"}};
    for (const std::string_view text :
         {"move north 1.5\n\npress cast\nsay Door #2 {}",
          "\ufeffMove NORTH 1.5\r\n# Caf\xe9\r\n\tpress\u00a0cast # Once\r\nsay  Door #2 {} \r\n",
          "move\tnorth 1.50#Up 2\r\rpress cast\u200b\rsay Door #2 {}\r"}) {
        EXPECT_TRUE(parse_script("test", text).commands == expected) << text;
    }
}

TEST(Script, AnErrorNamesTheLineAndTheCause) {
    using namespace std::string_literals;
    for (const auto& [text, expected_error] : std::initializer_list<std::pair<std::string, const char*>>{
             {"# Only a comment", "test: the script has no command"},
             {"wait 1\r\nwait 1,5", "test:2: expected a number of seconds"},
             {"wait nan", "but found 'nan'"},
             {"wait 3601", "at most 3600"},
             {"move up 1", "expected a direction (east, "},
             {"press", "expected a button (attack, "},
             {"press cast 2", "expected the end of the line, but found '2'"},
             {"move_to 1 -1", "expected a row from 0 to"},
             {"say " + std::string(201, 'x'), "expected 1 to 200 bytes of text, but found 201"},
             {"\xff\xfew\0a\0i\0t\0"s, "save the file as UTF-8"}}) {
        EXPECT_TRUE(
            has_text(capture_error([script_text = text] { parse_script("test", script_text); }), expected_error));
    }
}

TEST(Script, AFileOverTheSizeLimitIsRefused) {
    const TemporaryDirectory directory;
    const auto path = directory.write_file("large.txt", "wait 1" + std::string(MAX_SCRIPT_BYTES, '\n'));
    EXPECT_TRUE(has_text(capture_error([&] { read_script(path); }), "large.txt"));
}

} // namespace

} // namespace bk
